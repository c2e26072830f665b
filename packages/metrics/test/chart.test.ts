import { expect, test } from "vitest";
import { drawChart } from "../src/pages/chart.ts";

const line = (series, slope) => [1, 2, 3].map((x) => ({ series, x, y: 100 * slope * x }));
const svg = drawChart({
  type: "lines",
  x: "request",
  y: "dollars",
  points: [...line("OFF", 1), ...line("ON", 2)],
});
const texts = (markup) => [...markup.matchAll(/>([^<>]+)<\/text>/g)].map(([, text]) => text);

test("an axis of whole numbers has no tick between them", () => {
  expect(texts(/aria-label="x-axis tick label".*?<\/g>/s.exec(svg)[0]).map(Number)).toEqual([1, 2, 3]);
  expect(texts(svg)).toContain("2");
});

test("each name in the legend has its own line's colour", () => {
  const colourOf = (name) => new RegExp(`color: ([^"]+)">● ${name}<`).exec(svg)[1];
  const lines = [...svg.matchAll(/<path d="[^"]*,([\d.]+)"[^>]* stroke="(var[^"]+)"/g)].slice(0, 2);
  const [upper, lower] = lines.toSorted((a, b) => a[1] - b[1]).map(([, , colour]) => colour);
  expect([upper, lower]).toEqual([colourOf("ON"), colourOf("OFF")]);
  expect(upper).not.toBe(lower);
});
