// "cairn2d/draw": drawing, input, the game loop and particles. Physics needs none of it.
export type { Color } from "./color.js";
export { DrawList } from "./draw-list.js";
export { EntityArray } from "./entities.js";
export { loadImage } from "./image.js";
export { Input, type InputOptions } from "./input/input.js";
export type { Finger } from "./input/timeline.js";
export { type Frame, readFrame } from "./layout.js";
export { FixedClock, type Loop, type LoopOptions, startLoop } from "./loop.js";
export { Motion, type Pose, type PosedCircle } from "./motion.js";
export { type ParticleRules, Particles } from "./particles.js";
export { Renderer, type RendererOptions } from "./renderer.js";
export type {
  BodyShape,
  BoxShape,
  CapsuleShape,
  CircleArrays,
  CircleShape,
  CircleSource,
  ImageFrame,
  Paint,
  Placement,
  Sprite,
  Text,
  Transform,
  ViewOptions,
} from "./shapes.js";
