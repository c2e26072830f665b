import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./process.ts";

/** Each public entry point, with its source file. */
function entryPoints() {
  const folders = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)),
  );
  return folders.flatMap((folder) => {
    const { name, exports = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return Object.keys(exports)
      .filter((path) => path !== "./internal")
      .map((path) => ({
        name: name + path.slice(1),
        file: join(folder, "src", `${path.slice(2) || "index"}.ts`),
      }));
  });
}

/** Every export, with a line for each of its members, arguments or literal values. */
export function exportLines() {
  const entries = entryPoints();
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(ROOT, "tsconfig.json"),
    {},
    { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} },
  );
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const isOurs = ({ name, declarations = [] }) =>
    !name.startsWith("#") &&
    declarations.some((node) => !node.getSourceFile().fileName.includes("node_modules"));

  function partsOf(symbol) {
    const type =
      symbol.flags & ts.SymbolFlags.Type
        ? checker.getDeclaredTypeOfSymbol(symbol)
        : checker.getTypeOfSymbol(symbol);
    const literals = type.isUnion()
      ? type.types.filter((each) => each.isStringLiteral()).map(({ value }) => `=${value}`)
      : [];
    const places = type
      .getCallSignatures()
      .flatMap(({ parameters }) => parameters.map((_, index) => `(${index + 1})`));
    return [
      ...checker
        .getPropertiesOfType(type)
        .filter(isOurs)
        .map(({ name }) => `.${name}`),
      ...literals,
      ...places,
    ];
  }
  return entries.flatMap(({ name, file }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return ["", ...partsOf(target)].map((part) => `export ${name} ${symbol.name}${part}`);
    }),
  );
}

/** Every command, with a line for each of its flags. */
export function commandLines(command, path = "command") {
  const own = `${path} ${command.name()}`;
  return [
    own,
    ...command.options.map(({ long }) => `${own} ${long}`),
    ...command.commands.flatMap((each) => commandLines(each, own)),
  ];
}
