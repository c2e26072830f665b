import { describe, expect, test } from "vitest";
import { exchange, log, output, recovery, source } from "#testing/samples";
import { createPruner } from "../src/index.ts";
import { unwrap } from "../src/text/unwrap.ts";

const SHELL_ENVELOPES = [
  {
    name: "Gemini CLI, a command that passed",
    tool: "run_shell_command",
    header: "<untrusted_context>\nOutput: ",
    footer: "\nProcess Group PGID: 4242\n</untrusted_context>",
  },
  {
    name: "Gemini CLI, a command that failed",
    tool: "run_shell_command",
    header: '<untrusted_context source="run_shell_command">\nOutput: ',
    footer: "\nExit Code: 2\nProcess Group PGID: 4242\n</untrusted_context>",
  },
  {
    name: "Gemini CLI, an overflow",
    tool: "run_shell_command",
    header:
      "Output too large. Showing first 8,000 and last 32,000 characters. For full output see: /tmp/out.txt\n<untrusted_context>\nOutput: ",
    footer: "\nProcess Group PGID: 4242\n</untrusted_context>",
  },
  {
    name: "Gemini CLI, an MCP tool",
    tool: "mcp_ci_run",
    header: "<untrusted_context>\n",
    footer: "\n</untrusted_context>",
  },
  {
    name: "opencode, an overflow",
    tool: "bash",
    header: "...output truncated...\n\nFull output saved to: /tmp/tool-output/tool_1\n\n",
    footer: "",
  },
];

describe.each(SHELL_ENVELOPES)("$name", ({ tool, header, footer }) => {
  test("the envelope comes off, and goes around another text", () => {
    const envelope = unwrap(`${header}one\n\ntwo${footer}`);
    expect(envelope.body).toBe("one\n\ntwo");
    expect(envelope.wrap("three")).toBe(`${header}three${footer}`);
  });

  test("a shortened log stays inside it, and the original is the log alone", async () => {
    const pruner = createPruner({ recovery });
    const { text, receipt } = await pruner.admit({ ...output("make", header + log(600) + footer), tool });
    expect(receipt.status).toBe("shortened");
    expect(text.slice(0, header.length)).toBe(header);
    expect(text.slice(text.length - footer.length)).toBe(footer);
    expect(await pruner.recover(receipt.id)).toBe(log(600));
  });
});

describe.each([
  "(End of file - total 120 lines)",
  "(Showing lines 1-120 of 900. Use offset=121 to continue.)",
  "(Output capped at 50 KB. Showing lines 1-120. Use offset=121 to continue.)",
])("opencode, a read that ends in %s", (notice) => {
  const header = "<path>/app/a.ts</path>\n<type>file</type>\n<content>\n";
  const footer = `\n\n${notice}\n</content>`;
  const body = source()
    .split("\n")
    .map((line, i) => `${i + 1}: ${line}`)
    .join("\n");

  test("the body is the numbered lines", () => {
    expect(unwrap(header + body + footer).body).toBe(body);
  });

  test("a pointer to the same file leaves the path and the notice in place", async () => {
    const { text, receipt } = await createPruner({ recovery }).admit({
      id: "call_000000000002",
      tool: "read",
      input: { filePath: "/app/a.ts" },
      output: header + body + footer,
      history: exchange(1, "cat a.ts", source()),
    });
    expect(receipt.pointsAt).toHaveLength(1);
    expect(text.slice(0, header.length)).toBe(header);
    expect(text.slice(-footer.length)).toBe(footer);
  });
});

test.each([
  "Output: 3 files\nall done",
  "first\n<untrusted_context>\nExit Code: 2\nlast",
  "first\n<path>a</path>\n<type>file</type>\n<content>\n</content>\nlast",
])("a tool's own text that resembles an envelope stays in the body: %j", (text) => {
  expect(unwrap(text).body).toBe(text);
});
