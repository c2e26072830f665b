import { describeCall } from "../calls/describe-call.ts";
import { type Fold, foldStep } from "../reducers/fold/fold.ts";
import { jsonTable } from "../reducers/fold/json-table.ts";
import { listingGroups } from "../reducers/fold/listing-groups.ts";
import { numberPadding } from "../reducers/fold/number-padding.ts";
import { searchGroups } from "../reducers/fold/search-groups.ts";
import { sparseNumbers } from "../reducers/fold/sparse-numbers.ts";
import { caretCodes, terminalCodes } from "../reducers/fold/terminal-codes.ts";
import { unescapeStep } from "../reducers/fold/unescape.ts";
import { LOG_FILE } from "../text/file-names.ts";
import type { Draft } from "./draft.ts";
import type { Leeway } from "./tuning.ts";

function fold(draft: Draft, { methods }: Leeway, way: Fold): void {
  if (methods.includes("fold")) draft.attempt(way.name, (lines) => foldStep(way, lines));
}

/** The first folds, which keep each line in its place. */
export function cleanLines(draft: Draft, leeway: Leeway): void {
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

/** The last steps: after the pointers, so that their anchors keep their numbers. */
export function lastFolds(draft: Draft, leeway: Leeway): void {
  if (leeway.tuning.sparseNumbers && draft.subject.kind !== "search") fold(draft, leeway, sparseNumbers);
  if (leeway.methods.includes("fold"))
    draft.attempt("unescape", (lines) => unescapeStep(lines, draft.subject.envelope));
}
