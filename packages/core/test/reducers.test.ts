import { describe, expect, test } from "vitest";
import { exchange, log, numbered, output, recovery, source, times } from "#testing/samples";
import { storeConformance, sweepConformance } from "../src/conformance.ts";
import { createPruner, memoryStore } from "../src/index.ts";

const admit = (command, text, more = {}) =>
  createPruner({ recovery }).admit({ ...output(command, text), ...more });

describe("pointers", () => {
  const edited = source().replace("value * 20;", "value * 2000;");

  test("a re-read shows its change, and points at the rest between two anchors", async () => {
    const history = exchange(1, "cat src/a.ts", source());
    const { text, receipt } = await admit("cat -n src/a.ts", numbered(edited), { history });
    expect(text).toContain("62\t  return value * 2000;");
    expect(text).toMatch(
      /^1\texport function scale0.*\n\[… 59 lines \(2-60\) same as .*cat src\/a\.ts.*\]\n61\texport/m,
    );
    expect(receipt.pointsAt).toHaveLength(1);
  });

  test("they reach text that the model wrote", async () => {
    const history = exchange(1, { file_path: "a.ts", content: source() }, "Written.", { tool: "Write" });
    expect((await admit("cat a.ts", source(), { history })).text).toContain("your edit of a.ts");
  });

  test("they never point at a pointer, or at lines that were left out", async () => {
    const pruner = createPruner({ recovery });
    const turns = [
      exchange(1, "make", log()),
      exchange(2, "cat a.ts", source()),
      exchange(3, "cat ./a.ts", source()),
    ];
    const made = [];
    for (const end of [1, 2, 3])
      made.push(...(await pruner.admitRequest({ entries: turns.slice(0, end).flat() })).receipts);
    const history = turns.flat();
    expect((await pruner.admit({ ...output("head -200 a.ts", source()), history })).receipt.pointsAt).toEqual(
      [made[1].id],
    );
    const unseen = log().split("\n").slice(100, 200).join("\n");
    expect((await pruner.admit({ ...output("cat notes.md", unseen), history })).text).toBe(unseen);
  });

  test("there are none without the history", async () => {
    const pruner = createPruner({ recovery });
    await pruner.admit(output("cat a.ts", source()));
    expect((await pruner.admit(output("cat ./a.ts", source(), "call_000000000002"))).text).toBe(source());
  });
});

describe("logs", () => {
  test("a lone odd line and a lone outlying number survive among thousands", async () => {
    const odd = { 1234: "the lease moved to the standby", 3456: "INFO job 3456 finished in 98100 ms" };
    const { text } = await admit("./serve", log(5000, odd));
    for (const line of Object.values(odd)) expect(text).toContain(line);
    expect(text.length).toBeLessThan(2000);
  });

  test.each([
    ["CSV", (i) => `${i},user${i},${i * 7}`],
    ["JSON records", (i) => JSON.stringify({ id: i, level: "INFO" })],
    ["a query result", (i) => ` ${i} | user${i} | active`],
  ])("rows of %s are never dropped under balanced", async (_name, row) => {
    const rows = times(400, row);
    const { text } = await admit("npm run export", `${log(100)}\n${rows.join("\n")}\n${log(100)}`);
    expect(rows.filter((line) => !text.includes(line))).toEqual([]);
  });

  test("a compiler's file:line labels stay whole", async () => {
    const errors = times(
      60,
      (i) => `src/server/handlers/users.ts:${i + 1}:3: error: name${i} is not defined`,
    );
    const { text } = await admit("npm run build", errors.join("\n"));
    expect(errors.filter((line) => !text.includes(line))).toEqual([]);
  });
});

test("a search is grouped by file", async () => {
  const rows = times(60, (i) => `packages/server/src/file${i >> 4}.ts:${i + 1}:  use(${i})`);
  expect((await admit("rg -n use", rows.join("\n"))).text).toContain(
    "packages/server/src/file0.ts\n1:  use(0)\n2:  use(1)",
  );
});

