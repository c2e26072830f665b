import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { anthropicFormat, responsesFormat } from "@freshcut/providers/internal";
import { startService } from "@freshcut/proxy/internal";
import { expect, onTestFinished, test, vi } from "vitest";
import { cacheProvider } from "#testing/cache-provider";
import { tempFolder } from "#testing/folders";
import { AGENTS, homeFor } from "#testing/installed-agents";
import { start } from "#testing/process";
import { SteppedClock } from "../../apps/proxy/src/doctor/live/stepped-clock.ts";

const FILES = 9;
const HOUR_MS = 3_600_000;
const source = (file) =>
  Array.from(
    { length: 200 },
    (_, n) => `export const rate${file}x${n} = lookUp(${n * 37 + file}, "v${n}");`,
  ).join("\n");

const RESUMES = {
  "Claude Code": ["--continue"],
  "Codex, code mode": ["resume", "--last"],
};

function resultsIn(body) {
  const { entries } = (body.messages ? anthropicFormat : responsesFormat).readRequest(body, {
    path: "",
    headers: {},
  });
  return entries.filter(({ kind }) => kind === "result").map(({ text }) => text);
}

const stubsIn = ({ body }) => resultsIn(body).filter((text) => text.includes("[freshcut removed"));

test.each(Object.entries(RESUMES))(
  "%s goes through a ping and a sweep",
  { timeout: 600_000 },
  async (title, resume) => {
    expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
    const agent = AGENTS[title];
    const clock = new SteppedClock();
    const toRead = Array.from({ length: FILES }, (_, n) => `part${n}.ts`);
    const files = Object.fromEntries(toRead.map((name, n) => [`project/${name}`, source(n)]));
    const upstream = await cacheProvider({
      now: () => clock.now(),
      script: () => (toRead.length > 0 ? agent.read(join(project, toRead.shift())) : { text: "ALL-DONE" }),
    });
    const settings = { home: tempFolder(), upstream: upstream.origin };
    let answered = 0;
    const serve = (more) =>
      startService({ ...settings, ...more }, { pruner: { clock }, observe: () => answered++ });
    let service = await serve({ keepWarm: true, maxPings: 1, sweep: true });
    onTestFinished(() => service.close());
    const { project, options } = homeFor(agent, service.origin, files);

    /** Runs the agent for one user turn, and gives the requests that reached the provider. */
    async function turn(args) {
      const before = upstream.seen.length;
      answered = 0;
      const ended = await start(agent.name, agent.args(args), options).ended;
      expect(ended).toMatchObject({ code: 0, stdout: expect.stringContaining("ALL-DONE") });
      const requests = upstream.seen.slice(before);
      await vi.waitUntil(() => answered >= requests.length, 10_000);
      return requests;
    }

    // Only the last request of the turn is kept warm, and the ping repeats it.
    const last = (await turn([])).at(-1);
    expect(resultsIn(last.body).length).toBeGreaterThanOrEqual(FILES);
    const [{ at, cache }] = await service.store.list("requests", { limit: 1 });
    await clock.runNextTimer();
    await clock.runNextTimer();
    const pings = upstream.seen.filter(({ isPing }) => isPing);
    expect(pings).toMatchObject([{ status: 200, isHit: true }]);
    expect(pings[0].body.messages ?? pings[0].body.input).toEqual(last.body.messages ?? last.body.input);

    // Past the first lifetime, the cache is there only because of the ping, so nothing is swept.
    await clock.goTo(at + cache.lifetimeMs * 1.5);
    const [warm] = await turn(resume);
    expect(warm.isHit).toBe(true);
    expect(resultsIn(warm.body)).toEqual(resultsIn(last.body));

    // Once it has expired, the next user turn is swept, and a tool round follows.
    clock.skip(3 * HOUR_MS);
    toRead.push("part0.ts");
    const [swept, next] = await turn(resume);
    const stubs = stubsIn(swept);
    expect(stubs.length).toBeGreaterThan(2);
    expect(readFileSync(/\/\S+\.txt/.exec(stubs[0])[0], "utf8")).toContain("rate0x199");
    expect(next.isHit).toBe(true);
    expect(resultsIn(next.body).at(-1)).toContain("rate0x199");

    // A new proxy without the flags replays the sweep to the resumed agent.
    await service.close();
    service = await serve({ port: Number(new URL(service.origin).port) });
    const [replayed] = await turn(resume);
    expect(stubsIn(replayed)).toEqual(stubs);
    expect(replayed.isHit).toBe(true);

    expect(upstream.seen.filter(({ status }) => status !== 200)).toEqual([]);
    const records = await service.store.list("requests", { limit: 100 });
    expect(records.filter(({ cache }) => cache?.keptWarmBy === "own")).toHaveLength(1);
    expect(records.flatMap(({ swept }) => swept?.made ?? [])).toMatchObject([{ isWithdrawn: false }]);
    expect(records.filter(({ next }) => next === "changed")).toEqual([]);
  },
);
