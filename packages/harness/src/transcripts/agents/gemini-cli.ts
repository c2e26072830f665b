import type { Entry } from "@freshcut/core";
import { geminiCli as known } from "@freshcut/core/internal";
import { contentText, tokenCount } from "@freshcut/providers/internal";
import { type JsonObject, object, objects, string } from "@freshcut/providers/json";
import type { Reader } from "../reader.ts";
import { Recorder } from "../recorder.ts";
import type { Link } from "../transcript.ts";

function resultOf({ id, result, status }: JsonObject): Entry {
  const texts = objects([result].flat()).map(({ functionResponse, text }) => {
    const { output, error } = object(object(functionResponse).response);
    return { text: output ?? error ?? text };
  });
  return {
    kind: "result",
    id: string(id) ?? "",
    text: string(result) ?? contentText(texts),
    isError: status !== "success",
  };
}

function takeMessage(recorder: Recorder, { type, content, toolCalls, tokens, model }: JsonObject): void {
  if (type === "user") recorder.say("user", contentText(content));
  if (type !== "gemini") return;
  const counts = object(tokens);
  const [input, cacheRead, output = 0, thoughts = 0] = [
    counts.input,
    counts.cached,
    counts.output,
    counts.thoughts,
  ].map(tokenCount);
  const calls = objects(toolCalls).map(
    ({ id, name, args }): Entry => ({
      kind: "call",
      call: { id: string(id) ?? "", tool: string(name) ?? "", input: args },
    }),
  );
  recorder.open = undefined;
  recorder.add([{ kind: "model", text: contentText(content) }, ...calls], {
    model: string(model),
    usage: { input, cacheRead, output: output + thoughts },
  });
  for (const call of objects(toolCalls)) {
    recorder.setTime(call.timestamp);
    if (call.result) recorder.add([resultOf(call)]);
  }
}

/** A message is written again each time that it grows. Patches are left out: they collapse results that were once sent whole. */
export const geminiCli: Reader = {
  agent: known.id,
  recognises: (record) => "projectHash" in record || record.type === "gemini",
  read(records) {
    const lines = records.flatMap((record) => [
      ...objects(record.messages ?? object(record.$set).messages),
      record,
    ]);
    const latest = new Map(lines.map((line) => [line.id ?? line, line]));
    const recorder = new Recorder();
    const before = new Map<unknown, Link | undefined>();
    for (const [key, line] of latest) {
      if (before.has(line.$rewindTo)) recorder.head = before.get(line.$rewindTo);
      before.set(key, recorder.head);
      recorder.setTime(line.timestamp);
      takeMessage(recorder, line);
    }
    return [{ branches: [recorder.requests] }];
  },
};
