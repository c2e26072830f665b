// For Freshcut's other packages, which always have this one's version. Any release may change it.
export type { Launch } from "./agents/agent.ts";
export type { Listeners, Observed } from "./assemble-proxy.ts";
export { type Service, type ServiceOptions, startService } from "./service.ts";
