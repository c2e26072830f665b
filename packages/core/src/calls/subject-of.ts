import { type CallFacts, safeLabel } from "./describe-call.ts";

const LABEL_CHARS = 70;

/** How a pointer or a stub names a call: `read of src/a.ts`. */
export function subjectOf(facts: CallFacts): string {
  const { actions, commands, paths, tools } = facts;
  const label = safeLabel(facts);
  const files = clip(paths.map((path) => path.split(/[\\/]/).slice(-2).join("/")).join(", "));
  if (actions.includes("edit") && files) return `edit of ${files}`;
  if (commands.length > 0)
    return `run of \`${clip(label.replace(/^cd \S+ && /, "").replace(/(?:\/[\w.@-]+){3,}(?=(?:\/[\w.@-]+){2})/g, "…"))}\``;
  if (actions.includes("read") && files) return `read of ${files}`;
  return `${clip(`${tools[0]} ${label}`)} call`;
}

function clip(text: string): string {
  const line = text.slice(0, 1000).replace(/\s+/g, " ").trim();
  const half = LABEL_CHARS / 2;
  return (line.length > LABEL_CHARS ? `${line.slice(0, half)}…${line.slice(-half)}` : line).toWellFormed();
}
