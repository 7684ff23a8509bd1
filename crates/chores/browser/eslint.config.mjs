import js from "@eslint/js";
import globals from "globals";

export default [
  // They are awkward on purpose.
  { ignores: ["**/end-to-end/solutions/"] },
  js.configs.recommended,
  {
    files: ["docs/{book,visualizer}/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["crates/**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    files: ["docs/{practice,solutions}/**/*.js"],
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^isValidSudoku$" }] },
  },
  { files: ["docs/practice/starters/*.js"], rules: { "no-unused-vars": "off" } },
  { files: ["{.ci,crates}/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
