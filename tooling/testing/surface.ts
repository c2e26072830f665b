import ts from "typescript";
import { isOurs } from "../config/signatures.ts";

/** Every export, with a line for each of its members, arguments or literal values. */
export function exportLines({ checker, exports }) {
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
  return exports.flatMap(({ name, symbol }) =>
    ["", ...partsOf(symbol)].map((part) => `export ${name}${part}`),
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
