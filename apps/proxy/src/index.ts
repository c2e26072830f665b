/**
 * The proxy, for programs that start one themselves.
 * @module @freshcut/proxy
 */

export { type ProxyLimits, type ProxyOptions, type RunningProxy, startProxy } from "./server/server.ts";
