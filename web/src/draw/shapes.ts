// What a draw list can be given. Lengths are in the units of the view, and angles are radians,
// which turn +x towards +y.
import type { Jumps } from "../engine/jumps.js";
import type { BodyIds, CircleIds, Shape, Vec2 } from "../index.js";
import type { Color } from "./color.js";

/** How a shape is coloured. A colour that is not given is not drawn. */
export interface Paint {
  fill?: Color;
  /** Lies inside the edge, so a shape looks as large as it is. */
  outline?: Color;
  /** In the shape's own units. 1 if not given. */
  outlineWidth?: number;
  /** On a circle, a dot that shows how it has turned. */
  mark?: Color;
  /** Multiplies each colour's alpha. Held to between 0 and 1. */
  opacity?: number;
}

/** A circle to draw. A world's `Circle` and an `Entity` are both one. */
export interface CircleShape {
  position: Vec2;
  radius: number;
  angle?: number;
}

/** Many circles to draw. `positions` holds x and y in turn. */
export interface CircleArrays {
  positions: ArrayLike<number>;
  radii: ArrayLike<number>;
  angles?: ArrayLike<number>;
  kinds?: ArrayLike<number>;
}

/** Something that gives its circles as arrays, as a `World` does. */
export interface CircleSource {
  positions(): Float32Array;
  radii(): Float32Array;
  angles(): Float32Array;
  kinds(): Int32Array;
  ids(): CircleIds;
  /** @internal A world has these three, for `Motion`. */
  bodyIds?(): BodyIds;
  /** @internal */
  bodyPositions?(): Float32Array;
  /** @internal */
  bodyAngles?(): Float32Array;
  /** @internal And these two. */
  readonly jumps?: Jumps;
  /** @internal */
  readonly stepCount?: number;
}

/** Every point within `radius` of a line segment, or with no radius a hairline at any scale. */
export interface CapsuleShape {
  from: Vec2;
  to: Vec2;
  radius?: number;
}

/** A rectangle to draw. */
export interface BoxShape {
  min: Vec2;
  max: Vec2;
  /** No more than half the shorter side is used. */
  cornerRadius?: number;
  /** About the centre. */
  angle?: number;
}

/** Where a shape's own frame lies. */
export interface Placement {
  /** Of its origin. */
  position?: Vec2;
  /** About that. */
  angle?: number;
}

/** A body to draw. A world's `Body` is one. */
export interface BodyShape extends Placement {
  parts: readonly { shape: Shape }[];
}

/** A part of an image, in pixels from its top left corner. */
export interface ImageFrame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An image to draw. */
export interface Sprite {
  /** From `loadImage` or `createImageBitmap`. */
  image: ImageBitmap;
  /** The centre. */
  position: Vec2;
  /** The width and height. A negative one mirrors the image. */
  size: Vec2;
  angle?: number;
  /** The whole image if not given. */
  frame?: ImageFrame;
  /** Multiplies the image. */
  tint?: Color;
  opacity?: number;
  /** Whether to keep the image's pixels square and hard. */
  pixelated?: boolean;
}

/** Words to draw, in the renderer's font. */
export interface Text {
  /** Each "\n" starts a line 1.25 sizes lower. */
  text: string | number;
  /** Halfway up the capitals of the first line. */
  position: Vec2;
  /** The font size. */
  size: number;
  angle?: number;
  /** Which part of each line lies at the position: its centre if not given. */
  align?: "left" | "center" | "right";
  bold?: boolean;
  /** White if not given. */
  color?: Color;
  opacity?: number;
}

/** Takes a point to `point × scale + offset`: a camera, a zoom or a shake. */
export interface Transform {
  offset?: Vec2;
  scale?: number;
  /** Negates y first, for things whose y points the other way. */
  flipY?: boolean;
}

/** How a picture's view lies on the screen. */
export interface ViewOptions {
  /** Whether y points down the screen, as in a world that says so. False if not given. */
  yDown?: boolean;
}
