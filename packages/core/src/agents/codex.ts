import { type ToolCall, textOf } from "../conversation.ts";
import { UNESCAPED_HEADER } from "../markers/notes.ts";
import type { Agent } from "./agent.ts";

/** `"session_id": 7` in arguments, or `session_id: 7` in a script. */
const ASKED_SESSION = /session_id\\?"?\s*:\s*(\d+)/;

/** Codex returns the rest of a slow command's output through `write_stdin`. */
function startNoticeFor(call: ToolCall): RegExp | undefined {
  const asked = `${call.tool} ${textOf({ kind: "call", call }).slice(0, 500)}`;
  const session = asked.includes("write_stdin") && ASKED_SESSION.exec(JSON.stringify(call.input))?.[1];
  return session ? new RegExp(`(?:session ID |"session_id":)${session}\\b`) : undefined;
}

export const codex: Agent = {
  id: "codex",
  name: "Codex",
  command: "codex",
  routes: ["proxy"],
  headers: {
    status: {
      pattern:
        /^(?:(?:Chunk ID|Wall time|Exit code|Process (?:exited|running)|Original token count|Total output lines|Script \w+)\b.*\n)+Output:\n/,
      example: "Wall time: 0.1 seconds\nProcess exited with code 0\nOutput:\n",
    },
    truncation: {
      pattern: /^(?:Warning: truncated output \(.*\)\n)?Total output lines: \d+\n\n/,
      example: "Warning: truncated output (original token count: 12000)\nTotal output lines: 1\n\n",
    },
    // Not Codex's own: the line of JSON that the unescape fold leaves above a code-mode result.
    unescapedJson: {
      pattern: UNESCAPED_HEADER,
      example: '{"exit_code":0,"output":"[… unescaped below]"}\n',
    },
  },
  inlineNotices: {
    truncation: { pattern: /…\d+ (?:tokens|chars) truncated…/, example: "the ro…812 tokens truncated…ws" },
  },
  instructionTools: {
    plan: { pattern: /update_plan/, example: "update_plan" },
    subAgent: { pattern: /^wait$|(?:spawn|wait|close|resume)_agent/, example: "wait_agent" },
    answer: { pattern: /user_input/, example: "request_user_input" },
  },
  failedEdits: {
    script: { pattern: /^script (?:failed|error)/, example: "Script failed" },
    patch: { pattern: /verification failed/, example: "apply_patch verification failed" },
  },
  userAgent: /^codex/i,
  conversationHeaders: ["session-id"],
  branchHeaders: ["thread-id"],
  subAgentHeaders: ["x-openai-subagent"],
  startNoticeFor,
};
