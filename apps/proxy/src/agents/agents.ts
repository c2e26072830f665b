import type { Agent } from "./agent.ts";
import { claude } from "./claude-code/launch.ts";
import { codex } from "./codex/launch.ts";
import { gemini } from "./gemini-cli/launch.ts";
import { opencode } from "./opencode/launch.ts";
import { pi } from "./pi/launch.ts";

/** Each agent, by the name of its command. */
export const AGENTS: ReadonlyMap<string, Agent> = new Map(
  Object.entries({ claude, codex, opencode, pi, gemini }),
);
