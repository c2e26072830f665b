import type { Entry, Usage } from "@freshcut/core";
import { opencode as known } from "@freshcut/core/internal";
import { contentText, parseJson, tokenCount } from "@freshcut/providers/internal";
import { type JsonObject, number, object, objects, string } from "@freshcut/providers/json";
import type { Found, Reader } from "../reader.ts";
import { Recorder } from "../recorder.ts";

function usageOf(tokens: JsonObject): Usage | undefined {
  const { read, write } = object(tokens.cache);
  const [uncached = 0, cacheRead = 0, cacheWrite = 0, total = 0] = [
    tokens.input,
    read,
    write,
    tokens.total,
  ].map(tokenCount);
  const input = uncached + cacheRead + cacheWrite;
  // Whether `output` holds the reasoning depends on the provider. `total` always does.
  return input > 0
    ? { input, cacheRead, cacheWrite, output: total > input ? total - input : tokenCount(tokens.output) }
    : undefined;
}

/** One request: its parts hold the reply, and each call's result beside the call. */
function takeStep(recorder: Recorder, parts: JsonObject[], model: string | undefined): void {
  const reply: Entry[] = [];
  const results: Entry[] = [];
  for (const { type, text, tool, callID, state } of parts) {
    const [id, { input, output, error, status }] = [string(callID) ?? "", object(state)];
    recorder.setTime(object(object(state).time).end);
    const outcome = string(output) ?? string(error);
    if (type === "text" || type === "reasoning")
      reply.push({ kind: "model", text: (type === "text" && string(text)) || "" });
    if (type === "tool") reply.push({ kind: "call", call: { id, tool: string(tool) ?? "", input } });
    if (outcome !== undefined)
      results.push({ kind: "result", id, text: outcome, isError: status === "error" });
  }
  recorder.open = undefined;
  recorder.add(reply, { model, usage: usageOf(object(parts.at(-1)?.tokens)) });
  for (const result of results) recorder.add([result]);
}

function conversationOf(id: string | undefined, messages: JsonObject[]): Found {
  const recorder = new Recorder();
  for (const message of messages) {
    const [info, parts] = [object(message.info), objects(message.parts)];
    recorder.setTime(object(info.time).created);
    const said = contentText(parts.filter(({ type, ignored }) => type === "text" && !ignored));
    const isReply = info.role ? info.role === "assistant" : parts.some(({ type }) => type === "step-start");
    if (!isReply) {
      recorder.say("user", said);
      continue;
    }
    let start = 0;
    parts.forEach(({ type }, index) => {
      if (type === "step-finish" || index === parts.length - 1)
        takeStep(recorder, parts.slice(start, (start = index + 1)), string(info.modelID));
    });
    if (info.summary === true) recorder.compact(() => [{ kind: "user", text: said }]);
  }
  return { id, branches: [recorder.requests] };
}

/** Rows of the `message` and `part` tables, in the shape of an export. */
function conversationsInRows(rows: JsonObject[]): Found[] {
  type Message = { info: JsonObject; parts: JsonObject[] };
  const sessions = new Map<string | undefined, Map<unknown, Message>>();
  for (const row of rows.toSorted((a, b) => (number(a.time_created) ?? 0) - (number(b.time_created) ?? 0))) {
    const [session, key, data] = [
      string(row.session_id),
      row.message_id ?? row.id,
      object(parseJson(string(row.data) ?? "") ?? row.data),
    ];
    const messages = sessions.get(session) ?? new Map<unknown, Message>();
    const message = messages.get(key) ?? { info: {}, parts: [] };
    if (row.message_id) message.parts.push(data);
    else message.info = data;
    sessions.set(session, messages.set(key, message));
  }
  return [...sessions].map(([id, messages]) => conversationOf(id, [...messages.values()]));
}

const isRow = (record: JsonObject): boolean => "session_id" in record && "data" in record;
const isExport = (record: JsonObject): boolean => "info" in (objects(record.messages)[0] ?? {});

export const opencode: Reader = {
  agent: known.id,
  recognises: (record) => isRow(record) || isExport(record),
  read: (records) => [
    ...records
      .filter(isExport)
      .map(({ info, messages }) => conversationOf(string(object(info).id), objects(messages))),
    ...conversationsInRows(records.filter(isRow)),
  ],
};
