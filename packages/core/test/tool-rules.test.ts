import { createPruner } from "@freshcut/core";
import { expect, test } from "vitest";
import { log } from "#testing/samples";

const admit = (tool: string, options = {}, input: unknown = {}) =>
  createPruner({ recovery: (id) => id, ...options }).admit({ id: "1", tool, input, output: log() });

test("a declared kind decides whether lines are cut", async () => {
  expect((await admit("audit_log")).text).toContain("omitted");
  const asData = await admit("audit_log", { tools: { audit_log: { kind: "data" } } });
  expect([asData.receipt.kind, asData.text.includes("omitted")]).toEqual(["data", false]);
  expect((await admit("tail_job", { tools: { tail_job: { kind: "log" } } })).text).toContain("omitted");
});

test("a declared profile binds its tools alone", async () => {
  const tools = { "mcp__db__*": { profile: "cautious" } };
  const { text, receipt } = await admit("mcp__db__logs", { tools });
  expect([receipt.profile, text.includes("omitted")]).toEqual(["cautious", false]);
  expect((await admit("mcp__ci__logs", { tools })).text).toContain("omitted");
});

test("a name beats a pattern, and a later pattern an earlier one, field by field", async () => {
  const tools = {
    db_rows: { kind: "prose" },
    "*": { profile: "aggressive" },
    "db_*": { kind: "data", profile: "cautious" },
  };
  expect((await admit("db_rows", { tools })).receipt).toMatchObject({ kind: "prose", profile: "cautious" });
});

test("a script gets the most cautious profile of its tools, and no kind that only one has", async () => {
  const tools = { a: { profile: "aggressive", kind: "listing" }, b: { profile: "cautious" } };
  const { receipt } = await admit("exec", { tools }, "await tools.a({}); await tools.b({});");
  expect(receipt.profile).toBe("cautious");
  expect(receipt.kind).not.toBe("listing");
});

test("a wrong rule is named", () => {
  expect(() => createPruner({ tools: { a: { kind: "table" } } })).toThrow(/tools\.a\.kind.*data/);
});

test.each([
  { run_tests: { profile: "cautious" }, exec: { profile: "aggressive" } },
  { exec: { profile: "cautious" }, run_tests: { profile: "aggressive" } },
])("of the rules for a script and for its tool, the more cautious holds: %j", async (tools) => {
  const call = { id: "call_000000000001", tool: "exec", input: "text(await tools.run_tests({}))" };
  const { receipt } = await createPruner({ tools }).admit({ ...call, output: log() });
  expect(receipt.profile).toBe("cautious");
});
