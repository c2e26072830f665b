import { describeCall } from "../calls/describe-call.ts";
import { terminalCodes } from "../reducers/fold/terminal-codes.ts";
import { chooseLogLines } from "../reducers/select/choose-log-lines.ts";
import { chooseRows } from "../reducers/select/choose-rows.ts";
import { chooseSourceLines } from "../reducers/select/choose-source-lines.ts";
import { clipStep } from "../reducers/select/clip-lines.ts";
import { type Selection, selectionStep } from "../reducers/select/render.ts";
import { dataRows } from "../text/shapes.ts";
import { essenceOf, findSignals, isNotice, type Signals } from "../text/signals.ts";
import type { Draft } from "./draft.ts";
import type { Leeway, Tuning } from "./tuning.ts";

/** An output's lines, one for each line of the original, and those of them that are still shown. */
export interface Chosen {
  source: readonly string[];
  signals: Signals;
  keep: ReadonlySet<number>;
}

/** Finds what every step must keep, and chooses among the rest. The lines must still be in their places. */
export function select(draft: Draft, leeway: Leeway): Chosen {
  const { kind } = draft.subject;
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
