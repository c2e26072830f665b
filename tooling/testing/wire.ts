const args = (command) => JSON.stringify({ command });

const responsesReply = {
  usage: { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 7 },
};
const chatReply = {
  usage: { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 }, completion_tokens: 7 },
};
const anthropicInput = { input_tokens: 40, cache_read_input_tokens: 60 };
const geminiReply = {
  usageMetadata: {
    promptTokenCount: 100,
    cachedContentTokenCount: 60,
    candidatesTokenCount: 4,
    thoughtsTokenCount: 3,
  },
};

/** One small conversation in each wire format, in the shape that the conformance kit takes. */
export const wire = {
  responses: {
    path: "/v1/responses",
    hasErrorFlag: false,
    request: (steps) => ({
      model: "gpt-6.2-sol",
      input: [
        { role: "user", content: "Fix the build." },
        ...steps.flatMap(({ id, command, output }) => [
          { type: "function_call", call_id: id, name: "bash", arguments: args(command) },
          { type: "function_call_output", call_id: id, output },
        ]),
      ],
    }),
    reply: responsesReply,
    events: [
      { type: "response.created", response: {} },
      { type: "response.completed", response: responsesReply },
    ],
  },
  chat: {
    path: "/v1/chat/completions",
    hasErrorFlag: false,
    request: (steps) => ({
      model: "gpt-6.2-sol",
      messages: [
        { role: "user", content: "Fix the build." },
        ...steps.flatMap(({ id, command, output }) => [
          {
            role: "assistant",
            tool_calls: [{ id, type: "function", function: { name: "bash", arguments: args(command) } }],
          },
          { role: "tool", tool_call_id: id, content: output },
        ]),
      ],
    }),
    reply: chatReply,
    events: [{ choices: [{ delta: { content: "ok" } }], usage: null }, chatReply],
  },
  anthropic: {
    path: "/v1/messages",
    request: (steps) => ({
      model: "claude-sonnet-4-5",
      messages: [
        { role: "user", content: "Fix the build." },
        ...steps.flatMap(({ id, command, output, isError }) => [
          { role: "assistant", content: [{ type: "tool_use", id, name: "bash", input: { command } }] },
          {
            role: "user",
            content: [{ type: "tool_result", tool_use_id: id, content: output, is_error: isError }],
          },
        ]),
      ],
    }),
    reply: { usage: { ...anthropicInput, output_tokens: 7 } },
    events: [
      { type: "message_start", message: { usage: { ...anthropicInput, output_tokens: 1 } } },
      { type: "message_delta", usage: { input_tokens: null, output_tokens: 7 } },
    ],
  },
  gemini: {
    path: "/v1beta/models/gemini-3.1-flash-lite:streamGenerateContent",
    request: (steps) => ({
      contents: [
        { role: "user", parts: [{ text: "Fix the build." }] },
        ...steps.flatMap(({ id, command, output, isError }) => [
          { role: "model", parts: [{ functionCall: { id, name: "bash", args: { command } } }] },
          {
            role: "user",
            parts: [
              { functionResponse: { id, name: "bash", response: isError ? { error: output } : { output } } },
            ],
          },
        ]),
      ],
    }),
    reply: geminiReply,
    events: [{ usageMetadata: { promptTokenCount: 100 } }, geminiReply],
  },
};

/** The result texts of a Messages request. */
export const resultsOf = (body) =>
  JSON.parse(String(body))
    .messages.flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .filter(({ type }) => type === "tool_result")
    .map(({ content }) => content);

/** Posts a Messages request that holds `steps`. */
export const post = (origin, steps, init: RequestInit & { headers?: Record<string, string> } = {}) =>
  fetch(`${origin}/v1/messages`, {
    method: "POST",
    body: JSON.stringify(wire.anthropic.request(steps)),
    ...init,
  });
