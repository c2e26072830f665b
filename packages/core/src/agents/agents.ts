import type { Entry, ToolCall } from "../conversation.ts";
import { anyOf } from "../text/patterns.ts";
import type { Agent } from "./agent.ts";
import { anyAgent } from "./any-agent.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { geminiCli } from "./gemini-cli.ts";
import { miniSweAgent } from "./mini-swe-agent.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";

/** Every agent that Freshcut knows. To add one, write its file and name it here. */
export const AGENTS: readonly Agent[] = [codex, claudeCode, opencode, geminiCli, pi, miniSweAgent, anyAgent];

type PatternField =
  | "footers"
  | "notices"
  | "inlineNotices"
  | "instructionTools"
  | "ruleFiles"
  | "failedEdits"
  | "summaryRequests"
  | "summaries";

/** One expression for what any agent has under `field`. */
export function anyAgents(field: PatternField, flags?: string): RegExp {
  return anyOf(
    AGENTS.map((agent) => agent[field]),
    flags,
  );
}

/** The call that really made a result's text: `call` itself, unless it only reads on from an earlier one. */
export function originatingCall(call: ToolCall, earlier: readonly Entry[]): ToolCall {
  return AGENTS.map((agent) => agent.originOf?.(call, earlier)).find(Boolean) ?? call;
}
