// Holding what a name stands for to the sort of thing that the caller expects.
import { CairnError } from "./errors.js";
import { type Id, type IdOf, isCircle, isJoint, isLink, isObstacle } from "./ids.js";

const circleOrBody = { has: isCircle, noun: "a circle or a body" };
const sorts: Record<keyof IdOf, { has(id: Id): boolean; noun: string }> = {
  circle: circleOrBody,
  body: circleOrBody,
  obstacle: { has: isObstacle, noun: "an obstacle" },
  link: { has: isLink, noun: "a link" },
  joint: { has: isJoint, noun: "a joint" },
};

/** @internal Gives the id that was found under a name, or throws unless it is of this sort. */
export function expectSort(id: Id | null, name: string, sort: keyof IdOf): Id {
  if (!Object.hasOwn(sorts, sort)) {
    throw new TypeError(`sort must be one of "${Object.keys(sorts).join('", "')}"`);
  }
  const quoted = JSON.stringify(name);
  if (id === null) {
    throw new CairnError("stale_handle", "name", `nothing in the world is named ${quoted}`);
  }
  if (sorts[sort].has(id)) return id;
  const found = Object.values(sorts).find((other) => other.has(id))?.noun ?? "something else";
  throw new CairnError("conflict", "name", `${quoted} is ${found}, not ${sorts[sort].noun}`);
}
