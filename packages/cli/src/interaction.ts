import { createInterface } from "node:readline/promises";
import { printable } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

const BAR_CHARS = 30;

/** Draws a progress bar on stderr, if that is a terminal, and removes it when `done` reaches `total`. */
export function showProgress(done: number, total: number, what: string): void {
  if (!process.stderr.isTTY) return;
  const bar = "█".repeat(Math.round((BAR_CHARS * done) / total)).padEnd(BAR_CHARS, "░");
  process.stderr.write(`\r\x1b[K${done < total ? `${bar} ${done}/${total} ${printable(what)}` : ""}`);
}

/** Returns if the user agrees, at the terminal or by `--yes`, and throws if not. */
export async function confirm(question: string, yes: boolean | undefined): Promise<void> {
  if (yes) return;
  if (!process.stdin.isTTY) throw new UsageError(`${question} Pass --yes to agree.`);
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(`${printable(question)} [y/N] `).finally(() => terminal.close());
  if (!/^y(?:es)?$/i.test(answer.trim())) throw new Error("Nothing was done.");
}
