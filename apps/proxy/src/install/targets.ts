import { join } from "node:path";
import { UsageError } from "@freshcut/cli/internal";
import { object, string } from "@freshcut/providers/json";
import { cloudSwitch, readRule } from "../agents/claude-code/launch.ts";
import { baseUrlIn } from "../agents/codex/launch.ts";
import { FILES as OPENCODE_FILES, ownUrlOf } from "../agents/opencode/launch.ts";
import { fieldAt } from "../agents/user-settings.ts";
import type { Draft } from "./draft.ts";
import type { Setting } from "./formats/format.ts";
import { valuesIn, type Wanted } from "./settings-edit.ts";

/** An agent as the user has set it up, with none of our edits. */
export interface Setup {
  draft: Draft;
  /** The folder of its settings. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** The folder that it must be able to read. */
  originals: string;
  /** Only on the proxy route: the base URL that leads to `own`, or with none, to the usual provider under `path`. */
  via?(this: void, own: string | undefined, path?: string): string;
  /** Tells the user of something, before they agree. */
  note(this: void, text: string): void;
}

function claude({ draft, folder, env, originals, via, note }: Setup): Wanted {
  const file = join(folder, "settings.json");
  const values = valuesIn(draft, file);
  const variable = (name: string): string | undefined =>
    string(fieldAt(values, "env", name) ?? env[name]) || undefined;
  const settings: Setting[] = [{ path: ["permissions", "allow"], value: readRule(originals), isItem: true }];
  if (via) {
    const cloud = cloudSwitch(variable);
    if (cloud)
      throw new UsageError(
        `With ${cloud} on, Claude Code cannot use the proxy. Leave out --keep-warm and --sweep.`,
      );
    const own = variable("ANTHROPIC_BASE_URL");
    settings.push({ path: ["env", "ANTHROPIC_BASE_URL"], value: via(own) });
    // Any custom URL turns tool search off. Behind the user's own gateway it was off already.
    if (!own && fieldAt(values, "env", "ENABLE_TOOL_SEARCH") === undefined)
      settings.push({ path: ["env", "ENABLE_TOOL_SEARCH"], value: variable("ENABLE_TOOL_SEARCH") ?? "true" });
  } else if (values.disableAllHooks === true) {
    note(`${file} sets disableAllHooks, so Claude Code will not load the plugin until you remove that.`);
  }
  return { file, settings, blank: "{\n}\n" };
}

function codex({ draft, folder, via }: Setup): Wanted | undefined {
  const file = join(folder, "config.toml");
  const config = valuesIn(draft, file);
  const name = string(config.profile);
  const profile = name
    ? [valuesIn(draft, join(folder, `${name}.config.toml`)), fieldAt(config, "profiles", name)]
    : [];
  const url = baseUrlIn([...profile, config]);
  if (!url)
    throw new UsageError(
      `The model_provider in ${file} has no base_url, so it cannot be sent through Freshcut.`,
    );
  if (profile.some((layer) => fieldAt(layer, ...url.key) !== undefined))
    throw new UsageError(
      `Codex's profile "${name}" sets ${url.key.join(".")}. Move that to ${file}, or use \`freshcut wrap codex\`.`,
    );
  return via && { file, settings: [{ path: url.key, value: via(url.own, "/v1") }] };
}

/** The proxy keeps one upstream for an agent: the first that the user has set, or else both usual providers. */
function routedProviders(ownUrl: (provider: string) => string | undefined, { note }: Setup): string[] {
  const usual = ["anthropic", "openai"];
  const withOwnUrl = usual.find(ownUrl);
  const routed = withOwnUrl ? [withOwnUrl] : usual;
  note(
    `Only requests to ${routed.join(" and ")} will pass through Freshcut. \`freshcut wrap\` routes the other providers too.`,
  );
  return routed;
}

function opencode(setup: Setup): Wanted {
  const { draft, folder, env, originals, via } = setup;
  const files = OPENCODE_FILES.map((name) => join(folder, name));
  const layers = files.map((file) => valuesIn(draft, file));
  const grant = ["permission", "external_directory"];
  // A rule that is one word for everything becomes a table that says the same.
  const settings = [grant.slice(0, 1), grant].flatMap((path): Setting[] => {
    const rule = layers.map((layer) => fieldAt(layer, ...path)).find(Boolean);
    return typeof rule === "string" ? [{ path, value: { "*": rule } }] : [];
  });
  settings.push({ path: [...grant, `${originals}/*`], value: "allow" });
  if (via) {
    const ownUrl = (provider: string): string | undefined => ownUrlOf(provider, layers, env);
    for (const name of routedProviders(ownUrl, setup))
      settings.push({ path: ["provider", name, "options", "baseURL"], value: via(ownUrl(name), "/v1") });
  }
  return {
    file: files.find((file) => draft.read(file) !== undefined) ?? join(folder, "opencode.json"),
    settings,
    // opencode adds this line to a file that lacks it, which would then not be ours alone.
    blank: '{\n  "$schema": "https://opencode.ai/config.json"\n}\n',
  };
}

function pi(setup: Setup): Wanted | undefined {
  const { draft, folder, via } = setup;
  if (!via) return undefined;
  const file = join(folder, "models.json");
  const providers = object(valuesIn(draft, file).providers);
  const ownUrl = (provider: string): string | undefined => string(fieldAt(providers, provider, "baseUrl"));
  const settings = routedProviders(ownUrl, setup).map((name) => ({
    path: ["providers", name, "baseUrl"],
    value: via(ownUrl(name), name === "openai" ? "/v1" : ""),
  }));
  return { file, settings, blank: "{\n}\n" };
}

/** What each agent's settings must hold. Codex and pi read the originals with no grant. */
export const TARGETS = { claude, codex, opencode, pi };

export type AgentName = keyof typeof TARGETS;
