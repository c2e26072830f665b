import { isFailure } from "../../text/failures.ts";
import type { Fold } from "./fold.ts";

const CODE = /\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>])/g;
const CARET_COLOUR = /\^\[\[[\d;]{0,40}[mK]/g;
/** A share, a count such as 3/10 that is no part of a date, a bar or a spinner. */
const PROGRESS = /\d ?%|(?<![\d/])\d+\/\d+(?![\d/])|[#=█▇━]{3}|[⠀-⣿]/;

export function withoutCodes(line: string): string {
  return line.includes("\x1b") ? line.replace(CODE, "") : line;
}

const firstWord = (part: string): string => /\p{L}+/u.exec(part)?.[0] ?? "";

/** What a terminal would show. CR also ends rows of data, so only progress that is drawn more than once goes. */
function asShown(line: string): string {
  const plain = withoutCodes(line);
  if (!plain.includes("\r")) return plain;
  const parts = plain.split("\r");
  const last = parts.findLastIndex((part) => part.trim() !== "");
  const drawn = parts.slice(0, last + 1).filter((part) => part.trim() !== "");
  const words = drawn.map(firstWord);
  const isOverwritten = (part: string, i: number): boolean =>
    i < drawn.length - 1 &&
    (words[i] === words[i - 1] || words[i] === words[i + 1]) &&
    PROGRESS.test(part) &&
    !isFailure(part);
  return [...drawn.filter((part, i) => !isOverwritten(part, i)), ...parts.slice(last + 1)].join("\r");
}

const withoutCarets = (lines: readonly string[]): string[] =>
  lines.map((line) => line.replace(CARET_COLOUR, ""));

/** Removes colour codes that a log viewer has spelled out, as in `^[[31m`. */
export const caretCodes: Fold = {
  name: "caret-codes",
  apply: withoutCarets,
  invert: (lines) => [...lines],
  normalize: withoutCarets,
};

/** Removes colour codes and overwritten progress lines. */
export const terminalCodes: Fold = {
  name: "terminal-codes",
  apply: (lines) => lines.map(asShown),
  invert: (lines) => [...lines],
  normalize: (lines) => lines.map(asShown),
};
