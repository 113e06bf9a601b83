import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { root } from "./tools/paths.js";

/** These play pages in real time, which a busy machine can upset. So they come last, one at a time. */
const played = [
  "test/{browsers,site}/*.test.ts",
  "test/draw/{input,rest}.test.ts",
  "test/phaser.test.ts",
];

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      { extends: true, test: { name: "package", include: ["test/**/*.test.ts"], exclude: played } },
      {
        extends: true,
        test: {
          name: "pages",
          include: played,
          poolOptions: { forks: { singleFork: true } },
          sequence: { groupOrder: 1 },
        },
      },
    ],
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
