import type { ToolCall } from "@freshcut/core";
import { countTokens } from "@freshcut/providers";
import type { Fact, FactCase } from "./fixtures/fact-cases.ts";
import type { PointerCase } from "./fixtures/pointer-cases.ts";

const RULES = "You are an agent in a small study. Do as the task says, with one tool call in each turn.";

export const COMPACTION_REQUEST =
  "Your context is about to be replaced by a summary. Write it now, and call no tool. Keep which calls you have made, and every fact that stands out, each with its file:line label.";

/** The system prompt, padded to the size of a real agent's. */
export function instructionsOf(promptTokens: number): string {
  const lines = [RULES];
  for (let tokens = countTokens(RULES); tokens < promptTokens; ) {
    const line = `Paragraph ${lines.length} stands in for the guidance and tool descriptions that a coding agent carries. It asks nothing of you.`;
    lines.push(line);
    tokens += countTokens(`${line}\n`);
  }
  return lines.join("\n");
}

function questionsOf(facts: readonly Fact[]): string {
  return [
    ...facts.map(({ question, value }, i) => `q${i + 1} (${typeof value}): ${question}`),
    'Reply with JSON alone, as {"q1":{"value":…,"source":"file.log:12"},…}. A source is the exact label of the line that holds the value. Proposals and drills do not count. Where you do not have a fact, give null.',
  ].join("\n");
}

/** How the user's turn after a pause begins. */
export const AFTER_PAUSE = "I am back. Do not read the files again.";

type Files = readonly [FactCase, ...FactCase[]];

function readingOf(files: Files): string {
  return `Read each of these files once, in order: ${files.map(({ file }) => file).join(", ")}`;
}

/** Read some files, run some steps, and answer the questions about the first file that are not withheld. */
export function factsTask(files: Files, steps: number): string {
  return `${readingOf(files)}\n${workOn(files[0], steps)}`;
}

/** The same as two user turns: the reading before a pause, and the rest after it. */
export function pausedTask(files: Files, steps: number): { before: string; after: string } {
  return {
    before: `${readingOf(files)}\nThen reply READY.`,
    after: `${AFTER_PAUSE}\n${workOn(files[0], steps)}`,
  };
}

function workOn(first: FactCase, steps: number): string {
  return [
    `Then call run_step for each step from 1 to ${steps}.`,
    `Then answer these questions about ${first.file}.`,
    questionsOf(first.facts.filter(({ withheld }) => !withheld)),
  ].join("\n");
}

export function probeTask({ facts }: FactCase, evidence: string): string {
  return `<evidence>\n${evidence}\n</evidence>\nAnswer from that evidence alone.\n${questionsOf(facts)}`;
}

export function pointerTask({ file, firstEdit, target }: PointerCase): string {
  return [
    `1. Read ${file}`,
    `2. Make this edit: ${JSON.stringify(firstEdit)}`,
    "3. Read the file again.",
    `4. In function ${target}, raise the first number on the line that sets the ceiling by 1, with one edit.`,
    "5. Reply DONE.",
  ].join("\n");
}

/** A call as a line of text, for a context that starts again. */
export function callLine({ tool, input }: Pick<ToolCall, "tool" | "input">): string {
  return `You called ${tool} ${JSON.stringify(input)}`;
}
