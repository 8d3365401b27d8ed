/** The folders of src/, top first. Each may import only from the rows below its own. */
const LAYERS = [
  ["lobby", "room-page"],
  ["games", "club"],
  ["blackjack", "poker"],
  ["career", "daily"],
  ["lab"],
  ["room", "casinos"],
  ["net"],
  ["ui"],
];
const GAMES = LAYERS[2];

const within = (folders) => `^src/(${folders.join("|")})/`;

const oneWay = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-lower-layers`,
    from: { path: within([folder]) },
    to: { path: "^src/", pathNot: within([folder, ...LAYERS.slice(depth + 1).flat()]) },
  })),
);

const rules = [
  ...oneWay,
  { name: "no-folder-cycles", scope: "folder", from: { path: "^src/" }, to: { circular: true } },
  { name: "no-module-cycles", from: {}, to: { circular: true } },
  {
    name: "games-are-found-through-the-registry",
    from: { pathNot: within(["games", "club", ...GAMES]) },
    to: { path: within(GAMES) },
  },
  {
    name: "a-club-plays-poker",
    from: { path: within(["club"]) },
    to: { path: within(["blackjack"]) },
  },
  {
    name: "pages-for-old-browsers-leave-the-lab-alone",
    from: { path: within(["lobby", "room-page", "poker", "club"]) },
    to: { path: within(["lab"]) },
  },
  {
    name: "every-folder-is-in-a-layer",
    from: {},
    to: { path: "^src/[^/]+/", pathNot: within(LAYERS.flat()) },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    includeOnly: "^src/",
    exclude: "\\.test\\.tsx?$|^src/testing/",
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
