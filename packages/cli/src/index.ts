/**
 * The settings, the store that they name, and the shape of a plugin.
 * @module @freshcut/cli
 */

export { openStore } from "./open-store.ts";
export { type Plugin } from "./plugins.ts";
export { loadSettings, type Surroundings } from "./settings/load.ts";
export type { Settings } from "./settings/schema.ts";
