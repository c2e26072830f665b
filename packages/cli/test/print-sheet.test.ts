import { expect, test } from "vitest";
import { tableText } from "../src/print-sheet.ts";

test("columns line up by the width that a terminal gives each letter", () => {
  const rows = [
    ["北京", "a"],
    ["e\u0301", "b"],
  ];
  expect(tableText({ heading: ["City", "Tag"], rows })).toBe("City  Tag\n北京  a\ne\u0301     b");
});
