/**
 * Stores that outlive the process, with originals as files.
 * @module @freshcut/store
 */

export { type PostgresOptions, postgresStore } from "./postgres-store.ts";
export type { Purged, PurgeOptions } from "./purge.ts";
export type { DurableStore } from "./sql-store.ts";
export { type StoreOptions, sqliteStore } from "./sqlite-store.ts";
