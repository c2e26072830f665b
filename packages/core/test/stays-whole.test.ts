import { describe, expect, test } from "vitest";
import { exchange, log, recovery, source, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const TEXT = log(600);
const EVERYTHING = { name: "all", score: (outputs) => outputs.map(() => ({ score: 0, reason: "old" })) };
const OPENING = { kind: "user", text: "Fix it." };
const LATER = [
  ...times(6, (n) => exchange(100 + n, `cat part${n}.ts`, source(80, `part${n}x`))).flat(),
  { kind: "model", text: "Done." },
  { kind: "user", text: "Go on." },
];

/** Each gives what becomes of the last result of `turns`. */
const WAYS = {
  async admission(pruner, turns) {
    const { results } = await pruner.admitRequest({ entries: [OPENING, ...turns] });
    return results.at(-1).decision.text ?? TEXT;
  },
  async "the sweep"(pruner, turns) {
    const sweep = { isCacheCold: async () => true, scorer: EVERYTHING };
    const { results, edits } = await pruner.admitRequest({ entries: [OPENING, ...turns, ...LATER], sweep });
    expect(edits.made.stubs.length).toBeGreaterThan(3);
    return results.find(({ index }) => index === turns.length).decision.text ?? TEXT;
  },
  async "the stale pass"(pruner, turns) {
    const { entries } = await pruner.stalePass([OPENING, ...turns, ...LATER], { scorer: EVERYTHING });
    return entries[turns.length].text;
  },
};

const run = (input, tool = "bash") => exchange(9, input, TEXT, { tool });
const CODEX_BEGAN = "Wall time: 10 seconds\nProcess running with session ID 41\nOutput:\n";
const polledByCodex = (cmd) => [
  ...exchange(1, { cmd }, CODEX_BEGAN, { tool: "exec_command" }),
  ...run({ session_id: 41, chars: "" }, "write_stdin"),
];
const polledByClaude = (command, tool = "BashOutput", input = { bash_id: "b7" }) => [
  ...exchange(1, command, "Command running in background with ID: b7", { tool: "Bash" }),
  ...run(input, tool),
];

describe.each(Object.keys(WAYS))("%s", (way) => {
  test.each([
    ["a secret file", run("cat .env")],
    ["a rule file", run("cat AGENTS.md")],
    ["a skill", run({ skill: "deploy" }, "Skill")],
    ["what was asked for raw", run("FRESHCUT_RAW=1 make")],
    ["an excluded command", run("make release"), { exclude: { commands: ["make release"] } }],
    ["a secret file that Codex polled", polledByCodex("sleep 20; cat .env")],
    ["a rule file that Codex polled", polledByCodex("sleep 20; cat AGENTS.md")],
    [
      "an excluded command that Codex polled",
      polledByCodex("make release"),
      { exclude: { commands: ["make release"] } },
    ],
    ["a raw command that Claude Code polled", polledByClaude("FRESHCUT_RAW=1 make")],
    [
      "a raw command whose file Claude Code read",
      polledByClaude("FRESHCUT_RAW=1 make", "Read", { file_path: "/tmp/claude/tasks/b7.output" }),
    ],
  ])("leaves %s whole, and stores none of it", async (_what, turns, options = {}) => {
    const pruner = createPruner({ recovery, ...options });
    expect(await WAYS[way](pruner, turns)).toBe(TEXT);
    const receipts = await pruner.store.list("receipts", { limit: 100 });
    const originals = await Promise.all(receipts.map(({ id }) => pruner.store.original(id)));
    expect(originals.filter((original) => original?.text === TEXT)).toEqual([]);
  });

  test.each([
    ["a build", run("make")],
    ["a build that Codex polled", polledByCodex("make")],
    ["a build that Claude Code polled", polledByClaude("make")],
  ])("shortens %s", async (_what, turns) => {
    expect(await WAYS[way](createPruner({ recovery }), turns)).not.toBe(TEXT);
  });
});

test.each([
  ["log", "drop"],
  ["source", "keep"],
])("the stale pass takes an old output for the %s that the user declared", async (kind, decision) => {
  const pruner = createPruner({ recovery, tools: { bash: { kind } } });
  const { ledger } = await pruner.stalePass([OPENING, ...run("make"), ...LATER, ...LATER], { dryRun: true });
  expect(ledger[0].decision).toBe(decision);
});
