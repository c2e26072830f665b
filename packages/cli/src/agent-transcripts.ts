import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { FreshcutError } from "@freshcut/core";
import { withExistingStore } from "./open-store.ts";
import type { Settings } from "./settings/schema.ts";

/** Where Claude Code and Codex keep transcripts, within their folder of settings. */
const TRANSCRIPT_FOLDERS = ["projects", "sessions", "archived_sessions"];

/** The transcripts in the folder of Claude Code or Codex, written since a time, that differ from what was sent. */
export async function transcriptsToDetach(
  folder: string,
  since: number,
  settings: Settings,
): Promise<string[]> {
  const { detach, findTranscripts } = await import("@freshcut/harness");
  const places = TRANSCRIPT_FOLDERS.map((name) => join(folder, name)).filter(existsSync);
  const all = places.length > 0 ? await findTranscripts(places) : [];
  const recent = all.filter((file) => file.endsWith(".jsonl") && statSync(file).mtimeMs >= since);
  return withExistingStore(settings, async (store) => {
    const differing: string[] = [];
    for (const file of recent) {
      try {
        const { replaced, unmatched } = await detach(await readFile(file, "utf8"), store);
        if (replaced + unmatched > 0) differing.push(file);
      } catch (error) {
        const isNoTranscript = error instanceof FreshcutError && error.code === "invalid-input";
        if (!isNoTranscript) throw error;
      }
    }
    return differing;
  });
}
