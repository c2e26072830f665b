import { randomUUID } from "node:crypto";
import { eachRecord, FreshcutError, resultId, type Store } from "@freshcut/core";
import { isUniqueCallId } from "@freshcut/core/internal";
import { anthropicFormat, type JsonPath, responsesFormat } from "@freshcut/providers";
import {
  type Edit,
  type JsonObject,
  object,
  objects,
  parseJson,
  spliceStrings,
  string,
} from "@freshcut/providers/json";
import { claudeCode } from "./agents/claude-code.ts";
import { codex } from "./agents/codex.ts";

const NO_HEAD = { path: "", headers: {} };
const REMINDERS = /(?:\n\n<system-reminder>\n(?:(?!<\/system-reminder>)[\s\S])*<\/system-reminder>\n?)+$/;
const ID_FIELDS: JsonPath[] = [
  ["sessionId"],
  ["payload", "id"],
  ["payload", "session_id"],
  ["payload", "thread_id"],
];

/** A transcript that holds what the model was sent. */
export interface Detached {
  /** The agent that wrote it. */
  agent: "claude" | "codex";
  /** The id of the old conversation. */
  oldId: string;
  /** The id of the new one. */
  id: string;
  /** The new transcript. */
  text: string;
  /** How many outputs now hold their shortened text. */
  replaced: number;
  /** Shortened outputs whose text the transcript does not hold, so that history will still change there. */
  unmatched: number;
}

interface Result extends Edit {
  line: number;
  callId: string;
}

function resultsIn(record: JsonObject, line: number): Result[] {
  const payload = object(record.payload);
  const under = (prefix: JsonPath, { entries }: ReturnType<typeof responsesFormat.readRequest>): Result[] =>
    entries.flatMap((entry) =>
      entry.kind === "result"
        ? { line, callId: entry.id, text: entry.text, path: [...prefix, ...entry.path.slice(2)] }
        : [],
    );
  const inItem = (item: JsonObject, ...prefix: JsonPath): Result[] =>
    under(prefix, responsesFormat.readRequest({ input: [item] }, NO_HEAD));

  if (record.type === "user")
    return under(["message"], anthropicFormat.readRequest({ messages: [record.message] }, NO_HEAD));
  if (record.type === "response_item") return inItem(payload, "payload");
  return objects(payload.replacement_history).flatMap((item, i) =>
    inItem(item, "payload", "replacement_history", i),
  );
}

/** A client may cut a result, or add reminders to it, on the way out. Its decision is then found by the call alone. */
async function sentTexts(
  results: readonly Result[],
  store: Store,
): Promise<{ sent: Map<Result, string>; unmatched: number }> {
  const ids = new Map(results.map((result) => [result, resultId(result.callId, result.text)]));
  const exact = await store.read([...ids.values()]);
  const sent = new Map<Result, string>();
  const undecided = new Map<string, Result[]>();
  for (const [result, id] of ids) {
    const text = exact.get(id)?.text;
    if (text) sent.set(result, text);
    else if (text === undefined && isUniqueCallId(result.callId))
      undecided.set(result.callId, [...(undecided.get(result.callId) ?? []), result]);
  }

  let unmatched = 0;
  for await (const { id, callId, status, reason } of undecided.size > 0
    ? eachRecord(store, "receipts")
    : []) {
    const [only, ...others] = undecided.get(callId) ?? [];
    if (!only || status === "kept" || reason === "stale" || exact.has(id)) continue;
    const text = (await store.read([id])).get(id)?.text;
    if (!text || others.length > 0 || sent.has(only)) unmatched++;
    else sent.set(only, text.replace(REMINDERS, "") + (REMINDERS.exec(only.text)?.[0] ?? ""));
  }
  return { sent, unmatched };
}

/** Copies a Claude Code or Codex transcript under a new id, with each result as it was sent. Every other byte stays. */
export async function detach(transcript: string, store: Store): Promise<Detached> {
  const lines = transcript.replace(/^\ufeff/, "").split("\n");
  const records = lines.map((line) => object(parseJson(line)));
  const isCodex = records.some((record) => codex.recognises(record));
  const oldId = records
    .map((record) => string(record.type === "session_meta" ? object(record.payload).id : record.sessionId))
    .find(Boolean);
  if (!oldId || !(isCodex || records.some((record) => claudeCode.recognises(record)))) {
    throw new FreshcutError(
      "invalid-input",
      "This is not a transcript of Claude Code or Codex. Name one of their .jsonl files.",
    );
  }

  const id = randomUUID();
  const edits = records.map((record): Edit[] =>
    ID_FIELDS.filter(
      (path) => path.reduce<unknown>((value, key) => object(value)[key], record) === oldId,
    ).map((path) => ({ path, text: id })),
  );
  const { sent, unmatched } = await sentTexts(records.flatMap(resultsIn), store);
  for (const [{ line, path }, text] of sent) edits[line]?.push({ path, text });
  const text = lines.map((line, i) => spliceStrings(Buffer.from(line), edits[i] ?? []).toString()).join("\n");
  return { agent: isCodex ? "codex" : "claude", oldId, id, text, replaced: sent.size, unmatched };
}
