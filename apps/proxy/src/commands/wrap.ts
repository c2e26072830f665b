import type { Settings } from "@freshcut/cli";
import { pricesOf, savingSentence, say, shellQuote, UsageError } from "@freshcut/cli/internal";
import { LiveTally } from "@freshcut/metrics";
import which from "which";
import { AGENTS } from "../agents/agents.ts";
import { runChild } from "../agents/run-child.ts";
import { startService } from "../service.ts";

/** What was typed: the agent, the arguments for it, and those of Freshcut's flags that a resumed conversation needs. */
interface Invocation {
  name: string;
  args: string[];
  flags: string[];
}

export async function wrap({ name, args, flags }: Invocation, settings: Settings): Promise<void> {
  const command = await which(name, { nothrow: true });
  if (!command) throw new UsageError(`${name} is not on PATH. Install it, or see \`freshcut doctor\`.`);

  const tally = new LiveTally(await pricesOf(settings));
  // The agent has the terminal, so later ones wait until it ends.
  const notices: string[] = [];
  let conversation: string | undefined;
  const service = await startService(settings, {
    project: process.cwd(),
    onNotice: (notice) => notices.push(notice),
    onPing: (record) => tally.addRequest(record),
    observe({ record, admitted, conversationHint }) {
      if (record) tally.addRequest(record);
      for (const attempt of admitted.receipts.flatMap(({ attempts }) => attempts)) tally.addAttempt(attempt);
      if (admitted.results.length > 0 || conversation === undefined) conversation = conversationHint;
    },
  });

  for (const notice of notices.splice(0)) say(notice);
  try {
    process.exitCode = await runChild(
      command,
      service.launch(name, args, process.cwd()) ?? { env: {}, args },
    );
  } finally {
    await service.close();
  }

  for (const notice of notices) say(notice);
  if (tally.requests + tally.requestsWithoutUsage === 0) {
    return say(
      `No request reached Freshcut, so nothing was shortened. If ${name} did talk to a model, it used a provider or a login that Freshcut does not route.`,
    );
  }
  const resume = [
    "freshcut",
    "wrap",
    name,
    ...flags,
    "--",
    ...(AGENTS.get(name)?.resume(conversation) ?? []),
  ];
  say(`${savingSentence(tally)}\nResume it only through Freshcut: ${resume.map(shellQuote).join(" ")}`);
}
