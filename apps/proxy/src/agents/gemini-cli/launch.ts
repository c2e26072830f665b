import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { parseEnv } from "node:util";
import { string } from "@freshcut/providers/json";
import type { Launcher } from "../agent.ts";
import { readSettings, refuseProjectUpstream } from "../user-settings.ts";

const URL_VARIABLES = ["GOOGLE_GEMINI_BASE_URL", "CODE_ASSIST_ENDPOINT"];
const DOTENV_FILES = [".gemini/.env", ".env"];

function upwardsFrom(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...upwardsFrom(dirname(folder))];
}

/** Gemini CLI reads one such file: the nearest to the project, or else the user's. */
function dotenvFor(
  cwd: string | undefined,
  home: string | undefined,
): { folder: string; file: string } | undefined {
  return [...(cwd ? upwardsFrom(cwd) : []), ...(home ? [home] : [])]
    .flatMap((folder) => DOTENV_FILES.map((file) => ({ folder, file })))
    .find(({ folder, file }) => existsSync(join(folder, file)));
}

export const launcher: Launcher = {
  launch(situation) {
    const { via, originals, args, env, cwd } = situation;
    const home = env.GEMINI_CLI_HOME ?? env.HOME;
    const { folder, file = "" } = dotenvFor(cwd, home) ?? {};
    const written = readSettings(folder, file, parseEnv);
    const urls = URL_VARIABLES.map((name) => {
      if (folder && folder !== home && !env[name])
        refuseProjectUpstream(situation, relative(cwd ?? "", join(folder, file)), written[name]);
      return [name, via(env[name] || string(written[name]) || undefined)];
    });
    return { env: Object.fromEntries(urls), args: [`--include-directories=${originals}`, ...args] };
  },
  resume: () => ["--resume", "latest"],
};
