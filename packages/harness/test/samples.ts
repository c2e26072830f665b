/** The same conversation in each agent's format: a task, one shell call, its output, and an answer. */
const [command, task] = ["make all", "Fix the build."];
const json = JSON.stringify({ command });

export const conversations = (output) => ({
  "claude-code": [
    { type: "user", uuid: "u1", parentUuid: null, message: { content: task } },
    {
      type: "assistant",
      uuid: "a1",
      parentUuid: "u1",
      message: {
        id: "m1",
        model: "claude-sonnet-5-6",
        content: [{ type: "tool_use", id: "t1", name: "Bash", input: { command } }],
      },
    },
    {
      type: "user",
      uuid: "u2",
      parentUuid: "a1",
      message: { content: [{ type: "tool_result", tool_use_id: "t1", content: output }] },
    },
    {
      type: "assistant",
      uuid: "a2",
      parentUuid: "u2",
      message: { id: "m2", model: "claude-sonnet-5-6", content: [{ type: "text", text: "Done." }] },
    },
  ],
  codex: [
    { role: "user", type: "message", content: task },
    { type: "function_call", call_id: "t1", name: "shell", arguments: json },
    { type: "function_call_output", call_id: "t1", output },
    { role: "assistant", type: "message", content: "Done." },
  ].map((payload) => ({ type: "response_item", payload })),
  pi: [
    { role: "user", content: task },
    { role: "assistant", content: [{ type: "toolCall", id: "t1", name: "bash", arguments: { command } }] },
    { role: "toolResult", toolCallId: "t1", content: [{ type: "text", text: output }] },
    { role: "assistant", content: [{ type: "text", text: "Done." }] },
  ].map((message) => ({ type: "message", message })),
  opencode: [
    {
      info: { id: "s1" },
      messages: [
        { info: { role: "user" }, parts: [{ type: "text", text: task }] },
        {
          info: { role: "assistant" },
          parts: [{ type: "tool", tool: "bash", callID: "t1", state: { input: { command }, output } }],
        },
        { info: { role: "assistant" }, parts: [{ type: "text", text: "Done." }] },
      ],
    },
  ],
  "gemini-cli": [
    { id: "1", type: "user", content: task },
    {
      id: "2",
      type: "gemini",
      toolCalls: [
        {
          id: "t1",
          name: "run_shell_command",
          args: { command },
          status: "success",
          result: [{ functionResponse: { response: { output } } }],
        },
      ],
    },
    { id: "3", type: "gemini", content: "Done." },
  ],
  gptme: [
    { role: "user", content: task },
    { role: "assistant", content: `\`\`\`shell\n${command}\n\`\`\`` },
    { role: "system", content: output },
    { role: "assistant", content: "Done." },
  ].map((message) => ({ ...message, timestamp: "2026-01-01T00:00:00" })),
  "swe-agent": [
    {
      trajectory: [],
      history: [
        { role: "user", content: task },
        { role: "assistant", content: command, action: command },
        { role: "user", content: output },
        { role: "assistant", content: "Done." },
      ],
    },
  ],
  "mini-swe-agent": [
    { role: "user", content: task },
    { role: "assistant", content: `\`\`\`bash\n${command}\n\`\`\`` },
    { role: "user", content: `<returncode>0</returncode>\n<output>\n${output}</output>` },
    { role: "assistant", content: "Done." },
  ],
  messages: [
    { role: "user", content: task },
    {
      role: "assistant",
      tool_calls: [{ id: "t1", type: "function", function: { name: "bash", arguments: json } }],
    },
    { role: "tool", tool_call_id: "t1", content: output },
    { role: "assistant", content: "Done." },
  ],
});

export const jsonl = (records) => `${records.map((record) => JSON.stringify(record)).join("\n")}\n`;
