import { isNote } from "../markers/notes.ts";

/** A line, split into what a tool printed beside the text and the text itself. */
export interface GutterLine {
  /** The line number, sign and separator, as printed. */
  gutter: string;
  /** The separator after the number, or a diff's sign. */
  mark: string;
  number?: number;
  content: string;
}

const SPACED = /^ *(\d{1,7})(\t|→|: |\| |$)/;
const TIGHT = /^(\d{1,7})([:-])/;
const HUNK_START = /^(?:@@|\*\*\* (?:Add|Update) File: )/;

/** The most lines between two printed numbers that still count as one numbered run. */
export const NUMBER_STRIDE = 10;

/** Separates line numbers and diff signs from the text, so that one passage compares equal in any style. */
export function splitGutters(lines: readonly string[]): GutterLine[] {
  const isTight = lines.some((line) => /^\d{1,7}[:-](?:[^ \d]|$)/.test(line));
  const numbered =
    withNumbers(lines, SPACED, !isTight) ?? (isTight ? withNumbers(lines, TIGHT, true) : undefined);
  return withSigns(numbered ?? lines.map(bare));
}

function bare(content: string): GutterLine {
  return { gutter: "", mark: "", content };
}

/** Numbers count only if two of them agree with the distance between their lines. */
function withNumbers(
  lines: readonly string[],
  pattern: RegExp,
  allowsColon: boolean,
): GutterLine[] | undefined {
  const parsed = lines.map((line): GutterLine => {
    const [gutter, number, mark] = pattern.exec(line) ?? [];
    if (!gutter || !mark || (mark === ": " && !allowsColon)) return bare(line);
    return { gutter, mark, number: Number(number), content: line.slice(gutter.length) };
  });
  let agrees = false;
  let previous = { index: Number.NEGATIVE_INFINITY, number: 0 };
  parsed.forEach(({ number }, index) => {
    if (number === undefined) return;
    const distance = index - previous.index;
    if (distance <= NUMBER_STRIDE && number - previous.number === distance) {
      agrees = true;
      parsed.slice(previous.index + 1, index).forEach((line, i) => {
        line.number = previous.number + i + 1;
      });
    }
    previous = { index, number };
  });
  return agrees ? parsed : undefined;
}

function withSigns(lines: GutterLine[]): GutterLine[] {
  let inHunk = false;
  return lines.map((line) => {
    const sign = line.content[0] ?? "";
    if (line.gutter === "" && inHunk && /[ +-]/.test(sign)) {
      return { gutter: sign, mark: sign, content: line.content.slice(1) };
    }
    // An empty line, a backslash remark or one of our own notes does not end a hunk.
    inHunk =
      HUNK_START.test(line.content) || (inHunk && (/^(?:$|\\)/.test(line.content) || isNote(line.content)));
    return line;
  });
}
