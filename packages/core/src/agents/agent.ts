import type { ToolCall } from "../conversation.ts";
import type { Patterns } from "../text/patterns.ts";

/** How an enabled agent reaches Freshcut. */
export type Route = "plugin" | "proxy";

/**
 * What Freshcut knows of one agent. A result does not say which agent sent it, so every agent's patterns
 * are tried on every result.
 */
export interface Agent {
  /** What programs know it by, as in `replay --json`. */
  id: string;
  /** What people know it by. */
  name: string;
  /** Its program, which also names it in Freshcut's commands and settings. Absent if Freshcut cannot start it. */
  command?: string;
  /** The routes that `enable` can give it. `wrap` needs only a command. */
  routes?: readonly Route[];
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
  /** If `call` polls a command that is still running: what the result of that command said when it began. */
  startNoticeFor?(call: ToolCall): RegExp | undefined;
  /** Tools whose results its plugin must leave whole. */
  wholeInPlugin?: readonly string[];
}
