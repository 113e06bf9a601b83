// The layout of every type that a world takes or gives. web/native/bridge/records.hpp has the other half.
import type {
  AimOptions,
  Launch,
  Shot,
  ShotImpact,
  ShotMerge,
  ShotVisit,
  Trajectory,
} from "../aim.js";
import type { Body, BodyOptions, PartShape, PartState } from "../body.js";
import type { Circle, CircleOptions, Material } from "../circle.js";
import type { Contact, Events, Impact, Merge, Party, Refusal, Touch, Visit } from "../events.js";
import type { Field } from "../field.js";
import type { Filter } from "../filter.js";
import * as ids from "../ids.js";
import type { Joint, JointLimits, JointOptions, Motor, Spring } from "../joint.js";
import type { Link, LinkOptions } from "../link.js";
import type { Bounds } from "../math.js";
import type { Crush, Ground, Mover, Steering } from "../mover.js";
import type { Obstacle, ObstacleOptions } from "../obstacle.js";
import type { PairFilter, PairOutcome, Tiers } from "../pair-rule.js";
import type { Cast, CastHit, QueryFilter, Region } from "../query.js";
import type { Blast, Profile, StageTime, Walls, WorldState } from "../settings.js";
import type { Arc, Chain, Disc, RoundedBox, RoundedPolygon, Segment, Shape } from "../shape.js";
import { fitForJson } from "../user.js";
import {
  bodyId,
  circleId,
  count,
  error,
  isPoint,
  jointId,
  linkId,
  obstacleId,
  vec2,
} from "./basics.js";
import {
  type Alternative,
  array,
  bool,
  type Codec,
  enumeration,
  f32,
  f64,
  type Fields,
  i32,
  isRecord,
  list,
  optional,
  readAs,
  record,
  text,
  u32,
  u64,
  variant,
} from "./codecs.js";

export const bounds = record<Bounds>({ min: vec2, max: vec2 }, { required: ["min", "max"] });
export const filter = record<Filter>({ layers: u32, mask: u32 });
const material = record<Material>({
  restitution: f32,
  friction: f32,
  rollingResistance: f32,
  absorbs: bool,
});

/** The state of a circle, a body, an obstacle, a joint or a link. */
function thing<T extends { user: bigint }>(fields: Fields<T>): Codec<T> {
  return readAs(record(fields), fitForJson);
}

// ---- Circles

const motion = { velocity: vec2, angle: f32, spin: f32 };
const circleMotion = { position: vec2, radius: f32, ...motion };
const circleTraits = {
  filter,
  user: u64,
  gravityScale: f32,
  drag: f32,
  lockRotation: bool,
  reportContacts: bool,
};

export const circleOptions = record<CircleOptions>(
  {
    ...circleMotion,
    density: f32,
    kind: i32,
    material: optional(material),
    ...circleTraits,
    roll: vec2,
  },
  { ignored: ["id", "mass", "asleep"] },
);

export const circle = thing<Circle>({
  id: circleId,
  ...circleMotion,
  density: f32,
  mass: f32,
  kind: i32,
  material,
  asleep: bool,
  ...circleTraits,
  roll: vec2,
});

// ---- Shapes

function shapeOf<T extends Shape>(
  type: T["type"],
  fields: Fields<Omit<Required<T>, "type">>,
  required: Exclude<keyof T, "type">[],
): Alternative<Required<T>> {
  const codec = record(fields, { required, ignored: ["type"] });
  return [
    readAs(codec, (value) => ({ type, ...value }) as Required<T>),
    (value) => isRecord(value) && value.type === type,
  ];
}

/** A box or a polygon, which is read with a radius only if it is rounded. */
function roundable<T extends { radius: number }>([codec, matches]: Alternative<T>): Alternative<
  T | Omit<T, "radius">
> {
  return [
    readAs(codec, ({ radius, ...sharp }) => (radius > 0 ? { ...sharp, radius } : sharp)),
    matches,
  ];
}

