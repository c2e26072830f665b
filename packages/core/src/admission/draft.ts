import type { ToolCall } from "../conversation.ts";
import { messageOf } from "../errors.ts";
import type { TokenCounter } from "../estimate-tokens.ts";
import type { OutputKind, Receipt } from "../records/receipt.ts";
import { withoutCodes } from "../reducers/fold/terminal-codes.ts";
import type { Step } from "../reducers/step.ts";
import type { Envelope } from "../text/unwrap.ts";
import { type Check, firstLost } from "./checks.ts";

/** A step must remove this many tokens to be worth a reader's attention. */
const MIN_STEP_TOKENS = 8;

export interface Subject {
  call: ToolCall;
  kind: OutputKind;
  wire: string;
  tokens: number;
  envelope: Envelope;
  /** Absent when there is no way to read the original, which allows only folds. */
  marker?: string;
}

export interface Judges {
  countTokens: TokenCounter;
  checks: readonly Check[];
}

/** An output on its way through the steps. A step that throws or fails a check leaves it as it was. */
export class Draft {
  readonly subject: Subject;
  readonly steps: Receipt["steps"] = [];
  readonly failures: Receipt["failures"] = [];
  lines: readonly string[];
  /** Lines that every step must keep. */
  essential: readonly string[] = [];
  #sent: { text: string; tokens: number };
  readonly #judges: Judges;
  readonly #markerTokens: number;

  constructor(subject: Subject, judges: Judges) {
    this.subject = subject;
    this.lines = subject.envelope.body.split("\n");
    this.#judges = judges;
    this.#markerTokens = subject.marker === undefined ? 0 : judges.countTokens(`${subject.marker}\n`);
    this.#sent = { text: subject.wire, tokens: subject.tokens + this.#markerTokens };
  }

  /** The tokens that would be sent now, marker included. */
  get tokens(): number {
    return this.#sent.tokens;
  }

  /** The shortened result, if it is really smaller with its marker counted. */
  result(): { text: string; tokens: number; steps: Receipt["steps"] } | undefined {
    const [first, ...rest] = this.steps;
    if (!first || this.tokens > this.subject.tokens - MIN_STEP_TOKENS) return undefined;
    return {
      ...this.#sent,
      steps: [{ ...first, savedTokens: first.savedTokens - this.#markerTokens }, ...rest],
    };
  }

  /** Runs a reducer and takes its step if that passes. Returns whether it did. */
  attempt(name: string, reduce: (lines: readonly string[]) => Step | undefined): boolean {
    try {
      const step = reduce(this.lines);
      if (!step) return false;
      const { taken, problems } = this.offer(step);
      for (const problem of problems) this.failures.push({ step: name, problem });
      return taken;
    } catch (error) {
      this.failures.push({ step: name, problem: messageOf(error) });
      return false;
    }
  }

  /** Takes a step if it is smaller and passes every check. One that saves nothing is left, with no problem. */
  offer(step: Step): { taken: boolean; problems: string[] } {
    const { envelope, marker } = this.subject;
    const body = (marker === undefined ? step.lines : [marker, ...step.lines]).join("\n");
    const text = step.wrap?.(body) ?? envelope.wrap(body);
    const tokens = this.#judges.countTokens(text);
    if (!(tokens <= this.tokens - MIN_STEP_TOKENS)) return { taken: false, problems: [] };

    const problems = this.#problemsWith(step, text);
    if (problems.length > 0) return { taken: false, problems };
    this.steps.push({ name: step.name, method: step.method, savedTokens: this.tokens - tokens });
    this.lines = step.lines;
    this.#sent = { text, tokens };
    return { taken: true, problems };
  }

  #problemsWith(step: Step, text: string): string[] {
    const { call, kind, wire, marker } = this.subject;
    const lost = firstLost(this.essential.map(withoutCodes), step.lines.map(withoutCodes));
    const own: Record<string, string | false> = {
      recoverable: step.method !== "fold" && marker === undefined && "there is no way to read the original",
      faithful: !step.isFaithful() && "the text does not follow from the source",
      "keeps-errors": lost !== undefined && `lost ${JSON.stringify(lost.slice(0, 120))}`,
    };
    const verdicts = [
      ...Object.entries(own),
      ...this.#judges.checks.map((check) => [
        check.name,
        check.run({ call, kind, method: step.method, original: wire, text }),
      ]),
    ];
    return verdicts.flatMap(([name, problem]) => (problem ? [`${name}: ${problem}`] : []));
  }
}
