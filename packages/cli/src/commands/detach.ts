import { readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { messageOf } from "@freshcut/core/internal";
import { detach as detachTranscript } from "@freshcut/harness";
import { withExistingStore } from "../open-store.ts";
import type { Settings } from "../settings/schema.ts";
import { print, say } from "../terminal.ts";
import { UsageError } from "../usage-error.ts";

export async function detach(file: string, settings: Settings): Promise<void> {
  const transcript = await readFile(file, "utf8").catch((error: unknown) => {
    throw new UsageError(
      `Cannot read ${file}: ${messageOf(error)}. Name a transcript of Claude Code or Codex.`,
    );
  });
  const { agent, oldId, id, text, replaced, unmatched } = await withExistingStore(settings, (store) =>
    detachTranscript(transcript, store),
  );
  if (replaced + unmatched === 0) {
    return say(
      "This store shortened nothing in that conversation, so there is nothing to detach. If another did, name it with --store.",
    );
  }

  const name = basename(file);
  const copy = join(dirname(file), name.includes(oldId) ? name.replace(oldId, id) : `${id}.jsonl`);
  await writeFile(copy, text, { flag: "wx", mode: 0o600 });
  print(copy);
  say(
    `Outputs that now hold their shortened text: ${replaced}. Resume it without Freshcut: ${agent === "claude" ? "claude --resume" : "codex resume"} ${id}`,
  );
  if (unmatched > 0)
    throw new Error(
      `${unmatched} shortened output(s) could not be placed, so the copy's history still differs there.`,
    );
}
