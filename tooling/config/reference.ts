// Writes docs/reference.md from the code: npm run reference
import { writeFileSync } from "node:fs";
import { freshcut } from "../../apps/freshcut/src/program.ts";
import { REASONS } from "../../packages/cli/src/reasons.ts";
import { FLAGS } from "../../packages/cli/src/settings/flags.ts";
import { settingsJsonSchema } from "../../packages/cli/src/settings/json-schema.ts";
import { variableOf } from "../../packages/cli/src/settings/load.ts";
import { policyFields } from "../../packages/cli/src/settings/schema.ts";
import { ERROR_CODES } from "../../packages/core/src/errors.ts";

type Command = ReturnType<typeof freshcut>;
interface Setting {
  description?: string;
  type?: string;
  enum?: string[];
  properties?: Record<string, Setting>;
}

const code = (text: string): string => `\`${text}\``;

function table(heading: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(heading), line(heading.map(() => "---")), ...rows.map(line)].join("\n");
}

function commandSections(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  if (command.commands.length > 0) return command.commands.flatMap((each) => commandSections(each, name));
  const isSetting = ({ long }: { long?: string }): boolean => FLAGS.some((flag) => flag.name === long);
  const own = [
    ...command.registeredArguments.map((argument) => [code(argument.name()), argument.description]),
    ...command.options
      .filter((option) => !isSetting(option))
      .map(({ flags, description }) => [code(flags), description]),
  ].filter(([, description]) => description);
  const settings = command.options.filter(isSetting).map(({ long = "" }) => code(long));
  return [
    `### ${code(`${name} ${command.usage().replace("[options]", "").trim()}`.trim())}`,
    command
      .description()
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/[^.]$/, "$&."),
    ...(own.length > 0 ? [table(["Argument", "Meaning"], own)] : []),
    ...(settings.length > 0 ? [`[Settings](#settings) as flags: ${settings.join(", ")}.`] : []),
  ];
}

function settingRows(settings: Record<string, Setting>, prefix: string = ""): string[][] {
  return Object.entries(settings).flatMap(([key, setting]) => {
    const flag = prefix === "" ? FLAGS.find((each) => each.key === key) : undefined;
    const row = [
      code(prefix + key),
      flag ? `${code(flag.name)}, ${code(variableOf(key))}` : "",
      setting.enum?.map(code).join(", ") ?? setting.type ?? "",
      (prefix.slice(0, -1) || key) in policyFields ? "yes" : "",
      setting.description ?? "",
    ];
    return key === "$schema" ? [] : [row, ...settingRows(setting.properties ?? {}, `${key}.`)];
  });
}

export function referencePage(): string {
  const { properties = {} } = settingsJsonSchema() as Setting;
  const named = (texts: Record<string, string>): string[][] =>
    Object.entries(texts).map(([name, text]) => [code(name), text]);
  const parts = [
    "# Reference",
    "`npm run reference` writes this page from the code, and a test keeps the two equal.",
    "## Commands",
    "Results go to stdout, and everything else to stderr. The exit code is 0 for success, 1 for a failure, and 2 for wrong use.",
    ...freshcut().commands.flatMap((command) => commandSections(command, "freshcut")),
    "## Settings",
    "[Settings](settings.md) says where these are read from.",
    table(["Key", "Flag and variable", "Value", "In a project's file", "Meaning"], settingRows(properties)),
    "## Reasons on receipts",
    "A shortened output's reason lists the steps that shortened it. Any other output has one reason why it went on whole.",
    table(["Reason", "Meaning"], named(REASONS.kept)),
    table(["Step", "What it did"], named(REASONS.steps)),
    "## Error codes",
    "A `FreshcutError` has one of these as its `code`.",
    table(["Code", "Meaning"], named(ERROR_CODES)),
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === import.meta.filename)
  writeFileSync(new URL("../../docs/reference.md", import.meta.url), referencePage());
