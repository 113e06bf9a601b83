// Adding a map's things to a world.
import { CairnError } from "../errors.js";
import type { BodyId, ObstacleId } from "../ids.js";
import type { World } from "../world.js";
import { gidBits, type Thing, type TiledMap } from "./map.js";

/** The ids of a map's things in one world. */
export interface Placed {
  /** One for each of the map's `obstacles`. */
  obstacles: ObstacleId[];
  /** One for each of its `bodies`. */
  bodies: BodyId[];
  /** By the id of the object. */
  bodyOf: Map<number, BodyId>;
}

/**
 * Adds a map's obstacles and then its bodies. If the world refuses one, the error names its layer
 * and its object or tile, and the others are removed again.
 */
export function addMap(world: World, map: TiledMap): Placed {
  const placed: Placed = { obstacles: [], bodies: [], bodyOf: new Map() };
  let latest: Thing<unknown> | undefined;
  try {
    for (const thing of map.obstacles) {
      latest = thing;
      placed.obstacles.push(world.addObstacle(thing.options));
    }
    for (const thing of map.bodies) {
      latest = thing;
      const id = world.addBody(thing.options);
      placed.bodies.push(id);
      if (thing.object !== 0) placed.bodyOf.set(thing.object, id);
    }
    return placed;
  } catch (error) {
    for (const id of [...placed.bodies, ...placed.obstacles]) world.remove(id);
    throw error instanceof CairnError && latest ? blamedOn(latest, map, error) : error;
  }
}

function blamedOn(thing: Thing<unknown>, map: TiledMap, { code, message }: CairnError): CairnError {
  let place = `${map.file}: layer ${JSON.stringify(map.layers[thing.layer]?.path)}`;
  if (thing.object !== 0) place += `: object ${thing.object}`;
  if (thing.gid !== 0) place += `: gid ${thing.gid & gidBits.number}`;
  return new CairnError(code, place, `${place}: ${message}`);
}
