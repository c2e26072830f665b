import { setFlagsFromString } from "node:v8";
import type { Settings } from "@freshcut/cli";
import { print, say } from "@freshcut/cli/internal";
import { pino } from "pino";
import { shellLine } from "../agents/agent.ts";
import { AGENTS } from "../agents/agents.ts";
import { recoveryRouteOf, type Service, startService } from "../service.ts";
import { untilStopped } from "./until-stopped.ts";

const DEFAULT_PORT = 8787;

function introduce({ origin, originals }: Service, { home }: Settings): void {
  say(`Freshcut is listening on ${origin}. Start an agent with its line:\n`);
  const situation = {
    via: (_own?: string, path = "") => origin + path,
    hasUpstream: true,
    originals,
    scratch: home,
    args: [],
    env: {},
  };
  for (const [name, agent] of AGENTS) print(`${shellLine(name, agent.launch(situation))}\n`);
  say(`The dashboard is at ${origin}/_freshcut/`);
  say(
    "Resume a pruned conversation only through Freshcut: without it the history changes, which newer models may refuse.",
  );
}

export async function proxy(settings: Settings): Promise<void> {
  // Each request leaves megabytes of garbage, and by default V8 lets a heap grow to four times its live size.
  // Much less than this brings a full collection every few requests.
  setFlagsFromString("--heap-growing-percent=50");
  const stopped = untilStopped();
  const log = pino({ base: undefined }, process.stderr);
  const onNotice = settings.accessToken === undefined ? say : (notice: string): void => log.warn(notice);
  const service = await startService({ port: DEFAULT_PORT, ...settings }, { log, onNotice });
  // A shared proxy writes nothing but JSON lines.
  if (settings.accessToken === undefined) introduce(service, settings);
  else log.info(`listening on ${service.origin} for clients that have the access token`);
  if (recoveryRouteOf(settings) === "none")
    onNotice("Agents have no way to read originals, so only folds are used. Name one with --recovery.");

  await stopped;
  await service.close();
}
