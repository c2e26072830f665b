import { sumOf } from "@freshcut/metrics/internal";
import type { Chart } from "@freshcut/metrics/pages";
import type { StudyComparison, StudyPair } from "./report.ts";

export const passedOf = ({ pairs }: StudyComparison): StudyPair[] =>
  pairs.filter(({ failures }) => failures.length === 0);

/** The mean cost so far after each request, with the optimizer paid before the second. */
export function costCurves(comparison: StudyComparison): Chart {
  const pairs = passedOf(comparison);
  const curve = (side: "off" | "on"): number[] =>
    Array.from(
      { length: Math.max(0, ...pairs.map((pair) => pair[side].requests)) },
      (_, i) =>
        sumOf(
          pairs,
          ({ [side]: arm }) => sumOf(arm.requestUsd.slice(0, i + 1), Number) + (i > 0 ? arm.optimizerUsd : 0),
        ) / pairs.length,
    );
  const [off, on] = [curve("off"), curve("on")];
  const even = on.findLastIndex((cost, i) => cost >= (off[i] ?? off.at(-1) ?? 0)) + 1;
  const points = (series: string, costs: number[]) =>
    costs.flatMap((y, i) => (Number.isFinite(y) ? { series, x: i + 1, y } : []));
  return {
    type: "lines",
    x: "request",
    y: "dollars so far, mean of the pairs",
    points: [...points("OFF", off), ...points(comparison.arm, on)],
    mark: even > 0 && even < on.length ? { x: even + 1, label: "break-even" } : undefined,
  };
}
