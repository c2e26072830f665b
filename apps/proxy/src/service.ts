import { mkdir } from "node:fs/promises";
import {
  describeOptimizer,
  ledgerFile,
  loadPlugins,
  openStore,
  optimizerOf,
  originalsFolder,
  policyOptions,
  pricesOf,
  type Settings,
  say,
} from "@freshcut/cli";
import { createPruner, messageOf } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import type { DurableStore } from "@freshcut/store";
import type { Logger } from "pino";
import { dashboardHandler } from "./dashboard/handler.ts";
import type { Observed } from "./server/forward.ts";
import { type RunningProxy, startProxy } from "./server/server.ts";
import { ShadowLedger } from "./shadow-ledger.ts";

const DEFAULT_ORIGINALS_MB = 1000;
const CAP_EVERY_MS = 10 * 60_000;

/** What a command adds to the settings. */
export interface ServiceOptions {
  /** File originals apart for this project's folder. */
  project?: string;
  /** Gets one line for each request. */
  log?: Logger;
  /** Told of each request that was read, after its reply. */
  observe?(seen: Observed): void;
  /** Told of problems that the user can mend. Default: stderr. */
  onNotice?: (message: string) => void;
}

/** A proxy with all that the settings ask for. */
export interface Service extends RunningProxy {
  /** Its store, which is open until the service is closed. */
  store: DurableStore;
  /** The folder that its markers name. */
  originals: string;
}

/** Starts a proxy as the `proxy` and `wrap` commands do: with its store, optimizer, plugins, dashboard and size cap. */
export async function startService(settings: Settings, options: ServiceOptions = {}): Promise<Service> {
  const { home, port, host, upstream, shadow, maxOriginalsMb = DEFAULT_ORIGINALS_MB } = settings;
  const { project, log, onNotice = say } = options;
  const originals = originalsFolder(settings, project);
  const store = await openStore(settings, { originals });
  try {
    for (const folder of [home, originals]) await mkdir(folder, { recursive: true, mode: 0o700 });
    const optimizer = await optimizerOf(settings, store, onNotice);
    if (optimizer) say(describeOptimizer(optimizer, settings));
    const pruner = createPruner({
      ...policyOptions(settings),
      optimizer,
      shadow,
      store,
      recovery: store.pathOf,
    });
    const ledger = shadow ? new ShadowLedger(pruner, ledgerFile(settings)) : undefined;
    countTokens("Loads the vocabulary now, not during the first request.");

    const running = await startProxy({
      pruner,
      port,
      host,
      upstream,
      log,
      formats: (await loadPlugins(settings)).formats,
      dashboard: dashboardHandler(store, await pricesOf(settings)),
      async observe(seen) {
        options.observe?.(seen);
        await ledger?.note(seen);
      },
    });
    const cap = (): Promise<unknown> =>
      store
        .purge({ maxBytes: maxOriginalsMb * 1e6 })
        .catch((error: unknown) => onNotice(`Could not purge old originals: ${messageOf(error)}`));
    let capping = cap();
    const timer = setInterval(() => void (capping = capping.then(cap)), CAP_EVERY_MS).unref();
    return {
      ...running,
      store,
      originals,
      async close() {
        clearInterval(timer);
        await Promise.all([running.close(), capping]);
        await store.close();
      },
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}
