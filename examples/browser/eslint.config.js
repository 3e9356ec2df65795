// Run from the project's root, so that it covers every script.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/.venv/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["examples/browser/*.js"], languageOptions: { globals: globals.node } },
  { files: ["**/pictures/page.js"], languageOptions: { sourceType: "script" } },
];
