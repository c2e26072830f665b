import { sumOf } from "@freshcut/metrics/internal";
import { type Chart, format } from "@freshcut/metrics/pages";
import type { StudyComparison, StudyPair } from "./report.ts";

export const passedOf = ({ pairs }: StudyComparison): StudyPair[] =>
  pairs.filter(({ failures }) => failures.length === 0);

/** The mean cost so far after each request, with the optimizer paid before the second. */
function curveOf(pairs: readonly StudyPair[], side: "off" | "on"): number[] {
  return Array.from(
    { length: Math.max(0, ...pairs.map((pair) => pair[side].requests)) },
    (_, i) =>
      sumOf(
        pairs,
        ({ [side]: arm }) => sumOf(arm.requestUsd.slice(0, i + 1), Number) + (i > 0 ? arm.optimizerUsd : 0),
      ) / pairs.length,
  );
}

/** The request from which the treated arm has cost less than OFF, and stays so. */
function cheaperFrom(pairs: readonly StudyPair[]): number | undefined {
  const off = curveOf(pairs, "off");
  const on = curveOf(pairs, "on");
  const after = (curve: number[], i: number): number => curve[i] ?? curve.at(-1) ?? 0;
  const isCheaper = Array.from(
    { length: Math.max(off.length, on.length) },
    (_, i) => after(on, i) < after(off, i),
  );
  return isCheaper.at(-1) ? isCheaper.lastIndexOf(false) + 2 : undefined;
}

/** When the treatment has paid for itself, as a sentence. There is none without a passed pair and its prices. */
export function breakEvenInWords(comparison: StudyComparison): string | undefined {
  const { arm, summary } = comparison;
  if (!Number.isFinite(summary.savedPct)) return undefined;
  const pairs = passedOf(comparison);
  const from = cheaperFrom(pairs);
  if (from !== undefined)
    return `${arm} breaks even at request ${from}, and has cost less than OFF from then on.`;

  const never = `${arm} has not broken even by its last request`;
  const later = sumOf(pairs, ({ on }) => on.optimizerUsd) / sumOf(pairs, ({ meanD }) => meanD);
  const request = 1 + Math.ceil(later);
  return Number.isFinite(request) && request > curveOf(pairs, "on").length
    ? `${never}; at its mean saving so far it would at about request ${format.count(request)}.`
    : `${never}.`;
}

export function costCurves(comparison: StudyComparison): Chart {
  const pairs = passedOf(comparison);
  const from = cheaperFrom(pairs);
  const points = (series: string, side: "off" | "on") =>
    curveOf(pairs, side).flatMap((y, i) => (Number.isFinite(y) ? { series, x: i + 1, y } : []));
  return {
    type: "lines",
    x: "request",
    y: "dollars so far, mean of the pairs",
    points: [...points("OFF", "off"), ...points(comparison.arm, "on")],
    mark: from !== undefined && from > 1 ? { x: from, label: "break-even" } : undefined,
  };
}
