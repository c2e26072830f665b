// What plugins send. An agent keeps the plugin that it loaded while Freshcut is upgraded, so fields are only ever added.
import { usageSchema } from "@freshcut/core/internal";
import { z } from "zod";

const call = z.object({ id: z.string(), tool: z.string(), input: z.unknown().optional() });

const entry = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["user", "model"]), text: z.string() }),
  z.object({ kind: z.literal("call"), call }),
  z.object({ kind: z.literal("result"), id: z.string(), text: z.string(), isError: z.boolean().optional() }),
]);

const place = z.object({
  agent: z.string(),
  /** A hash of the plugin's code. */
  version: z.string().optional(),
  cwd: z.string(),
  conversation: z.string(),
  /** A sub-agent's id, where it shares its parent's conversation. */
  branch: z.string().optional(),
  /** The plugin's id for the branch's last request to the model. */
  step: z.string().optional(),
});

export const contextSchema = place.extend({ entries: z.array(entry).optional() });
export const reportedUsageSchema = place.extend({ model: z.string().optional(), usage: usageSchema });
export const admitSchema = place.extend({
  call,
  texts: z.array(z.string()),
  isError: z.boolean().optional(),
  tools: z.array(z.string()).optional(),
  /** When the plugin stops waiting, in milliseconds since 1970. */
  deadline: z.number().default(0),
});
export const writeSchema = place.extend({ call });

export type Place = z.infer<typeof place>;
export type ReportedEntry = z.infer<typeof entry>;
export type ReportedContext = z.infer<typeof contextSchema>;
export type ReportedUsage = z.infer<typeof reportedUsageSchema>;
export type ReportedResult = z.infer<typeof admitSchema>;
export type ReportedWrite = z.infer<typeof writeSchema>;
