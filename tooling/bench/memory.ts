// The peak memory of the proxy and of the service under loads that are large in bytes. It needs Linux.
// An argument picks the loads whose names hold it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPiPlugin } from "../testing/pi-plugin.ts";
import { BINARY, megabytesOf } from "./measure.ts";
import { startProxy } from "./rig.ts";

const [ONLY = ""] = process.argv.slice(2);
const LIMIT_MB = 500;
/** Long enough that every request of a load is waiting for its reply at once. */
const SLOW_REPLY_MS = 20_000;

type Plugin = Awaited<ReturnType<typeof loadPiPlugin>>;

const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

function logOf(name: string, lines: number): string {
  return times(
    lines,
    (i) => `INFO worker_${name}_synchronisation ${i} finished in ${100 + (i % 50)} ms → ok`,
  ).join("\n");
}

function report(load: string, pid: number | undefined, more: string = ""): void {
  const megabytes = Math.round(megabytesOf(pid));
  console.log(`${load}: ${megabytes} MB${more}`);
  if (megabytes === 0 || megabytes >= LIMIT_MB) process.exitCode = 1;
}

function requestWith(name: string, outputs: string[]): Buffer {
  const messages = outputs.flatMap((content, i) => {
    const id = `toolu_00000000_${name}_${i}`;
    return [
      {
        role: "assistant",
        content: [{ type: "tool_use", id, name: "Bash", input: { command: "curl api" } }],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    ];
  });
  return Buffer.from(
    JSON.stringify({ model: "claude-opus-5-6", messages: [{ role: "user", content: "Go." }, ...messages] }),
  );
}

async function throughProxy(
  load: string,
  bodies: Buffer[],
  headers: Record<string, string> = {},
): Promise<void> {
  if (!load.includes(ONLY)) return;
  const proxy = await startProxy(
    `node ${BINARY} proxy --port {port} --upstream {upstream}`,
    (incoming, response) => {
      incoming
        .resume()
        .on("end", () => setTimeout(() => response.end("{}"), bodies.length > 1 ? SLOW_REPLY_MS : 0));
    },
  );
  try {
    const replies = await Promise.all(
      bodies.map((body) => fetch(`${proxy.origin}/v1/messages`, { method: "POST", headers, body })),
    );
    if (replies.some(({ ok }) => !ok)) throw new Error(`The proxy refused a request of: ${load}`);
    report(load, proxy.pid);
  } finally {
    proxy.stop();
  }
}

async function throughService(
  load: string,
  run: (start: () => Promise<Plugin>) => Promise<number>,
): Promise<void> {
  if (!load.includes(ONLY)) return;
  const home = mkdtempSync(join(tmpdir(), "freshcut-bench-"));
  const env = { HOME: home, FRESHCUT_HOME: join(home, ".freshcut") };
  const freshcut = (...args: string[]): string =>
    execFileSync(process.execPath, [BINARY, ...args], { env, cwd: home, stdio: "pipe", encoding: "utf8" });
  try {
    freshcut("enable", "pi", "--yes");
    freshcut("service", "--start");
    const { pid } = JSON.parse(freshcut("status", "--json")).service;
    const script = readFileSync(join(home, ".pi/agent/extensions/freshcut.js"), "utf8");
    const shortened = await run(() => loadPiPlugin(script, home));
    const originals = readdirSync(join(env.FRESHCUT_HOME, "originals/on")).length;
    report(load, pid, `; ${shortened} shortened in time, ${originals} originals written`);
    if (shortened === 0) process.exitCode = 1;
  } finally {
    freshcut("service", "--stop");
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function isShortened(pi: Plugin, output: string): Promise<number> {
  return Number((await pi.run("make", output)) !== output);
}

const longKey = JSON.stringify({ ["k".repeat(180_000)]: times(2600, () => "v".repeat(100)) });
await throughProxy("JSON with one key of 180,000 characters", [requestWith("key", [longKey])]);

const large = times(16, (n) =>
  requestWith(
    `${n}`,
    times(100, (i) => logOf(`${n}_${i}`, 4500)),
  ),
);
await throughProxy("Sixteen requests of 30 MB at once", large);
await throughProxy(
  "Sixteen compressed requests of 30 MB at once",
  large.map((body) => gzipSync(body)),
  { "content-encoding": "gzip" },
);

await throughService("80 plugin conversations of 3.9 MB", async (start) => {
  let shortened = 0;
  for (let n = 0; n < 80; n++) {
    const pi = await start();
    for (let i = 0; i < 13; i++) {
      const id = `toolu_00000000_${n}_${i}`;
      pi.messages.push(
        {
          role: "assistant",
          content: [{ type: "toolCall", id, name: "bash", arguments: { command: `make ${i}` } }],
        },
        { role: "toolResult", toolCallId: id, content: [{ type: "text", text: logOf(`${n}_${i}`, 4500) }] },
      );
    }
    shortened += await isShortened(pi, logOf(`${n}`, 600));
  }
  return shortened;
});

await throughService("156 plugin calls at once", async (start) => {
  const pi = await start();
  const ids = times(156, (n) => `toolu_00000000_${n}`);
  await pi.request(ids.map((id) => ({ type: "toolCall", id, name: "bash", arguments: { command: "make" } })));
  const messages = ids.map((id) => ({
    role: "toolResult",
    toolCallId: id,
    content: [{ type: "text", text: logOf(id, 700) }],
  }));
  const answers = await Promise.all(messages.map((message) => pi.emit("message_end", { message })));
  return answers.filter(Boolean).length;
});
