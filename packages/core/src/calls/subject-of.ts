import { maskCredentials } from "../secrets/secrets.ts";
import { type CallFacts, safeLabel } from "./describe-call.ts";
import { parseShell } from "./shell.ts";

const LABEL_CHARS = 70;
const SCRIPT_CHARS = 20_000;
/** `'src/cart.ts'` */
const QUOTED_FILE = /["']([\w./-]{1,200}\.[a-z]{1,5})["']/g;

/** How a pointer or a stub names a call: `read of src/a.ts`. */
export function subjectOf(facts: CallFacts): string {
  const { actions, commands, paths, tools } = facts;
  const label = safeLabel(facts);
  const files = clip(
    paths.map((path) => maskCredentials(path).split(/[\\/]/).slice(-2).join("/")).join(", "),
  );
  if (actions.includes("edit") && files) return `edit of ${files}`;
  const script = commands.find((command) => command.includes("\n"));
  if (script !== undefined) return scriptName(script, paths);
  if (commands.length > 0)
    return `run of \`${clip(label.replace(/^cd \S+ && /, "").replace(/(?:\/[\w.@-]+){3,}(?=(?:\/[\w.@-]+){2})/g, "…"))}\``;
  if (actions.includes("read") && files) return `read of ${files}`;
  return `${clip(`${tools[0]} ${label}`)} call`;
}

/** A reader cannot find a script by its first few words, but can by its program and the files that it names. */
function scriptName(script: string, paths: readonly string[]): string {
  const program =
    parseShell(script)
      .flat()
      .find(([name]) => name !== "cd")?.[0]
      ?.split("/")
      .at(-1) ?? "shell";
  const quoted = [...script.slice(0, SCRIPT_CHARS).matchAll(QUOTED_FILE)].map(([, path = ""]) => path);
  const files = [
    ...new Set(
      [...quoted, ...paths.filter((path) => /^[^*?]*\.\w+$/.test(path))].map((path) =>
        path.split("/").at(-1),
      ),
    ),
  ];
  return clip(`\`${program}\` script${files.length > 0 ? ` for ${files.slice(0, 3).join(", ")}` : ""}`);
}

function clip(text: string): string {
  const line = text.slice(0, 1000).replace(/\s+/g, " ").trim();
  const half = LABEL_CHARS / 2;
  return (line.length > LABEL_CHARS ? `${line.slice(0, half)}…${line.slice(-half)}` : line).toWellFormed();
}
