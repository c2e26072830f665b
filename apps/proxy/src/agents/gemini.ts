import { parseEnv } from "node:util";
import { object, string } from "@freshcut/providers/json";
import type { Agent } from "./agent.ts";
import { readSettings, refuseProjectUpstream } from "./user-settings.ts";

const URL_VARIABLES = ["GOOGLE_GEMINI_BASE_URL", "CODE_ASSIST_ENDPOINT"];
const DOTENV_FILES = [".gemini/.env", ".env"];

export const gemini: Agent = {
  launch(situation) {
    const { via, originals, args, env, cwd } = situation;
    const home = env.GEMINI_CLI_HOME ?? env.HOME;
    const urls = URL_VARIABLES.map((name) => {
      for (const file of env[name] || cwd === home ? [] : DOTENV_FILES)
        refuseProjectUpstream(situation, file, readSettings(cwd, file, parseEnv)[name]);
      const layers = [object(env), ...DOTENV_FILES.map((file) => readSettings(home, file, parseEnv))];
      return [name, via(layers.map((layer) => string(layer[name])).find(Boolean))];
    });
    return { env: Object.fromEntries(urls), args: [`--include-directories=${originals}`, ...args] };
  },
  resume: () => ["--resume", "latest"],
};
