import { expect, test } from "vitest";
import { exchange, output, recovery, source } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const around = (line) => [source(30, "before"), line, source(30, "after")].join("\n");

function admitAgain(text) {
  const history = exchange(1, "cat src/a.ts", text);
  return createPruner({ recovery }).admit({ ...output("cat src/a.ts src/b.ts", text), history });
}

test("a pointer hides an ordinary line that the model has seen", async () => {
  const { text, receipt } = await admitAgain(around("const limit = 12;"));
  expect(receipt.pointsAt).toHaveLength(1);
  expect(text).not.toContain("const limit = 12;");
});

test.each([
  "cat: src/b.ts: No such file or directory",
  "error: cannot read src/b.ts",
  "TypeError: scale is not a function",
  "FAIL src/a.test.ts",
  "[40 lines truncated]",
])("pointers go around %j, though the model has seen it", async (line) => {
  const { text, receipt } = await admitAgain(around(line));
  expect(text.split("\n")).toContain(line);
  expect(text).not.toContain("before15");
  expect(text).not.toContain("after15");
  expect(receipt.failures).toEqual([]);
});
