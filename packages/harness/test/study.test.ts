import { createPruner, memoryStore, recoveryTool } from "@freshcut/core";
import { priceList } from "@freshcut/metrics";
import { compatible, countTokens } from "@freshcut/providers";
import { describe, expect, onTestFinished, test } from "vitest";
import { tempFolder } from "#testing/folders";
import { log } from "#testing/samples";
import { AgentLoop } from "../src/study/agent-loop.ts";
import { BatchWriter } from "../src/study/batch.ts";
import { factCases } from "../src/study/fixtures/fact-cases.ts";
import { gradeAnswer } from "../src/study/gates.ts";
import { reportOf } from "../src/study/report.ts";
import { applyDelta, continues, deltaOf } from "../src/study/sent-bytes.ts";
import { lookUp } from "../src/study/simulator/reading.ts";
import { Workbench } from "../src/study/workbench.ts";
import { auditStudy, parsePlan, readStudy, runStudy, startSimulator } from "../src/study.ts";

describe.each(["standard", "hard"])("the %s fixtures", (set) => {
  test.each([1, 2, 3])("hold six facts in about 7,000 tokens, which a reader can find (seed %i)", (seed) => {
    for (const { text, facts } of factCases(set, seed)) {
      expect(Math.abs(countTokens(text) - 7000)).toBeLessThan(800);
      expect(facts.map(({ withheld }) => withheld)).toEqual([false, false, false, false, true, true]);
      expect(facts.map(({ question }) => lookUp(question, text))).toEqual(
        facts.map(({ value, source }) => ({ value, source })),
      );
    }
  });
});

test.each([
  [
    { value: 19, source: "a.log:3" },
    { value: "exact", cited: true },
  ],
  [
    { value: "19", source: "a.log:3" },
    { value: "format", cited: true },
  ],
  [
    { value: 19, source: "evidence.txt:3" },
    { value: "exact", cited: false },
  ],
  [
    { value: 190, source: "a.log:3" },
    { value: "lost", cited: true },
  ],
  [null, { value: "lost", cited: false }],
])("%j is graded %j", (q1, grade) => {
  expect(
    gradeAnswer(`\`\`\`json\n${JSON.stringify({ q1 })}\n\`\`\``, [{ value: 19, source: "a.log:3" }]),
  ).toEqual([grade]);
});

test.each([
  ['{"m":[{"t":"a"},{"t":"b"}],"x":[1]}', true],
  ['{"m":[{"t":"A"},{"t":"b"}],"x":[1]}', false],
  ['{"m":[{"t":"a!"},{"t":"b"}],"x":[1]}', false],
  ['{"m":[{"t":"a"},{"t":"b"}],"x":[1,2]}', false],
  ['{"m":[{"t":"b"},{"t":"a"}],"x":[1]}', false],
])("the prefix check on %s gives %s", (body, expected) => {
  const before = '{"m":[{"t":"a"}],"x":[1]}';
  expect(continues(before, body)).toBe(expected);
  expect(applyDelta(before, deltaOf(before, body))).toBe(body);
});

test.each(["/etc/hostname", "../package.json", "package.json"])(
  "the model's tools cannot read %s",
  async (path) => {
    const bench = new Workbench([{ file: "a.txt", text: "a" }], recoveryTool(memoryStore()));
    expect(await bench.run({ tool: "read_file", input: { path } })).toMatch(/^Error: there is no such file/);
  },
);

test("at the limit, a stale pass that frees enough takes the place of a compaction", async () => {
  const asked = [];
  const model = {
    model: "m",
    async converse({ messages }) {
      const calls =
        asked.push(messages) < 7
          ? [{ id: `call_00000000_${asked.length}`, tool: "bash", input: { command: "make" } }]
          : [];
      return {
        text: "",
        calls,
        usage: { input: countTokens(messages.map(({ text }) => text).join("")), output: 0 },
      };
    },
  };
  const limit = { tokens: 14_000, stale: createPruner({ recovery: String, countTokens }) };
  const loop = new AgentLoop({
    connect: async () => model,
    task: "Build.",
    tools: [],
    run: async () => log(),
    limit,
    maxRequests: 9,
    beforeRequest() {},
  });
  await loop.run();
  expect(loop.evidence.requests.filter(({ rewritten }) => rewritten)).toHaveLength(1);
  expect(loop.evidence.requests.some(({ compacts }) => compacts)).toBe(false);
  expect(asked.at(-1)[1].text).toContain("removed this stale output");
});

