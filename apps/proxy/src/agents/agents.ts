import type { Agent } from "./agent.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";

/** Each agent, by the name of its command. */
export const AGENTS: ReadonlyMap<string, Agent> = new Map(
  Object.entries({ claude, codex, opencode, pi, gemini }),
);
