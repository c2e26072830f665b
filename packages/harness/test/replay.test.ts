import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { freshcut } from "#testing/process";
import { log, times } from "#testing/samples";
import { findTranscripts, replay } from "../src/index.ts";
import { conversations, jsonl } from "./samples.ts";

const output = times(400, (n) => `compiled module unit_${n}.o in 12 ms`).join("\n");
const replayOf = async (files, options) => replay(await findTranscripts([tempFolder(files)]), options);
const ending = (answer) => ({
  "t.jsonl": jsonl([...conversations(output).messages.slice(0, 3), { role: "assistant", content: answer }]),
});

test("a quote of something that was removed is charged as a recovery", async () => {
  const { total: unquoted } = await replayOf(ending("Done."));
  const { total: quoted } = await replayOf(ending("Look at unit_200.o next."));
  expect(unquoted).toMatchObject({ shortened: 1, misses: 0, netSavedPct: unquoted.grossSavedPct });
  expect(unquoted.netSavedPct).toBeGreaterThan(50);
  expect(quoted).toMatchObject({ misses: 1, dearerConversations: 1 });
  expect(quoted.netSavedPct).toBeLessThan(0);
});

test("dollars are given only where the price is known", async () => {
  const { agents } = await replayOf({
    ...ending("Done."),
    "c.jsonl": jsonl(conversations(output)["claude-code"]),
  });
  expect(agents.messages.without.usd).toBeNull();
  expect(agents["claude-code"].with.usd).toBeLessThan(agents["claude-code"].without.usd);
});

test("a compaction that pruning prevents is counted", async () => {
  expect((await replayOf(ending("Done."), { contextLimit: 2000 })).total.triggers).toMatchObject({
    prevented: 1,
  });
});

test("a file that cannot be read is named, and the rest go on", async () => {
  expect(await replayOf({ ...ending("Done."), "bad.json": "<html>" })).toMatchObject({
    total: { conversations: 1 },
    problems: [{ file: expect.stringContaining("bad.json"), problem: expect.stringContaining("not JSON") }],
  });
});

test("the command writes no store, and a transcript's name stays text in its page", async () => {
  const home = tempFolder({ "in/<img src=x>.jsonl": jsonl(conversations(log()).codex) });
  const { stdout } = await freshcut(home, ["replay", "in", "--json", "--html", "page.html"]);
  expect(JSON.parse(stdout).total).toMatchObject({ conversations: 1, netSavedPct: expect.any(Number) });
  expect(readdirSync(home)).toEqual(["in", "page.html"]);
  const page = readFileSync(join(home, "page.html"), "utf8");
  expect(page).toContain("&#60;img src=x&#62;");
  expect(page).toContain("<svg");
  expect(page).not.toContain("<img");
});
