import { describeCall } from "../calls/describe-call.ts";
import type { Method } from "../records/receipt.ts";
import { type Fold, foldStep } from "../reducers/fold/fold.ts";
import { jsonTable } from "../reducers/fold/json-table.ts";
import { listingGroups } from "../reducers/fold/listing-groups.ts";
import { numberPadding } from "../reducers/fold/number-padding.ts";
import { searchGroups } from "../reducers/fold/search-groups.ts";
import { sparseNumbers } from "../reducers/fold/sparse-numbers.ts";
import { caretCodes, terminalCodes } from "../reducers/fold/terminal-codes.ts";
import { unescapeStep } from "../reducers/fold/unescape.ts";
import type { Passage } from "../reducers/point/context.ts";
import { findRuns } from "../reducers/point/find-runs.ts";
import { pointerStep } from "../reducers/point/point.ts";
import { type Fingerprints, findTargets } from "../reducers/point/targets.ts";
import { chooseLogLines } from "../reducers/select/choose-log-lines.ts";
import { chooseRows } from "../reducers/select/choose-rows.ts";
import { chooseSourceLines } from "../reducers/select/choose-source-lines.ts";
import { clipStep } from "../reducers/select/clip-lines.ts";
import { type Selection, selectionStep } from "../reducers/select/render.ts";
import { LOG_FILE } from "../text/file-names.ts";
import { splitGutters } from "../text/gutters.ts";
import { dataRows } from "../text/shapes.ts";
import { essenceOf, findSignals, isNotice, type Signals } from "../text/signals.ts";
import { withoutStamp } from "../text/stamps.ts";
import type { Draft } from "./draft.ts";
import type { Tuning } from "./tuning.ts";

/** What the local reducers may do to one output. */
export interface Leeway {
  methods: readonly Method[];
  tuning: Tuning;
}

/** An output's lines, one for each line of the original, and those of them that are still shown. */
export interface Chosen {
  source: readonly string[];
  signals: Signals;
  keep: ReadonlySet<number>;
}

function fold(draft: Draft, { methods }: Leeway, way: Fold): void {
  if (methods.includes("fold")) draft.attempt(way.name, (lines) => foldStep(way, lines));
}

/** The first steps, which keep the original's line numbers: clean each line, then choose among them. */
export function cleanAndSelect(draft: Draft, leeway: Leeway): Chosen {
  const { kind, call } = draft.subject;
  const { actions, label } = describeCall(call);
  // Codes that come from a file are part of its text.
  const quotesFiles = actions.some(
    (action) => action === "read" || (action === "search" && !label.includes("--color")),
  );
  if (kind === "log" || (!quotesFiles && kind !== "source" && kind !== "diff" && kind !== "data"))
    fold(draft, leeway, terminalCodes);
  if (kind === "log") fold(draft, leeway, caretCodes);
  if (kind !== "diff" && kind !== "listing") fold(draft, leeway, numberPadding);

  const signals = findSignals(kind === "log" ? terminalCodes.apply(draft.lines) : draft.lines, kind);
  draft.essential = signals.essential.map((index) => essenceOf(draft.lines[index] ?? ""));
  clipLongLines(draft, leeway);

  const source = draft.lines;
  let keep: ReadonlySet<number> = new Set(source.keys());
  let chosen: Selection | undefined;
  const isTaken =
    leeway.methods.includes("select") &&
    draft.attempt("selection", () => {
      chosen = choose(draft, signals, leeway.tuning);
      return chosen && selectionStep(source, chosen);
    });
  if (isTaken && chosen) keep = chosen.keep;
  return { source, signals, keep };
}

function clipLongLines(draft: Draft, { methods, tuning }: Leeway): void {
  const { kind, call, envelope } = draft.subject;
  if (!methods.includes("select") || (kind !== "log" && envelope.body.length < tuning.longChars)) return;
  draft.attempt("long-lines", (lines) => {
    const data = (): string[] =>
      kind === "log" && tuning.log.keepsData ? [...dataRows(lines)].map((index) => lines[index] ?? "") : [];
    const sought = [...describeCall(call).sought, ...draft.essential.filter(isNotice)];
    return clipStep(lines, kind, sought, () => [...draft.essential, ...data()]);
  });
}

function choose(
  { lines, subject: { kind, call } }: Draft,
  signals: Signals,
  tuning: Tuning,
): Selection | undefined {
  const { repeats, essential } = signals;
  if (kind === "log" && lines.length >= tuning.minLogLines) {
    return { name: "log-selection", keep: chooseLogLines(lines, signals, tuning.log), repeats, isLog: true };
  }
  if ((kind === "search" || kind === "listing") && lines.length > tuning.maxRows) {
    const keep = new Set([...essential, ...chooseRows(lines, tuning.maxRows)]);
    return { name: "row-selection", keep, repeats, isLog: false };
  }
  if (kind === "source" || kind === "diff") {
    const keep = new Set([...essential, ...chooseSourceLines(lines, describeCall(call).paths)]);
    return { name: "source-selection", keep, repeats, isLog: false };
  }
  return undefined;
}

/** Folds that move lines. They come after every selection, whose gaps count the original's lines. */
export function regroup(draft: Draft, leeway: Leeway): void {
  const { kind, call } = draft.subject;
  const { actions, paths } = describeCall(call);
  // A program's `file:line` is a diagnostic's label, which stays whole.
  const holds = (action: "search" | "list"): boolean =>
    actions.includes(action) &&
    !actions.some((other) => other === "run" || other === "build" || other === "describe");
  if ((kind === "search" || holds("search")) && !paths.some((path) => LOG_FILE.test(path)))
    fold(draft, leeway, searchGroups);
  if (kind === "listing" || kind === "search") fold(draft, leeway, listingGroups);
  // A file that the agent may edit keeps its spacing.
  if (kind === "data" && !actions.includes("read")) fold(draft, leeway, jsonTable);
}

/** Points at text that is already in the context. Returns the ids of the results that it points at. */
export function point(
  draft: Draft,
  leeway: Leeway,
  passages: () => Passage[],
  fingerprints: Fingerprints,
): string[] {
  if (!leeway.methods.includes("point")) return [];
  let results: string[] = [];
  const isTaken = draft.attempt("pointers", (lines) => {
    const parsed = splitGutters(lines);
    const targets = findTargets(parsed, describeCall(draft.subject.call), passages(), fingerprints);
    if (targets.length === 0) return undefined;
    const essential = new Set(draft.essential.map(withoutStamp));
    const pinned = new Set(
      [...lines.keys()].filter((index) => essential.has(withoutStamp(essenceOf(lines[index] ?? "")))),
    );
    const runs = findRuns(parsed, targets, pinned, leeway.tuning.run);
    results = [...new Set(runs.flatMap((run) => run.target.passage.result ?? []))];
    return runs.length > 0 ? pointerStep(lines, parsed, runs) : undefined;
  });
  return isTaken ? results : [];
}

/** The last steps: after the pointers, so that their anchors keep their numbers. */
export function lastFolds(draft: Draft, leeway: Leeway): void {
  if (leeway.tuning.sparseNumbers && draft.subject.kind !== "search") fold(draft, leeway, sparseNumbers);
  if (leeway.methods.includes("fold"))
    draft.attempt("unescape", (lines) => unescapeStep(lines, draft.subject.envelope));
}
