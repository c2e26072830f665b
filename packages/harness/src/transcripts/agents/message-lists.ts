import { miniSweAgent as known } from "@freshcut/core/internal";
import { anthropicFormat, chatFormat, contentText, responsesFormat } from "@freshcut/providers/internal";
import { type JsonObject, object, objects, string } from "@freshcut/providers/json";
import type { Found, Reader } from "../reader.ts";
import { entriesIn, Recorder } from "../recorder.ts";

/** For an agent that has no tool calls: the command in a reply, whose output is the next user message. */
type CommandIn = (message: JsonObject) => string | undefined;

function entriesOf(message: JsonObject): ReturnType<typeof entriesIn> {
  if (message.type && !message.role) return entriesIn(responsesFormat, { input: [message] });
  const hasBlocks = objects(message.content).some(
    ({ type }) => type === "tool_use" || type === "tool_result",
  );
  const id = message.tool_call_id ?? [message.tool_call_ids].flat()[0] ?? message.id;
  return entriesIn(hasBlocks ? anthropicFormat : chatFormat, {
    messages: [{ ...message, tool_call_id: id }],
  });
}

function conversationOf(messages: JsonObject[], { system, model }: JsonObject, commandIn?: CommandIn): Found {
  const recorder = new Recorder();
  recorder.say("system", contentText(system));
  let command: string | undefined;
  for (const message of messages.filter(
    ({ role, type }) =>
      /^(?:user|assistant|system|developer|tool)$/.test(string(role) ?? "") || (type && !role),
  )) {
    const text = contentText(message.content);
    if (command && message.role === "user") {
      recorder.add([{ kind: "result", id: "", text }]);
      command = undefined;
      continue;
    }
    const response = object(object(message.extra).response);
    const about = { model: string(response.model ?? model), usage: chatFormat.readReply(response, {}).usage };
    command =
      message.role === "assistant" && objects(message.tool_calls).length === 0
        ? commandIn?.(message)
        : undefined;
    if (message.role) recorder.open = undefined;
    if (command)
      recorder.add(
        [
          { kind: "model", text: text.replace(command, "") },
          { kind: "call", call: { id: "", tool: "bash", input: { command } } },
        ],
        about,
      );
    else recorder.add(entriesOf(message), about);
  }
  return { branches: [recorder.requests] };
}

const listIn = (record: JsonObject): JsonObject[] => objects(record.messages ?? record.traj ?? record.input);

/** Each record that holds a list is a conversation. If none does, the records are one conversation's messages. */
function conversationsIn(records: JsonObject[], commandIn?: CommandIn): Found[] {
  const holders = records.filter((record) => listIn(record).length > 0);
  if (holders.length === 0)
    return [
      conversationOf(
        records.filter((record) => record.role ?? record.call_id),
        {},
        commandIn,
      ),
    ];
  return holders.map((record, index) => ({
    id: String(index + 1),
    ...conversationOf(listIn(record), record, commandIn),
  }));
}

function fencedCommand({ content }: JsonObject): string | undefined {
  const [only, ...others] = contentText(content).matchAll(
    /```(?:bash|mswea_bash_command)[ \t]*\n([\s\S]*?)\n```/g,
  );
  return others.length === 0 ? only?.[1] : undefined;
}

export const sweAgent: Reader = {
  agent: "swe-agent",
  recognises: (record) => Array.isArray(record.history) && "trajectory" in record,
  read: (records) =>
    records.map(({ history }) =>
      conversationOf(
        objects(history).filter(({ is_demo }) => !is_demo),
        {},
        ({ action }) => string(action),
      ),
    ),
};

export const miniSweAgent: Reader = {
  agent: known.id,
  recognises: (record) =>
    [record, ...listIn(record)].some(({ content }) => contentText(content).startsWith("<returncode>")),
  read: (records) => conversationsIn(records, fencedCommand),
};

export const messageList: Reader = {
  agent: "messages",
  recognises: (record) =>
    [record, ...listIn(record)].some(
      (message) => "role" in message && ("content" in message || "tool_calls" in message),
    ),
  read: (records) => conversationsIn(records),
};
