import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const BINARY: string = join(import.meta.dirname, "../../apps/freshcut/dist/index.js");

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The resident megabytes of a process and its children, now (`VmRSS`) or at their peak (`VmHWM`). It needs Linux. */
export function megabytesOf(pid: number | undefined, field: "VmRSS" | "VmHWM" = "VmHWM"): number {
  try {
    const own = new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [])
      .reduce((sum, child) => sum + megabytesOf(Number(child), field), Number(own ?? 0) / 1024);
  } catch {
    // It has ended.
    return 0;
  }
}

/** Runs a program to its end with only `env`, and gives its time and peak memory. */
export async function measure(
  [command = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ ms: number; megabytes: number }> {
  const began = performance.now();
  const child = spawn(command, args, { env, stdio: "ignore" });
  let megabytes = 0;
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, megabytesOf(child.pid))), 100);
  const [code] = await once(child, "exit").finally(() => clearInterval(sampler));
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${code}.`);
  return { ms: performance.now() - began, megabytes };
}
