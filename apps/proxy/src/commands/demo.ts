import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { print, shellQuote } from "@freshcut/cli/internal";
import type { Receipt } from "@freshcut/core";
import { rehearse } from "../rehearsal.ts";

const TESTS = `import assert from "node:assert";
import test from "node:test";

const isLeap = (year) => year % 4 === 0;
for (let year = 1801; year < 2000; year++) {
  test(\`February \${year}\`, () => assert.equal(isLeap(year) ? 29 : 28, new Date(year, 2, 0).getDate()));
}
`;
const RUN = ["--stack-trace-limit=1", "--test-reporter=spec", "leap.test.mjs"];

function show(title: string, lines: readonly string[]): void {
  print(`${title}\n${lines.map((line) => `  │ ${line}`.trimEnd()).join("\n")}\n`);
}

function receiptLines({ id, status, kind, source, admitted, steps }: Receipt): string[] {
  return [
    `${id}: a ${kind}, ${status} from ${source.tokens} to ${admitted.tokens} tokens`,
    ...steps.map(({ name, savedTokens }) => `${name} removed ${savedTokens}`),
  ];
}

export async function demo(): Promise<void> {
  await rehearse(async ({ folder, send }) => {
    print(
      "A short conversation through the real proxy, with a temporary store and a stand-in provider on loopback.\n",
    );
    await writeFile(join(folder, "leap.test.mjs"), TESTS);
    const { stdout } = spawnSync(process.execPath, RUN, { cwd: folder, env: {}, encoding: "utf8" });
    const lines = stdout.trimEnd().split("\n");
    show(`1. Before: the agent runs its tests, which print ${lines.length} lines.`, [
      ...lines.slice(0, 4),
      "…",
    ]);

    const { arrived, receipt, original } = await send(`node ${RUN.join(" ")}`, stdout);
    if (!receipt) throw new Error("The proxy left no receipt. Run `freshcut doctor`.");
    show("2. After: this reaches the provider.", arrived.join("").trimEnd().split("\n"));
    show("3. The receipt.", receiptLines(receipt));

    const readBack = (await readFile(original, "utf8")).split("\n").slice(39, 43).join("\n");
    const next = await send(`sed -n 40,43p ${shellQuote(original)}`, readBack);
    show(
      "4. A recovery: the agent reads lines 40-43 of the original, which are never shortened.",
      next.arrived.slice(1).join("").split("\n"),
    );
    if (next.arrived[0] !== arrived[0])
      throw new Error("The second request changed the first output. Please report this.");
    print("The second request carried the first output unchanged, so a prompt cache would hold.");
  });
}
