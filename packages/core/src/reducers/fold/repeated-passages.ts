import { isNote, readNote, repeatNote } from "../../markers/notes.ts";
import { isCertainFailure } from "../../text/failures.ts";
import { type GutterLine, splitGutters } from "../../text/gutters.ts";
import { isNotice } from "../../text/notices.ts";
import type { Fold } from "./fold.ts";

const MIN_LINES = 6;
const MIN_CHARS = 200;
const MIN_ANCHOR_CHARS = 12;

/** What a line says, without its number. A diff's sign is part of it. */
function textOf({ gutter, number, content }: GutterLine): string {
  return number === undefined ? gutter + content : content;
}

/** The gutter of the line `offset` below a numbered one. */
function gutterAfter({ gutter, number }: GutterLine, offset: number): string {
  return number === undefined ? "" : gutter.replace(/\d+/, String(number + offset));
}

/** How many lines after `at` repeat those after `first`, in a way that the line at `at` is enough to restore. */
function repeatedAfter(
  lines: readonly GutterLine[],
  first: number,
  at: number,
  hidden: ReadonlySet<number>,
): number {
  const anchor = lines[at];
  let count = 0;
  for (; anchor && first + count + 1 < at; count++) {
    const twin = lines[first + count + 1];
    const line = lines[at + count + 1];
    if (!twin || !line || hidden.has(first + count + 1)) break;
    if (line.gutter + line.content !== gutterAfter(anchor, count + 1) + textOf(twin)) break;
    if (isNote(line.content) || isNotice(line.content) || isCertainFailure(line.content)) break;
  }
  return count;
}

/** Shows a passage once, and where it comes again in the same output, only its first and last line. */
export const repeatedPassages: Fold = {
  name: "repeated-passages",
  apply(source) {
    // A note that came with the text could not be told from ours, and may stand for any number of lines.
    if (source.some((line) => readNote(line)?.kind === "repeat")) return [...source];
    const lines = splitGutters(source);
    const firstCopies = new Map<string, number>();
    const hidden = new Set<number>();
    const folded: string[] = [];
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as GutterLine;
      const first = firstCopies.get(textOf(line));
      folded.push(source[at] ?? "");
      if (first === undefined) firstCopies.set(textOf(line), at);
      if (first === undefined || line.content.trim().length < MIN_ANCHOR_CHARS || isNote(line.content))
        continue;

      const count = repeatedAfter(lines, first, at, hidden) - 1;
      const chars = lines
        .slice(at + 1, at + 1 + count)
        .reduce((sum, { content }) => sum + content.trim().length, 0);
      if (count < MIN_LINES || chars < MIN_CHARS) continue;
      const numbers = line.number === undefined ? undefined : `${line.number + 1}-${line.number + count}`;
      folded.push(repeatNote(count, numbers));
      for (let offset = 1; offset <= count; offset++) hidden.add(at + offset);
      at += count;
    }
    return folded;
  },
  invert(folded) {
    const lines = splitGutters(folded);
    const firstCopies = new Map(lines.map((line, index) => [textOf(line), index] as const).reverse());
    return folded.flatMap((text, at) => {
      const { kind, count } = readNote(text) ?? {};
      const anchor = lines[at - 1];
      if (kind !== "repeat" || !count || !anchor) return text;
      const first = firstCopies.get(textOf(anchor)) ?? 0;
      return lines
        .slice(first + 1, first + 1 + count)
        .map((twin, i) => gutterAfter(anchor, i + 1) + textOf(twin));
    });
  },
};
