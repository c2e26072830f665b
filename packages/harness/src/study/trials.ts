import { Dice } from "./fixtures/dice.ts";
import { TOPICS } from "./fixtures/topics.ts";
import { ARMS, type Condition, type Plan } from "./plan.ts";

/** One conversation of a plan. */
export interface Trial {
  /** Also the name of its checkpoint. */
  id: string;
  /** Its settings. */
  condition: Condition;
  /** The case, or the task. */
  subject: string;
  /** Trials with the same one are compared. */
  pair: string;
  /** What is done to its outputs. */
  arm: (typeof ARMS)[number];
}

export function conditionsOf(plan: Plan): Condition[] {
  if (plan.kind === "facts") return plan.conditions;
  const unused = { reads: 1, steps: 0, compactAt: Number.MAX_SAFE_INTEGER };
  return plan.kind === "pointers"
    ? [
        {
          ...unused,
          name: "pointers",
          arms: ["OFF", "ON", "DAMAGED"],
          method: "local",
          optimizerEffort: "low",
        },
      ]
    : [
        {
          ...unused,
          name: "tasks",
          arms: ["OFF", "ON"],
          method: plan.method,
          optimizerEffort: plan.optimizerEffort,
        },
      ];
}

/** A closed-book probe is one request, with no tools. */
export function isProbe(plan: Plan, { arm }: Pick<Trial, "arm">): boolean {
  return plan.kind === "facts" && (arm === "ADMITTED" || arm === "RAW" || arm === "DAMAGED");
}

/** Every conversation of a plan, in the order in which they run. Tasks are shuffled by pair, and within each pair. */
export function trialsOf(plan: Plan): Trial[] {
  const dice = new Dice(plan.seed);
  const inOrder = <Item>(items: Item[]): Item[] => (plan.kind === "tasks" ? dice.shuffled(items) : items);
  const pairs =
    plan.kind === "tasks"
      ? plan.tasks.flatMap(({ name }) =>
          Array.from({ length: plan.repeats }, (_, i) => ({ subject: name, pair: `${name}-${i + 1}` })),
        )
      : Object.keys(TOPICS)
          .slice(0, plan.cases)
          .map((name) => ({ subject: name, pair: name }));
  return conditionsOf(plan).flatMap((condition) =>
    inOrder(pairs).flatMap(({ subject, pair }) =>
      inOrder(ARMS.filter((arm) => condition.arms.includes(arm))).map((arm) => ({
        id: `${condition.name}+${pair}+${arm}`,
        condition,
        subject,
        pair,
        arm,
      })),
    ),
  );
}
