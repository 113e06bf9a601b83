// The engine and the pure rules. Drawing and input are in "cairn2d/draw".
export type * from "./aim.js";
export type { Circle, CircleOptions, Material } from "./circle.js";
export { load, type ModuleSource } from "./engine/load.js";
export { CairnError, type ErrorCode } from "./errors.js";
export type * from "./events.js";
export * from "./filter.js";
export {
  type CircleId,
  isCircle,
  isLink,
  isObstacle,
  type LinkId,
  type ObstacleId,
} from "./ids.js";
export type * from "./link.js";
export * from "./math.js";
export type * from "./mover.js";
export * from "./obstacle.js";
export { mergeByTiers, type PairOutcome, type PairRule, type Tiers } from "./pair-rule.js";
export type * from "./query.js";
export * from "./rules.js";
export type * from "./settings.js";
export * from "./snapshot.js";
export type { WorldView } from "./world-view.js";
export { World } from "./world.js";
