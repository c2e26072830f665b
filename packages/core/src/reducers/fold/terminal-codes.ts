import { isFailure } from "../../text/signals.ts";
import type { Fold } from "./fold.ts";

const CODE = /\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>])/g;
const CARET_COLOUR = /\^\[\[[\d;]{0,40}[mK]/g;
const PROGRESS = /\d ?%|\d\/\d|[#=█▇━]{3}|[⠀-⣿]/;

export function withoutCodes(line: string): string {
  return line.includes("\x1b") ? line.replace(CODE, "") : line;
}

/** What a terminal would show. A part that is not plainly progress stays, since CR also ends lines. */
function asShown(line: string): string {
  const plain = withoutCodes(line);
  if (!plain.includes("\r")) return plain;
  const parts = plain.split("\r");
  const last = parts.findLastIndex((part) => part.trim() !== "");
  const isOverwritten = (part: string): boolean =>
    part.trim() === "" || (PROGRESS.test(part) && !isFailure(part));
  return parts.filter((part, i) => i >= last || !isOverwritten(part)).join("\r");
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
