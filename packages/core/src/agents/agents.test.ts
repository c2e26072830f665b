import { expect, test } from "vitest";
import { protectedContent } from "../policy/always-whole.ts";
import { isNotice } from "../text/notices.ts";
import { unwrap } from "../text/unwrap.ts";
import { AGENTS } from "./agents.ts";

const examples = (field) =>
  AGENTS.flatMap((agent) =>
    Object.entries(agent[field] ?? {}).map(([name, { example }]) => [agent.name, name, example]),
  );
const reasonFor = (tool, input) => protectedContent({ text: "" }, { id: "", tool, input });

test.each(examples("headers"))("%s: the %s header is set aside", (_agent, _name, header) => {
  const envelope = unwrap(`${header}one\ntwo`);
  expect([envelope.body, envelope.wrap("x")]).toEqual(["one\ntwo", `${header}x`]);
});

test.each(examples("footers"))("%s: the %s footer is set aside", (_agent, _name, footer) => {
  const envelope = unwrap(`one\ntwo\n${footer}`);
  expect([envelope.body, envelope.wrap("x")]).toEqual(["one\ntwo", `x\n${footer}`]);
});

test.each([...examples("notices"), ...examples("inlineNotices")])(
  "%s: %s is a notice",
  (_agent, _name, line) => {
    expect(isNotice(line)).toBe(true);
  },
);

test.each(examples("instructionTools"))("%s: the %s tool's result stays whole", (_agent, _name, tool) => {
  expect(reasonFor(tool, {})).toBe("instructions");
});

test.each(examples("ruleFiles"))("%s: a %s rule file stays whole", (_agent, _name, path) => {
  expect(reasonFor("read", { path })).toBe("instructions");
});
