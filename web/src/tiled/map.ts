// What a Tiled map holds, as plain data. Lengths are the map's pixels, and y points down.
import type { BodyOptions } from "../body.js";
import type { Bounds, Vec2 } from "../math.js";
import type { ObstacleOptions } from "../obstacle.js";

/** What the contents of a layer become in a world. With "none", the game can still read them. */
export type Role = "none" | "solid" | "one_way" | "sensor" | "bodies";

/**
 * Custom properties by name. A reference to an object is that object's id, a colour is text such as
 * "#ff00aa00", and a file is its path from where the map's own path starts. The members of a class
 * are "outer.inner", and the items of a list "outer.0", "outer.1" and so on.
 */
export type Properties = Record<string, boolean | number | string>;

/**
 * A gid is a tile's number in the whole map, or 0 for no tile. The bits above that say how the tile
 * is shown. The diagonal flip, which swaps x and y, comes first.
 */
export const gidBits = {
  number: 0x0fff_ffff,
  flippedHorizontally: 0x8000_0000,
  flippedVertically: 0x4000_0000,
  flippedDiagonally: 0x2000_0000,
} as const;

/** A tile of which its tileset has something to say. */
export interface Tile {
  /** With no flips. */
  gid: number;
  /** Its class, which older editors call its type. */
  className: string;
  /** The path of its own image, in a collection of images. */
  image: string;
  size: Vec2;
  /** Without those of its tileset. */
  properties: Properties;
}

/** A set of tiles. Cairn reads no images. */
export interface Tileset {
  name: string;
  firstGid: number;
  /** The path of the sheet that its tiles are cut from, if any. */
  image: string;
  tileSize: Vec2;
  columns: number;
  margin: number;
  spacing: number;
  /** In the order of their gids. */
  tiles: Tile[];
  properties: Properties;
}

/** A rectangle of a tile layer's cells. A layer has one, or in an infinite map any number. */
export interface Chunk {
  /** Of its first cell. */
  column: number;
  row: number;
  columns: number;
  rows: number;
  /** Row by row, from the top. */
  gids: Uint32Array;
}

/** A layer, with or without a role. */
export interface Layer {
  name: string;
  /** With the names of the groups around it: "Castle/Walls". */
  path: string;
  className: string;
  type: "tiles" | "objects" | "image" | "group";
  /** The one that it was given, or else its group's. */
  role: Role;
  /** False in a hidden group too. A role counts all the same. */
  visible: boolean;
  /** Its own and that of its groups together. */
  offset: Vec2;
  /** The path of an image layer's image. */
  image: string;
  chunks: Chunk[];
  properties: Properties;
}

/**
 * An object, with what it takes from its template and its tile. Its places are in the map, with its
 * layer's offset and its own rotation applied.
 */
export interface MapObject {
  id: number;
  /** Several objects may have the same. */
  name: string;
  /** Its class, which older editors call its type. */
  className: string;
  /** An index into the map's `layers`. */
  layer: number;
  type: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  /** The editor's x and y, about which it is turned. */
  position: Vec2;
  /** Of the rectangle around it. Its body has its origin here. */
  center: Vec2;
  /** Of that rectangle, which turns with it. */
  size: Vec2;
  /** Radians, from +x towards +y: clockwise in the editor. */
  angle: number;
  /** Those of a polygon or a polyline. */
  points: Vec2[];
  text: string;
  /** That of a tile, with its flips. */
  gid: number;
  /** Its own setting. It takes its layer's role all the same. */
  visible: boolean;
  /** Its own, over its template's, over its tile's. */
  properties: Properties;
}

/** Something to add to a world, and where in the map it comes from. */
export interface Thing<Options> {
  /** Its `user` is its object's id, unless a property gives another. */
  options: Options;
  /** That of its object, or else the property "name". */
  name: string;
  /** An index into the map's `layers`. */
  layer: number;
  /** The id of its object, or 0 in a tile layer. */
  object: number;
  /** That of its tile, or of the first of those that it joins. */
  gid: number;
}

/** A map that has been read. Each list is in the map's order. */
export interface TiledMap {
  /** The path that it was read from. */
  file: string;
  className: string;
  /** That of a cell. */
  tileSize: Vec2;
  /** Around its cells, with no layer's offset. */
  bounds: Bounds;
  properties: Properties;
  /** In the order of their gids. */
  tilesets: Tileset[];
  /** A group comes before what is in it. */
  layers: Layer[];
  /** Of all layers. */
  objects: MapObject[];
  /** What the layers with a role give. */
  obstacles: Thing<ObstacleOptions>[];
  bodies: Thing<BodyOptions>[];
}

/** The tile that has this gid, whatever its flips, unless its tileset says nothing of it. */
export function tileOf(map: TiledMap, gid: number): Tile | undefined {
  const number = gid & gidBits.number;
  const tileset = map.tilesets.filter(({ firstGid }) => firstGid <= number).pop();
  return tileset?.tiles.find((tile) => tile.gid === number);
}
