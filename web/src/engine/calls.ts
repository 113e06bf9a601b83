// What the engine exports, but for the pure rules. web/native/package has the other half.
import {
  anyId,
  bodyId,
  circleId,
  count,
  jointId,
  linkId,
  obstacleId,
  result,
  status,
  vec2,
} from "./basics.js";
import {
  address,
  bool,
  bytes,
  type Codec,
  f32,
  list,
  nothing,
  optional,
  text,
  u32,
  u64,
} from "./codecs.js";
import { document } from "./document.js";
import { call } from "./engine.js";
import * as records from "./records/index.js";

const { bounds, circle } = records;

type Parameters = Record<string, Codec<unknown>>;

/** A call on a world. */
function method<Returned>(name: string, parameters: Parameters, returns: Codec<Returned>) {
  return call(name, { world: address, ...parameters }, returns);
}

/** A call on a world that gives nothing, but may be refused. */
function change(name: string, parameters: Parameters) {
  return method(name, parameters, status);
}

// ---- A world's life

export const create = call("create", { options: records.worldOptions }, result(address));
export const fromScene = call("from_scene", { profile: bool, scene: document }, result(address));
export const clone = method("clone", {}, address);
export const destroy = method("destroy", {}, nothing);
export const step = method("step", {}, result(list(circleId)));

// ---- Changing circles and bodies

export const add = method("add", { options: records.circleOptions }, result(circleId));
export const addBody = method("add_body", { options: records.bodyOptions }, result(bodyId));
export const addPart = change("add_part", { id: bodyId, part: records.part });
export const removePart = change("remove_part", { id: bodyId, index: u32 });
export const changeCircle = change("change_circle", {
  id: circleId,
  changes: records.circleOptions,
});
export const changeBody = change("change_body", { id: bodyId, changes: records.bodyOptions });
export const removeCircle = change("remove_circle", { id: circleId });
export const setPosition = change("set_position", { id: circleId, position: vec2 });
export const setVelocity = change("set_velocity", { id: circleId, velocity: vec2 });
export const setAngle = change("set_angle", { id: circleId, angle: f32 });
export const setSpin = change("set_spin", { id: circleId, spin: f32 });
export const setRadius = change("set_radius", { id: circleId, radius: f32 });
export const push = change("push", { id: circleId, impulse: vec2 });
export const pushAt = change("push_at", { id: circleId, impulse: vec2, point: vec2 });
export const addForce = change("add_force", { id: circleId, force: vec2, torque: f32 });
export const addForceAt = change("add_force_at", { id: bodyId, force: vec2, point: vec2 });
export const blast = change("blast", { blast: records.blast });
export const dropThrough = change("drop_through", { id: circleId });
export const setCircleFilter = change("set_circle_filter", {
  id: circleId,
  filter: records.filter,
});
export const setGravityScale = change("set_gravity_scale", { id: circleId, gravityScale: f32 });
export const setDrag = change("set_drag", { id: circleId, drag: f32 });
export const setLockRotation = change("set_lock_rotation", { id: circleId, lockRotation: bool });
export const setReportContacts = change("set_report_contacts", { id: circleId, report: bool });
export const setCircleUser = change("set_circle_user", { id: circleId, user: u64 });

// ---- Changing joints

export const addJoint = method("add_joint", { options: records.jointOptions }, result(jointId));
export const removeJoint = change("remove_joint", { id: jointId });
export const setLimits = change("set_limits", { id: jointId, limits: records.limits });
export const setMotor = change("set_motor", { id: jointId, motor: records.motor });
export const setSpring = change("set_spring", { id: jointId, spring: records.spring });
export const setBreak = change("set_break", {
  id: jointId,
  force: optional(f32),
  torque: optional(f32),
});
export const setCollide = change("set_collide", { id: jointId, collide: bool });
export const moveTarget = change("move_target", { id: jointId, target: vec2 });
export const setJointUser = change("set_joint_user", { id: jointId, user: u64 });

// ---- Changing links and the surroundings

export const addLink = method("add_link", { options: records.linkOptions }, result(linkId));
export const changeLink = change("change_link", { id: linkId, changes: records.linkOptions });
export const removeLink = change("remove_link", { id: linkId });
export const setLength = change("set_length", { id: linkId, length: f32 });
export const setLinkUser = change("set_link_user", { id: linkId, user: u64 });

export const addObstacle = method(
  "add_obstacle",
  { options: records.obstacleOptions },
  result(obstacleId),
);
export const changeObstacle = change("change_obstacle", {
  id: obstacleId,
  changes: records.obstacleOptions,
});
export const place = change("place", { id: obstacleId, position: vec2, angle: optional(f32) });
export const removeObstacle = change("remove_obstacle", { id: obstacleId });
export const drive = change("drive", { id: obstacleId, velocity: vec2, spin: f32 });
export const moveTo = change("move_to", { id: obstacleId, position: vec2, angle: optional(f32) });
export const setObstacleFilter = change("set_obstacle_filter", {
  id: obstacleId,
  filter: records.filter,
});
export const setObstacleUser = change("set_obstacle_user", { id: obstacleId, user: u64 });
export const changeWorld = change("change_world", { changes: records.worldOptions });
export const setGravity = change("set_gravity", { gravity: vec2 });
export const setBounds = change("set_bounds", { bounds: optional(bounds), walls: records.walls });
export const setHostRule = change("set_host_rule", { present: bool, pairs: records.pairFilter });
export const setTiers = change("set_tiers", { tiers: records.tiers, pairs: records.pairFilter });

