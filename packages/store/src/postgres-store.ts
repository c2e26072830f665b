import { resolve } from "node:path";
import { FreshcutError } from "@freshcut/core";
import { isFreshcutError, messageOf } from "@freshcut/core/internal";
import { type DurableStore, sqlStore } from "./sql-store.ts";
import type { StoreOptions } from "./sqlite-store.ts";

/** How a PostgreSQL store is reached. Without `originals`, it keeps them in the database alone. */
export interface PostgresOptions extends StoreOptions {
  /** The wait for a connection, and for each statement. Default: 10,000. */
  timeoutMs?: number;
}

/** Opens a store in PostgreSQL, and creates its tables if they are new. Any number of replicas may share it. */
export async function postgresStore(
  url: string,
  { originals, timeoutMs = 10_000 }: PostgresOptions = {},
): Promise<DurableStore> {
  // The URL may hold a password, so messages name only the server and the database.
  const name = `PostgreSQL at ${url.replace(/^\w+:\/\/(?:.*@)?|\?.*$/gs, "")}`;
  try {
    const { openPostgres } = await import("./postgres-database.ts");
    return sqlStore(await openPostgres(url, name, timeoutMs), originals && resolve(originals));
  } catch (error) {
    if (isFreshcutError(error)) throw error;
    throw new FreshcutError(
      "store-unavailable",
      `Cannot open ${name}: ${messageOf(error)}. Check the URL, and that the server is up.`,
      { cause: error },
    );
  }
}
