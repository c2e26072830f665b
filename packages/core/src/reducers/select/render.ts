import { isWarning } from "../../text/signals.ts";
import { type Stamp, stampOf, withoutStamp } from "../../text/stamps.ts";
import { note, type Step } from "../step.ts";

/** A gap's note costs about this many characters' worth of tokens, so a smaller gap is not made. */
const MIN_GAP_CHARS = 60;
const TIME_JUMP_SECONDS = 10;
const GAP = /^\[… lines? (\d+)(?:-(\d+))? omitted[^\]]*\]$/;

/** A chooser's answer: the indexes of the lines to keep. */
export interface Selection {
  name: string;
  keep: ReadonlySet<number>;
  /** Lines that repeat a failure that is kept. Gaps count them. */
  repeats: ReadonlySet<number>;
  /** The lines are a log, whose gaps count warnings and whose time stamps may be thinned. */
  isLog: boolean;
}

/** Copies the chosen lines and marks the gaps. Every chooser, local or model, goes through here. */
export function selectionStep(source: readonly string[], selection: Selection): Step {
  const stamps = selection.isLog ? machineStamps(source) : undefined;
  const lines: string[] = [];
  let shownStamp: Stamp | undefined;

  const copy = (index: number): void => {
    const [line = "", stamp] = [source[index], stamps?.[index]];
    const isImplied =
      stamp &&
      shownStamp?.prefix === stamp.prefix &&
      Math.abs(stamp.seconds - shownStamp.seconds) < TIME_JUMP_SECONDS;
    lines.push(isImplied ? line.slice(stamp.length) : line);
    if (stamp && !isImplied) shownStamp = stamp;
  };

  for (let start = 0; start < source.length; ) {
    let end = start;
    let chars = 0;
    for (; end < source.length && !selection.keep.has(end); end++)
      chars += withoutStamp(source[end] ?? "").length + 1;
    if (chars < MIN_GAP_CHARS) {
      for (const stop = Math.max(end, start + 1); start < stop; start++) copy(start);
      continue;
    }
    lines.push(gapNote(source, start, end, selection));
    shownStamp = undefined;
    start = end;
  }
  return { name: selection.name, method: "select", lines, isFaithful: () => isSelectionOf(source, lines) };
}

/** Each line's stamp, if a machine put one on nearly every line. */
function machineStamps(source: readonly string[]): (Stamp | undefined)[] | undefined {
  const stamps = source.map(stampOf);
  return stamps.filter(Boolean).length >= source.length * 0.9 ? stamps : undefined;
}

function gapNote(
  source: readonly string[],
  start: number,
  end: number,
  { repeats, isLog }: Selection,
): string {
  let [repeated, warnings] = [0, 0];
  for (let i = start; i < end; i++) {
    if (repeats.has(i)) repeated++;
    else if (isLog && isWarning(source[i] ?? "")) warnings++;
  }
  const counts = [
    ...(repeated > 0 ? [`${repeated} repeating an error above`] : []),
    ...(warnings > 0 ? [`${warnings} with a warning`] : []),
  ];
  const range = end - start === 1 ? `line ${end}` : `lines ${start + 1}-${end}`;
  return note([`${range} omitted`, ...counts].join(", "));
}

/** Whether `shown` is `source` with gaps that say truly which lines they stand for. */
function isSelectionOf(source: readonly string[], shown: readonly string[]): boolean {
  let next = 0;
  for (const line of shown) {
    const expected = source[next];
    if (expected !== undefined && (line === expected || line === withoutStamp(expected))) {
      next++;
      continue;
    }
    const [, first, last = first] = GAP.exec(line) ?? [];
    if (Number(first) !== next + 1) return false;
    next = Number(last);
  }
  return next === source.length;
}
