export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** A dull log, with some lines replaced: `log(300, { 150: "error: no space" })`. */
export const log = (count = 300, odd = {}, job = "job") =>
  times(count, (i) => odd[i] ?? `INFO ${job} ${i} finished in ${100 + (i % 50)} ms`).join("\n");

export const source = (count = 40, name = "scale") =>
  times(
    count,
    (i) => `export function ${name}${i}(value: number) {\n  return value * ${i}; // ${name} ${i}\n}`,
  ).join("\n");

export const numbered = (text) =>
  text
    .split("\n")
    .map((line, i) => `${i + 1}\t${line}`)
    .join("\n");

/** A call and its result, as core's entries. A string is a shell command. */
export function exchange(n, input, text, more = {}) {
  const { tool = "bash", ...rest } = more as { tool?: string };
  const call = {
    id: `call_00000000_${n}`,
    tool,
    input: typeof input === "string" ? { command: input } : input,
  };
  return [
    { kind: "call", call },
    { kind: "result", id: call.id, text, call, ...rest },
  ];
}

export const recovery = (id) => `call read_original with id ${id}`;

/** A shell call and its output, for `admit`. */
export const output = (command, text, id = "call_000000000001") => ({
  id,
  tool: "bash",
  input: { command },
  output: text,
});

/** A shell call and its output, for a wire sample. */
export const step = (n, text = log(300, {}, `job${n}`), command = `make target${n}`) => ({
  id: `call_00000000_${n}`,
  command,
  output: text,
});

/** Labelled records, of which lines 3 and 90 matter. */
export const evidence = (odd = {}) =>
  times(
    120,
    (i) =>
      `replica_quorum.log:${i + 1}: ${{ 2: "write quorum is 3 of 5 replicas", 89: "node_c lags by 250 ms", ...odd }[i] ?? `heartbeat ${1000 + i} was routine`}`,
  ).join("\n");
