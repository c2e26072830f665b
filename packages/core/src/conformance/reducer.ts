import assert from "node:assert/strict";
import { type Admitted, createPruner, type ToolOutput } from "../pruner.ts";
import type { Reducer } from "../reducers/reducer.ts";
import type { ConformanceCase } from "./case.ts";

/** An output that the reducer should shorten. */
export type ReducerSample = Pick<ToolOutput, "tool" | "input" | "output">;

const ODD_TEXTS = ["", "\n\n\n", "\uFEFFnul \0 lone \ud800 crlf \r\n 北京", "{[<".repeat(2000)];
const ODD_INPUTS = [undefined, null, "free-form text", {}];

function admit(reducer: Reducer, sample: ReducerSample): Promise<Admitted> {
  const recovery = (id: string): string => `call read_original with id ${id}`;
  const pruner = createPruner({ reducers: [reducer], recovery, local: false, floorTokens: 0 });
  return pruner.admit({ ...sample, id: "call_conformance" });
}

const CASES: Record<string, (reducer: Reducer, sample: ReducerSample) => Promise<void>> = {
  async "shortens each sample, and passes every check"(reducer, sample) {
    const { receipt } = await admit(reducer, sample);
    assert.deepEqual(receipt.failures, []);
    assert.equal(
      receipt.status,
      "shortened",
      `The sample for ${sample.tool} went on whole: ${receipt.reason}.`,
    );
  },
  async "gives the same text for the same output"(reducer, sample) {
    const first = await admit(reducer, sample);
    const second = await admit(reducer, sample);
    assert.equal(second.text, first.text);
  },
  async "leaves the call as it was"(reducer, sample) {
    const input = structuredClone(sample.input);
    await admit(reducer, { ...sample, input });
    assert.deepEqual(input, sample.input);
  },
  async "does not throw on an output that is cut short or odd, or on odd arguments"(reducer, sample) {
    const texts = [sample.output.slice(0, sample.output.length / 2), ...ODD_TEXTS];
    const cases = [
      ...texts.map((text) => ({ text, input: sample.input })),
      ...ODD_INPUTS.map((input) => ({ text: sample.output, input })),
    ];
    for (const { text, input } of cases) {
      await reducer.reduce({
        text,
        call: { id: "", tool: sample.tool, input },
        kind: "data",
        profile: "balanced",
      });
    }
  },
};

/** The tests for a {@link Reducer}. Give it at least one output that it should shorten. */
export function reducerConformance(reducer: Reducer, samples: readonly ReducerSample[]): ConformanceCase[] {
  return Object.entries(CASES).map(([name, check]) => ({
    name,
    async run() {
      assert.ok(samples.length > 0, "Give reducerConformance at least one sample.");
      for (const sample of samples) await check(reducer, sample);
    },
  }));
}
