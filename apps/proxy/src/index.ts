/**
 * The proxy, for programs that start one themselves.
 * @module @freshcut/proxy
 */

export type { Launch } from "./agents/agent.ts";
export type { Listeners, Observed } from "./assemble-proxy.ts";
export { type ProxyLimits, type ProxyOptions, type RunningProxy, startProxy } from "./server/server.ts";
export { type Service, type ServiceOptions, startService } from "./service.ts";
