import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { max, min } from "simple-statistics";
import type { Chart } from "./sheet.ts";
import { SERIES_COLOURS } from "./style.ts";

const WIDTH = 1000;
const BAR_HEIGHT = 26;
const MOST_TICKS = 8;

function bars({ bars: data, unit }: Extract<Chart, { type: "bars" }>): Plot.PlotOptions {
  return {
    height: data.length * BAR_HEIGHT + 50,
    marginLeft: 200,
    marginBottom: 40,
    x: { label: unit, grid: true },
    y: { label: null, domain: data.map(({ label }) => label), tickSize: 0 },
    marks: [Plot.barX(data, { x: "value", y: "label", fill: SERIES_COLOURS[0] }), Plot.ruleX([0])],
  };
}

type Lines = Extract<Chart, { type: "lines" }>;

/** An axis of whole numbers gets no more ticks than it has steps, so that none falls between two. */
function tickCount(points: Lines["points"]): number {
  const places = points.map(({ x }) => x);
  if (!places.every((x): x is number => Number.isInteger(x))) return MOST_TICKS;
  return Math.max(1, Math.min(MOST_TICKS, max(places) - min(places)));
}

function lines({ points, x, y, mark }: Lines): Plot.PlotOptions {
  const series = [...new Set(points.map((point) => point.series))];
  const marks = mark ? [mark] : [];
  const endOf = (name: string): number => points.findLast((point) => point.series === name)?.y ?? 0;
  // The names stand beside the ends of the lines, so they must be in the same order.
  const highestFirst = series.toSorted((a, b) => endOf(b) - endOf(a));
  const legend = highestFirst.map((name, i) =>
    Plot.text([name], {
      frameAnchor: "top-right",
      textAnchor: "start",
      dx: 16,
      dy: i * 18,
      fill: SERIES_COLOURS[series.indexOf(name) % SERIES_COLOURS.length],
    }),
  );
  return {
    height: 280,
    marginTop: 30,
    marginLeft: 70,
    marginRight: 170,
    marginBottom: 45,
    x: { label: x, ticks: tickCount(points) },
    y: { label: y, grid: true },
    color: { domain: series, range: SERIES_COLOURS },
    marks: [
      Plot.ruleY([0]),
      Plot.line(points, { x: "x", y: "y", stroke: "series", marker: points.length < 40 && "dot" }),
      Plot.ruleX(marks, { x: "x", strokeDasharray: "4 4" }),
      Plot.text(marks, { x: "x", text: "label", frameAnchor: "top", textAnchor: "start", dx: 6 }),
      ...legend,
    ],
  };
}

/** A chart as SVG. Its labels are text nodes, so the serializer escapes them. */
export function drawChart(chart: Chart): string {
  if ((chart.type === "bars" ? chart.bars : chart.points).length === 0) return "";
  const { document } = parseHTML("<html></html>");
  const options = chart.type === "bars" ? bars(chart) : lines(chart);
  return String(Plot.plot({ ...options, width: WIDTH, document }));
}