const box = roundable(
  shapeOf<RoundedBox>("box", { min: vec2, max: vec2, radius: f32 }, ["min", "max"]),
);
const disc = shapeOf<Disc>("disc", { center: vec2, radius: f32 }, ["center", "radius"]);
const [outline, isPolygon] = roundable(
  shapeOf<RoundedPolygon>("polygon", { points: list(vec2), radius: f32 }, ["points"]),
);
const shape = variant<Required<Shape>>(
  'an object whose type is "box", "segment", "disc", "polygon", "chain" or "arc"',
  box,
  shapeOf<Segment>("segment", { from: vec2, to: vec2, radius: f32 }, ["from", "to"]),
  disc,
  [outline, isPolygon],
  shapeOf<Chain>("chain", { points: list(vec2), radius: f32, loop: bool }, ["points"]),
  shapeOf<Arc>("arc", { center: vec2, radius: f32, from: f32, to: f32, thickness: f32 }, [
    "center",
    "radius",
  ]),
);

export const polygon: typeof outline = {
  ...outline,
  write(to, value) {
    if (!isPolygon(value)) throw to.mismatch('an object whose type is "polygon"', value);
    outline.write(to, value);
  },
};

// ---- Bodies

/** The engine refuses a chain or an arc, and says why, so it never gives one back. */
const partShape = shape as Codec<Required<PartShape>>;

export const part = record<PartState>(
  { shape: partShape, density: optional(f32), material: optional(material) },
  { required: ["shape"] },
);

export const bodyOptions = record<Omit<BodyOptions, "radius">>(
  {
    position: vec2,
    shape: optional(partShape),
    parts: list(part),
    ...motion,
    density: f32,
    kind: i32,
    material: optional(material),
    ...circleTraits,
  },
  { ignored: ["id", "center", "mass", "inertia", "asleep", "roll"] },
);

export const body = thing<Body>({
  id: circleId,
  position: vec2,
  parts: list(part),
  center: vec2,
  ...motion,
  density: f32,
  mass: f32,
  inertia: f64,
  kind: i32,
  material,
  asleep: bool,
  ...circleTraits,
});

// ---- Obstacles

const obstacleTraits = { oneWay: optional(vec2), sensor: bool, filter, user: u64 };
const field = record<Required<Field>>({
  gravity: optional(vec2),
  attraction: f32,
  falloff: enumeration("none", "inverse", "inverse_square"),
  drag: f32,
  wind: vec2,
  density: f32,
  slidingFriction: f32,
  rollingFriction: f32,
});
const obstacleEffects = { surfaceSpeed: f32, kick: f32, field: optional(field) };

export const obstacleOptions = record<ObstacleOptions>(
  {
    shape,
    velocity: vec2,
    spin: f32,
    material: optional(material),
    pivot: optional(vec2),
    ...obstacleTraits,
    position: optional(vec2),
    angle: f32,
    ...obstacleEffects,
  },
  { required: ["shape"], ignored: ["id"] },
);

export const obstacle = thing<Obstacle>({
  id: obstacleId,
  shape,
  position: vec2,
  angle: f32,
  velocity: vec2,
  spin: f32,
  material,
  pivot: vec2,
  ...obstacleTraits,
  ...obstacleEffects,
});

// ---- Joints

export const limits = optional(
  record<JointLimits>({ low: f32, high: f32 }, { required: ["low", "high"] }),
);
export const motor = optional(record<Required<Motor>>({ speed: f32, strength: optional(f32) }));
export const spring = optional(record<Required<Spring>>({ frequency: f32, damping: f32 }));

const jointEnds = {
  type: enumeration("hinge", "slider", "weld", "wheel", "grab"),
  a: bodyId,
  b: optional(bodyId),
  point: vec2,
};
const jointTraits = {
  axis: vec2,
  limits,
  motor,
  spring,
  breakForce: optional(f32),
  breakTorque: optional(f32),
  collide: bool,
  user: u64,
};

