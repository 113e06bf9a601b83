import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { root } from "./tools/paths.js";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // In Node the tests run the source. Pages, and the test of the tarball, run what was built.
    alias: {
      "cairn2d/draw": join(root, "web/src/draw/index.ts"),
      cairn2d: join(root, "web/src/index.ts"),
    },
    poolOptions: { forks: { execArgv: ["--expose-gc"] } },
    // No test is timed: these only end one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
