/** The words of one program's invocation, without quotes or redirections. */
export type Words = string[];

const TOKEN = /\d?[<>]{1,2}&?|&>|\|\||&&|[|;&\n()]|(?:"(?:\\[^]|[^"\\])*"|'[^']*'|\\[^]|[^\s|;&()<>"'\\])+/g;
/** `<<'EOF'`, the rest of its line, and the lines up to `EOF`. */
const HEREDOC = /<<-?[ \t]*["']?(\w+)\b["']?([^\n]*)(?:\n[^]*?(?:\n[ \t]*\1(?=\n|$)|$)|$)/g;
const QUOTED = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|\\([^])/g;
/** Words that come before the program: assignments, wrappers and the shell's own keywords. */
const PRELUDE = /^(?:\w+=.*|sudo|time|timeout|\d+[smh]?|nice|command|exec|do|then|else|if|while|[{}!]|)$/s;
const PARSED_CHARS = 20_000;

/**
 * Splits a command line into pipelines, each a list of programs. It reads enough of the shell's grammar to
 * tell which programs run, and is never used to run anything.
 */
export function parseShell(command: string): Words[][] {
  let words: Words = [];
  let pipeline: Words[] = [words];
  const pipelines = [pipeline];
  let skipsTarget = false;
  for (const [token] of command.slice(0, PARSED_CHARS).replace(HEREDOC, "$2").matchAll(TOKEN)) {
    if (/^(?:\|\|?|&&?|[;\n()])$/.test(token)) {
      words = [];
      if (token === "|") pipeline.push(words);
      else pipelines.push((pipeline = [words]));
    } else if (/^(?:\d?[<>]|&>)/.test(token)) skipsTarget = token.includes(">");
    else if (skipsTarget) skipsTarget = false;
    else words.push(token.replace(QUOTED, "$1$2$3").trim());
  }
  return pipelines
    .map((programs) => programs.map(withoutPrelude).filter((program) => program.length > 0))
    .filter((programs) => programs.length > 0)
    .flatMap(throughSubshell);
}

function withoutPrelude(words: Words): Words {
  const start = words.findIndex(
    (word, i) => !PRELUDE.test(word) && !(word === "env" && i < words.length - 1),
  );
  return start < 0 ? [] : words.slice(start);
}

function throughSubshell(pipeline: Words[]): Words[][] {
  const [shell = "", flag = "", script] = pipeline[0] ?? [];
  return /(?:^|\/)(?:ba|z)?sh$/.test(shell) && /^-\w*c$/.test(flag) && script
    ? parseShell(script)
    : [pipeline];
}
