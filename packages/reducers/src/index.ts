/**
 * Reducers that need a dependency. Give them to `createPruner` as `reducers`.
 * @module @freshcut/reducers
 */
export { pageText } from "./page-text.ts";
