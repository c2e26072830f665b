import {
  createPruner,
  type Profile,
  type PrunerOptions,
  phase0Scorer,
  type Scorer,
  supersededScorer,
} from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import { type Prices, priceList } from "@freshcut/metrics";
import { readTranscripts } from "../transcripts/read-transcripts.ts";
import type { Transcript } from "../transcripts/transcript.ts";
import { savingsOf } from "./branch-replay.ts";
import { needsOf } from "./needs.ts";
import { asConversation, figuresOf, type ReplayReport, type Summed, staleReportOf } from "./report.ts";
import { noSavings, type Savings } from "./savings.ts";
import { type StaleTally, staleTallyOf } from "./stale-figures.ts";
import { Scale, stepsOf } from "./steps.ts";
import { addInto } from "./tally.ts";

/** How a replay runs. */
export interface ReplayOptions {
  /** The policy, the optimizer and the marker's route. Decisions go to a store in memory. */
  pruner?: Omit<PrunerOptions, "store" | "countTokens" | "shadow">;
  /** More profiles to put beside the pruner's own. */
  profiles?: readonly Profile[];
  /** The stale scorers to judge. Default: `phase0` and `superseded`. */
  scorers?: readonly Scorer[];
  /** The context size at which an agent is taken to compact. Default: 160,000. */
  contextLimit?: number;
  /** Default: the built-in list. */
  prices?: Prices;
  /** Called after each file. */
  onProgress?: (filesDone: number) => void;
}

type Settled = Required<Omit<ReplayOptions, "onProgress">>;

/** A marker costs tokens, so the default route is as long as a real one. */
const usualPath = (id: string): string => `/home/user/.freshcut/originals/${id}.txt`;

async function replayOne(
  { agent, branches }: Transcript,
  options: Settled,
): Promise<{ savings: Record<string, Savings>; stale: Record<string, StaleTally> }> {
  const { prices, contextLimit } = options;
  const scale = new Scale();
  const found = { savings: {}, stale: {} };
  for (const steps of branches.map((requests) => stepsOf(requests, scale))) {
    const needs = needsOf(steps);
    for (const profile of options.profiles) {
      const pruner = createPruner({
        recovery: usualPath,
        ...options.pruner,
        profile,
        countTokens: scale.ofText,
      });
      const setting = { pruner, scale, prices, contextLimit, withoutPointers: agent === "gemini-cli" };
      addInto(found.savings, { [profile]: await savingsOf(steps, needs, setting) });
    }
    for (const scorer of options.scorers)
      addInto(found.stale, {
        [scorer.name]: await staleTallyOf(steps, needs, { scorer, scale, contextLimit }),
      });
  }
  return found;
}

async function* readable(file: string, problems: ReplayReport["problems"]): AsyncGenerator<Transcript> {
  try {
    yield* readTranscripts(file, (problem) => problems.push({ file, problem }));
  } catch (error) {
    problems.push({ file, problem: messageOf(error) });
  }
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

/** Replays transcripts through the real admission path, one conversation in memory at a time. It writes nothing. */
export async function replay(files: readonly string[], options: ReplayOptions = {}): Promise<ReplayReport> {
  const {
    pruner = {},
    scorers = [phase0Scorer, supersededScorer],
    contextLimit = 160_000,
    prices = priceList(),
  } = options;
  const { profile = "balanced" } = pruner;
  const settled = {
    pruner,
    scorers,
    contextLimit,
    prices,
    profiles: [...new Set([...(options.profiles ?? []), profile])],
  };
  const total: Summed = { ...noSavings(), conversations: { all: 0, priced: 0, dearer: 0 } };
  const profiles: Record<string, Summed> = {};
  const agents: Record<string, Summed> = {};
  const stale: Record<string, StaleTally> = {};
  const conversations: ReplayReport["conversations"] = [];
  const problems: ReplayReport["problems"] = [];

  for (const [index, file] of files.entries()) {
    for await (const transcript of readable(file, problems)) {
      const { name, agent } = transcript;
      const found = await replayOne(transcript, settled);
      const own = asConversation(found.savings[profile] ?? noSavings());
      addInto(total, own);
      addInto(agents, { [agent]: own });
      addInto(profiles, mapValues(found.savings, asConversation));
      addInto(stale, found.stale);
      conversations.push({ name, agent, ...figuresOf(own) });
    }
    options.onProgress?.(index + 1);
  }
  return {
    profile,
    contextLimit,
    total: figuresOf(total),
    agents: mapValues(agents, figuresOf),
    profiles: mapValues(profiles, figuresOf),
    stale: mapValues(stale, staleReportOf),
    conversations,
    problems,
  };
}
