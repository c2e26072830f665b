import { describe, expect, test } from "vitest";
import { jsonc } from "../src/install/formats/jsonc.ts";
import { toml } from "../src/install/formats/toml.ts";

function edit(format, original, ...settings) {
  let text = original;
  const steps = [];
  for (const setting of settings) {
    const done = format.set(text, setting);
    text = done.text;
    steps.push(...done.steps);
  }
  return { text, undo: (from = text) => steps.reduceRight(format.takeBack, from) };
}

describe("JSON", () => {
  const grant = { path: ["permissions", "allow"], value: "Read(//o/**)", isItem: true };
  const url = { path: ["env", "URL"], value: "http://ours" };

  test.each([
    "",
    "// nothing yet",
    "{}",
    "{ }\n",
    "{ // empty\n}",
    '\ufeff{\r\n\t"a": 1\r\n}\r\n',
    '{"a":1,"env":{"URL":"http:\\/\\/mine"},"permissions":{"allow":[]}}',
    '{\n  "a": 1 // why, really\n  // the end\n}',
    '{\n  "env": {"B": "é",},\n  "permissions": {\n    "allow": [\n      "Bash" /* , */ , // mine\n    ],\n  },\n}',
    '{"permissions": {"allow": ["Read(//o/**)"]}, "env": {}}',
  ])("%j gets the settings, and comes back byte for byte", (original) => {
    const { text, undo } = edit(jsonc, original, grant, url);
    const { permissions, env } = jsonc.parse(text);
    expect(permissions.allow.filter((rule) => rule === grant.value)).toHaveLength(1);
    expect(env.URL).toBe(url.value);
    expect(undo()).toBe(original);
  });

  test.each([
    ['**)"]', '**)", "Bash"]', { a: 1, permissions: { allow: ["Bash"] } }],
    ['"http://ours"', '"http://theirs"', { a: 1, env: { URL: "http://theirs" } }],
    ['ours"}\n', 'ours"}, // later\n  "z": 2\n', { a: 1, z: 2 }],
    ['ours"}\n}', 'ours"} }', { a: 1 }],
    ['{"URL"', '{/* later */"URL"', { a: 1, env: {} }],
  ])("a later edit stays: %j to %j", (from, to, expected) => {
    const { text, undo } = edit(jsonc, '{\n  "a": 1 // mine\n}', grant, url);
    const left = undo(text.replace(from, to));
    expect(jsonc.parse(left)).toEqual(expected);
    expect(left).toContain("// mine");
    expect(left.includes("later")).toBe(to.includes("later"));
  });

  test("the settings come out of a file that the agent has written again", () => {
    const { text, undo } = edit(jsonc, '{"a":1}', grant, url);
    expect(undo(JSON.stringify({ ...JSON.parse(text), z: 2 }, null, 2))).toBe('{\n  "a": 1,\n  "z": 2\n}');
  });

  test.each([
    ['{"permissions": {"allow": "Bash"}}', '"permissions.allow" is not a list'],
    ['{"permissions": {}, "permissions": {}}', '"permissions" is there twice'],
    ['{"permissions": {"allow": []}, "permissions": {}}', '"permissions" is there twice'],
    ["[]", "not an object"],
  ])("%s is refused", (text, message) => {
    expect(() => edit(jsonc, text, grant)).toThrow(message);
  });
});

describe("TOML", () => {
  const top = ["openai_base_url"];
  const nested = ["model_providers", "a.b", "base_url"];
  test.each([
    ["", top],
    ["#:schema ./s.json\n# mine\n[tui]\nopenai_base_url = 'other'", top],
    ["\ufeffmodel = 'x'\r\n", top],
    ["openai_base_url='http://mine' # why\n", top],
    ['[model_providers."a.b"]\nbase_url = """\nhttp://mine"""', nested],
    ['[model_providers]\n"a.b" = { name = "x", base_url = "http://mine" }', nested],
    ['model_providers."a.b".base_url = "http://mine"', nested],
  ])("%j gets the URL, and comes back byte for byte", (original, path) => {
    const { text, undo } = edit(toml, original, { path, value: "http://ours" });
    expect(path.reduce((table, key) => table[key], toml.parse(text.replace("\ufeff", "")))).toBe(
      "http://ours",
    );
    expect(undo()).toBe(original);
    expect(undo(`${text}\n# later\n[z]`)).toBe(`${original}\n# later\n[z]`);
    expect(undo(text.replace("ours", "theirs"))).toContain("theirs");
  });
});
