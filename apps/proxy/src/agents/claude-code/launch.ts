import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "@freshcut/cli/internal";
import { messageOf } from "@freshcut/core/internal";
import { type JsonObject, object, string } from "@freshcut/providers/json";
import type { Launcher } from "../agent.ts";
import {
  fieldAt,
  folderIn,
  parseJsonc,
  readSettings,
  refuseProjectUpstream,
  takeFlag,
} from "../user-settings.ts";
import { writePrivate } from "../write-private.ts";

export function settingsFolder(env: NodeJS.ProcessEnv): string | undefined {
  return folderIn(env, "CLAUDE_CONFIG_DIR", ".claude");
}

function givenSettings(value: string = "{}"): JsonObject {
  try {
    return object(parseJsonc(value.trimStart().startsWith("{") ? value : readFileSync(value, "utf8")));
  } catch (error) {
    throw new UsageError(
      `Cannot read Claude Code's --settings: ${messageOf(error)}. Give JSON, or a file of it.`,
    );
  }
}

/** The switches that send Claude Code to a cloud's own API, where it ignores `ANTHROPIC_BASE_URL`. */
const CLOUD_SWITCHES = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

/** The one of those switches that is on, if any is. */
export function cloudSwitch(variable: (name: string) => string | undefined): string | undefined {
  return CLOUD_SWITCHES.find((name) => /^(?:1|true|yes|on)$/i.test(variable(name) ?? ""));
}

/** The permission to read a folder. A second slash makes the path absolute. */
export const readRule = (folder: string): string => `Read(/${folder}/**)`;

/** Looks a variable up as Claude Code does: in `--settings`, then in the user's settings, then in the environment. */
function variablesOf(given: JsonObject, env: NodeJS.ProcessEnv): (name: string) => string | undefined {
  const user = readSettings(settingsFolder(env), "settings.json");
  return (name) =>
    string(fieldAt(given, "env", name) ?? fieldAt(user, "env", name) ?? env[name]) || undefined;
}

/** A base URL in the user's settings beats the variable, and only `--settings` beats that. */
export const launcher: Launcher = {
  launch(situation) {
    const { via, originals, scratch, env, cwd } = situation;
    const { values, rest } = takeFlag(situation.args, "--settings");
    const given = givenSettings(values.at(-1));
    const variable = variablesOf(given, env);
    for (const file of cwd === env.HOME ? [] : [".claude/settings.json", ".claude/settings.local.json"])
      refuseProjectUpstream(situation, file, fieldAt(readSettings(cwd, file), "env", "ANTHROPIC_BASE_URL"));

    const own = variable("ANTHROPIC_BASE_URL");
    const settings = JSON.stringify({
      ...given,
      env: {
        ...object(given.env),
        ANTHROPIC_BASE_URL: via(own),
        // Any custom URL turns tool search off. Behind the user's own gateway it was off already.
        ENABLE_TOOL_SEARCH: variable("ENABLE_TOOL_SEARCH") ?? (own ? undefined : "true"),
      },
      permissions: {
        ...object(given.permissions),
        allow: [[fieldAt(given, "permissions", "allow") ?? []].flat(), readRule(originals)].flat(),
      },
    });
    // The user's settings may hold a key, which must not show in the list of processes.
    const value =
      values.length > 0 ? writePrivate(join(scratch, "claude-settings.json"), settings) : settings;
    return { env: {}, args: ["--settings", value, ...rest] };
  },
  // `/background` would hand the conversation to a process that outlives the proxy, and keeps its port.
  wrapEnv: { CLAUDE_CODE_DISABLE_AGENT_VIEW: "1" },
  wrapNotice({ args, env }) {
    const cloud = cloudSwitch(variablesOf(givenSettings(takeFlag(args, "--settings").values.at(-1)), env));
    return (
      cloud &&
      `${cloud} is on, so Claude Code will go past this proxy, and nothing will be shortened. \`freshcut enable claude\` needs no proxy.`
    );
  },
  resume: (id) => (id ? ["--resume", id] : ["--continue"]),
};
