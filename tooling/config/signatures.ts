// The type of every public export and member, a line each. To write a release's baseline from its checkout:
//   npx tsx tooling/config/signatures.ts CHECKOUT > tooling/released/signatures.txt
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** Each public entry point under `root`, with its source file. */
export function entryPoints(root: string): { name: string; file: string }[] {
  const folders = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(root, group, name)),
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

/** Every public export under `root`, and the checker that knows them. */
export function publicExports(root: string): {
  checker: ts.TypeChecker;
  exports: { name: string; symbol: ts.Symbol }[];
} {
  const entries = entryPoints(root);
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const options = ts.getParsedCommandLineOfConfigFile(join(root, "tsconfig.json"), {}, host)?.options ?? {};
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const exports = entries.flatMap(({ name, file }) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return (module ? checker.getExportsOfModule(module) : []).map((symbol) => ({
      name: `${name} ${symbol.name}`,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }));
  });
  return { checker, exports };
}

/** Whether a member is public, and declared by us and not by a library. */
export function isOurs({ name, declarations = [] }: ts.Symbol): boolean {
  return (
    !name.startsWith("#") &&
    declarations.some((node) => !node.getSourceFile().fileName.includes("node_modules"))
  );
}

/** `@freshcut/core Pruner.recover: (id: string, …) => Promise<string>`, sorted. A union has a line for each of its cases. */
export function signatureLines({ checker, exports }: ReturnType<typeof publicExports>): string[] {
  const print = (type: ts.Type, flags: ts.TypeFormatFlags = FORMAT): string =>
    checker.typeToString(type, undefined, flags).replace(/import\("[^"]*"\)\./g, "");
  const casesOf = (type: ts.Type): ts.Type[] =>
    type.isUnion() &&
    !type.aliasSymbol &&
    type.types.every((each) => each.isStringLiteral() || each.flags & ts.TypeFlags.Undefined)
      ? type.types
      : [type];

  const lines = exports.flatMap(({ name, symbol }) => {
    if (!(symbol.flags & ts.SymbolFlags.Type)) return `${name}: ${print(checker.getTypeOfSymbol(symbol))}`;
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (type.isUnion()) return type.types.map((each) => `${name} = ${print(each)}`);
    const members = checker
      .getPropertiesOfType(type)
      .filter(isOurs)
      .flatMap((member) => {
        const optional = member.flags & ts.SymbolFlags.Optional ? "?" : "";
        return casesOf(checker.getTypeOfSymbol(member)).map(
          (each) => `${name}.${member.name}${optional}: ${print(each)}`,
        );
      });
    const constructors = checker.getTypeOfSymbol(symbol).getConstructSignatures();
    const made = constructors.map(
      (signature) => `${name}: new ${checker.signatureToString(signature, undefined, FORMAT)}`,
    );
    return members.length > 0
      ? [...made, ...members]
      : `${name} = ${print(type, FORMAT | ts.TypeFormatFlags.InTypeAlias)}`;
  });
  return [...new Set(lines)].sort((a, b) => (a < b ? -1 : 1));
}

if (process.argv[1] === import.meta.filename)
  console.log(signatureLines(publicExports(resolve(process.argv[2] ?? "."))).join("\n"));
