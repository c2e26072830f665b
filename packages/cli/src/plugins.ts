import { pathToFileURL } from "node:url";
import type { ModelAdapter } from "@freshcut/core";
import { messageOf } from "@freshcut/core/internal";
import type { AdapterOptions, WireFormat } from "@freshcut/providers";
import { z } from "zod";
import type { Settings } from "./settings/schema.ts";
import { UsageError } from "./usage-error.ts";

/** What a module that is named in `plugins` exports. */
export interface Plugin {
  /** Makers of model adapters, by the `PROVIDER` in `PROVIDER:MODEL`. */
  adapters?: Record<string, (model: string, options: AdapterOptions) => ModelAdapter>;
  /** Wire formats for the proxy. */
  formats?: WireFormat[];
}

const method = z.custom((value) => typeof value === "function", "expected a function");
const pluginSchema = z
  .object({
    adapters: z.record(z.string(), method).optional(),
    formats: z
      .array(
        z.object({
          name: z.string(),
          matches: method,
          readRequest: method,
          readReply: method,
          errorBody: method,
        }),
      )
      .optional(),
  })
  .refine(({ adapters, formats }) => adapters ?? formats, "expected an export named adapters or formats");

async function loadPlugin(file: string): Promise<Plugin> {
  const plugin: Plugin = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new UsageError(
      `Cannot load the plugin ${file}: ${messageOf(error)}. Correct the file or its path.`,
    );
  });
  const issue = pluginSchema.safeParse({ ...plugin }).error?.issues[0];
  if (issue)
    throw new UsageError(
      `The plugin ${file} is wrong: ${[issue.path.join("."), issue.message].filter(Boolean).join(": ")}.`,
    );
  return plugin;
}

/** Loads the user's plugins, as one. */
export async function loadPlugins({ plugins = [] }: Settings): Promise<Required<Plugin>> {
  const loaded = await Promise.all(plugins.map(loadPlugin));
  return {
    adapters: Object.assign({}, ...loaded.map(({ adapters }) => adapters)),
    formats: loaded.flatMap(({ formats }) => formats ?? []),
  };
}
