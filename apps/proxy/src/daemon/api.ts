// What `enable`, `disable`, `status` and `pause` need of the background service.

export { pluginFiles } from "../plugin-route/plugin-files.ts";
export { agentBaseUrl, readServiceConfig, type ServiceConfig, writeServiceConfig } from "./config.ts";
export { ensureService, reloadService, type ServiceStatus, serviceStatus, stopService } from "./control.ts";
export { pluginOriginals } from "./places.ts";
