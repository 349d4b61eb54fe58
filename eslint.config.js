// Only what Biome cannot check: the browser versions in package.json, and the width of templates.
import stylistic from "@stylistic/eslint-plugin";
import compat from "eslint-plugin-compat";
import language from "eslint-plugin-es-x";

const everyObject = ["error", { aggressive: true }];
// What Safari 15.4 lacks, and the compat plugin misses.
const lateMethods = [
  ...["requestSubmit", "checkVisibility", "showPicker", "showPopover", "canParse"].map((property) => ({ property })),
  ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
];
// Full screen is offered only where `fullscreenEnabled` says so.
const optional = ["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen"];

export default [
  { ignores: ["static/vendor"] },
  {
    files: ["static/**/*.js"],
    plugins: { stylistic, compat, "es-x": language },
    settings: { lintAllEsApis: true, polyfills: optional },
    rules: {
      "compat/compat": "error",
      // Safari 15.4 has all of ES2022 but lookbehind and static blocks, and of ES2023 only findLast.
      ...language.configs["flat/restrict-to-es2022"].rules,
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-array-prototype-with": everyObject,
      "es-x/no-array-prototype-tosorted": everyObject,
      "es-x/no-array-prototype-toreversed": everyObject,
      "es-x/no-array-prototype-tospliced": everyObject,
      "no-restricted-properties": [
        "error",
        ...lateMethods.map((method) => ({ ...method, message: "Safari 15.4 lacks it." })),
      ],
      "stylistic/max-len": ["error", { code: 120 }],
    },
  },
];
