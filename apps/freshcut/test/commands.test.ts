import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { freshcut } from "#testing/process";
import { log } from "#testing/samples";

test("prune, receipts and show work together", async () => {
  const home = tempFolder({ "build.log": log() });
  const { stdout, stderr } = await freshcut(home, ["prune", "build.log"]);
  const [, id] = /receipt (\w+)/.exec(stderr);
  expect(stdout).toContain("omitted");
  expect((await freshcut(home, ["receipts"])).stdout).toContain(id);
  expect((await freshcut(home, ["show", id, "--lines", "2-3"])).stdout).toBe(
    `${log().split("\n").slice(1, 3).join("\n")}\n`,
  );
});

test("several processes share one new store", async () => {
  const home = tempFolder();
  const runs = await Promise.all(
    [1, 2, 3, 4].map(() => freshcut(home, ["prune", "--command", "make", "--json"], { input: log() })),
  );
  expect(runs.map(({ stdout }) => JSON.parse(stdout).receipt.status)).toEqual(Array(4).fill("shortened"));
});

test("a terminal code in a command is printed as text", async () => {
  const home = tempFolder();
  await freshcut(home, ["prune", "--command", "make \x1b[2J"], { input: log() });
  expect((await freshcut(home, ["receipts"])).stdout).toContain("\\u001b[2J");
});

test.each([
  [["prun"], 2, /Did you mean prune/],
  [["prune", "--profile", "bold"], 2, /--profile.*balanced/],
  [["prune", "missing.log"], 2, /Cannot read missing\.log/],
  [["proxy", "--upstream", "127.0.0.1"], 2, /--upstream.*http/],
  [["replay", "--html", "a.jsonl", "b.jsonl"], 2, /ends in \.html/],
  [["show", "../x"], 2, /not a receipt id/],
  [["show", "0".repeat(20)], 1, /No receipt has the id/],
])("%j exits with %i and one line", async (args, code, message) => {
  const result = await freshcut(tempFolder(), args);
  expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr.trim()).not.toContain("\n");
});

test("--version and --help succeed", async () => {
  expect(await freshcut(tempFolder(), ["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
  expect(await freshcut(tempFolder(), ["--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("proxy"),
  });
});

test("a mistyped --store is refused, and not created", async () => {
  const home = tempFolder();
  const store = join(home, "typo");
  expect(await freshcut(home, ["stats", "--store", store])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`no store at ${store}`),
  });
  expect(existsSync(store)).toBe(false);
});
