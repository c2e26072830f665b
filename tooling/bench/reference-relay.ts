// The least that any such proxy must do: parse the body, hash the results, and for a fresh one count it and sync one file.
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { Agent, createServer, request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { countTokens } from "@freshcut/providers";

const [port, upstream] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });
const seen = new Set<string>();

async function admit(body: Buffer): Promise<void> {
  const { messages } = JSON.parse(body.toString()) as {
    messages: { content: { tool_use_id?: string; content?: string }[] }[];
  };
  for (const message of messages) {
    const { tool_use_id: id, content = "" } = message.content[0] ?? {};
    if (id === undefined) continue;
    const key = createHash("sha256").update(id).update(content).digest("hex");
    if (!seen.has(key) && message === messages.at(-1)) {
      countTokens(content);
      await writeFile(join(process.env.HOME ?? "", key), content, { flush: true });
    }
    seen.add(key);
  }
}

createServer((incoming, response) => {
  void buffer(incoming).then(async (body) => {
    await admit(body);
    request(`${upstream}${incoming.url}`, { method: "POST", agent }, (reply) => reply.pipe(response)).end(
      body,
    );
  });
}).listen(Number(port), "127.0.0.1");
