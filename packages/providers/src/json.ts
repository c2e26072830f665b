/**
 * Lenient readers for JSON that you do not own, as a wire format needs: a field of the wrong type is an absent field.
 * @module @freshcut/providers/json
 */
export { type JsonObject, number, object, objects, string } from "./json/access.ts";
