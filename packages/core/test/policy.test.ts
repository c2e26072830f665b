import { expect, test } from "vitest";
import { exchange, log, output, recovery, source, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

async function receiptFor(entries, options = {}) {
  const { receipts } = await createPruner({ recovery, profile: "aggressive", ...options }).admitRequest({
    entries,
  });
  return receipts.at(-1);
}

test.each([
  ["instructions", "bash", "cat AGENTS.md"],
  ["instructions", "Read", { file_path: "/app/.claude/skills/deploy/SKILL.md" }],
  ["instructions", "Task", { prompt: "Look around." }],
  ["instructions", "AskUserQuestion", { questions: [] }],
  ["secret", "bash", "cat .env.local"],
  ["secret", "exec", 'text(await tools.exec_command({cmd:"cat deploy/key.pem"}))'],
  ["raw-requested", "bash", "FRESHCUT_RAW=1 make"],
  ["recovery", "bash", "grep -r job ~/.freshcut/originals"],
])("always whole (%s): %s %j", async (reason, tool, input) => {
  const entries = exchange(1, input, log(), { tool });
  if (tool === "exec") entries[0].call.input = input;
  expect((await receiptFor(entries)).reason).toBe(reason);
});

test("always whole: an unknown call, a program's result, and an output over 4 MB", async () => {
  const [call, result] = exchange(1, "make", log());
  expect((await receiptFor([{ ...result, call: undefined }])).reason).toBe("unknown-call");
  expect((await receiptFor([call, { ...result, call: { ...call.call, feedsProgram: true } }])).reason).toBe(
    "feeds-program",
  );
  expect((await receiptFor(exchange(1, "make", "ok\n".repeat(1_500_000)))).reason).toBe("too-large");
});

test("always whole: a read after a failed edit of that file", async () => {
  const read = (n) => exchange(n, { file_path: "/app/a.ts" }, source(), { tool: "Read" });
  const edit = (isError) =>
    exchange(2, { file_path: "/app/a.ts", old_string: "x" }, "Done.", { tool: "Edit", isError });
  expect((await receiptFor([...read(1), ...edit(true), ...read(3)])).reason).toBe("after-failed-edit");
  expect((await receiptFor([...read(1), ...edit(false), ...read(3)])).status).toBe("shortened");
});

test("always whole: the same command straight after its output was shortened", async () => {
  const pruner = createPruner({ recovery });
  await pruner.admit(output("make", log()));
  expect(await pruner.admit(output("make", log(), "call_000000000002"))).toMatchObject({
    text: log(),
    receipt: { reason: "repeated-call" },
  });
});

test("a secret is not stored, and its command is not on the receipt", async () => {
  const pruner = createPruner({ recovery });
  const { receipt } = await pruner.admit(output("TOKEN=hunter2 cat .env", log()));
  expect(JSON.stringify(receipt)).not.toContain("hunter2");
  await expect(pruner.recover(receipt.id)).rejects.toThrow(/went on whole \(secret\)/);
});

test.each([{ tools: ["ba*"] }, { commands: ["terraform plan"] }, { paths: ["infra/**"] }])(
  "exclusion %j",
  async (exclude) => {
    const entries = exchange(1, "cd x && terraform plan infra/prod/main.tf", log());
    expect((await receiptFor(entries, { exclude })).reason).toBe("excluded");
    expect((await receiptFor(exchange(1, "make", log(), { tool: "shell" }), { exclude })).status).toBe(
      "shortened",
    );
  },
);

test.each([
  ["cat build.log", log(), "log"],
  ["sed -n 1,80p a.go", log(), "source"],
  ["./generate", source(), "source"],
  ["./export", times(200, (i) => `${i},user${i},${i * 3}`).join("\n"), "data"],
  ["make 2>&1 | grep job", log(), "prose"],
])("judges `%s` by its content too", async (command, text, kind) => {
  expect((await receiptFor(exchange(1, command, text))).kind).toBe(kind);
});

test("cautious never selects", async () => {
  expect((await receiptFor(exchange(1, "make", log()), { profile: "cautious" })).status).toBe("kept");
});

test("wrong options and wrong input name the cause", async () => {
  expect(() => createPruner({ profile: "bold" })).toThrow(/profile.*balanced/);
  await expect(createPruner().admit({ id: "a", tool: "bash", output: undefined })).rejects.toThrow(
    /output must be a string/,
  );
});

test.each([
  [{ excludes: {} }, /excludes/],
  [{ recovery: "a path" }, /expected a function/],
])("the option %j is refused", (options, message) => {
  expect(() => createPruner(options)).toThrow(message);
});
