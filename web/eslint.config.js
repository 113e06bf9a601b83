// `scripts/web lint` runs this from the repository's root, so that it reaches examples/ too.
import { join } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { root } from "./tools/paths.js";

export default defineConfig(
  // A consumer's TypeScript has its types only once a test has installed the package beside it.
  globalIgnores(["build/", "**/dist/", "web/test/fixtures/consumer/*.ts"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-duplicate-imports": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...globals.nodeBuiltin },
    },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: join(root, "web") },
    },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
);
