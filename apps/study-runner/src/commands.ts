/**
 * The study commands. Each loads its code when it runs, so that `--help` stays quick.
 * @module @freshcut/study-runner/commands
 */
import { htmlOption, positiveInteger, settingsOf, withSettings } from "@freshcut/cli/commands";
import { type Command, InvalidArgumentError, Option } from "commander";

function dollars(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give dollars as a number above zero, such as 2.50.");
}

/** Adds `study run`, `study audit` and `study report` to the program. */
export function addStudyCommands(program: Command): void {
  const study = program.command("study").description("measure cost and retention in paired conversations");

  withSettings(study.command("run"), "prices")
    .description("run a plan as a sealed batch, or go on with one")
    .argument(
      "<plan>",
      "effort, horizon, horizon-no-effort, multi-output, multi-output-no-effort, compaction, pricier-main, pointers, pauses, tasks, or a JSON file",
    )
    .requiredOption("--out <dir>", "the batch's folder")
    .option("--simulate", "use a scripted model on loopback, with no key; a plan's own commands still run")
    .option("--model <provider:model>", "the main model")
    .option("--model-url <url>", "its base URL")
    .option("--optimizer <provider:model>", "the optimizer's model")
    .option("--optimizer-url <url>", "its base URL")
    .option("--upstream <origin>", "where the proxy sends an agent's requests, in a tasks plan")
    .addOption(
      new Option("--method <name>", "how the ON arm shortens").choices(["local", "select", "summarize"]),
    )
    .addOption(new Option("--fixtures <set>", "the fact cases").choices(["standard", "hard"]))
    .option("--cases <n>", "only the first cases, of 8", positiveInteger)
    .option("--max-cost <dollars>", "stop once the batch has cost this much", dollars)
    .option("--yes", "agree to the estimated cost")
    .option("--json", "print JSON")
    .action(async (plan, options, command) => {
      const { run } = await import("./run.ts");
      await run(plan, { ...options, version: program.version() }, await settingsOf(command));
    });

  study
    .command("audit")
    .description("recompute a batch's hashes, grades and figures, and name whatever differs")
    .argument("<dir>")
    .option("--json", "print JSON")
    .action(async (folder, options) => {
      const { audit } = await import("./review.ts");
      await audit(folder, options);
    });

  study
    .command("report")
    .description("print the report of one or more batches as Markdown")
    .argument("<dirs...>")
    .option("--json", "print JSON")
    .addOption(htmlOption("freshcut-study.html"))
    .action(async (folders, options) => {
      const { report } = await import("./review.ts");
      await report(folders, options);
    });
}
