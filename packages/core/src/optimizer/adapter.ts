import type { ToolCall } from "../conversation.ts";
import type { Usage } from "../records/usage.ts";

/** How hard a model thinks before it answers. */
export type Effort = "none" | "low" | "medium" | "high" | "xhigh" | "max";

/** One question, with an answer in JSON. */
export interface CompletionRequest {
  /** The system prompt. */
  instructions: string;
  /** The user message. */
  input: string;
  /** A JSON Schema for the answer. Every property is required, and no other is allowed. */
  schema: Record<string, unknown>;
  /** Map it to the nearest that your API has. */
  effort: Effort;
  /** Cancels the call. */
  signal: AbortSignal;
  /** Call this whenever bytes arrive. It holds off the inactivity bound. */
  onActivity(this: void): void;
}

/** A model's answer. */
export interface Completion {
  /** The raw text. The caller parses and checks it. */
  text: string;
  /** What the provider reported. */
  usage?: Usage;
}

/** A tool that a model may call. */
export interface ToolSpec {
  /** Its name. */
  name: string;
  /** What it does, for the model. */
  description: string;
  /** A JSON Schema for its arguments. */
  parameters: Record<string, unknown>;
}

/** A model's turn in a conversation. */
export interface ModelTurn extends Completion {
  /** The tools that it calls. */
  calls: ToolCall[];
  /** Whatever the adapter needs to send this turn back exactly, such as signed reasoning. */
  raw?: unknown;
}

/** One message of a conversation with tools. */
export type Message =
  | { role: "user"; text: string }
  | { role: "model"; turn: ModelTurn }
  | { role: "tool"; id: string; text: string };

/** A whole conversation so far. */
export interface ConversationRequest extends Pick<CompletionRequest, "instructions" | "effort" | "signal"> {
  /** Oldest first. */
  messages: readonly Message[];
  /** May be empty. */
  tools: readonly ToolSpec[];
}

/** The way to one model. When the provider refuses, reject with an error whose `status` is the HTTP status. */
export interface ModelAdapter {
  /** The model's name, as price lists have it. */
  model: string;
  /** Asks one question. The optimizer needs only this. */
  complete(request: CompletionRequest): Promise<Completion>;
  /** Takes the model's next turn. The study runner needs this. */
  converse?(request: ConversationRequest): Promise<ModelTurn>;
}
