import { existsSync } from "node:fs";
import { type DurableStore, postgresStore, type StoreOptions, sqliteStore } from "@freshcut/store";
import { originalsFolder } from "./places.ts";
import type { Settings } from "./settings/schema.ts";
import { UsageError } from "./usage-error.ts";

const URL_SCHEME = /^\w{2,}:/;

/** Opens the store that the settings name. */
export async function openStore(
  { store, home }: Settings,
  options: StoreOptions = {},
): Promise<DurableStore> {
  if (store && /^postgres(?:ql)?:/.test(store)) return postgresStore(store, options);
  if (store && URL_SCHEME.test(store)) {
    throw new UsageError(
      `--store does not know the scheme "${store.split(":")[0]}:". Give a folder, or a postgres:// URL.`,
    );
  }
  return sqliteStore(store ?? home, options);
}

/** Runs `work` on the store that the settings name, and closes it. */
export async function withStore<Result>(
  settings: Settings,
  work: (store: DurableStore) => Promise<Result>,
  options: StoreOptions = {},
): Promise<Result> {
  const store = await openStore(settings, { ...options, originals: originalsFolder(settings) });
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

/** The same for a command that makes no decision, where a mistyped folder would pass for an empty store. */
export async function withExistingStore<Result>(
  settings: Settings,
  work: (store: DurableStore) => Promise<Result>,
  options: StoreOptions = {},
): Promise<Result> {
  const { store } = settings;
  if (store && !URL_SCHEME.test(store) && !existsSync(store))
    throw new UsageError(`There is no store at ${store}. Give the --store that the proxy was given.`);
  return withStore(settings, work, options);
}
