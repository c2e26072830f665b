import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY, megabytesOf } from "./measure.ts";
import { type Rig, startRig } from "./rig.ts";
import { bodyOf, exchange, history } from "./traffic.ts";

const CONVERSATIONS = 64;
const BYTES = 1_000_000;
/** A ping is due four and a half minutes after its request, and useless after five. */
const BEFORE_PING_MS = 240_000;
const LIFETIME_MS = 300_000;
/** Without usage that shows a large cached prompt, no ping would be planned and nothing held. */
const USAGE = { input_tokens: 1, cache_read_input_tokens: BYTES / 4, output_tokens: 0 };

function cachedConversation(): Buffer {
  const body = JSON.parse(bodyOf([...history(BYTES), exchange("log", 20_000)]).toString());
  return Buffer.from(JSON.stringify({ ...body, cache_control: { type: "ephemeral" } }));
}

/** What `--keep-warm` adds to an idle proxy. It then waits for the pings, which show that every conversation was held. */
export async function idleMemory(): Promise<void> {
  let pings = 0;
  const provider = createServer({ keepAliveTimeout: LIFETIME_MS }, (request, response) => {
    void json(request).then((body) => {
      if ((body as { max_tokens: number }).max_tokens === 0) pings++;
      response.end(JSON.stringify({ type: "message", content: [], usage: USAGE }));
    });
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  const { port } = provider.address() as AddressInfo;
  const command = `node "${BINARY}" proxy --port {port} --upstream http://127.0.0.1:${port}`;
  const rigs: Rig[] = [];
  try {
    for (const flags of ["--keep-warm --max-pings 1", ""]) rigs.push(await startRig(`${command} ${flags}`));
    const beforePings = sleep(BEFORE_PING_MS);
    for (let count = 0; count < CONVERSATIONS; count++) {
      const body = cachedConversation();
      await Promise.all(rigs.map((rig) => rig.send(body)));
    }
    const expiredAt = Date.now() + LIFETIME_MS;
    await beforePings;
    const [warm = 0, plain = 0] = rigs.map(({ pid }) => megabytesOf(pid, "VmRSS"));

    while (pings < CONVERSATIONS && Date.now() < expiredAt) await sleep(1000);
    if (pings !== CONVERSATIONS) throw new Error(`${CONVERSATIONS} idle conversations got ${pings} pings.`);
    console.log(
      `${CONVERSATIONS} idle conversations of 1 MB, with --keep-warm: ${(warm - plain).toFixed(0)} MB more (${warm.toFixed(0)} against ${plain.toFixed(0)} MB)`,
    );
  } finally {
    for (const rig of rigs) rig.stop();
    provider.close().closeAllConnections();
  }
}
