import { describe, expect, test } from "vitest";
import { exchange, log, recovery, source } from "#testing/samples";
import { createPruner } from "../src/index.ts";

/** Sends a conversation as a client would, one request for each turn, and gives the last receipt. */
async function lastReceipt(turns, options = {}) {
  const pruner = createPruner({ recovery, ...options });
  const entries = [];
  const receipts = [];
  for (const turn of turns) {
    entries.push(...turn);
    receipts.push(...(await pruner.admitRequest({ entries: [...entries] })).receipts);
  }
  return receipts.at(-1);
}

const reasonFor = async (input, tool = "bash", options = {}) =>
  (await lastReceipt([exchange(1, input, log(600), { tool })], options)).reason;

test.each([
  ".envrc",
  "config/prod.env",
  "/home/me/.npmrc",
  ".aws/credentials",
  "credentials.json",
  "secrets.yml",
  "secret.yaml",
  ".ssh/id_ed25519",
  "certs/server.key",
  ".env.production",
  "prod.tfvars",
  "C:\\app\\.env",
])("the file %s is secret", async (path) => {
  expect(await reasonFor({ file_path: path }, "Read")).toBe("secret");
});

test.each(["env", "printenv | sort", "cd app && env", "make;export -p ; ls", "cat a.log .env"])(
  "`%s` prints secrets",
  async (command) => {
    expect(await reasonFor(command)).toBe("secret");
  },
);

test.each([
  "env CI=1 make",
  "make venv",
  "cat src/api.key.ts",
  "cat prod.tfvars.md",
  "cat src/use-credentials.ts",
])("`%s` prints no secrets", async (command) => {
  expect(await reasonFor(command)).not.toBe("secret");
});

test.each([
  ["CLAUDE.local.md", true],
  ["docs/PLAN.md", true],
  [".cursorrules", true],
  ["rules/style.mdc", true],
  ["skills/deploy/steps.txt", true],
  ["/app/.claude/commands/ship.md", true],
  ["FLOORPLAN.md", false],
  ["AGENTS.md.ts", false],
  ["skills/deploy/run.py", false],
])("whether %s holds instructions: %s", async (path, expected) => {
  expect((await reasonFor({ file_path: path }, "Read")) === "instructions").toBe(expected);
});

test.each([
  ["TodoWrite", true],
  ["ExitPlanMode", true],
  ["TaskOutput", true],
  ["SendMessage", true],
  ["spawn_agent", true],
  ["run_task", false],
  ["task_runner", false],
])("whether the tool %s returns instructions: %s", async (tool, expected) => {
  expect((await reasonFor({}, tool)) === "instructions").toBe(expected);
});

test("a script that waits for a sub-agent returns instructions", async () => {
  expect(await reasonFor({ input: "text(await tools.wait_agent({id: 1}))" }, "exec")).toBe("instructions");
});

test.each([
  ["ls ~/.freshcut/originals", true],
  ["freshcut show abc", true],
  ["make -C art/originals-2024", false],
])("whether `%s` reads an original: %s", async (command, expected) => {
  expect((await reasonFor(command)) === "recovery").toBe(expected);
});

describe("after an edit that failed", () => {
  const edit = (n, reply, path = "/app/a.ts") =>
    exchange(n, { file_path: path, old_string: "x" }, reply, { tool: "Edit" });
  const failed = edit(1, "<tool_use_error>String not found</tool_use_error>");
  const isKeptWhole = async (turns, command = "cat a.ts") =>
    (await lastReceipt([...turns, exchange(9, command, source())])).reason === "after-failed-edit";

  test.each([
    ["cat a.ts", true],
    ["grep -n scale a.ts", true],
    ["cat b.ts", false],
    ["git diff a.ts", false],
    ["node a.ts", false],
  ])("whether `%s` stays whole: %s", async (command, expected) => {
    expect(await isKeptWhole([failed], command)).toBe(expected);
  });

  test("a further edit of the file is no read", async () => {
    expect((await lastReceipt([failed, edit(2, source())])).reason).not.toBe("after-failed-edit");
  });

  test.each([
    ["Could not find oldString in the file.", true],
    ["Exit code: 1", true],
    ["apply_patch verification failed", true],
    ["Process exited with code 1", true],
    ["Exit code: 0", false],
    ["Updated the error message.", false],
  ])("whether the reply %j counts as failure: %s", async (reply, expected) => {
    expect(await isKeptWhole([edit(1, reply)])).toBe(expected);
  });

  test("only a later edit of that file ends it", async () => {
    expect(await isKeptWhole([failed, edit(2, "Done.")])).toBe(false);
    expect(await isKeptWhole([failed, edit(2, "Done.", "/app/b.ts")])).toBe(true);
    expect(await isKeptWhole([failed, exchange(2, "head -1 a.ts", "// a")])).toBe(true);
  });
});

describe("a repeated command", () => {
  const isRepeat = async (...turns) =>
    (await lastReceipt([...turns, exchange(9, "make", log(600))])).reason === "repeated-call";
  const shortened = exchange(1, "make", log(600));

  test("stays whole in the next turn, even if it was one of several calls", async () => {
    const [call, result] = exchange(2, "pwd", "/app");
    expect(await isRepeat([shortened[0], call, shortened[1], result])).toBe(true);
  });

  test("is no repeat if the first went on whole, or was another command", async () => {
    expect(await isRepeat(exchange(1, "make", "Nothing to be done."))).toBe(false);
    expect(await isRepeat(exchange(1, "make docs", log(600)))).toBe(false);
  });

  test("is noticed beside a result whose call is unknown", async () => {
    const stray = { kind: "result", id: "call_00000000_stray", text: "ok" };
    expect(await isRepeat([shortened[0], stray, shortened[1]])).toBe(true);
  });

  test("is no repeat after an edit", async () => {
    const edit = exchange(2, { file_path: "a.c", old_string: "x" }, "Done.", { tool: "Edit" });
    expect(await isRepeat(shortened, edit)).toBe(false);
  });
});

test.each([
  [{ tools: ["BASH"] }, "make", true],
  [{ tools: ["other", "bash"] }, "make", true],
  [{ tools: ["bas", "ash"] }, "make", false],
  [{ commands: ["make * all"] }, "make -C src/lib all", true],
  [{ commands: ["make"] }, "cmake .", false],
  [{ commands: ["make"] }, "makepkg", false],
  [{ commands: ["./a.sh"] }, "./axsh", false],
  [{ paths: ["logs/*.log"] }, "cat /app/logs/a.log", true],
  [{ paths: ["logs/*.log"] }, "cat logs/old/a.log", false],
  [{ paths: ["logs/**/*.log"] }, "cat logs/a.log", true],
  [{ paths: ["logs/**/*.log"] }, "cat logs/old/2024/a.log", true],
  [{ paths: ["./logs/"] }, "cat logs/a.log", true],
  [{ paths: ["../logs"] }, "cat ../logs/a.log", true],
  [{ paths: ["logs"] }, "cat catalogs/a.log logs2/a.log", false],
])("whether the exclusion %j covers `%s`: %s", async (exclude, command, expected) => {
  expect((await reasonFor(command, "bash", { exclude })) === "excluded").toBe(expected);
});

test("the limit of 4 MB counts bytes, not characters", async () => {
  expect((await lastReceipt([exchange(1, "make", "€".repeat(1_400_000))])).reason).toBe("too-large");
});
