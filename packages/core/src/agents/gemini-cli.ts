import type { ToolCall } from "../conversation.ts";
import type { Agent } from "./agent.ts";

function startNoticeFor({ tool, input }: ToolCall): RegExp | undefined {
  const pid = tool === "read_background_output" ? Number((input as { pid?: unknown } | undefined)?.pid) : 0;
  return pid ? new RegExp(`background.{0,3}PID: ${pid}\\b`) : undefined;
}

export const geminiCli: Agent = {
  id: "gemini-cli",
  name: "Gemini CLI",
  command: "gemini",
  headers: {
    overflow: {
      pattern: /^Output too large\. Showing first .*\n/,
      example: "Output too large. Showing first 8,000 and last 32,000 characters.\n",
    },
    shell: {
      pattern: /^<untrusted_context\b[^>\n]*>\n(?:Output: )?/,
      example: "<untrusted_context>\nOutput: ",
    },
  },
  footers: {
    shell: { pattern: /^<\/untrusted_context>$/, example: "</untrusted_context>" },
    status: { pattern: /^(?:Process Group PGID|Exit Code|Signal): \S+$/, example: "Exit Code: 2" },
  },
  instructionTools: {
    subAgent: { pattern: /to_agent|investigator/, example: "codebase_investigator" },
  },
  ruleFiles: {
    memory: { pattern: /(?:^|\/)GEMINI(?:\.\w+)?\.md$/, example: "GEMINI.md" },
  },
  userAgent: /GeminiCLI/i,
  collapsesHistory: /GeminiCLI/i,
  startNoticeFor,
};
