import { expect, test } from "vitest";
import { FOLDERS, PREAMBLES, titleAndProject } from "./about.ts";

const titleOf = (...texts) => titleAndProject(texts.map((text) => ({ kind: "user", text }))).title;

test.each(Object.entries(FOLDERS))("the %s form names the project", (_name, { example }) => {
  expect(titleAndProject([{ kind: "system", text: `${example}\nmore` }]).project).toBe("shop");
});

test.each(Object.entries(PREAMBLES))("the %s preamble is no title", (_name, { example }) => {
  expect(titleOf(example, "Fix it")).toBe("Fix it");
});

test("an agent's tags are skipped, and a user's HTML stays", () => {
  const context = "<environment_context>\n<cwd>/a</cwd>\n</environment_context>";
  expect(titleOf(context, "<system-reminder>x</system-reminder>\n<b>Fix</b>\nit")).toBe("<b>Fix</b> it");
});

test("a title is masked before it is cut, and is cut between characters", () => {
  expect(titleOf(`${"a".repeat(105)} sk-ant-api03-hunter2hunter2`)).toBe(`${"a".repeat(105)} sk-***`);
  expect(titleOf(`a${"😀".repeat(200)}`)).toBe(`a${"😀".repeat(119)}…`);
});

test.each([
  ["Log in with password = hunter2 and go", "Log in with password = *** and go"],
  [
    "Post to https://hooks.slack.com/services/T0000/B0000/hunter2hunter2",
    "Post to https://hooks.slack.com/services/***",
  ],
  ["The key point is the 3 monkeys = fine", "The key point is the 3 monkeys = fine"],
])("%j has the title %j", (prompt, title) => {
  expect(titleOf(prompt)).toBe(title);
});
