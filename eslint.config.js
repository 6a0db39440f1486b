import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "src/kockice/page/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", { property: "innerHTML" }],
    },
  },
];
