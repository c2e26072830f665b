import { existsSync, statSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { readJsonFile, UsageError } from "@freshcut/cli/internal";
import { BUILT_IN_PLANS, type Plan, parsePlan, sampleTasks, usesClock } from "@freshcut/harness/study";
import { object } from "@freshcut/providers/json";

/** The flags that change a plan. */
export interface PlanFlags {
  out: string;
  simulate?: boolean;
  model?: string;
  optimizer?: string;
  method?: string;
  fixtures?: string;
  cases?: number;
}

async function writtenPlan(name: string, { simulate }: PlanFlags, scratch: string): Promise<object> {
  if (Object.hasOwn(BUILT_IN_PLANS, name)) return { name, ...BUILT_IN_PLANS[name] };
  if (name === "tasks" && simulate) return { name, ...(await sampleTasks(scratch)) };
  if (name === "tasks")
    throw new UsageError(
      "Real tasks need a plan file that names the folders, the agent and the verify commands. The sample ones run with --simulate.",
    );
  if (existsSync(name))
    return {
      name:
        basename(name, ".json")
          .replace(/^[^a-z0-9]+|[^\w.-]+/gi, "")
          .slice(0, 60) || "plan",
      ...object(readJsonFile(name)),
    };
  throw new UsageError(
    `"${name}" is neither a file nor a plan. The plans are ${Object.keys(BUILT_IN_PLANS).join(", ")} and tasks.`,
  );
}

/** A built-in plan or a file's, with the flags applied and the tasks' folders resolved. */
export async function loadPlan(name: string, flags: PlanFlags, scratch: string): Promise<Plan> {
  const written = parsePlan(await writtenPlan(name, flags, scratch));
  const { model, optimizer, method, fixtures, cases } = flags;
  const given = Object.entries({ model, optimizer, fixtures, cases, method }).filter(
    ([, value]) => value !== undefined,
  );
  const conditions =
    written.kind === "facts" &&
    written.conditions.map((condition) => ({ ...condition, method: method ?? condition.method }));
  const own = given.filter(([key]) => !(conditions && key === "method"));
  const [misplaced] = own.find(([key]) => !(key in written)) ?? [];
  if (misplaced)
    throw new UsageError(`--${misplaced} does not apply to a ${written.kind} plan. Leave it out.`);
  const plan = parsePlan({ ...written, ...Object.fromEntries(own), ...(conditions && { conditions }) });
  const arms = plan.kind === "facts" ? plan.conditions.flatMap((condition) => condition.arms) : [];
  if (plan.model.startsWith("compatible:") && arms.some(usesClock))
    throw new UsageError(
      "WARM, SWEEP and BOTH need a cache whose lifetime is known, and a compatible: server names none. Give an openai: or anthropic: model.",
    );

  for (const task of plan.kind === "tasks" ? plan.tasks : []) {
    task.folder = resolve(dirname(name), task.folder);
    if (!statSync(task.folder, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`Task ${task.name} has no folder at ${task.folder}. Correct the plan.`);
    if (!relative(task.folder, flags.out).startsWith(".."))
      throw new UsageError(
        `--out is inside the folder of task ${task.name}, which is copied into it. Name another.`,
      );
  }
  return plan;
}
