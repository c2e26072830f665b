/**
 * Lenient readers for JSON that you do not own, as a wire format needs: a field of the wrong type is an absent field.
 * @module @freshcut/providers/json
 */
export {
  contentText,
  type JsonObject,
  number,
  object,
  objects,
  parseJson,
  string,
  tokenCount,
} from "./json/access.ts";
export { removeMembers } from "./json/members.ts";
export { type Edit, spliceStrings } from "./json/splice.ts";
