import { upperBound } from "@freshcut/metrics/internal";
import { percentOf } from "@freshcut/metrics/pages";
import type { Bill } from "./bill.ts";
import type { Breakdown, Savings } from "./savings.ts";
import { keyOf, type StaleCounts, type StaleTally } from "./stale-figures.ts";
import type { Triggers } from "./tally.ts";
import type { ReplayAdvice } from "./timed/advice.ts";

/** One arm's bill. */
export interface ReplayBill {
  /** Prompt and reply tokens of all requests. */
  tokens: number;
  /** The largest prompt. */
  peakContext: number;
  /** The cost in units of one uncached input token. */
  units: number;
  /** Dollars, for the conversations whose prices are known. `null` if there is none. */
  usd: number | null;
}

/** What pruning would have done to one conversation, or to many. Each percentage is of the whole bill without pruning. */
export interface ReplayFigures {
  /** How many conversations these figures cover. */
  conversations: number;
  /** Those whose dollars are known. */
  pricedConversations: number;
  /** Those whose net bill rose. */
  dearerConversations: number;
  /** Requests to the model. */
  requests: number;
  /** Texts of tool results. */
  outputs: number;
  /** Those that were shortened. */
  shortened: number;
  /** Shortened outputs from which the model later quoted something that it could no longer see. */
  misses: number;
  /** Outputs with a pointer whose target later left the context. */
  danglingPointers: number;
  /** The bill as it was. */
  without: ReplayBill;
  /** The bill with pruning, recoveries and the optimizer. */
  with: ReplayBill;
  /** The saving before recoveries and the optimizer. */
  grossSavedPct: number;
  /** The saving after them. */
  netSavedPct: number;
  /** The net saving of each method. */
  netSavedPctByMethod: Record<string, number>;
  /** The saving if every output were empty and none were missed. */
  ceilingPct: number;
  /** What is left of the bill by `part`, and the outputs' part by `kind`, `size`, `age` and the `reason` that they were kept. */
  restPct: Record<"part" | "kind" | "size" | "age" | "reason", Record<string, number>>;
  /** Compactions at the context limit. */
  triggers: Triggers;
}

/** The four figures of gptme's post. */
export interface StaleFigures {
  /** Tokens that stubs would free. */
  freedTokens: number;
  /** As a share of all tokens in the conversations. */
  freedPct: number;
  /** Outputs that would be stubbed. */
  drops: number;
  /** Those that were needed again. */
  falseDrops: number;
  /** As a share of the drops. */
  falseDropPct: number;
  /** The one-sided 95% upper bound of that share. */
  falseDropBoundPct: number;
  /** Compactions at the context limit. */
  triggers: Triggers;
}

/** One scorer on the unpruned transcripts. */
export interface StaleReport {
  /** By the definitions of gptme's post. `null` if no conversation is long enough for them. */
  post: StaleFigures | null;
  /** With no hindsight, and a drop false if its content is needed afterwards. */
  ours: StaleFigures | null;
  /** Ours, for each size floor and age window. */
  sweep: (StaleFigures & { floorTokens: number; minAge: number })[];
}

/** All that a replay found. Every figure is an estimate that assumes the agent would have made the same calls. */
export interface ReplayReport extends ReplayAdvice {
  /** The profile of `total`, `agents` and `conversations`. */
  profile: string;
  /** The context size at which an agent is taken to compact. */
  contextLimit: number;
  /** All conversations. */
  total: ReplayFigures;
  /** By agent. */
  agents: Record<string, ReplayFigures>;
  /** All conversations, under each profile that was asked for. */
  profiles: Record<string, ReplayFigures>;
  /** By scorer. */
  stale: Record<string, StaleReport>;
  /** Each conversation. */
  conversations: (ReplayFigures & { name: string; agent: string })[];
  /** Files that could not be read, or not whole. */
  problems: { file: string; problem: string }[];
}

/** The savings of one or more whole conversations. */
export type Summed = Savings & { conversations: { all: number; priced: number; dearer: number } };

/** A conversation with one unknown price adds no dollars to any sum. */
export function asConversation(savings: Savings): Summed {
  const isPriced = !Number.isNaN(savings.with.usd + savings.without.usd);
  const known = (bill: Bill): Bill => ({ ...bill, usd: isPriced ? bill.usd : 0 });
  const conversations = {
    all: 1,
    priced: Number(isPriced),
    dearer: Number(savings.with.units > savings.without.units + 1e-6),
  };
  return { ...savings, without: known(savings.without), with: known(savings.with), conversations };
}

export function figuresOf(summed: Summed): ReplayFigures {
  const { conversations, counts, without, rest } = summed;
  const share = (units: number): number => percentOf(units, without.units);
  const shares = (units: Record<string, number>): Record<string, number> =>
    Object.fromEntries(
      Object.entries(units)
        .sort(([, a], [, b]) => b - a)
        .map(([name, value]) => [name, share(value)]),
    );
  const billOf = (bill: Bill): ReplayBill => ({
    ...bill,
    units: Math.round(bill.units),
    usd: conversations.priced > 0 ? Number(bill.usd.toFixed(6)) : null,
  });
  const net = without.units - summed.with.units;
  return {
    conversations: conversations.all,
    pricedConversations: conversations.priced,
    dearerConversations: conversations.dearer,
    ...counts,
    without: billOf(without),
    with: billOf(summed.with),
    grossSavedPct: share(net + summed.recoveryUnits + summed.optimizerUnits),
    netSavedPct: share(net),
    netSavedPctByMethod: shares(summed.byMethod),
    ceilingPct: share(summed.ceilingUnits),
    restPct: Object.fromEntries(Object.entries(rest).map(([name, units]) => [name, shares(units)])) as Record<
      Breakdown,
      Record<string, number>
    >,
    triggers: summed.triggers,
  };
}

function staleFiguresOf({ tokens, freedTokens, drops, falseDrops, triggers }: StaleCounts): StaleFigures {
  const rates = {
    falseDropPct: percentOf(falseDrops, drops),
    falseDropBoundPct: percentOf(upperBound(falseDrops, drops), 1),
  };
  return { freedTokens, freedPct: percentOf(freedTokens, tokens), drops, falseDrops, ...rates, triggers };
}

export function staleReportOf({ post, sweep }: StaleTally): StaleReport {
  const ours = sweep[keyOf()];
  return {
    post: post ? staleFiguresOf(post) : null,
    ours: ours ? staleFiguresOf(ours) : null,
    sweep: Object.entries(sweep).map(([key, counts]) => {
      const [floorTokens = 0, minAge = 0] = key.split(" ").map(Number);
      return { floorTokens, minAge, ...staleFiguresOf(counts) };
    }),
  };
}
