import { cp, mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Settings } from "@freshcut/cli";
import type { Evidence, TaskRun } from "@freshcut/harness/study";
import type { Prices } from "@freshcut/metrics";
import { type Observed, type Service, startService } from "@freshcut/proxy/internal";
import { runCommand } from "./run-command.ts";

interface Surroundings {
  settings: Settings;
  prices: Prices;
  /** There is a budget, which a request of unknown price would escape. */
  needsPrices: boolean;
}

/** Gives the agent the proxy: as `wrap` does if it is one of those agents, and else by the usual variables. */
function commandFor(
  { agent, task }: TaskRun,
  service: Service,
  cwd: string,
): { command: string | string[]; env: NodeJS.ProcessEnv } {
  const { origin, originals } = service;
  const command =
    typeof agent === "string" ? agent : agent.map((word) => word.replaceAll("{prompt}", () => task.prompt));
  const [program = "", ...args] = typeof command === "string" ? [] : command;
  const launch = service.launch(program, args, cwd);
  const urls = {
    OPENAI_BASE_URL: `${origin}/v1`,
    ANTHROPIC_BASE_URL: origin,
    GOOGLE_GEMINI_BASE_URL: origin,
  };
  return {
    command: launch ? [program, ...launch.args] : command,
    env: {
      ...process.env,
      ...(launch?.env ?? urls),
      TASK_PROMPT: task.prompt,
      TASK_PROXY: origin,
      TASK_ORIGINALS: originals,
    },
  };
}

/** Runs an agent on a fresh copy of a task, through a proxy with a store of its own, and then the verify command. */
export async function runTask(
  run: TaskRun,
  { settings, prices, needsPrices }: Surroundings,
): Promise<Evidence> {
  const home = await realpath(await mkdtemp(join(tmpdir(), "freshcut-")));
  const cwd = join(home, "task");
  const evidence: Evidence = { ms: 0, requests: [], receipts: [], calls: [], answer: "", rates: {} };
  const stop = new AbortController();
  let lastStatus: number | undefined = 200;

  function observe({ record, receipts }: Observed): void {
    evidence.receipts.push(...receipts);
    if (record) lastStatus = record.status;
    if (!record?.status || record.status >= 400) return;
    const { model = "", usage } = record;
    const rates = prices(model);
    evidence.requests.push({ model, usage });
    if (rates) evidence.rates = { ...evidence.rates, [model]: rates };
    try {
      run.onRequest(evidence);
      if (needsPrices && !rates)
        throw new Error(
          `--max-cost cannot hold, since the price of ${model} is unknown; add it with --rates FILE`,
        );
    } catch (error) {
      stop.abort(error);
    }
  }

  try {
    await cp(run.task.folder, cwd, { recursive: true, verbatimSymlinks: true });
    const { upstream, plugins, rates } = settings;
    const service = await startService(
      { home, upstream, plugins, rates },
      { observe, pruner: run.treatment ?? { local: false } },
    );
    const inTime = (): AbortSignal => AbortSignal.timeout(Math.ceil(run.timeoutSeconds * 1000));
    const began = Date.now();
    const timeout = inTime();
    timeout.addEventListener("abort", () => stop.abort());
    let agent: Awaited<ReturnType<typeof runCommand>>;
    try {
      const { command, env } = commandFor(run, service, cwd);
      agent = await runCommand(command, { cwd, env, signal: stop.signal });
    } finally {
      evidence.ms = Date.now() - began;
      await service.close();
    }
    if (stop.signal.aborted && !timeout.aborted) throw stop.signal.reason;
    // An agent that the provider let down has not failed its task, so that run is made again.
    const wasRefused = lastStatus === undefined || lastStatus >= 500 || [401, 403, 429].includes(lastStatus);
    if (wasRefused && !agent.succeeded && !timeout.aborted)
      throw new Error(`the provider's last answer was ${lastStatus ?? "none"}`);
    if (evidence.requests.length === 0) evidence.answer = agent.printed;
    if (timeout.aborted) evidence.answer += "The agent ran out of time.\n";

    const { succeeded, printed } = await runCommand(run.task.verify, {
      cwd,
      env: process.env,
      signal: inTime(),
    });
    return { ...evidence, verified: succeeded, answer: evidence.answer + printed };
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 3 });
  }
}
