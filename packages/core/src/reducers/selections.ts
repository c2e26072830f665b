// Which outputs each selection is for. The choosers and the renderer are in select/.
import type { Draft } from "../admission/draft.ts";
import { describeCall } from "../calls/describe-call.ts";
import type { Limits } from "../policy/profiles.ts";
import type { OutputKind } from "../records/receipt.ts";
import { isNotice } from "../text/notices.ts";
import { dataRows } from "../text/shapes.ts";
import type { PipelineReducer } from "./pipeline-reducer.ts";
import { chooseLogLines } from "./select/choose-log-lines.ts";
import { chooseRows } from "./select/choose-rows.ts";
import { chooseSourceLines } from "./select/choose-source-lines.ts";
import { clipStep } from "./select/clip-lines.ts";
import { selectionStep } from "./select/render.ts";

type Chooser = (draft: Draft, limits: Limits) => Iterable<number> | undefined;

/** Once a user's reducer has chosen lines or moved them, these leave its work alone. */
function reducerOf(name: string, kinds: readonly OutputKind[], choose: Chooser): PipelineReducer {
  return {
    name,
    method: "select",
    kinds,
    reduce(draft, { limits }) {
      const keep = draft.isInPlace ? choose(draft, limits) : undefined;
      return keep && selectionStep(draft.choice, { name, keep, isLog: draft.kind === "log" });
    },
  };
}

export const longLines: PipelineReducer = {
  name: "long-lines",
  method: "select",
  reduce({ kind, call, envelope, lines, essential, choice, isInPlace }, { limits }) {
    const isLog = kind === "log";
    if (!isInPlace || (!isLog && envelope.body.length < limits.longChars)) return undefined;
    const data = (): string[] =>
      isLog && limits.log.keepsData ? [...dataRows(lines)].map((index) => lines[index] ?? "") : [];
    const sought = [...describeCall(call).sought, ...essential.filter(isNotice)];
    const step = clipStep(lines, kind, sought, () => [...essential, ...data()]);
    return step && { ...step, choice: { ...choice, source: step.lines } };
  },
};

export const logLines: PipelineReducer = reducerOf("log-selection", ["log"], ({ lines, choice }, limits) =>
  lines.length >= limits.minLogLines ? chooseLogLines(lines, choice.signals, limits.log) : undefined,
);

export const rows: PipelineReducer = reducerOf(
  "row-selection",
  ["search", "listing"],
  ({ lines }, { maxRows }) => (lines.length > maxRows ? chooseRows(lines, maxRows) : undefined),
);

export const sourceLines: PipelineReducer = reducerOf(
  "source-selection",
  ["source", "diff"],
  ({ lines, call }) => chooseSourceLines(lines, describeCall(call).paths),
);
