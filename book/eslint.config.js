import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Classic scripts, because browsers load no modules from file://.
  { files: ["theme/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
