import { wire } from "./wire.ts";

const halves = (text) => [text.slice(0, 5), text.slice(5)];

/** What each adapter's provider sends: the events in which the model says a text, and a reply that makes a call. */
export const modelReplies = {
  openai: {
    events: (text, usage = wire.responses.reply.usage) => [
      ...halves(text).map((delta) => ({ type: "response.output_text.delta", delta })),
      {
        type: "response.completed",
        response: { usage, output: [{ type: "message", content: [{ type: "output_text", text }] }] },
      },
    ],
    call: ({ id, tool, input }) => ({
      ...wire.responses.reply,
      output: [{ type: "function_call", call_id: id, name: tool, arguments: JSON.stringify(input) }],
    }),
  },
  compatible: {
    events: (text, usage = wire.chat.reply.usage) => [
      ...halves(text).map((content) => ({ choices: [{ delta: { content } }] })),
      { choices: [], usage },
      "[DONE]",
    ],
    call: ({ id, tool, input }) => ({
      ...wire.chat.reply,
      choices: [
        {
          message: {
            role: "assistant",
            tool_calls: [
              { id, type: "function", function: { name: tool, arguments: JSON.stringify(input) } },
            ],
          },
        },
      ],
    }),
  },
  anthropic: {
    events: (text, usage = wire.anthropic.reply.usage) => [
      { type: "message_start", message: { content: [], usage } },
      ...halves(text).map((part) => ({
        type: "content_block_delta",
        delta: { type: "text_delta", text: part },
      })),
      { type: "message_stop" },
    ],
    call: ({ id, tool, input }) => ({
      ...wire.anthropic.reply,
      content: [{ type: "tool_use", id, name: tool, input }],
    }),
  },
};
