/**
 * Settings and terminal output, shared by every `freshcut` command.
 * @module @freshcut/cli
 */

export { confirm, showProgress } from "./interaction.ts";
export { adapterFor, describeOptimizer, optimizerOf, pricesOf } from "./models.ts";
export { openStore, withStore } from "./open-store.ts";
export { ledgerFile, originalsFolder } from "./places.ts";
export { loadPlugins, type Plugin } from "./plugins.ts";
export { printSheet, tableText } from "./print-sheet.ts";
export { policyOptions } from "./pruner-options.ts";
export { loadSettings, readJsonFile, type Surroundings } from "./settings/load.ts";
export type { Settings } from "./settings/schema.ts";
export { conversationsSection, savingSentence, statsSheet } from "./stats-sheet.ts";
export { print, printJson, say, shellQuote } from "./terminal.ts";
export { UsageError } from "./usage-error.ts";
