import { expect, test } from "vitest";
import { log, output, recovery, source, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const rows = (count, make) => times(count, make).join("\n");
const admit = (command, text, options = {}) =>
  createPruner({ recovery, ...options }).admit(output(command, text));

const halfLog = rows(300, (n) => (n % 7 < 3 ? `INFO job ${n} done` : `item-${n}`));

test.each([
  ["ls", "listing", log()],
  ["jq -r .message events.json", "data", log()],
  ["cat notes.txt", "data", log()],
  ["cat notes.txt", "source", rows(10, () => `${log(30)}\n${source(2)}`)],
  ["./sync", "log", rows(300, (n) => `copied the file number ${n}`)],
  ["./sync", "prose", rows(300, (n) => `user=${n} plan=free`)],
  ["./sync", "log", halfLog],
  ["cat notes.txt", "prose", halfLog],
])("case %#: the output of `%s` is taken for %s", async (command, kind, text) => {
  expect((await admit(command, text)).receipt.kind).toBe(kind);
});

test("a few rows of data inside a long log all stay", async () => {
  const data = rows(60, (n) => `${n},user${n},${n * 7}`);
  const { text, receipt } = await admit("make export", `${log(600)}\n${data}\n${log(600)}`);
  expect(receipt).toMatchObject({ kind: "log", status: "shortened" });
  expect(text).toContain(data);
});

test.each(["balanced", "aggressive"])(
  "under %s, a log keeps its ends and a failure's context",
  async (profile) => {
    const lines = log(900, { 450: "error: no space left" }).split("\n");
    const { text, receipt } = await admit("make", lines.join("\n"), { profile });
    expect(receipt.status).toBe("shortened");
    expect(text).toContain(lines.slice(449, 452).join("\n"));
    expect(text).toContain(lines.at(-2));
  },
);

test("generated source is cut under aggressive alone, and prose never as if it were source", async () => {
  const generated = `// @generated\n${source(200)}`;
  const aggressive = { profile: "aggressive" };
  expect((await admit("cat a.ts", generated, aggressive)).receipt.status).toBe("shortened");
  expect((await admit("cat a.ts", generated)).text).toBe(generated);
  expect((await admit("cat notes.md", generated, aggressive)).text).toBe(generated);
});
