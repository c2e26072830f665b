import { pruneFunctions } from "@freshcut/core";
import { getOrders } from "./orders.mjs";

const tools = pruneFunctions({ getOrders });
console.log(await tools.getOrders({ customer: "c42" }, { conversation: "chat-1" }));
