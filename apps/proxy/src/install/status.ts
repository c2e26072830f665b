import { existsSync } from "node:fs";
import { pricesOf, print, printJson, savingSentence, tableText, withStore } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import { type LiveTally, liveStats } from "@freshcut/metrics/internal";
import { ENABLED_COMMANDS } from "../agents/command-names.ts";
import { readServiceConfig, type ServiceStatus, serviceStatus } from "../daemon/api.ts";
import { pausedFile } from "../daemon/places.ts";
import { Draft } from "./draft.ts";
import { freshcutHome, serviceSettings } from "./home.ts";
import { type Installation, type Route, readLedger } from "./ledger.ts";
import type { Flags } from "./plan.ts";
import { isInPlace } from "./settings-edit.ts";

interface AgentStatus {
  name: string;
  route: Route | "off";
  flags: Flags;
  /** Why it does not work as it was enabled. */
  problem?: string;
}

function problemOf(
  name: string,
  { route, files, edits }: Installation,
  service?: ServiceStatus,
): string | undefined {
  const mend = `Run \`freshcut enable ${name}\` again, with its flags.`;
  const missing = files.find((file) => !existsSync(file));
  if (missing) return `${missing} is gone. ${mend}`;
  try {
    const changed = edits.find((edit) => !isInPlace(new Draft(), edit));
    if (changed) return `${changed.file} no longer holds Freshcut's settings. ${mend}`;
  } catch (error) {
    return messageOf(error);
  }
  if (route === "proxy" && !service?.origin)
    return `The proxy is not listening, so ${name} cannot reach its model. ${mend} Or run \`freshcut disable ${name}\`.`;
  return undefined;
}

async function savedToday(home: string): Promise<LiveTally> {
  const settings = serviceSettings(home, {});
  const prices = await pricesOf(settings);
  const since = new Date().setHours(0, 0, 0, 0);
  return (await withStore(settings, (store) => liveStats(store, prices, { since }))).total;
}

function flagsText(flags: Flags): string {
  const words = Object.entries(flags).map(([key, value]) => {
    const name = key.replace(/[A-Z]/g, "-$&").toLowerCase();
    if (typeof value === "boolean") return value ? `--${name}` : `--no-${name}`;
    return `--${name} ${String(value)}`;
  });
  return words.join(" ");
}

function serviceLine(service: ServiceStatus | undefined): string {
  if (!service) return "The service is not running. A plugin starts it when it is needed.";
  const proxy = service.origin ? `, with the proxy on ${service.origin}` : "";
  return `The service is running (version ${service.version}, process ${service.pid})${proxy}. ${service.problem ?? ""}`.trimEnd();
}

export async function status(json: boolean | undefined): Promise<void> {
  const home = freshcutHome();
  const ledger = readLedger(home);
  const config = readServiceConfig(home);
  const service = await serviceStatus(home);
  const paused = existsSync(pausedFile(home));
  const agents = ENABLED_COMMANDS.map((name): AgentStatus => {
    const installation = ledger.agents[name];
    if (!installation) return { name, route: "off", flags: {} };
    const flags = config.agents[name]?.flags ?? {};
    return { name, route: installation.route, flags, problem: problemOf(name, installation, service) };
  });
  const today = await savedToday(home);
  if (service?.problem || agents.some(({ problem }) => problem)) process.exitCode = 1;
  if (json) return printJson({ agents, paused, service: service ?? null, today });

  const rows = agents.map(({ name, route, flags }) => [name, route, flagsText(flags)]);
  print(tableText({ heading: ["agent", "route", "flags"], rows }));
  for (const { name, problem } of agents) if (problem) print(`${name}: ${problem}`);
  const isOn = agents.some(({ route }) => route !== "off");
  print(isOn ? serviceLine(service) : "Turn it on with `freshcut enable AGENT`.");
  if (paused) print("Paused: new outputs pass whole, until `freshcut pause --off`.");
  const hasTraffic = today.requests + today.requestsWithoutUsage > 0;
  print(`Today: ${hasTraffic ? savingSentence(today) : "no requests yet."}`);
}
