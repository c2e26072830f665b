import { join } from "node:path";
import type { ViteUserConfig } from "vitest/config";

const root = join(import.meta.dirname, "../..");

/** Unit tests import workspace packages from source. End-to-end tests start the built binary. */
export function testRun(include: string[]): ViteUserConfig {
  return {
    resolve: {
      alias: [
        { find: /^@freshcut\/(proxy|study-runner)$/, replacement: `${root}/apps/$1/src/index.ts` },
        { find: /^@freshcut\/(proxy|study-runner)\/(\w+)$/, replacement: `${root}/apps/$1/src/$2.ts` },
        { find: /^@freshcut\/(\w+)\/(\w+)$/, replacement: `${root}/packages/$1/src/$2.ts` },
        { find: /^@freshcut\/(\w+)$/, replacement: `${root}/packages/$1/src/index.ts` },
        { find: "#sha256", replacement: `${root}/packages/core/src/sha256/node.ts` },
        { find: /^#testing\/(.+)$/, replacement: `${root}/tooling/testing/$1.ts` },
      ],
    },
    test: {
      root,
      include,
      setupFiles: ["tooling/testing/setup.ts"],
      maxWorkers: 2,
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  };
}
