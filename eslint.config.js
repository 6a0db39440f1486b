import js from "@eslint/js";
import globals from "globals";

/** The page's folders. Each imports only from those before it, lazily too. */
const LAYERS = "engine shell parts sitting pad menu coach sheets challenge circle table offline start".split(" ");

const layering = LAYERS.slice(0, -1).map((folder, at) => {
  const later = LAYERS.slice(at + 1).join("|");
  const selector = `Literal.source[value=/^(\\.\\.\\W)+(${later})\\W/]`;
  const message = `${folder}/ may import only from the folders before it in LAYERS.`;
  return {
    files: [`src/kockice/page/${folder}/**/*.js`],
    rules: { "no-restricted-syntax": ["error", { selector, message }] },
  };
});

export default [
  { ignores: [".venv/", "src/kockice/page/vendor/", "src/kockice/offline/runtime/"] },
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
  ...layering,
];