export const jointOptions = record<JointOptions>(
  { ...jointEnds, ...jointTraits },
  { required: ["a", "point"] },
);

export const joint = thing<Joint>({
  id: jointId,
  ...jointEnds,
  bPoint: vec2,
  ...jointTraits,
  angle: f32,
  travel: f32,
  force: vec2,
  torque: f32,
  jammed: bool,
});

// ---- Links

const linkEnds = {
  type: enumeration("rod", "rope", "spring"),
  a: circleId,
  b: variant<Link["b"]>(
    "the id of a circle, or a point",
    [circleId, ids.isCircle],
    [vec2, isPoint],
  ),
};
const linkTraits = { frequency: f32, damping: f32, user: u64 };

export const linkOptions = record<LinkOptions>(
  {
    ...linkEnds,
    length: optional(f32),
    ...linkTraits,
    aPoint: optional(vec2),
    bPoint: optional(vec2),
  },
  { required: ["a", "b"], ignored: ["id", "tension", "jammed"] },
);

export const link = thing<Link>({
  id: linkId,
  ...linkEnds,
  length: f32,
  ...linkTraits,
  tension: f32,
  aPoint: vec2,
  bPoint: vec2,
  jammed: bool,
});

// ---- Events and queries

export const party = variant<Party>(
  "an id or a side",
  [circleId, ids.isCircle],
  [obstacleId, ids.isObstacle],
  [enumeration("left", "right", "bottom", "top"), (value) => typeof value === "string"],
);

const parties = { circle: circleId, other: party };
const impact = record<Impact>({ ...parties, speed: f32, point: vec2, normal: vec2 });
const merge = record<Merge>({ first: circle, second: circle, child: optional(circle) });
const touch = record<Touch>(parties);
const visit = record<Visit>({ sensor: obstacleId, circle: circleId });

export const contact = record<Contact>({ ...parties, point: vec2, normal: vec2, force: vec2 });

export const events = record<Events>({
  impacts: list(impact),
  merges: list(merge),
  refusals: list(record<Refusal>({ first: circleId, second: circleId, error })),
  slept: list(circleId),
  woke: list(circleId),
  began: list(touch),
  ended: list(touch),
  entered: list(visit),
  left: list(visit),
  lost: list(circleId),
  broke: list(joint),
});

export const queryFilter = record<QueryFilter>({
  mask: u32,
  circles: bool,
  obstacles: bool,
  sensors: bool,
  walls: bool,
  ignore: circleId,
  layers: optional(u32),
});

/** Another library's circle or rectangle has an x and a y too, and must not pass for that point. */
const hasSize = (value: unknown) => isRecord(value) && ("radius" in value || "width" in value);

export const region = variant<Region>(
  'a point with no size, or an object whose type is "box" or "disc"',
  [vec2, (value) => isPoint(value) && !hasSize(value)],
  box,
  disc,
);

export const cast = record<Cast>(
  { from: vec2, to: vec2, radius: f32 },
  { required: ["from", "to"] },
);

export const castHit = record<CastHit>({
  other: party,
  fraction: f32,
  position: vec2,
  point: vec2,
  normal: vec2,
  velocity: vec2,
});

// ---- Aiming and characters

const launch = record<Launch>(
  { circle: circleId, velocity: vec2, spin: optional(f32) },
  { required: ["circle", "velocity"] },
);

export const shot = variant<Shot>(
  "an object",
  [circleOptions, (value) => isRecord(value) && !("circle" in value)],
  [launch, isRecord],
);

export const aimOptions = record<AimOptions>({ steps: i32, hits: optional(i32) });

const shotVisits = list(record<ShotVisit>({ step: i32, visit }));

