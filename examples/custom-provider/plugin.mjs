import { acme } from "./adapter.mjs";
import { acmeFormat } from "./format.mjs";

export const adapters = { acme };
export const formats = [acmeFormat];
