import { expect, test } from "vitest";
import { exchange, log, recovery, times } from "#testing/samples";
import { createPruner } from "../src/index.ts";

const PASSING = times(300, (i) => `ok ${i + 1} - totals a cart of ${i} items`).join("\n");

async function isWhole(tool, input, history = []) {
  const pruner = createPruner({ recovery });
  const sent = await Promise.all(
    [log(), PASSING].map(async (output, n) => {
      const { text } = await pruner.admit({ id: `call_00000000000${n}`, tool, input, output, history });
      return text === output;
    }),
  );
  return sent.every(Boolean);
}

test.each([
  "test/expected.txt",
  "notes.txt",
  "output",
  "result.out",
  "tests/cli/run.err",
  "testdata/server.log",
  "src/__fixtures__/app.log",
  "expected.log",
  "C:\\shop\\test\\app.log",
])("%s may be edited, so every line of it is shown", async (path) => {
  expect(await isWhole("read", { path })).toBe(true);
  expect(await isWhole("mcp__fs__read_text_file", { path })).toBe(true);
  expect(await isWhole("bash", { command: `cat '${path}'` })).toBe(true);
});

test.each([
  ["bash", { command: "npm test; cat test/expected.txt" }],
  ["bash", { command: "cat build.log test/expected.txt" }],
  ["bash", { command: 'make && cat "$GOLDEN"' }],
  ["bash", { command: `python3 -c "print(open('test/expected.txt').read())"` }],
  ["bash", { command: `node -e "console.log(fs.readFileSync('test/expected.txt', 'utf8'))"` }],
  ["bash", { command: "tr -d '\\r' < test/expected.txt" }],
  ["bash", { command: 'echo "$(cat test/expected.txt)"' }],
  ["bash", { command: "cd testdata; cat server.log" }],
  ["exec_command", { cmd: "cat server.log", workdir: "/shop/testdata" }],
  ["bash", { command: "cat build.log expected" }],
  ["bash", { command: "npm test; cat src/golden.js" }],
  ["bash", { command: "pytest; cat test_cart.py" }],
  ["bash", { command: "tac test/expected.txt" }],
  ["bash", { command: "git show HEAD:test/expected.txt" }],
  ["exec", 'text(await tools.read_file({ path: "test/expected.txt" }))'],
  ["codemode", { code: 'await tools.bash({ command: "make" }); return tools.read({ path: "a.txt" })' }],
])("so is a file that %s shows in %j", async (tool, input) => {
  expect(await isWhole(tool, input)).toBe(true);
});

test.each([
  "cat build.log",
  "cat /var/log/syslog",
  "zcat logs/app.log.2.gz",
  "make > /tmp/make.out; cat /tmp/make.out",
  "cat > a.py <<EOF\nprint(1)\nEOF\npytest",
])("`%s` prints a log, which is cut", async (command) => {
  expect(await isWhole("bash", { command })).toBe(false);
});

test("a log that the agent has edited is shown whole", async () => {
  const history = exchange(1, { path: "/shop/replay.log", oldText: "a", newText: "b" }, "Done.", {
    tool: "edit",
  });
  expect(await isWhole("read", { path: "replay.log" }, history)).toBe(true);
});
