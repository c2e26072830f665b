import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { builtProxy } from "#testing/proxy";
import { step, times } from "#testing/samples";
import { provider } from "#testing/servers";
import { post, resultsOf } from "#testing/wire";

test("--shadow changes nothing, and notes each admission and each stale decision once", async () => {
  const [home, upstream] = [tempFolder(), await provider()];
  const proxy = await builtProxy(home, upstream.origin, ["--shadow"]);
  const steps = times(5, (n) => step(n, undefined, "make"));
  for (const count of [1, 2, 3, 4, 5, 5]) await (await post(proxy.origin, steps.slice(0, count))).text();
  await proxy.stop("SIGTERM");

  expect(resultsOf(upstream.last().body)).toEqual(steps.map(({ output }) => output));
  const file = join(home, "shadow-ledger.jsonl");
  const lines = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ pass }) => pass === "admission").map(({ decision }) => decision)).toEqual(
    Array(5).fill("shorten"),
  );
  expect(lines.filter(({ decision }) => decision === "drop")).toEqual(
    times(3, () => expect.objectContaining({ pass: "stale", score: 0, reason: "the command ran again" })),
  );
  expect(JSON.stringify(lines)).not.toContain("finished in");
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
