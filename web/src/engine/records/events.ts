// The layouts of events and contacts.
import type { Contact, Events, Impact, Merge, Party, Refusal, Touch, Visit } from "../../events.js";
import * as ids from "../../ids.js";
import { circleId, error, obstacleId, vec2 } from "../basics.js";
import { enumeration, f32, list, optional, record, variant } from "../codecs.js";
import { circle } from "./bodies.js";
import { joint } from "./joints.js";

export const party = variant<Party>(
  "an id or a side",
  [circleId, ids.isCircle],
  [obstacleId, ids.isObstacle],
  [enumeration("left", "right", "bottom", "top"), (value) => typeof value === "string"],
);

const parties = { circle: circleId, other: party };
export const impact = record<Impact>({ ...parties, speed: f32, point: vec2, normal: vec2 });
export const merge = record<Merge>({ first: circle, second: circle, child: optional(circle) });
const touch = record<Touch>(parties);
export const visit = record<Visit>({ sensor: obstacleId, circle: circleId });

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
