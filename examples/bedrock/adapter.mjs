import { ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
import { bedrockClient } from "./client.mjs";
import { callOf, usageOf } from "./format.mjs";

/** Roles must alternate, so the results of parallel calls share one message. */
function messagesOf(given) {
  const messages = [];
  for (const { role, id, text, turn } of given) {
    if (role === "model") {
      messages.push(turn.raw);
      continue;
    }
    if (messages.at(-1)?.role !== "user") messages.push({ role: "user", content: [] });
    const block = role === "tool" ? { toolResult: { toolUseId: id, content: [{ text }] } } : { text };
    messages.at(-1).content.push(block);
  }
  return messages;
}

const specOf = ({ name, description, parameters }) => ({
  toolSpec: { name, description, inputSchema: { json: parameters } },
});

/** @returns {import("@freshcut/core").ModelAdapter} */
export function bedrock(model, { baseURL, region, credentials, fetch }) {
  const client = bedrockClient({ endpoint: baseURL, region, credentials, fetch });

  async function converse({ instructions, messages, tools, signal }) {
    const command = new ConverseCommand({
      modelId: model,
      system: [{ text: instructions }],
      messages: messagesOf(messages),
      toolConfig: tools.length > 0 ? { tools: tools.map(specOf) } : undefined,
    });
    const reply = await client.send(command, { abortSignal: signal }).catch((error) => {
      if (error.$metadata?.httpStatusCode >= 400) error.status = error.$metadata.httpStatusCode;
      throw error;
    });
    const { message } = reply.output;
    return {
      text: message.content.map(({ text = "" }) => text).join(""),
      calls: message.content.flatMap(({ toolUse }) => (toolUse ? callOf(toolUse) : [])),
      usage: usageOf(reply),
      raw: message,
    };
  }

  return {
    model,
    converse,
    complete: ({ instructions, input, schema, signal }) =>
      converse({
        instructions: `${instructions}\n\nReply with JSON alone, in this schema:\n${JSON.stringify(schema)}`,
        messages: [{ role: "user", text: input }],
        tools: [],
        signal,
      }),
  };
}
