import type { Entry } from "@freshcut/core";
import { claudeCode as known } from "@freshcut/core/internal";
import { anthropicFormat, contentText } from "@freshcut/providers/internal";
import { type JsonObject, object, objects, string } from "@freshcut/providers/json";
import type { Reader } from "../reader.ts";
import { entriesIn, Recorder } from "../recorder.ts";
import type { Link, RecordedRequest, Transcript } from "../transcript.ts";

/** Older versions padded line numbers. A saving on that is one that nobody would get today. */
function asSentToday(entry: Entry): Entry {
  return entry.kind === "result" ? { ...entry, text: entry.text.replace(/^ *(\d+)→/gm, "$1\t") } : entry;
}

/** Newer versions record what the model was shown. Older ones leave it in a field of the attachment. */
function attachmentText({ attachment, rendered }: JsonObject): string | undefined {
  if (rendered)
    return objects(rendered)
      .map(({ content }) => contentText(content))
      .join("\n");
  const { type, prompt, snippet, content } = object(attachment);
  if (type === "hook_success" || type === "hook_system_message") return undefined;
  return contentText(
    prompt ?? snippet ?? object(object(content).file).content ?? object(content).content ?? content,
  );
}

/** The main conversation, or one sub-agent. */
class Branch extends Recorder {
  /** A reply is written one block to a line, and results may come between its lines. */
  readonly #replies = new Map<string, RecordedRequest | undefined>();
  readonly #heads = new Map<unknown, Link | undefined>();

  take(line: JsonObject): void {
    this.setTime(line.timestamp);
    const message = object(line.message);
    const isSpoken = line.type === "user" || line.type === "assistant";
    if (line.subtype === "compact_boundary" || line.isCompactSummary) {
      this.compact();
      this.#heads.clear();
    }
    if (line.type === "assistant" && message.model !== "<synthetic>") this.#takeReply(line, message);
    else if (line.type === "user") this.#takeInput(line, message);
    else if (line.type === "attachment") this.say("system", attachmentText(line));
    const isAside = !isSpoken && line.type !== "attachment" && this.#heads.has(line.parentUuid);
    if (line.uuid) this.#heads.set(line.uuid, isAside ? this.#heads.get(line.parentUuid) : this.head);
  }

  #takeReply(line: JsonObject, message: JsonObject): void {
    const key = JSON.stringify([message.id ?? line.uuid, line.requestId]);
    this.open = this.#replies.get(key);
    const entries = entriesIn(anthropicFormat, { messages: [{ ...message, role: "assistant" }] });
    this.add(entries, { model: string(message.model), usage: anthropicFormat.readReply(message, {}).usage });
    this.#replies.set(key, this.open);
    const request = this.#replies.get(key);
    if (request && line.isSidechain) request.isSubAgent = true;
  }

  #takeInput(line: JsonObject, message: JsonObject): void {
    const entries = entriesIn(anthropicFormat, { messages: [{ ...message, role: "user" }] });
    const isPrompt = !line.isMeta && entries.every(({ kind }) => kind !== "result");
    if (isPrompt && this.#heads.has(line.parentUuid)) this.#rewindTo(this.#heads.get(line.parentUuid));
    this.add(entries.map(asSentToday));
  }

  /** Parallel results are siblings in the tree too, so it is a rewind only if a reply is left behind. */
  #rewindTo(target: Link | undefined): void {
    for (let link = target; link; link = link.before) if (link === this.requests.at(-1)?.reply) return;
    this.head = target;
  }
}

/** Unless told otherwise, Claude Code asks for an hour's cache only in a subscription's main conversation. */
function loginOf({ requests }: Branch): Transcript["login"] {
  if (requests.some(({ usage }) => usage?.cacheWriteLong)) return "subscription";
  return requests.some(({ usage }) => usage?.cacheWrite) ? "key" : undefined;
}

export const claudeCode: Reader = {
  agent: known.id,
  recognises: (line) =>
    "parentUuid" in line || "leafUuid" in line || (line.type === "assistant" && "message" in line),
  read(lines) {
    const main = new Branch();
    const branches = new Map<unknown, Branch>();
    for (const line of lines) {
      if (line.uuid && branches.has(line.uuid)) continue;
      const parent = branches.get(line.parentUuid) ?? branches.get(line.agentId);
      const branch = line.isSidechain ? (parent !== main && parent) || new Branch() : main;
      if (line.uuid) branches.set(line.uuid, branch);
      if (line.isSidechain && line.agentId) branches.set(line.agentId, branch);
      branch.take(line);
    }
    const all = [...new Set([main, ...branches.values()])];
    return [{ branches: all.map(({ requests }) => requests), login: loginOf(main) }];
  },
};
