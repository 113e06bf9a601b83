// The engine and the pure rules. Drawing and input are in "cairn2d/draw", and a picture of any
// world in "cairn2d/debug".
//
// Every name here is kept from release to release, so each is listed and none comes by `export *`.
import "./disposable.js";

export type {
  AimOptions,
  Launch,
  Shot,
  ShotImpact,
  ShotMerge,
  ShotVisit,
  Trajectory,
} from "./aim.js";
export type { Body, BodyOptions, Part, PartShape, PartState } from "./body.js";
export type { Circle, CircleOptions, Material } from "./circle.js";
export { load, type LoadOptions, type ModuleSource } from "./engine/load.js";
export { CairnError, type ErrorCode } from "./errors.js";
export type {
  Contact,
  Events,
  Impact,
  Merge,
  Party,
  Refusal,
  Side,
  Touch,
  Visit,
} from "./events.js";
export type { Falloff, Field } from "./field.js";
export { allLayers, type Filter, type Layers, meets } from "./filter.js";
export {
  type BodyId,
  type BodyIds,
  type CircleId,
  type CircleIds,
  type Id,
  type IdOf,
  isCircle,
  isJoint,
  isLink,
  isObstacle,
  type JointId,
  type LinkId,
  type ObstacleId,
} from "./ids.js";
export type { Joint, JointLimits, JointOptions, JointType, Motor, Spring } from "./joint.js";
export type { Link, LinkOptions, LinkType } from "./link.js";
export {
  atan2,
  type Bounds,
  cosine,
  type Given,
  normalize,
  type Point,
  sine,
  type Vec2,
} from "./math.js";
export type { Crush, Ground, Mover, Steering } from "./mover.js";
export type { Obstacle, ObstacleOptions } from "./obstacle.js";
export {
  mergeByTiers,
  type PairFilter,
  type PairOutcome,
  type PairRule,
  type Tiers,
} from "./pair-rule.js";
export type { Cast, CastHit, QueryFilter, Region } from "./query.js";
export {
  type Axis,
  bounce,
  type BounceRule,
  clampX,
  type Entity,
  integrate,
  looselyEquals,
  merge,
  type OnLimit,
  overlap,
  rebound,
  resolve,
  resolveAxis,
  resolveHighOnly,
  settle,
  type SettleRule,
  xFraction,
  xFromCanvasPixel,
  yFractionFromTop,
  yFromCanvasPixel,
} from "./rules.js";
export type {
  Blast,
  Profile,
  SceneOptions,
  StageTime,
  Wall,
  Walls,
  WorldOptions,
  WorldState,
} from "./settings.js";
export {
  type Arc,
  type Box,
  type Chain,
  convexPieces,
  type Disc,
  type Polygon,
  type RoundedBox,
  type RoundedPolygon,
  type Segment,
  type Shape,
} from "./shape.js";
export { Snapshot } from "./snapshot.js";
export type { UserValue } from "./user.js";
export { rulesVersion, version } from "./version.js";
export { where } from "./where.js";
export type { WorldView } from "./world-view.js";
export { World } from "./world.js";
