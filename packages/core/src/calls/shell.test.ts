import fc from "fast-check";
import { expect, test } from "vitest";
import { parseShell } from "./shell.ts";

/** Each pipeline on one line, for commands whose words hold no spaces. */
const pipelinesOf = (command) =>
  parseShell(command).map((pipeline) => pipeline.map((words) => words.join(" ")).join(" | "));

test.each([
  ["", []],
  ["git   log\t-3", ["git log -3"]],
  ["cat a|grep b | wc -l", ["cat a | grep b | wc -l"]],
  ["cd app && make || ls; pwd\ndate", ["cd app", "make", "ls", "pwd", "date"]],
  ["serve & tail app.log", ["serve", "tail app.log"]],
  ["(cd app; make)", ["cd app", "make"]],
])("separators: %j", (command, expected) => {
  expect(pipelinesOf(command)).toEqual(expected);
});

test.each([
  ["make > out.log", ["make"]],
  ["make >>out.log all", ["make all"]],
  ["make 2>&1 | tail", ["make | tail"]],
  ["make &> out.log", ["make"]],
  ["make 2>/dev/null", ["make"]],
  ["sort < .env", ["sort .env"]],
])("a file that is written is no argument, and one that is read is: %j", (command, expected) => {
  expect(pipelinesOf(command)).toEqual(expected);
});

test.each([
  ["CI=1 NAME='a b' npm test", ["npm test"]],
  ["sudo timeout 30s nice make", ["make"]],
  ["env CI=1 make", ["make"]],
  ["env", ["env"]],
  ["CI=1", []],
  ["if test -f a; then cat a", ["test -f a", "cat a"]],
  ["make time CC=gcc", ["make time CC=gcc"]],
])("assignments, wrappers and keywords before the program go: %j", (command, expected) => {
  expect(pipelinesOf(command)).toEqual(expected);
});

test.each([
  ["bash -lc 'cd app && make | tail'", ["cd app", "make | tail"]],
  [`/bin/zsh -c "sh -c 'cat a'"`, ["cat a"]],
  ["bash -x build.sh", ["bash -x build.sh"]],
  ["ssh -c cipher box", ["ssh -c cipher box"]],
])("only a shell's -c holds further commands: %j", (command, expected) => {
  expect(pipelinesOf(command)).toEqual(expected);
});

test.each([
  ["python3 <<EOF\nimport os; print(1)\nEOF\nmake", ["python3", "make"]],
  ["cat <<-'END' | wc\n\tcat a\n\tEND", ["cat | wc"]],
  ["cat <<EOF\nEOFS\nnever closed", ["cat"]],
])("a here-document's lines are no commands: %j", (command, expected) => {
  expect(pipelinesOf(command)).toEqual(expected);
});

test.each([
  [`grep "a | b; c" f`, ["grep", "a | b; c", "f"]],
  [`grep '"x" > y' f`, ["grep", '"x" > y', "f"]],
  ["cat read\\ me.md", ["cat", "read me.md"]],
  [`rg --glob='*.ts' a"b c"d`, ["rg", "--glob=*.ts", "ab cd"]],
])("quotes hold a word together: %j", (command, words) => {
  expect(parseShell(command)).toEqual([[words]]);
});

test("any words come back from single quotes", () => {
  const word = fc.stringMatching(/^[a-z][a-z |&;()>"'$\\]{0,12}[a-z]$/);
  const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  fc.assert(
    fc.property(fc.array(word), (words) => {
      expect(parseShell(["grep", ...words.map(quote)].join(" "))).toEqual([[["grep", ...words]]]);
    }),
  );
});

test("a quote that is never closed leaves the program known", () => {
  expect(parseShell('grep "oops').flat()[0][0]).toBe("grep");
});
