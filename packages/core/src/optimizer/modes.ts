import { z } from "zod";
import { note } from "../markers/notes.ts";
import type { OutputKind } from "../records/receipt.ts";
import { selectionStep } from "../reducers/select/render.ts";
import { type Choice, type Step } from "../reducers/step.ts";
import { checkSummary } from "./check-summary.ts";

/** What a reply comes to, before the checks that every method passes. */
export type Reading = { step: Step } | { status: "unchanged" | "rejected" | "malformed"; problems: string[] };

/** One way to put an output to a model, and to read its answer. */
export interface Mode {
  schema: Record<string, unknown>;
  show(choice: Choice): string;
  read(reply: string, choice: Choice, kind: OutputKind): Reading;
}

const decision = z.enum(["compact", "unchanged"]);

/** The schema that providers get. Strict modes refuse keywords beyond the plainest. */
export function wireSchema(schema: z.ZodType): Record<string, unknown> {
  const json = JSON.stringify(z.toJSONSchema(schema), (key, value) =>
    /^(?:\$schema|minimum|maximum)$/.test(key) ? undefined : value,
  );
  return JSON.parse(json);
}

/** Reads a reply as JSON of a schema. Some servers put it in a code fence. */
export function parseReply<Answer>(
  schema: z.ZodType<Answer>,
  reply: string,
): { answer: Answer } | { problem: string } {
  try {
    const { data, error } = schema.safeParse(JSON.parse(reply.trim().replace(/^```(?:json)?\n|\n```$/g, "")));
    return error
      ? { problem: `${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}` }
      : { answer: data };
  } catch {
    return { problem: "the reply is not JSON" };
  }
}

function mode<Answer extends { decision: z.infer<typeof decision> }>(
  schema: z.ZodType<Answer>,
  show: Mode["show"],
  compact: (answer: Answer, choice: Choice, kind: OutputKind) => Step | string[],
): Mode {
  return {
    get schema() {
      return wireSchema(schema);
    },
    show,
    read(reply, choice, kind) {
      const parsed = parseReply(schema, reply);
      if ("problem" in parsed) return { status: "malformed", problems: [parsed.problem] };
      if (parsed.answer.decision === "unchanged") return { status: "unchanged", problems: [] };
      const made = compact(parsed.answer, choice, kind);
      return Array.isArray(made) ? { status: "rejected", problems: made } : { step: made };
    },
  };
}

const shownLines = ({ source, keep }: Choice): string[] => source.filter((_, index) => keep.has(index));

const select = mode(
  z.object({ decision, ranges: z.array(z.object({ first: z.int(), last: z.int() })) }),
  ({ source, keep }) =>
    source.flatMap((line, index) => (keep.has(index) ? `${index + 1}|${line}` : [])).join("\n"),
  ({ ranges }, choice, kind) => {
    const { source, keep } = choice;
    const wrong = ranges.find(({ first, last }) => first < 1 || last < first || last > source.length);
    if (wrong) return [`ranges: ${wrong.first}-${wrong.last} is not within 1-${source.length}`];
    const named = [...keep].filter((index) =>
      ranges.some(({ first, last }) => index >= first - 1 && index < last),
    );
    if (named.length === 0) return ["ranges: it chose no line"];
    return selectionStep(choice, { name: "optimizer-selection", keep: named, isLog: kind === "log" });
  },
);

const summarize = mode(
  z.object({ decision, text: z.string() }),
  (choice) => shownLines(choice).join("\n"),
  ({ text }, choice) => {
    if (text.trim() === "") return ["text: it is empty"];
    const lines = text.trim().split("\n");
    const problems = checkSummary(lines, choice.source, shownLines(choice));
    if (problems.length > 0) return problems;
    const { size } = choice.signals.repeats;
    const count = choice.source.length - Number(choice.source.at(-1) === "");
    const heading = note(
      `${choice.isNumbered ? `lines 1-${count}` : `${count} lines`} summarized by a model${size > 0 ? `, ${size} repeating an error below` : ""}`,
    );
    return {
      name: "optimizer-summary",
      method: "summarize",
      lines: [heading, ...lines],
      says: "a model summarized this",
      // It was checked as it stands, labels and all.
      isLast: true,
      isFaithful: () => problems.length === 0,
    };
  },
);

export const MODES: Record<"select" | "summarize", Mode> = { select, summarize };
