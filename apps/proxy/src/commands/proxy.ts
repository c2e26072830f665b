import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import {
  describeOptimizer,
  loadPlugins,
  openStore,
  optimizerOf,
  policyOptions,
  print,
  type Settings,
  say,
} from "@freshcut/cli";
import { createPruner } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import { pino } from "pino";
import { LAUNCHES, shellLine } from "../agents/launch.ts";
import { startProxy } from "../server/server.ts";

const DEFAULT_PORT = 8787;

export async function proxy(settings: Settings): Promise<void> {
  const { home, host, upstream, shadow, port = DEFAULT_PORT } = settings;
  const store = await openStore(settings);
  const originals = store.originals ?? home;
  for (const folder of [home, originals]) await mkdir(folder, { recursive: true, mode: 0o700 });
  const optimizer = await optimizerOf(settings, store);
  if (optimizer) say(describeOptimizer(optimizer, settings));
  const { formats } = await loadPlugins(settings);
  const pruner = createPruner({
    ...policyOptions(settings),
    optimizer,
    shadow,
    store,
    recovery: store.pathOf,
  });
  countTokens("Loads the vocabulary now, not during the first request.");
  const running = await startProxy({
    pruner,
    port,
    host,
    upstream,
    formats,
    ledger: shadow ? join(home, "shadow-ledger.jsonl") : undefined,
    log: pino({ base: undefined }, process.stderr),
  });

  say(`Freshcut is listening on ${running.origin}. Start an agent with its line:\n`);
  for (const [agent, launch] of Object.entries(LAUNCHES)) {
    print(`${shellLine(agent, launch({ origin: running.origin, originals, home }))}\n`);
  }
  say(
    "Resume a pruned conversation only through Freshcut: without it the history changes, which newer models may refuse.",
  );

  await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await running.close();
  await store.close();
}
