import { type JsonObject, object, objects, string } from "../json/access.ts";

function namesOf(tool: JsonObject): string[] {
  const inner = objects(tool.tools ?? tool.functionDeclarations ?? tool.function_declarations);
  if (inner.length > 0) return inner.flatMap(namesOf);
  const name = string(tool.name) ?? string(object(tool.function ?? tool.custom).name) ?? string(tool.type);
  return name === undefined ? [] : [name];
}

/** The names in some lists of tools, in any provider's shape. Nothing, if none of them is a list. */
export function toolNames(...lists: unknown[]): string[] | undefined {
  return lists.some(Array.isArray) ? lists.flatMap(objects).flatMap(namesOf) : undefined;
}
