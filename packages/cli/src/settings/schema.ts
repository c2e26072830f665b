import { z } from "zod";

const patterns = (what: string) => z.array(z.string().min(1)).optional().describe(what);
export const httpUrl = z
  .url({ protocol: /^https?$/, error: "expected an http or https URL, such as https://api.openai.com" })
  .refine((url) => !/^[^/]*\/\/[^/]*@|[?#]/.test(url), "expected a URL with no login, query or fragment");

/** The settings that a project's own file may hold. None of them decides where traffic or keys go. */
export const policyFields = {
  $schema: z.string().optional(),
  profile: z
    .enum(["cautious", "balanced", "aggressive"])
    .optional()
    .describe("How bold the local reducers are."),
  floorTokens: z.int().nonnegative().optional().describe("Outputs with fewer tokens go on whole."),
  local: z.boolean().optional().describe("Use the local reducers."),
  pointers: z.boolean().optional().describe("Point at text that is already in the context."),
  shadow: z.boolean().optional().describe("Record what would be saved, and shorten nothing new."),
  exclude: z
    .strictObject({
      tools: patterns("Tool names; * stands for any text."),
      commands: patterns("The start of a command; * stands for any text."),
      paths: patterns("Paths that a call names; * stops at a slash and ** does not."),
    })
    .optional()
    .describe("Outputs to leave whole."),
};

export const settingsSchema = z.strictObject({
  ...policyFields,
  port: z.int().min(0).max(65_535).optional().describe("The proxy's port."),
  host: z.string().min(1).optional().describe("The address that the proxy listens on."),
  upstream: httpUrl.optional().describe("Where every request goes."),
  store: z.string().min(1).optional().describe("A folder for SQLite."),
});

/** What the user has set, by flag, variable or file. Defaults are applied where each setting is used. */
export interface Settings extends z.infer<typeof settingsSchema> {
  /** The folder that holds Freshcut's state. */
  home: string;
}
