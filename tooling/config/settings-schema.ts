// Writes the JSON Schema of freshcut.config.json: npm run schema
import { writeFileSync } from "node:fs";
import { settingsJsonSchema } from "../../packages/cli/src/settings/json-schema.ts";

writeFileSync(
  new URL("../../apps/freshcut/freshcut.schema.json", import.meta.url),
  `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`,
);
