// The layouts of joints and links.
import * as ids from "../../ids.js";
import type { Joint, JointLimits, JointOptions, Motor, Spring } from "../../joint.js";
import type { Link, LinkOptions } from "../../link.js";
import { bodyId, circleId, isPoint, jointId, linkId, vec2 } from "../basics.js";
import { bool, enumeration, f32, optional, record, u64, variant } from "../codecs.js";
import { thing } from "./common.js";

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
