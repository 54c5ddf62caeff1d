import js from "@eslint/js";
import globals from "globals";

const PLAIN_HTTP = "Browsers withhold this on plain http, which is how a game is served on a local network.";
const STORAGE = "Whatever is stored in the browser can be read by the next team to use it.";
const MARKUP = "Text from the server or a player must stay text.";

export default [
  { ignores: [".venv/", "build/", "**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage", "indexedDB"].map((name) => ({ name, message: STORAGE })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "randomUUID", message: PLAIN_HTTP },
        { object: "crypto", property: "subtle", message: PLAIN_HTTP },
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
    },
  },
];
