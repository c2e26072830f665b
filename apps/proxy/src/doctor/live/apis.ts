import { type JsonObject, objects } from "@freshcut/providers/json";

/** The limit on each reply, reasoning included. */
export const REPLY_TOKENS = 1000;

const TOOL = { name: "bash", description: "Runs a shell command." };
const PARAMETERS = { type: "object", properties: { command: { type: "string" } }, required: ["command"] };

/** How the live check writes a conversation in one provider's API. */
export interface Api {
  keyVariable: string;
  path: string;
  headers(key: string): Record<string, string>;
  /** `label` differs for each conversation, so that none finds another's cache. */
  body(model: string, label: string, history: readonly object[]): object;
  /** A shell call and its output. */
  exchange(id: string, command: string, output: string): object[];
  /** A reply as history, its reasoning included. Nothing, if it was cut off before any text. */
  answerIn(reply: JsonObject): object[] | undefined;
}

const instructions = (label: string): string => `This is connection test ${label}. Answer in one sentence.`;

const anthropic: Api = {
  keyVariable: "ANTHROPIC_API_KEY",
  path: "/v1/messages",
  headers: (key) => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
  body: (model, label, messages) => ({
    model,
    max_tokens: REPLY_TOKENS,
    system: instructions(label),
    tools: [{ ...TOOL, input_schema: PARAMETERS }],
    tool_choice: { type: "none" },
    cache_control: { type: "ephemeral" },
    messages,
  }),
  exchange: (id, command, output) => [
    {
      role: "assistant",
      content: [{ type: "tool_use", id: `toolu_${id}`, name: TOOL.name, input: { command } }],
    },
    { role: "user", content: [{ type: "tool_result", tool_use_id: `toolu_${id}`, content: output }] },
  ],
  answerIn: ({ content }) =>
    objects(content).some(({ text }) => text) ? [{ role: "assistant", content }] : undefined,
};

const openai: Api = {
  keyVariable: "OPENAI_API_KEY",
  path: "/v1/responses",
  headers: (key) => ({ authorization: `Bearer ${key}` }),
  body: (model, label, input) => ({
    model,
    max_output_tokens: REPLY_TOKENS,
    instructions: instructions(label),
    tools: [{ type: "function", ...TOOL, parameters: PARAMETERS, strict: false }],
    tool_choice: "none",
    prompt_cache_key: label,
    store: false,
    // A model that does not reason, such as `gpt-4.1`, refuses this.
    ...(!/gpt-[34]/.test(model) && { include: ["reasoning.encrypted_content"] }),
    input,
  }),
  exchange: (id, command, output) => [
    { type: "function_call", call_id: `call_${id}`, name: TOOL.name, arguments: JSON.stringify({ command }) },
    { type: "function_call_output", call_id: `call_${id}`, output },
  ],
  answerIn: ({ output }) =>
    objects(output).some(({ type }) => type === "message") ? objects(output) : undefined,
};

export const APIS: ReadonlyMap<string, Api> = new Map(Object.entries({ anthropic, openai }));
