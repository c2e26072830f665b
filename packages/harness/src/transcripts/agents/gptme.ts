import type { Entry, ToolCall } from "@freshcut/core";
import { parseJson, tokenCount } from "@freshcut/providers/internal";
import { object, string } from "@freshcut/providers/json";
import type { Reader } from "../reader.ts";
import { Recorder } from "../recorder.ts";

const NATIVE_CALL = /^@([\w.-]+)\(([^)\n]*)\): (\{[\s\S]*?\})$/gm;
const FENCED_CALL =
  /^(`{3,})(shell|ipython|tmux|read|save|append|patch|morph|gh|browser)(?: (.*))?\n([\s\S]*?)^\1$/gm;
const XML_CALL = /<(shell|ipython)>\n?([\s\S]*?)<\/\1>/g;

/** A reply holds its calls in its text, in one of three notations. Only the first has ids. */
function callsIn(text: string): ToolCall[] {
  const inputOf = (tool: string, body: string, path?: string): object =>
    tool === "shell" ? { command: body.trim() } : { path, content: body };
  return [
    ...[...text.matchAll(NATIVE_CALL)].map(([, tool = "", id = "", json = ""]) => ({
      id,
      tool,
      input: parseJson(json) ?? json,
    })),
    ...[...text.matchAll(FENCED_CALL)].map(([, , tool = "", path, body = ""]) => ({
      id: "",
      tool,
      input: inputOf(tool, body, path),
    })),
    ...[...text.matchAll(XML_CALL)].map(([, tool = "", body = ""]) => ({
      id: "",
      tool,
      input: inputOf(tool, body),
    })),
  ];
}

/** A tool's output is a system message that has a call's id, or that follows a reply with calls. */
export const gptme: Reader = {
  agent: "gptme",
  recognises: (line) => line.role === "system" && typeof line.content === "string" && "timestamp" in line,
  read(lines) {
    const recorder = new Recorder();
    let unanswered = 0;
    for (const { role, content, call_id: id, pinned, hide, metadata, timestamp } of lines) {
      recorder.setTime(timestamp);
      const text = string(content) ?? "";
      if (role === "assistant") {
        const calls = callsIn(text).map((call): Entry => ({ kind: "call", call }));
        const { model, usage = metadata } = object(metadata);
        const counts = object(usage);
        const [uncached = 0, cacheRead = 0, cacheWrite = 0, output] = [
          counts.input_tokens,
          counts.cache_read_tokens,
          counts.cache_creation_tokens,
          counts.output_tokens,
        ].map(tokenCount);
        const prose = [NATIVE_CALL, FENCED_CALL, XML_CALL].reduce(
          (rest, pattern) => rest.replace(pattern, ""),
          text,
        );
        recorder.open = undefined;
        recorder.add([{ kind: "model", text: prose }, ...calls], {
          model: string(model),
          usage: { input: uncached + cacheRead + cacheWrite, cacheRead, cacheWrite, output },
        });
        unanswered = calls.length;
      } else if (role === "system" && !pinned && (id || (!hide && unanswered-- > 0))) {
        recorder.add([{ kind: "result", id: string(id) ?? "", text }]);
      } else if (role === "system" || role === "user") {
        recorder.say(role, text);
        if (role === "user") unanswered = 0;
      }
    }
    return [{ branches: [recorder.requests] }];
  },
};
