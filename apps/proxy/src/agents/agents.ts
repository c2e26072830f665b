/* oxlint-disable typescript/triple-slash-reference -- It declares the `?raw` imports of the agents' scripts. */
/// <reference path="./raw.d.ts" />
import type { Agent } from "./agent.ts";
import { claudeCode } from "./claude-code/agent.ts";
import { codex } from "./codex/agent.ts";
import type { Enabling } from "./enabling.ts";
import { geminiCli } from "./gemini-cli/agent.ts";
import { opencode } from "./opencode/agent.ts";
import { pi } from "./pi/agent.ts";

/** Each agent, by its command. */
export const AGENTS: ReadonlyMap<string, Agent> = new Map(
  [claudeCode, codex, opencode, pi, geminiCli].map((agent) => [agent.command ?? agent.id, agent]),
);

export function enablingOf(command: string): Enabling {
  const enabling = AGENTS.get(command)?.enabling;
  if (!enabling) throw new Error(`${command} cannot be enabled.`);
  return enabling;
}

export function hasPlugin(command: string): boolean {
  return AGENTS.get(command)?.plugin !== undefined;
}