describe("Codex's code mode", () => {
  const script = { tool: "exec", input: 'text(await tools.exec_command({cmd:"make"}))' };
  const result = JSON.stringify({
    chunk_id: "a1",
    exit_code: 2,
    output: log(400, { 77: 'error: "x" is\tmissing' }),
  });

  test("the text inside the JSON is shortened, and is what the original holds", async () => {
    const pruner = createPruner({ recovery });
    const { text, receipt } = await pruner.admit({ ...output("", result), ...script });
    expect(JSON.parse(text)).toMatchObject({
      exit_code: 2,
      output: expect.stringContaining('error: "x" is\tmissing'),
    });
    expect(text.length).toBeLessThan(result.length / 5);
    expect(await pruner.recover(receipt.id)).toBe(JSON.parse(result).output);
  });

  test("a long source read comes out of its JSON string byte for byte, and can be pointed at", async () => {
    const code = source(200).replaceAll("  ", "\t");
    const [read, wire] = [
      script.input.replace("make", "cat a.ts"),
      JSON.stringify({ chunk_id: "a1", exit_code: 0, output: code }),
    ];
    const pruner = createPruner({ recovery });
    const history = exchange(1, {}, wire, { tool: "exec" });
    history[0].call.input = read;
    const { results } = await pruner.admitRequest({ entries: history });
    const [header, , ...lines] = results[0].decision.text.split("\n");
    expect([JSON.parse(header), lines.join("\n")]).toEqual([
      { chunk_id: "a1", exit_code: 0, output: "[… unescaped below]" },
      code,
    ]);
    expect(
      (await pruner.admit({ ...output("head -999 a.ts", code), history })).receipt.pointsAt,
    ).toHaveLength(1);
  });

  test("JSON that was cut mid-string keeps both of the client's notices", async () => {
    const head = "Warning: truncated output (original token count: 20000)\nTotal output lines: 1\n\n";
    const { text } = await admit(
      "",
      `${head}${result.slice(0, 5000)}…900 tokens truncated…${result.slice(8000)}`,
      script,
    );
    expect(text.startsWith(head) && text.length < 3000).toBe(true);
    expect(text).toContain("…900 tokens truncated…");
  });
});

describe("the memory store", () => {
  for (const { name, run } of [...storeConformance(memoryStore), ...sweepConformance(memoryStore)])
    test(name, run);
});

describe("very long lines", () => {
  const bundle = `${"a=b;".repeat(1000)}findMe(😀)${"😀".repeat(2000)}…9 tokens truncated…${"c=d;".repeat(1000)}`;

  test("in a search, the match and the client's notice stay, and each cut is counted", async () => {
    const { text } = await admit("rg -n -g '*.js' 'find.e\\(' dist", `dist/app.js:1:${bundle}`);
    const [, line] = text.split("\n");
    expect(line).toMatch(/^dist\/app\.js:1:a=b;.*findMe\(😀\).*…9 tokens truncated….*c=d;$/u);
    expect([line.length < 1500, line.isWellFormed()]).toEqual([true, true]);
    expect(line.replace(/\[… (\d+) chars omitted\]/g, (_, count) => "x".repeat(count))).toHaveLength(
      bundle.length + 14,
    );
  });

  test.each(["cat dist/app.js", "cat rows.jsonl"])("`%s` keeps them", async (command) => {
    expect((await admit(command, bundle)).text).toBe(bundle);
  });
});

test("a long search keeps every row of a data file", async () => {
  const rows = times(400, (n) => `orders.csv:${n + 1}:${n},paid,${n * 7}`).join("\n");
  expect((await admit("grep -rn paid .", rows)).text).not.toContain("omitted");
});

test("a failed step keeps its heading and context, however many errors the clean-up prints", async () => {
  const cleanUp = times(
    200,
    (n) =>
      `error: cannot remove cache entry ${n}\nretrying entry ${n.toString(26).replace(/\d/g, "x")} of the remote cache`,
  ).join("\n");
  const run = [
    "##[group]Run make lint",
    "##[endgroup]",
    log(),
    "^[[36;1mchecking^[[0m ^[[1mschema.sql^[[0m",
    "##[error]Process completed with exit code 1.",
    cleanUp,
  ];
  const { text } = await admit("gh run view --log", run.join("\n"));
  expect(text).toContain("Run make lint");
  expect(text).toContain("checking schema.sql");
});

test("rows that are quoted from a log are selected with their labels whole", async () => {
  const rows = times(
    200,
    (n) => `db.log:${n + 1}: ${n === 99 ? "the spare disk is now primary" : `vacuum ${n} done`}`,
  ).join("\n");
  expect((await admit("cat notes.log", rows)).text).toMatch(
    /omitted.*\n.*\ndb\.log:100: the spare disk is now primary\n.*\n\[/,
  );
});

test("only `aggressive` leaves out a lock file's diff", async () => {
  const fileDiff = (name) =>
    `diff --git a/${name} b/${name}\n--- a/${name}\n+++ b/${name}\n@@ -1 +1,99 @@\n${times(99, (n) => `+${name} entry ${n}`).join("\n")}`;
  const call = output("git diff", `${fileDiff("package-lock.json")}\n${fileDiff("a.ts")}`);
  const [balanced, aggressive] = await Promise.all(
    ["balanced", "aggressive"].map((profile) => createPruner({ recovery, profile }).admit(call)),
  );
  expect(balanced.text).toBe(call.output);
  expect(aggressive.text).not.toContain("package-lock.json entry 50");
  expect(aggressive.text).toContain(fileDiff("a.ts"));
});

test("the kit for sweeps fails on a store that has none", async () => {
  const [{ run }] = sweepConformance(() => ({ ...memoryStore(), sweeps: undefined }));
  await expect(run()).rejects.toThrow("no `sweeps`");
});
