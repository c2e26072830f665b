// For Freshcut's other packages, which always have this one's version. Any release may change it.
export { decompress } from "./request/decompress.ts";
export { credentialsIn } from "./request/login.ts";
export { onceEach } from "./request/once-each.ts";
export { type Answer, NotSentAgain, repeaterFor, send } from "./request/send.ts";
