// It reads OPENAI_API_KEY and OPENAI_BASE_URL.
import { pruneAgentTools } from "@freshcut/core";
import { Agent, Runner, tool } from "@openai/agents";
import { z } from "zod";
import { getOrders } from "./orders.mjs";

const parameters = z.object({ customer: z.string() });
const orders = tool({
  name: "orders",
  description: "Lists a customer's orders.",
  parameters,
  execute: getOrders,
});
const agent = new Agent({ name: "support", model: "gpt-6-luna", tools: pruneAgentTools([orders]) });
const { finalOutput } = await new Runner({ tracingDisabled: true }).run(
  agent,
  "Which order did customer c42 return?",
);
console.log(finalOutput);
