// For Freshcut's other packages, which always have this one's version. Any release may change it.
export { tryLock } from "./process-lock.ts";
