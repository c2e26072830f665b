import { describeCall, sharePath } from "../calls/describe-call.ts";
import type { Entry, ToolResult } from "../conversation.ts";
import { memoize } from "../memoize.ts";
import { protectedContent } from "../policy/always-whole.ts";
import { classify } from "../policy/classify.ts";
import { judgedCall } from "../policy/output.ts";
import type { KeepReason, OutputKind } from "../records/receipt.ts";
import { splitGutters } from "../text/gutters.ts";
import { isNotice } from "../text/notices.ts";
import { findSignals } from "../text/signals.ts";
import { linesWithin } from "../text/size.ts";
import { unwrap } from "../text/unwrap.ts";
import type { Score, Scorer, StaleCandidate } from "./scorer.ts";

/** The share of an output's lines that must have been shown again for it to count as repeated. */
const REPEATED_SHARE = 0.8;
const MIN_LINE_CHARS = 12;

/** How many messages an output stays useful for, when nothing replaces it. Source, data and prose have no such age. */
const USEFUL_FOR: Partial<Record<OutputKind, number>> = { log: 6, listing: 20, search: 20, diff: 40 };

const bodyOf = memoize((result: ToolResult) => linesWithin(unwrap(result.text).body));

/** The lines that an entry shows, without numbers or diff signs. */
const linesOf = memoize((entry: Entry) => {
  const written =
    entry.kind === "call" ? describeCall(entry.call).written.flatMap((text) => text.split("\n")) : [];
  const lines = splitGutters(entry.kind === "result" ? bodyOf(entry) : written).map(({ content }) =>
    content.trim(),
  );
  return [...new Set(lines.filter((line) => line.length >= MIN_LINE_CHARS))];
});

interface Nature {
  kind: OutputKind;
  hasFailed: boolean;
  protection?: KeepReason;
}

function natureOf({ result, polled, declaredKind }: StaleCandidate): Nature {
  if (!result.call) return { kind: "mixed", hasFailed: false, protection: "unknown-call" };
  const lines = bodyOf(result);
  const kind = declaredKind ?? classify(describeCall(judgedCall(result.call, polled)), lines);
  const hasFailed =
    result.isError || findSignals(lines, kind).essential.some((index) => !isNotice(lines[index] ?? ""));
  return { kind, hasFailed, protection: protectedContent(result, result.call, ...(polled ? [polled] : [])) };
}

/** By the kind that was declared, since pruners with other rules may score the same result. */
const naturesOf = memoize((_result: ToolResult) => new Map<OutputKind | undefined, Nature>());

/** What came later in a conversation, for any place in it. */
class LaterEntries {
  readonly #entries: Entry[] = [];
  readonly #lastLine = new Map<string, number>();
  /** For each place, how many of its lines a later entry showed again. */
  readonly #repeated: number[] = [];
  readonly #lastRun = new Map<string, ToolResult>();
  readonly #rewrites: { index: number; result: ToolResult }[] = [];

  /** Whether `entries` start with all those that were taken in. */
  isContinuedBy(entries: readonly Entry[]): boolean {
    return this.#entries.every((entry, index) => entry === entries[index]);
  }

  /** Takes in the entries that are new at the end. */
  catchUp(entries: readonly Entry[]): void {
    entries.slice(this.#entries.length).forEach((entry) => {
      const index = this.#entries.length;
      for (const line of linesOf(entry)) {
        const before = this.#lastLine.get(line);
        if (before !== undefined) this.#repeated[before] = (this.#repeated[before] ?? 0) + 1;
        this.#lastLine.set(line, index);
      }
      this.#entries.push(entry);
      if (entry.kind !== "result" || !entry.call) return;
      const { signature, actions, tools } = describeCall(entry.call);
      this.#lastRun.set(signature, entry);
      const isRewrite =
        actions.includes("edit") && /write|save|create/i.test(tools[0] ?? "") && !entry.isError;
      if (isRewrite) this.#rewrites.push({ index, result: entry });
    });
  }

  /** What replaced an output, if anything did. */
  successorOf({ index, result }: StaleCandidate): string | undefined {
    if (!result.call) return undefined;
    const facts = describeCall(result.call);
    const isRead = facts.actions.every((action) => action === "read");
    const again = this.#lastRun.get(facts.signature);
    // A client may answer a repeated read with no more than "unchanged".
    const isAnswered = !isRead || (again?.text.length ?? 0) > result.text.length / 2;
    if (again?.call !== result.call && isAnswered)
      return isRead ? "the file was read again" : "the command ran again";

    const rewrites = this.#rewrites
      .filter((rewrite) => rewrite.index > index)
      .flatMap((rewrite) => rewrite.result.call ?? []);
    if (isRead && facts.paths.length === 1 && rewrites.some((call) => sharePath(facts, describeCall(call))))
      return "the file was rewritten";

    const lines = linesOf(result);
    const repeated = this.#repeated[index] ?? 0;
    return lines.length > 0 && repeated >= lines.length * REPEATED_SHARE
      ? "its lines were shown again"
      : undefined;
  }
}

const byFirstEntry = new WeakMap<Entry, LaterEntries>();

/** A conversation is scored again and again as it grows, so each entry is taken in only once. */
function laterEntriesOf(entries: readonly Entry[]): LaterEntries {
  const [first] = entries;
  const known = first && byFirstEntry.get(first);
  const later = known?.isContinuedBy(entries) ? known : new LaterEntries();
  if (first) byFirstEntry.set(first, later);
  later.catchUp(entries);
  return later;
}

function scoreOf(candidate: StaleCandidate, later: LaterEntries): Score {
  const known = naturesOf(candidate.result);
  const nature = known.get(candidate.declaredKind) ?? natureOf(candidate);
  known.set(candidate.declaredKind, nature);
  const { kind, hasFailed, protection } = nature;
  if (protection) return { score: 5, reason: protection };
  const successor = later.successorOf(candidate);
  if (successor) return { score: 0, reason: successor };
  if (hasFailed) return { score: 5, reason: "a failure that nothing has replaced" };
  const usefulFor = USEFUL_FOR[kind];
  if (usefulFor === undefined) return { score: 5, reason: `the latest view of its ${kind}` };
  const score = Math.min(5, usefulFor / Math.max(1, candidate.age));
  return { score, reason: `${score < 1 ? "an old" : "a recent"} ${kind}` };
}

/** The default scorer. An output is stale once something replaces it, or once its kind has outlived its use. */
export const supersededScorer: Scorer = {
  name: "superseded",
  score(candidates, entries) {
    const later = laterEntriesOf(entries);
    return candidates.map((candidate) => scoreOf(candidate, later));
  },
};
