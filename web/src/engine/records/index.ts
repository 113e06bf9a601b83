// The layout of every type that a world takes or gives. src/bindings/record_list.hpp has the other half.
export * from "./aiming.js";
export * from "./bodies.js";
export * from "./characters.js";
export * from "./common.js";
export * from "./events.js";
export * from "./joints.js";
export * from "./obstacles.js";
export * from "./pair-rules.js";
export * from "./queries.js";
export * from "./shapes.js";
export * from "./world.js";
