import { setTimeout as sleep } from "node:timers/promises";
import { startProxyProcess } from "./process.ts";

/** Proxies on one store, which may be killed while clients use them. `random` gives numbers from 0 up to 1. */
export async function startFleet({ size, home, upstream, args = [], random }) {
  const launch = () => startProxyProcess(home, upstream, args);
  const replicas = await Promise.all(Array.from({ length: size }, launch));
  const anyIndex = () => Math.floor(random() * size);
  const logs = [];
  return {
    replicas,
    logs,
    /** Sends to a replica at random, and tries again as an agent does until the status is final. */
    send: async (conversation, headers = {}) => {
      for (let tries = 0; tries < 2000; tries++) {
        const status = await conversation.send(replicas[anyIndex()].origin, headers).catch(() => 503);
        if (status !== 503 && status !== 429) return status;
        await sleep(25);
      }
      throw new Error("No replica answered.");
    },
    killOne: async () => {
      const index = anyIndex();
      logs.push((await replicas[index].stop("SIGKILL")).stderr);
      replicas[index] = await launch();
    },
    stop: async () =>
      void logs.push(
        ...(await Promise.all(replicas.map(async (replica) => (await replica.stop("SIGTERM")).stderr))),
      ),
  };
}