// ---- Reading

export const options = method("options", {}, records.worldState);
export const events = method("events", {}, records.events);
export const containsCircle = method("contains_circle", { id: circleId }, bool);
export const containsObstacle = method("contains_obstacle", { id: obstacleId }, bool);
export const containsJoint = method("contains_joint", { id: jointId }, bool);
export const containsLink = method("contains_link", { id: linkId }, bool);
export const circleState = method("circle", { id: circleId }, result(circle));
export const bodyState = method("body", { id: bodyId }, result(records.body));
export const isCircle = method("is_circle", { id: bodyId }, bool);
export const obstacleState = method("obstacle", { id: obstacleId }, result(records.obstacle));
export const jointState = method("joint", { id: jointId }, result(records.joint));
export const linkState = method("link", { id: linkId }, result(records.link));
export const contacts = method("contacts", { id: circleId }, result(list(records.contact)));
export const circles = method("circles", {}, list(circle));
export const bodies = method("bodies", {}, list(records.body));
export const obstacles = method("obstacles", {}, list(records.obstacle));
export const joints = method("joints", {}, list(records.joint));
export const links = method("links", {}, list(records.link));
export const nameOf = method("name_of", { id: anyId }, text);
export const named = method("named", { name: text }, optional(anyId));

export const find = method(
  "find",
  { region: records.region, filter: records.queryFilter },
  result(list(records.party)),
);
export const cast = method(
  "cast",
  { cast: records.cast, filter: records.queryFilter },
  result(optional(records.castHit)),
);

export const ids = method("ids", {}, list(circleId));
export const positions = method("positions", {}, bytes);
export const radii = method("radii", {}, bytes);
export const angles = method("angles", {}, bytes);
export const kinds = method("kinds", {}, bytes);
export const velocities = method("velocities", {}, bytes);
export const bodyVelocities = method("body_velocities", {}, bytes);
export const bodyIds = method("body_ids", {}, list(bodyId));
export const bodyPositions = method("body_positions", {}, bytes);
export const bodyAngles = method("body_angles", {}, bytes);
export const bodyKinds = method("body_kinds", {}, bytes);

export const circleCount = method("circle_count", {}, u32);
export const bodyCount = method("body_count", {}, u32);
export const awakeCount = method("awake_count", {}, u32);
export const atRest = method("at_rest", {}, bool);
export const stepCount = method("step_count", {}, count);
export const stepDuration = method("step_duration", {}, f32);
export const gravity = method("gravity", {}, vec2);
export const worldBounds = method("bounds", {}, optional(bounds));
export const walls = method("walls", {}, records.walls);
export const hash = method("hash", {}, u64);
export const profile = method("profile", {}, records.profile);

// ---- Aiming and characters

export const preview = method(
  "preview",
  { shot: records.shot, options: records.aimOptions },
  result(records.trajectory),
);
export const addMover = method("add_mover", { body: records.moverBody }, result(records.mover));
export const steer = method(
  "steer",
  { mover: records.mover, steering: records.steering },
  result(records.mover),
);
export const ground = method("ground", { mover: records.mover }, result(optional(records.ground)));
export const crushed = method("crushed", { mover: records.mover }, result(optional(records.crush)));

// ---- Saving

export const createSnapshot = call("create_snapshot", {}, address);
export const destroySnapshot = call("destroy_snapshot", { snapshot: address }, nothing);
export const serializeSnapshot = call("serialize_snapshot", { snapshot: address }, result(bytes));
export const save = change("save", { snapshot: address });
export const restore = change("restore", { snapshot: address });
export const serialize = method("serialize", {}, result(bytes));
export const deserialize = change("deserialize", { bytes });

// ---- With no world

export const version = call("version", {}, text);
export const rulesVersion = call("rules_version", {}, u32);
export const sine = call("sine", { angle: f32 }, f32);
export const cosine = call("cosine", { angle: f32 }, f32);
export const meets = call("meets", { a: records.filter, b: records.filter }, bool);
export const where = call("where", { obstacle: records.obstacle, point: vec2 }, vec2);
export const whereOnBody = call("where_on_body", { position: vec2, angle: f32, point: vec2 }, vec2);
export const convexPieces = call(
  "convex_pieces",
  { polygon: records.polygon },
  result(list(records.polygon)),
);
export const askTiers = call(
  "ask_tiers",
  { tiers: records.tiers, first: circle, second: circle },
  result(records.pairOutcome),
);
