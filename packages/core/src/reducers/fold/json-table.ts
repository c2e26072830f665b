import { readFolded } from "../json/read.ts";
import { parseTree } from "../json/tree.ts";
import { JsonWriter } from "../json/write.ts";
import type { Fold } from "./fold.ts";

/** Removes the spacing from JSON, turns lists of objects into tables, and says what repeats once. */
export const jsonTable: Fold = {
  name: "json-table",
  apply(lines) {
    const tree = parseTree(lines.join("\n"));
    return tree ? new JsonWriter().write(tree, "").split("\n") : [...lines];
  },
  invert(lines) {
    try {
      return [readFolded(lines.join("\n")).text];
    } catch {
      // It is not what `apply` writes, so the fold is not taken.
      return [];
    }
  },
  normalize(lines) {
    const tree = parseTree(lines.join("\n"));
    return tree ? [tree.text] : [...lines];
  },
};
