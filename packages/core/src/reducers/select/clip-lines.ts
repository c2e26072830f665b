import { clipNote, readClips } from "../../markers/notes.ts";
import type { Step } from "../step.ts";

const KEPT = { head: 160, tail: 60, beforeMatch: 80, afterMatch: 240, matches: 3 };
const MIN_CUT_CHARS = 100;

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
  let shown = "";
  let position = 0;
  for (const span of spans.sort((a, b) => a[0] - b[0])) {
    const start = whole(line, span[0]);
    const end = whole(line, Math.min(span[1], line.length));
    if (start - position >= MIN_CUT_CHARS) {
      shown += clipNote(start - position);
      position = start;
    }
    shown += line.slice(position, end);
    position = Math.max(position, end);
  }
  return shown;
}

/** Whether `shown` is `line` with cuts that say truly how much they stand for. */
function isClipOf(line: string, shown: string): boolean {
  let position = 0;
  const follows = readClips(shown).every((part) => {
    const isCopied = typeof part === "number" || line.startsWith(part, position);
    position += typeof part === "number" ? part : part.length;
    return isCopied;
  });
  return shown === line || (follows && position === line.length);
}

/** Cuts the inside out of the lines that `mayClip` allows. It keeps their ends, and whatever was `sought`. */
export function clipStep(
  source: readonly string[],
  sought: readonly string[],
  mayClip: (line: string) => boolean,
): Step | undefined {
  if (!source.some(mayClip)) return undefined;
  const lines = source.map((line) => (mayClip(line) ? clip(line, sought) : line));
  return {
    name: "long-lines",
    method: "select",
    lines,
    says: "very long lines are cut short",
    keepsPlaces: true,
    isFaithful: () => source.every((line, i) => isClipOf(line, lines[i] ?? "")),
  };
}
