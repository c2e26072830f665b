import type { Entry, Scorer, StaleCandidate } from "@freshcut/core";
import { sha256, staleCandidates } from "@freshcut/core/internal";
import { sumOf } from "@freshcut/metrics/internal";
import type { Need } from "./needs.ts";
import { betweenCompactions, type Scale, type Step, untallied } from "./steps.ts";
import { addInto, type Triggers, triggersOf } from "./tally.ts";

/** A stub with a file's path. */
const STUB_TOKENS = 45;
const PASS_EVERY = 10;
const DEFAULT_WINDOW = { floorTokens: 200, minAge: 3 };
const SWEEP = [50, 200, 1000].flatMap((floorTokens) =>
  [3, 10, 30].map((minAge) => ({ floorTokens, minAge })),
);
/** gptme's evaluation leaves out smaller conversations. */
const SMALLEST_LOG = { entries: 10, tokens: 2000 };

type Window = typeof DEFAULT_WINDOW;

/** The four figures of gptme's post, as sums. */
export interface StaleCounts {
  tokens: number;
  freedTokens: number;
  drops: number;
  falseDrops: number;
  triggers: Triggers;
}

/** One scorer's figures: by the post's definitions, and by ours for each floor and age, keyed "floor age". */
export interface StaleTally {
  post?: StaleCounts;
  sweep: Record<string, StaleCounts>;
}

export const keyOf = ({ floorTokens, minAge }: Window = DEFAULT_WINDOW): string => `${floorTokens} ${minAge}`;

interface Judge {
  scorer: Scorer;
  scale: Scale;
  contextLimit: number;
}

async function scoredStale(entries: readonly Entry[], { scorer }: Judge): Promise<StaleCandidate[]> {
  const candidates = staleCandidates(entries);
  const scores = await scorer.score(candidates, entries);
  return candidates.filter((_, i) => (scores[i]?.score ?? 1) < 1);
}

function within(
  stale: readonly StaleCandidate[],
  { floorTokens, minAge }: Window,
  { scale }: Judge,
): Entry[] {
  return stale
    .filter(({ result, age }) => age >= minAge && scale.of(result) >= floorTokens)
    .map(({ result }) => result);
}

const freedBy = (drops: Iterable<Entry>, { scale }: Judge): number =>
  sumOf(drops, (drop) => scale.of(drop) - STUB_TOKENS);

/** gptme's digest: the content without an outer fence, a bracketed first line or line numbers. */
function digestOf(entry: Entry): string {
  const text = entry.kind === "result" ? entry.text.trim().replace(/^`{3,}.*\n([\s\S]*)\n`{3,}$/, "$1") : "";
  return sha256(text.replace(/^\[.*\]\n/, "").replace(/^ *\d+\t/gm, ""));
}

/** One pass over the finished log. A drop is false only if a later output that stays is the same. */
async function byThePost(stretch: readonly Step[], judge: Judge): Promise<StaleCounts | undefined> {
  const log = [...(stretch.at(-1)?.prompt ?? []), ...(stretch.at(-1)?.reply ?? [])];
  let tokens = 0;
  const sizes = log.map((entry) => (tokens += judge.scale.of(entry)));
  if (log.length < SMALLEST_LOG.entries || tokens < SMALLEST_LOG.tokens) return undefined;

  const drops = new Set(within(await scoredStale(log, judge), DEFAULT_WINDOW, judge));
  const lastKept = new Map(
    log.flatMap((entry, i) =>
      entry.kind === "result" && !drops.has(entry) ? [[digestOf(entry), i] as const] : [],
    ),
  );
  const falseDrops = [...drops].filter(
    (drop) => (lastKept.get(digestOf(drop)) ?? -1) > log.indexOf(drop),
  ).length;

  const boundary = sizes.findIndex(
    (size, i) => size >= judge.contextLimit && (log[i + 1]?.kind ?? "user") === "user",
  );
  const freedThere =
    boundary < 0
      ? 0
      : freedBy(within(await scoredStale(log.slice(0, boundary + 1), judge), DEFAULT_WINDOW, judge), judge);
  const delayed = Number(boundary >= 0 && (sizes[boundary] ?? 0) - freedThere < judge.contextLimit);
  const triggers = { reached: Number(boundary >= 0), delayed, prevented: 0, requestsGained: 0 };
  return { tokens, freedTokens: freedBy(drops, judge), drops: drops.size, falseDrops, triggers };
}

type Judged = Step & { needs: readonly Need[]; stale: StaleCandidate[] };

/** Drops add up as the conversation goes. One is false if a later reply quotes what only dropped outputs held. */
function byOurs(stretch: readonly Judged[], window: Window, judge: Judge): Omit<StaleCounts, "tokens"> {
  const [drops, restored] = [new Set<Entry>(), new Set<Entry>()];
  const isGone = (entry: Entry): boolean => drops.has(entry) && !restored.has(entry);
  let freed = 0;
  const sizes = stretch.map(({ stale, needs, prompt, tokens, onlyGrew, sharedEntries }) => {
    const verdicts = drops.size + restored.size;
    for (const drop of within(stale, window, judge)) drops.add(drop);
    for (const { holders } of needs) {
      const latest = holders.at(-1);
      if (latest && holders.every(isGone)) restored.add(latest);
    }
    if (!onlyGrew || drops.size + restored.size > verdicts) freed = freedBy(prompt.filter(isGone), judge);
    else freed += freedBy(prompt.slice(sharedEntries).filter(isGone), judge);
    return tokens - freed;
  });
  return {
    freedTokens: freedBy([...drops].filter(isGone), judge),
    drops: drops.size,
    falseDrops: restored.size,
    triggers: triggersOf(
      stretch.map(({ tokens }) => tokens),
      sizes,
      judge.contextLimit,
    ),
  };
}

/** Judges a scorer on an unpruned branch. It runs at every tenth request and at the limit, and sees only that request. */
export async function staleTallyOf(
  steps: readonly Step[],
  needs: readonly Need[][],
  judge: Judge,
): Promise<StaleTally> {
  const tally: StaleTally = { sweep: {} };
  const all = steps.map((step, i): Judged => ({ ...step, needs: needs[i] ?? [], stale: [] }));
  for (const stretch of betweenCompactions(all)) {
    const atLimit = stretch.find(({ tokens }) => tokens >= judge.contextLimit);
    for (const [i, step] of stretch.entries()) {
      if ((i + 1) % PASS_EVERY === 0 || step === atLimit) step.stale = await scoredStale(step.prompt, judge);
    }
    const entries = stretch.flatMap((step, i) => (i === 0 ? step.prompt : untallied(step)));
    const tokens = sumOf(new Set(entries), judge.scale.of);
    const sweep = Object.fromEntries(
      SWEEP.map((window) => [keyOf(window), { tokens, ...byOurs(stretch, window, judge) }]),
    );
    const post = await byThePost(stretch, judge);
    addInto(tally, { sweep, ...(post && { post }) });
  }
  return tally;
}
