import type { Original } from "@freshcut/core";
import {
  isMarker,
  readClips,
  readNote,
  UNESCAPED_HEADER,
  unwrap,
  withoutCodes,
} from "@freshcut/core/internal";
import type { Stretch } from "@freshcut/metrics/pages";

/** How far to look for a line that is not where it was expected, and for the end of a gap that has no count. */
const REACH = { line: 30, gap: 5000 };
/** A shorter line, such as a bracket, says too little to be found elsewhere. */
const DISTINCT_CHARS = 6;

/** A stretch whose sent lines are still plain text. */
export type Aligned = Omit<Stretch, "sent"> & { sent: string[] };

/** A shortened text without the envelope that the client put around its original. */
export function sentBody({ text, wire }: Original, sent: string): string {
  const start = wire.indexOf(text);
  const header = wire.slice(0, start);
  const footer = wire.slice(start + text.length);
  if (start >= 0 && sent.startsWith(header) && sent.endsWith(footer))
    return sent.slice(header.length, sent.length - footer.length);
  return unwrap(sent).body.replace(UNESCAPED_HEADER, "");
}

function linesOf(text: string): string[] {
  return text.replace(/\n$/, "").split("\n");
}

function squeezed(line: string): string {
  return withoutCodes(line).replace(/\s+/g, "");
}

/** A fold drops padding, or the start of a line: its path, number or time stamp. */
function matcherFor(sent: string): (squeezedOriginal: string) => boolean {
  const pieces = readClips(sent)
    .filter((piece) => typeof piece === "string")
    .map(squeezed);
  if (pieces.length > 1) return (line) => pieces.every((piece) => line.includes(piece));
  const [whole = ""] = pieces;
  return (line) => (whole === "" ? line === "" : line.endsWith(whole));
}

/**
 * Walks an original and its shortened text together. Gaps and pointers say which lines were removed.
 * Lines that nothing accounts for get the mark `unmatched`.
 */
export function align(originalText: string, sentText: string, unmatched: "changed" | "removed"): Aligned[] {
  const original = linesOf(originalText);
  const sent = linesOf(sentText);
  const keys = original.map(squeezed);
  const stretches: Aligned[] = [];
  let next = 0;
  let unplaced: string[] = [];

  function take(mark: Stretch["mark"], end: number, lines: string[]): void {
    if (end === next && lines.length === 0) return;
    stretches.push({ mark, first: next + 1, original: original.slice(next, end), sent: lines });
    next = end;
  }
  function skipTo(index: number): void {
    take(index > next ? unmatched : "changed", index, unplaced);
    unplaced = [];
  }
  function find(line: string, from: number, reach: number): number | undefined {
    const offset = keys.slice(from, from + reach).findIndex(matcherFor(line));
    return offset < 0 ? undefined : from + offset;
  }
  /** A count is of folded lines, which may be more than the original's. So the line after the note decides. */
  function endOfNote(count: number | undefined, following: string | undefined): number {
    if (following === undefined) return original.length;
    if (count === undefined) return find(following, next, REACH.gap) ?? next;
    const counted = Math.min(next + count, original.length);
    return find(following, counted, 1) ?? find(following, next, count + REACH.line) ?? counted;
  }

  for (const [i, line] of sent.entries()) {
    const isCopy = line === original[next];
    const note = isCopy ? undefined : readNote(line);
    const { first = 0, count } = note ?? {};
    if (i === 0 && !isCopy && isMarker(line)) {
      take("changed", next, [line]);
    } else if (first > next) {
      skipTo(Math.min(first - 1, original.length));
      take("removed", Math.min(first - 1 + (count ?? 1), original.length), [line]);
    } else if (note) {
      skipTo(next);
      take("removed", endOfNote(count, sent[i + 1]), [line]);
    } else {
      const index = find(line, next, line.trim().length < DISTINCT_CHARS ? 1 : REACH.line);
      if (index === undefined) {
        unplaced.push(line);
        continue;
      }
      skipTo(index);
      take(line === original[index] ? "same" : "changed", index + 1, [line]);
    }
  }
  skipTo(original.length);
  return stretches;
}
