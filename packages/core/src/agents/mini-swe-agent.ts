import type { Agent } from "./agent.ts";

export const miniSweAgent: Agent = {
  id: "mini-swe-agent",
  name: "mini-swe-agent",
  headers: {
    exitCode: {
      pattern: /^<returncode>-?\d+<\/returncode>\n(?:<output>\n)?/,
      example: "<returncode>0</returncode>\n<output>\n",
    },
  },
  footers: {
    output: { pattern: /^<\/output>$/, example: "</output>" },
  },
  notices: {
    overflow: { pattern: /^<\/?(?:warning|output_head|output_tail|elided_chars)>/, example: "<output_head>" },
  },
};
