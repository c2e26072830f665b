import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { type Receipt } from "@freshcut/core";
import { resultId } from "@freshcut/core/internal";
import { object, objects, string } from "@freshcut/providers/json";
import { listen } from "./server/listen.ts";
import { startService } from "./service.ts";

/** A conversation through the real proxy and a real store, with a provider on loopback that only listens. */
export interface Rehearsal {
  /** A folder that is removed at the end. */
  folder: string;
  /** Adds a shell call and its output, and sends the conversation. */
  send(
    this: void,
    command: string,
    output: string,
  ): Promise<{ arrived: string[]; receipt?: Receipt; original: string }>;
}

export async function rehearse<Result>(work: (rehearsal: Rehearsal) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "freshcut-"));
  const provider = createServer(
    (request, response) => void json(request).then((body) => response.end(JSON.stringify(body))),
  );
  try {
    const service = await startService({ home: folder, upstream: await listen(provider, 0, "127.0.0.1") });
    const messages: object[] = [{ role: "user", content: "Fix the failing test." }];
    const send: Rehearsal["send"] = async (command, output) => {
      const id = `call_${randomUUID()}`;
      messages.push(
        {
          role: "assistant",
          tool_calls: [
            { id, type: "function", function: { name: "bash", arguments: JSON.stringify({ command }) } },
          ],
        },
        { role: "tool", tool_call_id: id, content: output },
      );
      const reply = await fetch(`${service.origin}/v1/chat/completions`, {
        method: "POST",
        body: JSON.stringify({ messages }),
      });
      if (!reply.ok) throw new Error(`The proxy answered ${reply.status}: ${await reply.text()}`);
      const echoed = objects(object(await reply.json()).messages);
      return {
        arrived: echoed.flatMap(({ role, content }) => (role === "tool" ? (string(content) ?? []) : [])),
        receipt: await service.store.get("receipts", resultId(id, output)),
        original: service.store.pathOf(resultId(id, output)),
      };
    };
    return await work({ folder, send }).finally(() => service.close());
  } finally {
    provider.close();
    await rm(folder, { recursive: true, force: true });
  }
}
