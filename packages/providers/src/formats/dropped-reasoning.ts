import { objects } from "../json/access.ts";

/** Counts the drops in `input_transformations` that were caused by changed history. Others are routine. */
export function droppedReasoning(transformations: unknown): number | undefined {
  if (!Array.isArray(transformations)) return undefined;
  const isMismatch = (value: unknown): boolean =>
    typeof value === "string" && /prefix_(?:binding_)?mismatch/.test(value);
  return (
    objects(transformations)
      // Such a block failed the check, but the model was shown it all the same.
      .filter(({ type }) => type !== "thinking_mismatch_allowed")
      .filter((item) => Object.values(item).some(isMismatch)).length
  );
}
