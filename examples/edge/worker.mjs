// An edge function that shortens a tool's output: esbuild worker.mjs --bundle --platform=browser --format=esm
import { createPruner } from "@freshcut/core";

const pruner = createPruner({ recovery: (id) => `call read_original with id ${id}` });

export default {
  async fetch(request) {
    const { text, receipt } = await pruner.admit(await request.json());
    return Response.json({ text, id: receipt.id });
  },
};
