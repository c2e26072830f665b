import type { Agent } from "./agent.ts";

export const pi: Agent = {
  name: "pi",
  footers: {
    exitCode: { pattern: /^Command exited with code -?\d+$/, example: "Command exited with code 3" },
    extent: {
      pattern: /^\[(?:Showing lines|\d+ more lines) .*\]$/,
      example: "[Showing lines 1-2000 of 3100. Use offset=2001 to continue.]",
    },
  },
  userAgent: /^pi\b/,
  conversationHeaders: ["session_id"],
};
