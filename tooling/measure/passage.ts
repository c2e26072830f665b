import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { text as readText } from "node:stream/consumers";
import type { Entry, ToolCall } from "@freshcut/core";
import { startProxy } from "../bench/rig.ts";
import { chat, type Dialect, messages, newSetup, responses } from "./dialects.ts";

/** The way through a proxy to a provider on loopback. */
export interface Passage {
  /**
   * Sends a request, and gives the one that reached the provider. The provider answers with `said`,
   * since a proxy may check that the next request holds the reply that it relayed.
   */
  send(dialect: Dialect, body: object, said: readonly Entry[]): Promise<object>;
  stop(): void;
}

export async function openPassage(command: string): Promise<Passage> {
  const arrivals: string[] = [];
  let nextReply: readonly Entry[] = [];
  const proxy = await startProxy(command, (incoming, response) => {
    const { pathname } = new URL(incoming.url ?? "", "http://127.0.0.1");
    const dialect = [messages, responses, chat].find(({ path }) => path === pathname);
    const answer = (body: string): void => {
      if (dialect) arrivals.push(body);
      response.writeHead(dialect ? 200 : 404, { "content-type": "application/json" });
      response.end(JSON.stringify(dialect?.reply(nextReply) ?? {}));
    };
    readText(incoming).then(answer, () => response.destroy());
  });
  return {
    stop: () => proxy.stop(),
    async send({ path, headers }, body, said) {
      nextReply = said;
      const outgoing = request(proxy.origin + path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        // A proxy may close an idle connection while tokens are counted here, so none is kept.
        agent: false,
      });
      outgoing.end(JSON.stringify(body));
      const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
      const answer = await readText(reply);
      if (reply.statusCode !== 200) throw new Error(`The proxy answered ${reply.statusCode}: ${answer}`);
      const arrived = arrivals.splice(0).at(-1);
      if (arrived === undefined) throw new Error("The proxy answered, but nothing reached {upstream}.");
      return JSON.parse(arrived) as object;
    },
  };
}

/** All that a request shows the model, with the tools' definitions first. */
export function entriesOf({ format, path }: Dialect, body: { tools?: unknown }): Entry[] {
  const tools = JSON.stringify(body.tools ?? [], (key, value: unknown) =>
    key === "cache_control" ? undefined : value,
  );
  return [{ kind: "system", text: tools }, ...format.readRequest(body, { path, headers: {} }).entries];
}

/** Sends one fresh output in a conversation of its own, and gives the text that reached the provider. */
export async function sendOutput(
  passage: Passage,
  call: Omit<ToolCall, "id">,
  text: string,
): Promise<string> {
  const id = `toolu_${randomUUID()}`;
  const entries: Entry[] = [
    { kind: "user", text: "Run it and tell me what you find." },
    { kind: "call", call: { ...call, id } },
    { kind: "result", id, text },
  ];
  const body = messages.request(entries, newSetup([call.tool, "Read"]));
  const arrived = await passage.send(messages, body, [{ kind: "model", text: "Done." }]);
  return entriesOf(messages, arrived)
    .flatMap((entry) => (entry.kind === "result" ? entry.text : []))
    .join("\n");
}
