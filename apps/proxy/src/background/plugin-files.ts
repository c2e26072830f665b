/* oxlint-disable import/default, typescript/triple-slash-reference -- `?raw` imports a script as text. */
/// <reference path="./raw.d.ts" />
import type { Installation } from "./control.ts";
import { socketPath } from "./places.ts";
import claude from "./plugins/claude.js?raw";
import client from "./plugins/client.js?raw";
import nodeHost from "./plugins/node-host.js?raw";
import opencode from "./plugins/opencode.js?raw";
import pi from "./plugins/pi.js?raw";

/** A file of a plugin. Its path starts in the agent's own folder of settings. */
export interface PluginFile {
  path: string;
  text: string;
}

const MANIFEST = { name: "freshcut", version: "1.0.0", description: "Shortens fresh tool output." };

/** A line that names one of the other parts, as `import { connect } from "./client.js";`. */
const OWN_IMPORT = /^import .* from "\.\/[\w-]+\.js";\n/gm;
/** opencode takes every export for a plugin, so the shared parts export nothing once they are joined. */
const EXPORT = /^export /gm;

const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files of an agent's plugin. Each script is one file with no dependencies. */
export function pluginFiles(
  agent: "claude" | "opencode" | "pi",
  { home, command }: Installation,
): PluginFile[] {
  const installation = { home, socket: socketPath(home), start: [...command, "service", "--start"] };
  const script = (shared: string[], own: string): string =>
    [
      `// Written by \`freshcut enable ${agent}\`. Remove it with \`freshcut disable ${agent}\`.`,
      `const INSTALLATION = ${JSON.stringify(installation)};\n`,
      ...shared.map((part) => part.replace(EXPORT, "")),
      own.replace(OWN_IMPORT, ""),
    ].join("\n");

  if (agent === "opencode")
    return [{ path: "plugins/freshcut.js", text: script([client, nodeHost], opencode) }];
  if (agent === "pi") return [{ path: "extensions/freshcut.js", text: script([client, nodeHost], pi) }];
  return [
    { path: "skills/freshcut/.claude-plugin/plugin.json", text: asJson(MANIFEST) },
    { path: "skills/freshcut/hooks/hooks.json", text: asJson({ modules: ["./register.js"] }) },
    { path: "skills/freshcut/hooks/register.js", text: script([client], claude) },
  ];
}
