// What a plugin adds to a result of 7,000 tokens: pi's plugin as `enable` writes it, and the built service.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countTokens } from "@freshcut/providers";
import { loadPiPlugin } from "../testing/pi-plugin.ts";
import { BINARY, median } from "./measure.ts";

const RESULT_TOKENS = 7000;
const RESULTS = 30;
const LIMIT_MS = 25;

const linesOf = (make: (i: number) => string): string =>
  Array.from({ length: 1000 }, (_, i) => make(i)).join("\n");

const KINDS: Record<string, (n: number) => { command: string; output: string }> = {
  log: (n) => ({
    command: `make target${n}`,
    output: linesOf((i) =>
      i === 300 ? "error: no space" : `INFO job${n} ${i} finished in ${100 + (i % 50)} ms`,
    ),
  }),
  source: (n) => ({
    command: `cat file${n}.ts`,
    output: linesOf(
      (i) => `export function scale${n}x${i}(value: number) {\n  return value * ${n * 1000 + i};\n}`,
    ),
  }),
};

function cutToSize(text: string): string {
  const lines = text.split("\n");
  return lines.slice(0, Math.ceil((lines.length * RESULT_TOKENS) / countTokens(text))).join("\n");
}

const home = mkdtempSync(join(tmpdir(), "freshcut-bench-"));
const env = { HOME: home, FRESHCUT_HOME: join(home, ".freshcut") };
const freshcut = (...args: string[]): void =>
  void execFileSync(process.execPath, [BINARY, ...args], { env, cwd: home, stdio: "pipe" });

try {
  freshcut("enable", "pi", "--yes");
  freshcut("service", "--start");
  const script = readFileSync(join(home, ".pi/agent/extensions/freshcut.js"), "utf8");
  for (const [kind, make] of Object.entries(KINDS)) {
    const pi = await loadPiPlugin(script, home);
    const added: number[] = [];
    const whole: number[] = [];
    let shortened = 0;
    for (let n = 0; n < RESULTS; n++) {
      const { command, output } = make(n);
      const sized = cutToSize(output);
      const began = performance.now();
      const { text, ms } = await pi.timed(command, sized);
      whole.push(performance.now() - began);
      added.push(ms);
      shortened += Number(text !== sized);
    }
    console.log(
      `${kind}: median ${median(added).toFixed(1)} ms, slowest ${Math.max(...added).toFixed(1)} ms; ${median(whole).toFixed(1)} ms with the reports of context and usage; ${shortened} of ${RESULTS} shortened`,
    );
    // A plugin that cannot reach the service is quick too.
    if (median(added) >= LIMIT_MS || (kind === "log" && shortened < RESULTS)) process.exitCode = 1;
  }
} finally {
  freshcut("service", "--stop");
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
}