describe("a batch", () => {
  const plan = parsePlan({
    name: "p",
    kind: "facts",
    cases: 2,
    promptTokens: 0,
    conditions: [{ name: "c", steps: 3 }],
  });

  /** Runs the plan on the simulator. `meddle` may change each request to the main model, and `edit` its turn. */
  async function run({
    meddle = (request) => request,
    edit = (turn) => turn,
    folder = tempFolder(),
    ...options
  } = {}) {
    const simulator = await startSimulator();
    onTestFinished(() => simulator.close());
    const adapter = (fetch) => compatible("gpt-5.6-luna", { baseURL: `${simulator.origin}/v1`, fetch });
    const connect = async (send) => ({
      model: "gpt-5.6-luna",
      converse: async (request) => edit(await adapter(send).converse(meddle(request))),
    });
    const models = { connect, optimizer: async () => adapter() };
    const report = await runStudy(plan, {
      folder,
      models,
      simulated: true,
      prices: priceList(),
      versions: {},
      ...options,
    });
    return report.conditions[0].comparisons[0];
  }
  const changingResults = (change) => (request) => ({
    ...request,
    messages: request.messages.map((message) =>
      message.role === "tool" ? { ...message, text: change(message.text, request) } : message,
    ),
  });

  test.each([
    [
      "a paraphrased label",
      { meddle: changingResults((text) => text.replace(/\w+\.log:/g, "evidence.txt:")) },
      /answer: q1 wrong citation/,
    ],
    [
      "a rewritten prefix",
      { meddle: changingResults((text, { messages }) => `${text}\nturn ${messages.length}`) },
      /prefix: request 3/,
    ],
    [
      "skipped steps",
      { edit: (turn) => (turn.calls[0]?.input.step === 2 ? { ...turn, calls: [] } : turn) },
      /steps: 1 of 3/,
    ],
    [
      "a refused request",
      {
        meddle: (request) => {
          if (request.messages.length > 3) throw Object.assign(new Error("too long"), { status: 400 });
          return request;
        },
      },
      /error: too long/,
    ],
  ])("excludes a pair for %s, and keeps it in the record", async (_what, options, reason) => {
    const { summary, pairs } = await run(options);
    expect([summary.pairs, pairs.length]).toEqual([0, 2]);
    expect(pairs[0].failures.join()).toMatch(reason);
  });

  test("goes on after a lost connection, without repeating finished work", async () => {
    const folder = tempFolder();
    let requests = 0;
    const meddle = (request) => {
      if (++requests === 14) throw new Error("connection reset");
      return request;
    };
    await expect(run({ folder, meddle })).rejects.toThrow(/connection reset/);
    expect(await auditStudy(folder)).toEqual([]);
    expect(await run({ folder, meddle })).toEqual(await run());
    expect(requests).toBe(14 + 1 + 2 * 5);
    expect((await readStudy(folder)).deviations).toEqual([
      expect.objectContaining({ what: expect.stringContaining("connection reset") }),
    ]);
  });

  test("has no interval from two pairs, and one that was sealed with such an interval still audits", async () => {
    const folder = tempFolder();
    expect((await run({ folder })).summary.intervalPct).toEqual([Number.NaN, Number.NaN]);

    const writer = await BatchWriter.resume(folder);
    const sealed = { ...reportOf(writer.batch, 2), intervalFrom: undefined };
    await writer.write("report.json", JSON.stringify(sealed));
    expect(await auditStudy(folder)).toEqual([]);
    sealed.conditions[0].comparisons[0].summary.intervalPct[0] += 1;
    await writer.write("report.json", JSON.stringify(sealed));
    expect(await auditStudy(folder)).toEqual([expect.stringContaining("intervalPct")]);
  });

  test("stops at its budget", async () => {
    const folder = tempFolder();
    await expect(run({ folder, maxCost: 0.003 })).rejects.toThrow(/limit of \$0.003/);
    expect((await readStudy(folder)).report.conversations).toEqual({ finished: 1, planned: 4 });
  });
});
