// Only what Biome cannot check: the browser versions in package.json.
const harmlessIfIgnored = [
  "at-rules.page",
  // Safari 15.4 lacks these only in a flex box, and the plugin cannot tell one from a grid.
  "properties.align-content.flex_context.start_end",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: harmlessIfIgnored, partialImplementation: true } }],
    // What Safari 15.4 or Chrome 109 lacks, and the plugin misses.
    "function-disallowed-list": ["light-dark", "round", "mod", "pow", "sqrt", "sin", "cos"],
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "max-nesting-depth": 0,
    "property-disallowed-list": ["backdrop-filter"],
    "declaration-property-value-disallowed-list": {
      "/.*/": ["/\\bsubgrid\\b/", "/(rgb|hsl|lch|lab)\\(from /"],
      "/^overflow/": ["clip"],
      "text-decoration": ["/ /"],
    },
  },
};
