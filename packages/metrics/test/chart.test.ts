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

test("the names stand in the order in which the lines end", () => {
  expect(texts(svg).filter((text) => /^O(?:N|FF)$/.test(text))).toEqual(["ON", "OFF"]);
});
