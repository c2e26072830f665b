import { describe, expect, test } from "vitest";
import { log, recovery } from "#testing/samples";
import { createPruner } from "../src/index.ts";

function exchangeOf(id, tool, input, text) {
  const call = { id: `call_00000000_${id}`, tool, input };
  return [
    { kind: "call", call },
    { kind: "result", id: call.id, text, call },
  ];
}

const classicMode = {
  start: (session, cmd) =>
    exchangeOf(
      session,
      "exec_command",
      { cmd },
      `Chunk ID: a1\nWall time: 1.0 seconds\nProcess running with session ID ${session}\nOutput:\n`,
    ),
  poll: (session) =>
    exchangeOf(
      "poll",
      "write_stdin",
      { session_id: session, chars: "" },
      `Chunk ID: b2\nWall time: 4.0 seconds\nProcess exited with code 0\nOutput:\n${log(600)}`,
    ),
};

const codeMode = {
  start: (session, cmd) =>
    exchangeOf(
      session,
      "exec",
      `text(await tools.exec_command({cmd:${JSON.stringify(cmd)}}))`,
      JSON.stringify({ chunk_id: "a1", session_id: session, output: "" }),
    ),
  poll: (session) =>
    exchangeOf(
      "poll",
      "exec",
      `text(await tools.write_stdin({session_id:${session},chars:""}))`,
      JSON.stringify({ chunk_id: "b2", exit_code: 0, output: log(600) }),
    ),
};

describe.each([
  ["classic mode", classicMode],
  ["code mode", codeMode],
])("what Codex reads through write_stdin in %s", (_mode, { start, poll }) => {
  const history = [
    ...start(412, "make all"),
    ...start(41, "cat .env"),
    ...start(7, "terraform plan"),
    ...start(8, "git diff"),
  ];

  async function receiptOfPoll(session) {
    const pruner = createPruner({ recovery, exclude: { commands: ["terraform plan"] } });
    const { receipts } = await pruner.admitRequest({ entries: [...history, ...poll(session)] });
    return receipts.at(-1);
  }

  test.each([
    [412, { label: "make all", kind: "log", status: "shortened" }],
    [41, { reason: "secret" }],
    [7, { reason: "excluded" }],
    [8, { label: "git diff", kind: "diff" }],
  ])("is judged by the command that started session %i", async (session, expected) => {
    expect(await receiptOfPoll(session)).toMatchObject(expected);
  });

  test("is given no other session's command when its own is unknown", async () => {
    expect((await receiptOfPoll(4)).label).toBe("");
  });
});
