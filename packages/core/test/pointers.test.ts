import { expect, test } from "vitest";
import { exchange, numbered, output, recovery, source } from "#testing/samples";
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

const admitAfter = (history, command, text, more = {}) =>
  createPruner({ recovery }).admit({ ...output(command, text), history, ...more });

/** Rewrites each line of a source file. */
const sourceWith = (change) => source().split("\n").map(change).join("\n");

test("a pointer says which run of a command it means", async () => {
  const runs = ["first", "second", "third"].map((name) => source(40, name));
  const history = runs.flatMap((text, n) => exchange(n, "cat a.ts", text));
  expect((await admitAfter(history, "cat copy.ts", runs[1])).text).toMatch(/2nd.*cat a\.ts/);
});

test("a pointer to what the model wrote lists no result on the receipt", async () => {
  const history = exchange(1, { file_path: "a.ts", content: source() }, "Written.", { tool: "Write" });
  const { receipt } = await admitAfter(history, "cat a.ts", source());
  expect(receipt).toMatchObject({ status: "shortened", pointsAt: [] });
});

test("a pointer hides a diff's signs only where its target has the same", async () => {
  const diff = (signOf) => `@@ -1,120 +1,120 @@\n${sourceWith((line, i) => signOf(i) + line)}`;
  const patch = diff((i) => (i % 2 === 0 ? "+" : "-"));
  const reversed = diff((i) => (i % 2 === 0 ? "-" : "+"));
  const history = exchange(1, "git diff", patch);
  expect((await admitAfter(history, "git show", patch)).receipt.pointsAt).toHaveLength(1);
  expect((await admitAfter(history, "git show", reversed)).text).toBe(reversed);
});

test("a pointer does not hide a jump in the line numbers", async () => {
  const jumping = sourceWith((line, i) => `${i < 60 ? i + 1 : i + 501}\t${line}`);
  const { text, receipt } = await admitAfter(exchange(1, "cat a.ts", source()), "cat -n b.ts", jumping);
  expect(receipt.pointsAt).toHaveLength(1);
  expect(text).toContain("561\texport function scale20");
});

test("a pointer does not show deleted lines as the file's text", async () => {
  const deletion = `@@ -1,120 +0,0 @@\n${sourceWith((line) => `-${line}`)}`;
  const { text } = await admitAfter(exchange(1, "git diff", deletion), "cat a.ts", source());
  expect(text).toBe(source());
});

test("a pointer does not start at a line that its target holds twice", async () => {
  const history = exchange(1, "cat a.ts b.ts", `${source()}\n${source()}`);
  expect((await admitAfter(history, "cat a.ts", source())).text).toBe(source());
});

test("a pointer gives the target's line numbers where they differ", async () => {
  const history = exchange(1, "cat -n a.ts", numbered(`${source(100, "other")}\n${source()}`));
  expect((await admitAfter(history, "cat b.ts", source())).text).toContain("302-418");
});

test("a call whose id another conversation may share gets no pointer", async () => {
  const history = exchange(1, "cat a.ts", source());
  expect((await admitAfter(history, "cat b.ts", source(), { id: "call_2" })).text).toBe(source());
});

test("a pointer names the file, and the right lines of it when the run starts further down", async () => {
  const history = exchange(1, { file_path: "/app/src/a.ts" }, numbered(source()), { tool: "Read" });
  const { text } = await admitAfter(history, "cat b.ts", `${source(10, "other")}\n${source()}`);
  expect(text).toMatch(/\b2-118\b.*src\/a\.ts/);
});

test("a pointer gives no range of lines where the target's numbers jump", async () => {
  const jumping = sourceWith((line, i) => `${i < 60 ? i + 1 : i + 501}\t${line}`);
  const { text, receipt } = await admitAfter(exchange(1, "cat -n a.ts", jumping), "cat b.ts", source());
  expect(receipt.pointsAt).toHaveLength(1);
  expect(text).not.toMatch(/\b2-618\b/);
});
