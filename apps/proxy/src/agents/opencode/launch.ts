import { basename, dirname, join } from "node:path";
import { projectFolders } from "@freshcut/cli/internal";
import { object, string } from "@freshcut/providers/json";
import type { Launcher } from "../agent.ts";
import { fieldAt, folderIn, parseJsonc, readSettings, refuseProjectUpstream } from "../user-settings.ts";

/** Its settings files. An earlier one beats a later one. */
export const FILES = ["opencode.jsonc", "opencode.json", "config.json"];
/** The providers whose usual upstream the proxy knows, with the path that each one's base URL has. */
const KNOWN = new Map([
  ["anthropic", "/v1"],
  ["openai", "/v1"],
  ["google", "/v1beta"],
]);
/** The only such variables that opencode reads. */
const URL_VARIABLES = new Map([
  ["anthropic", "ANTHROPIC_BASE_URL"],
  ["openai", "OPENAI_BASE_URL"],
]);

export function settingsFolder(env: NodeJS.ProcessEnv): string | undefined {
  const config = folderIn(env, "XDG_CONFIG_HOME", ".config");
  return config && join(config, "opencode");
}

const urlIn = (config: unknown, provider: string): string | undefined =>
  string(fieldAt(config, "provider", provider, "options", "baseURL"));

/** The base URL that the user has given a provider, with each "{env:NAME}" filled in. */
export function ownUrlOf(
  provider: string,
  layers: readonly unknown[],
  env: NodeJS.ProcessEnv,
): string | undefined {
  const written =
    layers.map((layer) => urlIn(layer, provider)).find(Boolean) ?? env[URL_VARIABLES.get(provider) ?? ""];
  return written?.replace(/\{env:(\w+)\}/g, (_, variable: string) => env[variable] ?? "") || undefined;
}

/** A rule may be one word for everything, or a table. */
const asTable = (rule: unknown): object => (typeof rule === "string" ? { "*": rule } : object(rule));

export const launcher: Launcher = {
  launch(situation) {
    const { via, originals, args, env, cwd } = situation;
    const given = object(parseJsonc(env.OPENCODE_CONFIG_CONTENT ?? "{}"));
    const layers = [
      given,
      env.OPENCODE_CONFIG ? readSettings(dirname(env.OPENCODE_CONFIG), basename(env.OPENCODE_CONFIG)) : {},
      ...FILES.map((file) => readSettings(settingsFolder(env), file)),
    ];
    const names = new Set([
      ...KNOWN.keys(),
      ...layers.flatMap(({ provider }) => Object.keys(object(provider))),
    ]);
    const routed = [...names].flatMap((name) => {
      const own = ownUrlOf(name, layers, env);
      if (own === undefined && !KNOWN.has(name)) return [];
      for (const folder of cwd ? projectFolders(cwd, env) : [])
        for (const file of FILES.slice(0, 2))
          refuseProjectUpstream(situation, file, urlIn(readSettings(folder, file), name));
      const provider = object(fieldAt(given, "provider", name));
      return [
        [
          name,
          {
            ...provider,
            options: { ...object(provider.options), baseURL: via(own, KNOWN.get(name) ?? "/v1") },
          },
        ],
      ];
    });

    const config = {
      ...given,
      provider: { ...object(given.provider), ...Object.fromEntries(routed) },
      permission: {
        ...asTable(given.permission),
        external_directory: {
          ...asTable(fieldAt(given, "permission", "external_directory")),
          [`${originals}/*`]: "allow",
        },
      },
    };
    return { env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) }, args: [...args] };
  },
  resume: (id) => (id ? ["--session", id] : ["--continue"]),
};