export const trajectory = record<Trajectory>({
  path: list(vec2),
  impacts: list(record<ShotImpact>({ step: i32, impact })),
  merges: list(record<ShotMerge>({ step: i32, merge })),
  entered: shotVisits,
  left: shotVisits,
});

const hasShape = (value: unknown) => isRecord(value) && Boolean(value.shape ?? value.parts);

export const moverBody = variant<CircleOptions | BodyOptions>(
  "an object",
  [circleOptions, (value) => isRecord(value) && !hasShape(value)],
  [bodyOptions, hasShape],
);

export const mover = record<Mover>(
  {
    circle: circleId,
    slopeLimit: f32,
    gravityScale: f32,
    memory: array(u32, 16),
    stepHeight: f32,
    strength: optional(f32),
  },
  { required: ["circle"] },
);

export const steering = record<Steering>({
  speed: f32,
  acceleration: optional(f32),
  jump: optional(f32),
  riseLimit: optional(f32),
  fallLimit: optional(f32),
  drop: bool,
});

export const ground = record<Ground>({ other: party, point: vec2, normal: vec2, velocity: vec2 });

export const crush = record<Crush>({ other: party, point: vec2, normal: vec2, depth: f32 });

// ---- Pair rules

/** C++ has a field for each type of replacement. The caller has one key, which messages must name. */
const replacingBody: typeof bodyOptions = {
  ...bodyOptions,
  write(to, value) {
    to.path.splice(-1, 1, "replacement");
    bodyOptions.write(to, value);
  },
};

const action = enumeration("bounce", "pass", "consume");
const verdict = record({
  action,
  replacement: optional(circleOptions),
  body: optional(replacingBody),
});

export const pairOutcome: Codec<PairOutcome> = {
  ...readAs(verdict, ({ action, replacement, body }) => {
    const child = replacement ?? body;
    return child ? { replacement: child } : action;
  }),
  write(to, value = "bounce") {
    if (isRecord(value) && isRecord(value.replacement)) {
      const { shape, parts } = value.replacement;
      const field = shape === undefined && parts === undefined ? "replacement" : "body";
      verdict.write(to, { action: "consume", [field]: value.replacement });
    } else if (value === "bounce" || value === "pass" || value === "consume") {
      verdict.write(to, { action: value });
    } else {
      throw to.mismatch('"bounce", "pass", "consume" or {replacement: {...}}', value);
    }
  },
};

export const tiers = record<Tiers>(
  {
    radii: list(f32),
    last: enumeration("bounce", "vanish", "wrap"),
    parts: list(list(part)),
    keepUser: bool,
  },
  { required: ["radii"] },
);

export const pairFilter = record<PairFilter>({ one: u32, other: u32, sameKind: bool });

// ---- The world

/** A field that means nothing in WebAssembly. */
function nativeOnly<T>(codec: Codec<T>): Codec<T> {
  return {
    ...codec,
    write(to) {
      throw to.fault("is not an option in WebAssembly");
    },
  };
}

const wall = enumeration("bounce", "stop", "open");
export const walls = record<Walls>({ left: wall, right: wall, bottom: wall, top: wall });

export const worldOptions = record<WorldState & { threads?: number; instructionSet?: string }>({
  gravity: vec2,
  bounds: optional(bounds),
  walls,
  material,
  hz: f32,
  impactVelocity: optional(f32),
  sleep: bool,
  threads: nativeOnly(i32),
  instructionSet: nativeOnly(text),
  profile: bool,
  yDown: bool,
});

export const worldState = readAs(worldOptions, (options): WorldState => {
  delete options.threads;
  delete options.instructionSet;
  return options;
});

export const blast = record<Blast>(
  { center: vec2, radius: f32, impulse: f32, mask: u32 },
  { required: ["center", "radius", "impulse"] },
);

export const profile = record<Profile>({
  stages: list(record<StageTime>({ name: text, seconds: f64 })),
  steps: count,
  substeps: count,
  searches: count,
  contacts: count,
  impacts: count,
});
