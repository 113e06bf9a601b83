// An id is a handle of the engine packed into one safe integer, so that `===`, `Map` and `Set` work
// on it. From the low end it has 2 bits for the type, 22 for the index and 29 for the generation.

declare const brand: unique symbol;

/** Names one circle or body of one world for as long as it lives. It is never reused. */
export type CircleId = number & { readonly [brand]: "circle" };

/** A circle is a body with one disc at its origin, so whatever takes or tells of one takes either. */
export type BodyId = CircleId;

/** Names one obstacle of one world for as long as that obstacle lives. It is never reused. */
export type ObstacleId = number & { readonly [brand]: "obstacle" };

/** Names one link of one world for as long as that link lives. It is never reused. */
export type LinkId = number & { readonly [brand]: "link" };

/** Names one joint of one world for as long as that joint lives. It is never reused. */
export type JointId = number & { readonly [brand]: "joint" };

/** The type of id that each sort of thing has. */
export interface IdOf {
  circle: CircleId;
  body: BodyId;
  obstacle: ObstacleId;
  link: LinkId;
  joint: JointId;
}

/** Names anything that a world can hold. */
export type Id = IdOf[keyof IdOf];

/** A typed array whose elements, by index or in a loop, are the ids of circles. */
export type CircleIds = Iterable<CircleId> & Record<number, CircleId> & Float64Array;

/** The same, for the ids of bodies. */
export type BodyIds = CircleIds;

/** @internal */
export const idTypes = { joint: 0, circle: 1, obstacle: 2, link: 3 } as const;

const typeCount = 2 ** 2;
const indexCount = 2 ** 22;
const generationCount = 2 ** 29;

/** @internal */
export function packId(type: number, index: number, generation: number): number {
  if (index >= indexCount || generation >= generationCount) {
    throw new RangeError("this world has more things, or has had more, than ids can tell apart");
  }
  return (generation * indexCount + index) * typeCount + type;
}

/** @internal */
export function unpackId(id: number): { index: number; generation: number } {
  const handle = Math.floor(id / typeCount);
  return { index: handle % indexCount, generation: Math.floor(handle / indexCount) };
}

function hasType(value: unknown, type: number): boolean {
  return Number.isSafeInteger(value) && (value as number) % typeCount === type;
}

/**
 * Whether a value, such as the `other` of an impact, is the id of a circle or of any other body.
 * `addPart` turns one into the other under the same id, so only `World.isCircle` tells them apart.
 */
export function isCircle(value: unknown): value is CircleId {
  return hasType(value, idTypes.circle);
}

/** Whether a value, such as the `other` of an impact, is the id of an obstacle. */
export function isObstacle(value: unknown): value is ObstacleId {
  return hasType(value, idTypes.obstacle);
}

/** Whether a value is the id of a link. */
export function isLink(value: unknown): value is LinkId {
  return hasType(value, idTypes.link);
}

/** Whether a value is the id of a joint. */
export function isJoint(value: unknown): value is JointId {
  // Generations count from 1, which keeps a 0 that stands for "none" from passing as a joint.
  return hasType(value, idTypes.joint) && unpackId(value as number).generation > 0;
}
