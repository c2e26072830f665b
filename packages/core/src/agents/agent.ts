import type { Entry, ToolCall } from "../conversation.ts";
import type { Patterns } from "../text/patterns.ts";

/**
 * What Freshcut knows of one agent. A result does not say which agent sent it, so every agent's patterns
 * are tried on every result.
 */
export interface Agent {
  name: string;
  /** What it writes before a tool's own text, in the order in which they can follow each other. */
  headers?: Patterns;
  /** Whole lines that it writes after that text. */
  footers?: Patterns;
  /** Lines that it writes inside an output, about the output. Case is ignored. */
  notices?: Patterns;
  /** The same, where it writes them in the middle of a line. */
  inlineNotices?: Patterns;
  /** Tools that return a skill, a plan, the user's answer or a sub-agent's report. Case is ignored. */
  instructionTools?: Patterns;
  /** Its rule files. Case is ignored. */
  ruleFiles?: Patterns;
  /** How it says that an edit failed, where it sets no error flag. Case is ignored. */
  failedEdits?: Patterns;
  /** How it asks a model for the summary that will replace its history. */
  summaryRequests?: Patterns;
  /** How the message starts that holds such a summary. */
  summaries?: Patterns;
  /** Matches its `User-Agent` header. */
  userAgent?: RegExp;
  /** HTTP headers that name the conversation. */
  conversationHeaders?: readonly string[];
  /** HTTP headers that tell a fork or a sub-agent from its parent. */
  branchHeaders?: readonly string[];
  /** HTTP headers that only its sub-agents send. */
  subAgentHeaders?: readonly string[];
  /** Matches its user agent if it later cuts old results down, so that a pointer's target would not last. */
  collapsesHistory?: RegExp;
  /** The earlier call whose output `call` goes on reading, if it is such a call. */
  originOf?(call: ToolCall, earlier: readonly Entry[]): ToolCall | undefined;
}
