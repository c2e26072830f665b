import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

const TRANSCRIPT_FILE = /\.(?:jsonl?|ndjson|traj|db)$/i;
const NEVER_A_TRANSCRIPT =
  /^(?:node_modules|\.git|tool-results|events\.jsonl|model_selection_trace\.json)$|\.meta\.json$/;

/** Each agent's usual folder, and the names of the transcripts in it. */
function usualPlaces(env: NodeJS.ProcessEnv): [folder: string, name: RegExp][] {
  const home = env.HOME || homedir();
  const data = env.XDG_DATA_HOME || join(home, ".local/share");
  const codex = env.CODEX_HOME || join(home, ".codex");
  return [
    [join(env.CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects"), /\.jsonl$/],
    [join(codex, "sessions"), /\.jsonl$/],
    [join(codex, "archived_sessions"), /\.jsonl$/],
    [join(env.PI_CODING_AGENT_DIR || join(home, ".pi/agent"), "sessions"), /\.jsonl$/],
    [join(data, "opencode"), /^opencode.*\.db$/],
    [join(env.GEMINI_CLI_HOME || home, ".gemini/tmp"), /^session-.*\.jsonl?$/],
    [env.GPTME_LOGS_HOME || join(data, "gptme/logs"), /^conversation\.jsonl$/],
  ];
}

/** A path that cannot be listed is returned, so that reading it reports the cause. Links to folders are not followed. */
async function filesAt(path: string, name: RegExp): Promise<string[]> {
  const entries = await stat(path)
    .then((found) => (found.isDirectory() ? readdir(path, { withFileTypes: true }) : undefined))
    .catch(() => undefined);
  if (!entries) return [path];
  const files: string[][] = [];
  for (const entry of entries.filter((found) => !NEVER_A_TRANSCRIPT.test(found.name))) {
    if (entry.isDirectory()) files.push(await filesAt(join(path, entry.name), name));
    else if (name.test(entry.name)) files.push([join(path, entry.name)]);
  }
  return files.flat().sort();
}

/** The files to read under `paths`, or with none, in each agent's usual folder. */
export async function findTranscripts(
  paths: readonly string[],
  env: NodeJS.ProcessEnv = process.env,
): Promise<string[]> {
  const places =
    paths.length > 0
      ? paths.map((path) => [path, TRANSCRIPT_FILE] as const)
      : usualPlaces(env).filter(([folder]) => existsSync(folder));
  const files = await Promise.all(places.map(([path, name]) => filesAt(path, name)));
  // A dump of opencode's tables is read once, from its file of parts.
  return [
    ...new Set(files.flat().map((file) => file.replace(/(?:message|session)(?=\.rows\.jsonl$)/, "part"))),
  ];
}
