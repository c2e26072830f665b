import { print, type Settings, say } from "@freshcut/cli";
import { pino } from "pino";
import { shellLine } from "../agents/agent.ts";
import { AGENTS } from "../agents/agents.ts";
import { startService } from "../service.ts";
import { untilStopped } from "./until-stopped.ts";

const DEFAULT_PORT = 8787;

export async function proxy(settings: Settings): Promise<void> {
  const stopped = untilStopped();
  const log = pino({ base: undefined }, process.stderr);
  const service = await startService({ port: DEFAULT_PORT, ...settings }, { log });
  const { origin, originals } = service;

  say(`Freshcut is listening on ${origin}. Start an agent with its line:\n`);
  for (const [name, agent] of AGENTS) {
    const launch = agent.launch({
      via: (_own, path = "") => origin + path,
      hasUpstream: true,
      originals,
      scratch: settings.home,
      args: [],
      env: {},
    });
    print(`${shellLine(name, launch)}\n`);
  }
  say(`The dashboard is at ${origin}/_freshcut/`);
  say(
    "Resume a pruned conversation only through Freshcut: without it the history changes, which newer models may refuse.",
  );

  await stopped;
  await service.close();
}
