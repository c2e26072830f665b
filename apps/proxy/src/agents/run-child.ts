import { once } from "node:events";
import { constants } from "node:os";
import { UsageError } from "@freshcut/cli/internal";
import spawn from "cross-spawn";
import which from "which";
import type { Launch } from "./agent.ts";

export async function findAgent(name: string): Promise<string> {
  const command = await which(name, { nothrow: true });
  if (!command) throw new UsageError(`${name} is not on PATH. Install it, or see \`freshcut doctor\`.`);
  return command;
}

/** Runs a program on this terminal, hands signals on to it, and returns its exit code as a shell would give it. */
export async function runChild(command: string, { env, args }: Launch): Promise<number> {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const hasTerminal = process.stdin.isTTY || process.stderr.isTTY;
  const handOn = (signal: NodeJS.Signals): void => {
    // A terminal sends these to the child too, and to an agent a second Ctrl-C means "quit".
    if (!hasTerminal || (signal !== "SIGINT" && signal !== "SIGQUIT")) child.kill(signal);
  };
  const signals = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, handOn);
  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    for (const signal of signals) process.off(signal, handOn);
  }
}
