// What `enable`, `disable`, `status` and `pause` need of the background service.
export { agentBaseUrl, readServiceConfig, type ServiceConfig, writeServiceConfig } from "./config.ts";
export { ensureService, reloadService, type ServiceStatus, serviceStatus, stopService } from "./control.ts";
export { pluginOriginals } from "./places.ts";
export { pluginFiles } from "./plugin-files.ts";
