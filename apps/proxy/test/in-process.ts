import { createPruner } from "@freshcut/core";
import { onTestFinished } from "vitest";
import { recovery } from "#testing/samples";
import { provider } from "#testing/servers";
import { startProxy } from "../src/index.ts";

/** A proxy in this process, in front of a loopback provider. Both last for one test. */
export async function proxied({ answer, pruner = createPruner({ recovery }), ...options } = {}) {
  const upstream = await provider(answer);
  const proxy = await startProxy({ pruner, upstream: upstream.origin, ...options });
  onTestFinished(() => {
    upstream.close();
    return proxy.close();
  });
  const metrics = async () => (await fetch(`${proxy.origin}/_freshcut/metrics`)).text();
  return { ...proxy, upstream, pruner, metrics };
}
