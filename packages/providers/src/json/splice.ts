import { type JsonPath, locate } from "./scan.ts";

/** A new text for one string in a JSON document. */
export interface Edit {
  /** Where the string is. */
  path: JsonPath;
  /** What it becomes. */
  text: string;
}

/** Replaces strings in a JSON document, and leaves every other byte as it was. */
export function spliceStrings(bytes: Buffer, edits: readonly Edit[]): Buffer {
  if (edits.length === 0) return bytes;
  const spans = locate(
    bytes,
    edits.map(({ path }) => path),
  );
  const cuts = edits.map(({ path, text }, i) => {
    const [start = -1, end = -1] = spans[i] ?? [];
    if (bytes[start] !== 0x22) throw new Error(`There is no string at ${JSON.stringify(path)}.`);
    return { start, end, text: JSON.stringify(text) };
  });
  return applyCuts(bytes, cuts);
}

/** A range of bytes, and what replaces it. */
export type Cut = { start: number; end: number; text: string };

export function applyCuts(bytes: Buffer, cuts: readonly Cut[]): Buffer {
  const pieces: Buffer[] = [];
  let position = 0;
  for (const { start, end, text } of cuts.toSorted((a, b) => a.start - b.start)) {
    pieces.push(bytes.subarray(position, start), Buffer.from(text));
    position = end;
  }
  return Buffer.concat([...pieces, bytes.subarray(position)]);
}
