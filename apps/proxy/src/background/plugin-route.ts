import type { Check } from "@freshcut/core";
import type { Workshop } from "./workshop.ts";

export class PluginRoute {
  readonly leavesWhole: Check = { name: "plugin", run: () => undefined };
  constructor(_workshop: Workshop) {}
  async warmUp(): Promise<void> {}
  async answer(_path: string, _body: unknown): Promise<unknown> {
    return {};
  }
}
