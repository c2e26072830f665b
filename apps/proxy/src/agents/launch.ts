import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shellQuote } from "@freshcut/cli";

/** Where an agent is sent, and what it may read. */
export interface Route {
  /** The proxy's URL, with no path. */
  origin: string;
  /** The folder of originals. */
  originals: string;
  /** Freshcut's own folder, for a file that an agent needs. */
  home: string;
}

/** What is added to an agent's command line and environment. No settings file is ever changed. */
export interface Launch {
  env: Record<string, string>;
  args: string[];
}

/** pi takes a base URL only from an extension. This one takes it from the environment, so one file serves every run. */
const PI_EXTENSION = `export default (pi) => {
  for (const [provider, baseUrl] of Object.entries(JSON.parse(process.env.FRESHCUT_PI_URLS))) {
    pi.registerProvider(provider, { baseUrl });
  }
};
`;

function piExtension(home: string): string {
  const file = join(home, "pi-extension.js");
  mkdirSync(home, { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.${process.pid}`, PI_EXTENSION, { mode: 0o600 });
  renameSync(`${file}.${process.pid}`, file);
  return file;
}

export const LAUNCHES = {
  // A base URL in the user's settings beats the variable, and only `--settings` beats that.
  claude: ({ origin, originals }: Route): Launch => ({
    env: {},
    args: [
      "--settings",
      JSON.stringify({
        env: { ANTHROPIC_BASE_URL: origin, ENABLE_TOOL_SEARCH: "true" },
        permissions: { allow: [`Read(/${originals}/**)`] },
      }),
    ],
  }),
  // The built-in provider keeps server-side compaction, which a custom one loses.
  codex: ({ origin }: Route): Launch => ({ env: {}, args: ["-c", `openai_base_url="${origin}/v1"`] }),
  opencode: ({ origin, originals }: Route): Launch => ({
    env: {
      OPENCODE_CONFIG_CONTENT: JSON.stringify({
        provider: {
          anthropic: { options: { baseURL: `${origin}/v1` } },
          openai: { options: { baseURL: `${origin}/v1` } },
        },
        permission: { external_directory: { [`${originals}/*`]: "allow" } },
      }),
    },
    args: [],
  }),
  pi: ({ origin, home }: Route): Launch => ({
    env: { FRESHCUT_PI_URLS: JSON.stringify({ anthropic: origin, openai: `${origin}/v1` }) },
    args: ["-e", piExtension(home)],
  }),
  gemini: ({ origin, originals }: Route): Launch => ({
    env: { GOOGLE_GEMINI_BASE_URL: origin, CODE_ASSIST_ENDPOINT: origin },
    args: [`--include-directories=${originals}`],
  }),
};

export function shellLine(command: string, { env, args }: Launch): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
  return [...variables, command, ...args.map(shellQuote)].join(" ");
}
