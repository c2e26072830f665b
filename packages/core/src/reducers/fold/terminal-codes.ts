import type { Fold } from "./fold.ts";

const CODE = /\x1b(?:\[[0-?]{0,40}[ -/]?[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)|[()][0-9A-B]|[78=>])/g;
const CARET_COLOUR = /\^\[\[[\d;]{0,40}[mK]/g;

export function withoutCodes(line: string): string {
  return line.includes("\x1b") ? line.replace(CODE, "") : line;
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

/** Removes colour codes, and codes that move the cursor. */
export const terminalCodes: Fold = {
  name: "terminal-codes",
  apply: (lines) => lines.map(withoutCodes),
  invert: (lines) => [...lines],
  normalize: (lines) => lines.map(withoutCodes),
};
