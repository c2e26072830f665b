import { expect, test } from "vitest";
import { AGENTS } from "./agents.ts";
import { ENABLED_COMMANDS, WRAPPED_COMMANDS } from "./command-names.ts";

test("the commands offer each agent that has a table, on the routes that core names", () => {
  expect([...AGENTS.keys()]).toEqual(WRAPPED_COMMANDS);
  for (const [command, { routes = [], enabling, plugin }] of AGENTS) {
    expect([routes.length > 0, enabling !== undefined]).toEqual(
      Array(2).fill(ENABLED_COMMANDS.includes(command)),
    );
    expect(routes.includes("plugin")).toBe(plugin !== undefined);
  }
});
