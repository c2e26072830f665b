import { NUMBER_STRIDE, splitGutters } from "../../text/gutters.ts";
import type { Fold } from "./fold.ts";

/** Prints a line's number only at the ends of a run and on every tenth line. */
export const sparseNumbers: Fold = {
  name: "sparse-numbers",
  apply(lines) {
    return splitGutters(lines).map(({ gutter, mark, number, content }, i, all) => {
      const isInside =
        number !== undefined &&
        [-1, 1].every((side) => all[i + side]?.number === number + side && all[i + side]?.mark === mark);
      return isInside && number % NUMBER_STRIDE !== 0 && !/^[:-]$/.test(mark) ? content : gutter + content;
    });
  },
  invert(lines) {
    let mark = "";
    return splitGutters(lines).map((line) => {
      if (line.gutter !== "") mark = line.mark;
      const gutter = line.gutter === "" && line.number !== undefined ? `${line.number}${mark}` : line.gutter;
      return gutter + line.content;
    });
  },
};
