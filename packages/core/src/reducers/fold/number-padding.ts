import { splitGutters } from "../../text/gutters.ts";
import type { Fold } from "./fold.ts";

const PADDED = /^ +(?=\d+[\t→])/;
const WIDTH_OF_CAT_N = 6;

/** Removes the spaces before line numbers, as `nl` and `cat -n` print them. */
export const numberPadding: Fold = {
  name: "number-padding",
  apply(lines) {
    if (!lines.some((line) => PADDED.test(line))) return [...lines];
    return splitGutters(lines).map(({ gutter, content }) => gutter.replace(PADDED, "") + content);
  },
  invert: (lines) =>
    lines.map((line) => line.replace(/^\d+(?=[\t→])/, (number) => number.padStart(WIDTH_OF_CAT_N))),
  normalize: (lines) => lines.map((line) => line.replace(PADDED, "")),
};
