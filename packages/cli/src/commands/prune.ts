import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { createPruner } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import { decodeText } from "../decode-text.ts";
import { optimizerOf } from "../models.ts";
import { withStore } from "../open-store.ts";
import { policyOptions } from "../pruner-options.ts";
import type { Settings } from "../settings/schema.ts";
import { printJson, printOutput, say, shellQuote } from "../terminal.ts";
import { UsageError } from "../usage-error.ts";

async function readInput(file: string | undefined): Promise<string> {
  const isStdin = file === undefined || file === "-";
  if (isStdin && process.stdin.isTTY)
    throw new UsageError("There is nothing to prune. Name a file, or pipe an output in.");
  try {
    return decodeText(await (isStdin ? buffer(process.stdin) : readFile(file)));
  } catch (error) {
    throw new UsageError(
      `Cannot read ${isStdin ? "the input" : file}: ${messageOf(error)}. Name a text file.`,
    );
  }
}

export async function prune(
  file: string | undefined,
  options: { command?: string; task?: string; model?: string; json?: boolean },
  settings: Settings,
): Promise<void> {
  const output = await readInput(file);
  const command = options.command ?? (file && file !== "-" ? `cat ${shellQuote(file)}` : "stdin");
  const { text, receipt } = await withStore(settings, async (store) =>
    createPruner({
      ...policyOptions(settings),
      store,
      shadow: settings.shadow,
      recovery: store.pathOf,
      optimizer: await optimizerOf(settings, store),
    })
      // A new id each time, or the first run's decision would be replayed whatever the settings say now.
      .admit({
        id: `prune_${randomUUID()}`,
        tool: "bash",
        input: { command },
        output,
        task: options.task,
        model: options.model,
      }),
  );
  if (options.json) return printJson({ text, receipt });
  printOutput(text);
  const { id, status, reason, source, admitted } = receipt;
  const counts = status === "shortened" ? `: ${source.tokens} to ${admitted.tokens} tokens` : "";
  say(
    `${text.endsWith("\n") || !process.stdout.isTTY ? "" : "\n"}${status} (${reason})${counts}; receipt ${id}`,
  );
}
