/* oxlint-disable import/default, typescript/triple-slash-reference -- `?raw` imports a script as text. */
/// <reference path="../agents/raw.d.ts" />
import { shortHash } from "@freshcut/core/internal";
import claude from "../agents/claude-code/plugin.js?raw";
import opencode from "../agents/opencode/plugin.js?raw";
import pi from "../agents/pi/plugin.js?raw";
import type { Installation } from "../daemon/control.ts";
import { socketPath } from "../daemon/places.ts";
import client from "./client/client.js?raw";
import nodeHost from "./client/node-host.js?raw";

/** A file of a plugin. Its path starts in the agent's own folder of settings. */
export interface PluginFile {
  path: string;
  text: string;
}

const MANIFEST = { name: "freshcut", version: "1.0.0", description: "Shortens fresh tool output." };

/** A line that names one of the other parts, as `import { connect } from "../client.js";`. */
const OWN_IMPORT = /^import .* from "\.[\w./-]+\.js";\n/gm;
/** opencode takes every export for a plugin, so the shared parts export nothing once they are joined. */
const EXPORT = /^export /gm;

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Each agent's script, in parts. */
const SOURCES = {
  claude: [client, claude],
  opencode: [client, nodeHost, opencode],
  pi: [client, nodeHost, pi],
};

export type PluginAgent = keyof typeof SOURCES;

const VERSIONS = new Map(Object.entries(SOURCES).map(([agent, parts]) => [agent, shortHash(parts.join(""))]));

export function hasPlugin(agent: string): agent is PluginAgent {
  return VERSIONS.has(agent);
}

/** It changes whenever the plugin's code does. */
export function pluginVersion(agent: string): string | undefined {
  return VERSIONS.get(agent);
}

/** The first line of every script that we write. */
export function headerOf(agent: PluginAgent): string {
  return `// Written by \`freshcut enable ${agent}\`. Remove it with \`freshcut disable ${agent}\`.`;
}

function scriptOf(agent: PluginAgent, { home, command }: Installation): string {
  const start = [...command, "service", "--start"];
  const installation = { version: pluginVersion(agent), home, socket: socketPath(home), start };
  const parts = SOURCES[agent];
  return [
    headerOf(agent),
    `const INSTALLATION = ${JSON.stringify(installation)};\n`,
    ...parts.slice(0, -1).map((part) => part.replace(EXPORT, "")),
    parts.at(-1)?.replace(OWN_IMPORT, ""),
  ].join("\n");
}

/** The files of an agent's plugin. Each script is one file with no dependencies. */
export function pluginFiles(agent: PluginAgent, installation: Installation): PluginFile[] {
  const script = scriptOf(agent, installation);
  if (agent === "opencode") return [{ path: "plugins/freshcut.js", text: script }];
  if (agent === "pi") return [{ path: "extensions/freshcut.js", text: script }];
  return [
    { path: "skills/freshcut/.claude-plugin/plugin.json", text: asJson(MANIFEST) },
    { path: "skills/freshcut/hooks/hooks.json", text: asJson({ modules: ["./register.js"] }) },
    { path: "skills/freshcut/hooks/register.js", text: script },
  ];
}
