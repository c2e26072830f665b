import type { RequestRecord } from "@freshcut/core";
import type { LiveTally } from "@freshcut/metrics/internal";
import { format, type Section } from "@freshcut/metrics/pages";
import { usd } from "./dollars.ts";

/** What pings and sweeps did, in a sentence each. Nothing, where there were none. */
export function clockSentences({ pings, sweeps }: LiveTally): string[] {
  const sentences = [
    pings.sent > 0 &&
      `${format.count(pings.sent)} ping(s) cost ${usd(pings.costUsd)} and avoided ${format.count(pings.missesAvoided)} cache miss(es) worth ${usd(pings.savedUsd)}: net ${usd(pings.savedUsd - pings.costUsd)}.`,
    sweeps.made > 0 &&
      `${format.count(sweeps.made)} sweep(s) removed ${format.count(sweeps.outputs)} old output(s) and saved ${usd(sweeps.savedUsd)} before recoveries.`,
    sweeps.omittedReasoning > 0 && "A sweep also leaves out the model's earlier reasoning.",
    sweeps.withdrawn > 0 && `${format.count(sweeps.withdrawn)} sweep(s) were withdrawn after a 400.`,
    pings.inShadow > 0 &&
      `Outside shadow mode, ${format.count(pings.inShadow)} ping(s) would have saved ${usd(pings.shadowNetUsd)} net.`,
    sweeps.inShadow > 0 &&
      `Outside shadow mode, ${format.count(sweeps.inShadow)} sweep(s) would have saved ${usd(sweeps.shadowUsd)} before recoveries.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

export function clockSection(tally: LiveTally): Section {
  const { pings, sweeps, expired } = tally;
  return {
    title: "The cache",
    figures: [
      { label: "Expired caches", value: format.count(expired.count) },
      { label: "What they cost", value: usd(expired.costUsd) },
      { label: "Pings", value: format.count(pings.sent) },
      { label: "Net saving of pings", value: usd(pings.savedUsd - pings.costUsd) },
      { label: "Sweeps", value: format.count(sweeps.made) },
      { label: "Saving of sweeps", value: usd(sweeps.savedUsd) },
    ],
    note: clockSentences(tally).join(" "),
  };
}

/** What a request's record says of a ping or a sweep, if anything. */
export function clockEventOf({ ping, status, usage, swept, cache }: RequestRecord): string | undefined {
  const made = swept?.made;
  if (ping === "own") {
    return `ping: ${status ?? "no answer"}, ${format.count(usage?.cacheRead)} of ${format.count(usage?.input)} tokens read from the cache`;
  }
  if (ping === "shadow") return "ping: not sent, in shadow mode";
  if (made?.isWithdrawn) return "sweep: withdrawn after a 400";
  if (made?.isShadow) return `sweep: ${made.outputs} output(s), not made, in shadow mode`;
  if (made)
    return `sweep: ${made.outputs} output(s)${made.omitsReasoning ? ", and the reasoning before them" : ""}`;
  return cache?.keptWarmBy === "own"
    ? `after pings: ${format.count(usage?.cacheRead)} tokens were still in the cache`
    : undefined;
}
