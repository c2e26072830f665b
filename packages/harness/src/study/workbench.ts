import type { RecoveryTool, ToolCall, ToolSpec } from "@freshcut/core";
import { number, object, string } from "@freshcut/providers/json";

function spec(name: string, description: string, fields: Record<string, string>): ToolSpec {
  const properties = Object.fromEntries(Object.entries(fields).map(([field, type]) => [field, { type }]));
  return { name, description, parameters: { type: "object", properties, required: Object.keys(fields) } };
}

/** The model's tools. They work on a copy of the fixtures in memory, so no path leads anywhere else. */
export class Workbench {
  readonly files: Map<string, string>;
  readonly tools: ToolSpec[];
  readonly #reader: RecoveryTool;

  constructor(fixtures: readonly { file: string; text: string }[], reader: RecoveryTool) {
    const { name, description, parameters } = reader;
    this.files = new Map(fixtures.map(({ file, text }) => [file, text]));
    this.#reader = reader;
    this.tools = [
      spec("read_file", "Read a whole file.", { path: "string" }),
      spec("edit_file", "Replace the one exact occurrence of old with new.", {
        path: "string",
        old: "string",
        new: "string",
      }),
      spec("run_step", "Run one numbered step.", { step: "integer" }),
      { name, description, parameters },
    ];
  }

  async run({ tool, input }: ToolCall): Promise<string> {
    const args = object(input);
    if (tool === this.#reader.name) return this.#reader.run(input);
    if (tool === "run_step")
      return number(args.step) === undefined ? "Error: step must be a number." : `STEP_${number(args.step)}`;
    if (tool !== "read_file" && tool !== "edit_file") return "Error: there is no such tool.";

    const path = string(args.path)?.replace(/^\.\//, "") ?? "";
    const text = this.files.get(path);
    if (text === undefined)
      return `Error: there is no such file. The files are ${[...this.files.keys()].join(", ")}.`;
    if (tool === "read_file") return text;
    const parts = text.split(string(args.old) ?? "");
    if (parts.length !== 2) return "Error: old must occur exactly once in the file.";
    this.files.set(path, parts.join(string(args.new) ?? ""));
    return "Edited.";
  }
}
