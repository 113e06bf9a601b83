/** Each is imported only when it runs, so that a trial's process holds one engine. */
export const engines = {
  cairn: async () => (await import("./cairn.js")).cairn(),
  rapier: async () => (await import("./rapier.js")).rapier("rapier2d-compat"),
  "rapier-simd": async () => (await import("./rapier.js")).rapier("rapier2d-simd-compat"),
  matter: async () => (await import("./matter.js")).matter(),
};
