import type { OutputKind } from "../../records/receipt.ts";
import type { Step } from "../step.ts";

/** A longer line is minified code, a dump or a blob. A paragraph of prose or a row of data may well be long. */
const LONG_LINE_CHARS: Partial<Record<OutputKind, number>> & { other: number } = {
  search: 500,
  log: 1000,
  other: 3000,
};
/** A row of JSON or of separated values, after any label that a search gave it. */
const RECORD =
  /^(?:[^\s:]+[:-](?=\d))?(?:\d+[:-])?\s*(?:[[{]\s*["[{]|(?:[^,\t|]{0,80}[,\t|](?! )){3})|^[^\s:]+\.(?:jsonl|ndjson|csv|tsv)[:-]/;
const KEPT = { head: 160, tail: 60, beforeMatch: 80, afterMatch: 240, matches: 3 };
const MIN_CUT_CHARS = 100;
const CUT = /\[… (\d+) chars omitted\]/g;

type Span = [start: number, end: number];

function spansAround(line: string, sought: readonly string[]): Span[] {
  const lower = line.toLowerCase();
  return sought.flatMap((text) => {
    const spans: Span[] = [];
    for (let at = lower.indexOf(text.toLowerCase()); at >= 0 && spans.length < KEPT.matches; ) {
      const end = at + text.length + KEPT.afterMatch;
      spans.push([at - KEPT.beforeMatch, end]);
      at = lower.indexOf(text.toLowerCase(), end);
    }
    return spans;
  });
}

/** Moves a cut off the middle of a surrogate pair. */
const whole = (line: string, at: number): number => (/[\udc00-\udfff]/.test(line[at] ?? "") ? at + 1 : at);

function clip(line: string, sought: readonly string[]): string {
  const spans: Span[] = [
    [0, KEPT.head],
    ...spansAround(line, sought),
    [line.length - KEPT.tail, line.length],
  ];
  let [shown, position] = ["", 0];
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const [start, end] = [whole(line, span[0]), whole(line, Math.min(span[1], line.length))];
    if (start - position >= MIN_CUT_CHARS)
      [shown, position] = [`${shown}[… ${start - position} chars omitted]`, start];
    shown += line.slice(position, end);
    position = Math.max(position, end);
  }
  return shown;
}

/** Whether `shown` is `line` with cuts that say truly how much they stand for. */
function isClipOf(line: string, shown: string): boolean {
  let position = 0;
  const follows = shown.split(CUT).every((part, i) => {
    const isCopied = i % 2 === 1 || line.startsWith(part, position);
    position += i % 2 === 1 ? Number(part) : part.length;
    return isCopied;
  });
  return shown === line || (follows && position === line.length);
}

/** Cuts the inside out of very long lines. It keeps their ends, whatever was `sought`, and the spared lines whole. */
export function clipStep(
  source: readonly string[],
  kind: OutputKind,
  sought: readonly string[],
  findSpared: () => Iterable<string>,
): Step | undefined {
  const most = LONG_LINE_CHARS[kind] ?? LONG_LINE_CHARS.other;
  if (!source.some((line) => line.length > most)) return undefined;
  const spared = new Set(findSpared());
  const lines = source.map((line) =>
    line.length > (RECORD.test(line) ? LONG_LINE_CHARS.other : most) && !spared.has(line)
      ? clip(line, sought)
      : line,
  );
  return {
    name: "long-lines",
    method: "select",
    lines,
    keepsPlaces: true,
    isFaithful: () => source.every((line, i) => isClipOf(line, lines[i] ?? "")),
  };
}
