// It reads OPENAI_API_KEY and OPENAI_BASE_URL.
import { openai } from "@ai-sdk/openai";
import { pruneAiTools } from "@freshcut/core";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";
import { getOrders } from "./orders.mjs";

const orders = tool({ inputSchema: z.object({ customer: z.string() }), execute: getOrders });
const { text } = await generateText({
  model: openai("gpt-6-luna"),
  prompt: "Which order did customer c42 return?",
  tools: pruneAiTools({ orders }),
  stopWhen: stepCountIs(5),
});
console.log(text);
