import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { log, output, recovery } from "#testing/samples";
import { AGENTS } from "../src/agents/agents.ts";
import { describeCall, safeLabel } from "../src/calls/describe-call.ts";
import { literalsIn } from "../src/calls/script-literals.ts";
import { createPruner } from "../src/index.ts";
import { findSignals } from "../src/text/signals.ts";
import { unwrap } from "../src/text/unwrap.ts";

/** Runs `work` where a loop that does not end is stopped, and throws. */
const ending = (work) => runInNewContext("work()", { work }, { timeout: 20_000 });
const joined = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(""));

const AGENTS_OWN = AGENTS.flatMap(({ headers, footers, notices, inlineNotices }) =>
  [headers, footers, notices, inlineNotices].flatMap((set) =>
    Object.values(set ?? {}).map(({ example }) => example),
  ),
);
const REMINDERS = ["<system-reminder>", "</system-reminder>", "\n<system-reminder>", "\n", "x"];
const JSON_PARTS = ['{"exit_code":0', ',"output":"', '"', "\\", "\\n", "}", "\n"];
const SHELL = ["<<", "EOF", "\n", " ", "'", '"', "\\", "sh -c ", "|", "&&", "(", ">", "cat a.ts", "`"];

test.each([
  ["reminders", REMINDERS],
  ["envelopes and notices", [...AGENTS_OWN, ...REMINDERS, "\n", "\n", "\n"]],
  ["JSON results", JSON_PARTS],
])("any mix of %s is unwrapped, and wraps to what it was", (_what, pieces) => {
  const property = fc.property(joined(pieces), (wire) => {
    const envelope = ending(() => unwrap(wire));
    ending(() => findSignals(envelope.body.split("\n"), "log"));
    expect(envelope.wrap(envelope.body)).toBe(wire);
  });
  fc.assert(property, { endOnFailure: true });
});

test("any command or script is described", () => {
  const property = fc.property(joined(SHELL), (text) => {
    for (const input of [{ command: text }, `await tools.exec_command({cmd: ${text}`]) {
      const facts = ending(() => describeCall({ id: "", tool: "bash", input }));
      expect([facts.actions.length > 0, typeof safeLabel(facts)]).toEqual([true, "string"]);
    }
  });
  fc.assert(property, { endOnFailure: true });
});

test("a reminder straight after another is set aside with it", () => {
  const wire = "text\n<system-reminder>a</system-reminder>\n<system-reminder></system-reminder>";
  expect(ending(() => unwrap(wire)).body).toBe("text");
});

test("a string that is never closed is read once, so nothing inside it is a literal", () => {
  expect(literalsIn(`tools.x({cmd: "echo ${"\\\"'a' ".repeat(3)}\n"next"`)).toEqual([
    { key: undefined, value: "next" },
  ]);
});

test.each([
  ["plain", "\n".repeat(200_000)],
  ["inside JSON", JSON.stringify({ exit_code: 0, output: "\n".repeat(200_000) })],
])("an output of over 100,000 lines goes on whole, %s", async (_how, text) => {
  expect((await createPruner({ recovery }).admit(output("make", text))).receipt.reason).toBe("too-large");
});

test("other work gets a turn while a large output is counted", async () => {
  const events = [];
  const countTokens = (text) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, text.length > 10_000 ? 30 : 0);
    return text.length;
  };
  setTimeout(() => events.push("other"));
  await createPruner({ recovery, countTokens }).admit(output("make", log(4000)));
  expect(events).toEqual(["other"]);
});
