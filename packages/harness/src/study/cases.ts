import { z } from "zod";
import { type FactCase, factCases } from "./fixtures/fact-cases.ts";
import { type PointerCase, pointerCases } from "./fixtures/pointer-cases.ts";
import { hasPauses, type Plan } from "./plan.ts";

/** A batch's fixtures, with their oracles. */
export interface Cases {
  facts: FactCase[];
  pointers: PointerCase[];
}

const text = z.string();
const file = { name: text, file: text, text };

export const casesSchema: z.ZodType<Cases> = z.object({
  facts: z.array(
    z.object({
      ...file,
      facts: z.array(
        z.object({ question: text, value: z.union([text, z.number()]), source: text, withheld: z.boolean() }),
      ),
    }),
  ),
  pointers: z.array(
    z.object({
      ...file,
      firstEdit: z.object({ old: text, new: text }),
      target: text,
      line: text,
      expected: text,
    }),
  ),
});

export function casesFor(plan: Plan): Cases {
  if (plan.kind === "tasks") return { facts: [], pointers: [] };
  if (plan.kind === "pointers") return { facts: [], pointers: pointerCases(plan.seed).slice(0, plan.cases) };
  const needed = Math.max(plan.cases, ...plan.conditions.map(({ reads }) => reads));
  const facts = factCases(plan.fixtures, plan.seed).slice(0, needed);
  // A sweep keeps the files whose names the recent work mentions, so they cannot all be evidence.log.
  const withOwnName = (fact: FactCase): FactCase => ({ ...fact, file: `${fact.name}.log` });
  return { facts: hasPauses(plan) ? facts.map(withOwnName) : facts, pointers: [] };
}

export function caseNamed<Case extends { name: string }>(cases: readonly Case[], name: string): Case {
  const found = cases.find((candidate) => candidate.name === name);
  if (found) return found;
  throw new Error(`The batch has no fixture named ${name}.`);
}
