import { agentWithId } from "@freshcut/core/internal";
import { sumOf } from "@freshcut/metrics/internal";
import { percentOf } from "@freshcut/metrics/pages";
import type { Transcript } from "../../transcripts/transcript.ts";
import { OPTION_NAMES, type OptionName, type TimedTally } from "./options.ts";

/** An option that spends money or edits history must beat a plainer one by this many points. */
const WORTHWHILE_PCT = 0.5;

const FLAGS = {
  prune: [],
  "keep-warm": ["--keep-warm"],
  sweep: ["--sweep"],
  both: ["--keep-warm", "--sweep"],
};
const LONG_CACHE_COMMAND = `claude --settings '{"promptCacheTtl":"1h"}'`;

/** The command that sets an agent to use Freshcut. */
function startFor(agent: string): string {
  const { command, routes } = agentWithId(agent) ?? {};
  if (!command) return "proxy";
  return `${routes ? "enable" : "wrap"} ${command}`;
}

/** What one option would have saved at the real pauses, net of pings, misses and the optimizer. */
export interface OptionFigures {
  /** Which option. */
  name: OptionName;
  /** `savedUsd` as a share of the cost. `null` if no conversation has known prices. */
  netSavedPct: number | null;
  /** Dollars, negative for a loss. `null` if no conversation has known prices. */
  savedUsd: number | null;
  /** Requests sent to keep the cache warm. */
  pings: number;
  /** Times that old outputs were stubbed. */
  sweeps: number;
  /** Originals that the model would have had to read back. */
  misses: number;
  /** The conversation with the lowest share saved. */
  worst: { name: string; netSavedPct: number; savedUsd: number } | null;
}

/** What some conversations cost without Freshcut. Only those with known prices count. */
export interface ReplayPeriod {
  /** The first request, in epoch milliseconds. `null` if no time was recorded. */
  from: number | null;
  /** The last one. */
  to: number | null;
  /** Those with known prices. */
  conversations: number;
  /** Those left out, because a model or its price is unknown. */
  unpricedConversations: number;
  /** Requests to the model. */
  requests: number;
  /** Those billed from the provider's recorded usage. For the rest the cache is simulated. */
  recordedRequests: number;
  /** Those made on a subscription, whose dollars are what a key would have paid. */
  subscriptionRequests: number;
  /** The cost. `null` if no conversation has known prices. */
  usd: number | null;
  /** The part of it that a cache which never expires would have saved. */
  expiredUsd: number | null;
  /** Pauses that outlasted the cache. */
  expiries: number;
}

/** The part of a replay that is worked out at the real pauses and prices. */
export interface ReplayAdvice {
  /** All conversations, as they were. */
  period: ReplayPeriod;
  /** All conversations, under each option. */
  options: OptionFigures[];
  /** `period`, by agent. */
  periodByAgent: Record<string, ReplayPeriod>;
  /** `options`, by agent. */
  optionsByAgent: Record<string, OptionFigures[]>;
  /** The best option of the agent that has most to gain, and how to start it. `null` if none saves anything. */
  advice: { agent: string; option: OptionName; command: string } | null;
}

export interface TimedConversation extends TimedTally {
  name: string;
  agent: string;
  /** Of its first and last request. Empty if none was recorded. */
  times: number[];
}

export function timedConversationOf(
  { name, agent, branches }: Transcript,
  tally: TimedTally,
): TimedConversation {
  const all = branches
    .flat()
    .flatMap(({ at }) => at ?? [])
    .sort((a, b) => a - b);
  return { name, agent, times: [...all.slice(0, 1), ...all.slice(-1)], ...tally };
}

const isPriced = ({ usd }: TimedConversation): boolean => !Number.isNaN(usd);
const rounded = (usd: number): number => Number(usd.toFixed(6)) || 0;

function periodOf(all: readonly TimedConversation[]): ReplayPeriod {
  const priced = all.filter(isPriced);
  const times = priced.flatMap((one) => one.times).sort((a, b) => a - b);
  const sum = (figure: Exclude<keyof TimedTally, "options">): number => sumOf(priced, (one) => one[figure]);
  return {
    from: times[0] ?? null,
    to: times.at(-1) ?? null,
    conversations: priced.length,
    unpricedConversations: all.length - priced.length,
    requests: sum("requests"),
    recordedRequests: sum("recordedRequests"),
    subscriptionRequests: sum("subscriptionRequests"),
    usd: priced.length > 0 ? rounded(sum("usd")) : null,
    expiredUsd: priced.length > 0 ? rounded(sum("expiredUsd")) : null,
    expiries: sum("expiries"),
  };
}

function optionsOf(all: readonly TimedConversation[]): OptionFigures[] {
  const priced = all.filter(isPriced);
  const cost = sumOf(priced, ({ usd }) => usd);
  return OPTION_NAMES.map((name) => {
    const savedIn = ({ usd, options }: TimedConversation): number => usd - (options[name]?.usd ?? usd);
    const saved = sumOf(priced, savedIn);
    const [worst = null] = priced
      .map((one) => ({
        name: one.name,
        netSavedPct: percentOf(savedIn(one), one.usd),
        savedUsd: rounded(savedIn(one)),
      }))
      .sort((a, b) => a.netSavedPct - b.netSavedPct);
    return {
      name,
      netSavedPct: worst && percentOf(saved, cost),
      savedUsd: worst && rounded(saved),
      pings: sumOf(priced, ({ options }) => options[name]?.pings),
      sweeps: sumOf(priced, ({ options }) => options[name]?.sweeps),
      misses: sumOf(priced, ({ options }) => options[name]?.misses),
      worst,
    };
  });
}

/** The option that saves most, if any saves. A near tie goes to the one that comes first. */
export function bestOf(options: readonly OptionFigures[]): OptionFigures | undefined {
  let best: OptionFigures | undefined;
  for (const option of options) {
    const toBeat = best ? (best.netSavedPct ?? 0) + WORTHWHILE_PCT : 0;
    if ((option.netSavedPct ?? 0) > toBeat) best = option;
  }
  return best;
}

function commandFor(agent: string, option: OptionName, profile: string): string {
  if (option === "long-cache") return LONG_CACHE_COMMAND;
  const start = `freshcut ${startFor(agent)}`;
  return [start, ...(profile === "balanced" ? [] : ["--profile", profile]), ...FLAGS[option]].join(" ");
}

export function adviceOf(conversations: readonly TimedConversation[], profile: string): ReplayAdvice {
  const agents = [...new Set(conversations.map(({ agent }) => agent))];
  const byAgent = <Figures>(figuresOf: (own: TimedConversation[]) => Figures): Record<string, Figures> =>
    Object.fromEntries(
      agents.map((agent) => [agent, figuresOf(conversations.filter((one) => one.agent === agent))]),
    );
  const optionsByAgent = byAgent(optionsOf);
  const [top] = Object.entries(optionsByAgent)
    .flatMap(([agent, options]) => {
      const best = bestOf(options);
      return best ? [{ agent, ...best }] : [];
    })
    .sort((a, b) => (b.savedUsd ?? 0) - (a.savedUsd ?? 0));
  return {
    period: periodOf(conversations),
    options: optionsOf(conversations),
    periodByAgent: byAgent(periodOf),
    optionsByAgent,
    advice: top
      ? { agent: top.agent, option: top.name, command: commandFor(top.agent, top.name, profile) }
      : null,
  };
}
