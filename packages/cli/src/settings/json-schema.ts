import { z } from "zod";
import { FLAGS } from "./flags.ts";
import { settingsSchema } from "./schema.ts";

/** The JSON Schema of a settings file. A setting with no description of its own has its flag's. */
export function settingsJsonSchema(): object {
  const schema = z.toJSONSchema(settingsSchema, { target: "draft-7" });
  for (const { key, name, description } of FLAGS) {
    const property = schema.properties?.[key];
    if (typeof property === "object")
      property.description ??= name.startsWith("--no-") ? `false: ${description}` : description;
  }
  return { title: "freshcut.config.json", ...schema };
}
