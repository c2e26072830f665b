import { stringsIn, type ToolCall } from "../conversation.ts";
import type { Agent } from "./agent.ts";

/** The tags around a reminder, which Claude Code appends to a result or sends in the user's name. */
export const REMINDER = { open: "<system-reminder>", close: "</system-reminder>" } as const;

/** The file that a background command writes to. */
const TASK_FILE = /\/tasks\/(\w+)\.output\b/;

/** A background command is polled with `BashOutput` or `TaskOutput`, or by reading its file. */
function startNoticeFor({ tool, input }: ToolCall): RegExp | undefined {
  const { bash_id, shell_id, task_id, file_path, command } = (input ?? {}) as Record<string, unknown>;
  const isPoll = /^(?:Bash|Task)Output$/.test(tool);
  const [asked = ""] = stringsIn(isPoll ? [bash_id, shell_id, task_id] : [file_path, command]);
  const id = isPoll ? /^\w+$/.exec(asked)?.[0] : TASK_FILE.exec(asked)?.[1];
  return id ? new RegExp(`background.{0,40}\\bID: ${id}\\b`) : undefined;
}

export const claudeCode: Agent = {
  id: "claude-code",
  name: "Claude Code",
  command: "claude",
  routes: ["plugin", "proxy"],
  headers: {
    exitCode: { pattern: /^Exit code -?\d+\n/, example: "Exit code 1\n" },
    preview: {
      pattern: /^<persisted-output>\n.*\n\nPreview \(.*\):\n/,
      example: "<persisted-output>\nOutput too large (40KB).\n\nPreview (first 2KB):\n",
    },
  },
  footers: {
    preview: { pattern: /^<\/persisted-output>$/, example: "</persisted-output>" },
    folder: { pattern: /^Shell cwd was reset to .*$/, example: "Shell cwd was reset to /app" },
  },
  notices: {
    reminder: { pattern: /^<\/?system-reminder>/, example: "<system-reminder>" },
  },
  instructionTools: {
    subAgent: { pattern: /^(?:task|agent)$|task_?output|send_?message/, example: "TaskOutput" },
    skill: { pattern: /skill/, example: "Skill" },
    plan: { pattern: /todo|plan_?mode/, example: "ExitPlanMode" },
    answer: { pattern: /ask_?user/, example: "AskUserQuestion" },
  },
  ruleFiles: {
    memory: { pattern: /(?:^|\/)CLAUDE(?:\.\w+)?\.md$/, example: "app/CLAUDE.local.md" },
  },
  failedEdits: {
    toolError: { pattern: /^<tool_use_error>/, example: "<tool_use_error>String not found" },
  },
  summaryRequests: {
    task: {
      pattern: /^Your task is to create a detailed summary of (?:the|this) /,
      example: "Your task is to create a detailed summary of the conversation so far",
    },
  },
  summaries: {
    continued: {
      pattern: /^This session is being continued from a previous conversation/,
      example: "This session is being continued from a previous conversation that ran out of context.",
    },
  },
  userAgent: /^claude-cli/,
  conversationHeaders: ["x-claude-code-session-id"],
  subAgentHeaders: ["x-claude-code-agent-id"],
  branchHeaders: ["x-claude-code-agent-id"],
  startNoticeFor,
  // It rebuilds its record of a Read from the text. After a resume, Edit then fails on some models.
  wholeInPlugin: ["Read"],
};
