// Runs both optimizer modes against a real model, and prints what became of each answer.
//   npm run try:optimizer -- --optimizer PROVIDER:MODEL [--optimizer-url URL] [--effort E]

import type { Settings } from "@freshcut/cli";
import { createProgram, runProgram, settingsOf, withSettings } from "@freshcut/cli/commands";
import { optimizerOf, print, tableText, UsageError } from "@freshcut/cli/internal";
import { createPruner } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";

function lines(count: number, line: (n: number) => string, odd: Record<number, string>): string {
  return Array.from({ length: count }, (_, i) => odd[i + 1] ?? line(i + 1)).join("\n");
}

const OUTPUTS = {
  labelled: lines(50, (n) => `quorum.log:${n}: heartbeat ${1000 + n} was routine`, {
    7: "quorum.log:7: writes need 3 of 5 replicas",
  }),
  failing: lines(60, (n) => `ok ${n} parses date ${n} of the fixture`, { 31: "not ok 31 parses a leap day" }),
  rows: lines(60, (n) => `${n},account${n},active,${n * 13}`, { 44: "44,account44,suspended,0" }),
};

async function tryOptimizer(settings: Settings): Promise<void> {
  const rows: string[][] = [];
  for (const optimizerMode of ["select", "summarize"] as const) {
    const optimizer = await optimizerOf({
      deadlineMs: 180_000,
      ...settings,
      optimizerMode,
      optimize: "always",
    });
    if (!optimizer) throw new UsageError("Name a model with --optimizer PROVIDER:MODEL.");
    const pruner = createPruner({ optimizer, countTokens, local: false, recovery: (id) => id });
    for (const [name, output] of Object.entries(OUTPUTS)) {
      const call = { id: name, tool: "bash", input: { command: `./report ${name}` } };
      const { receipt } = await pruner.admit({ ...call, output, task: "Is anything out of the ordinary?" });
      const { status = "not called", usage, latencyMs, problems = [] } = receipt.attempts[0] ?? {};
      if (!usage) process.exitCode = 1;
      const figures = [
        receipt.source.tokens,
        receipt.admitted.tokens,
        usage?.input,
        usage?.output,
        latencyMs,
      ];
      rows.push([
        optimizerMode,
        name,
        status,
        ...figures.map((figure) => String(figure ?? "-")),
        problems[0] ?? "",
      ]);
    }
  }
  print(
    tableText({
      heading: ["mode", "output", "status", "tokens", "sent", "prompt", "reply", "ms", "problem"],
      rows,
    }),
  );
}

const program = withSettings(createProgram("0"), "optimizer");
await runProgram(
  program.action(async () => tryOptimizer(await settingsOf(program))),
  process.argv,
);
