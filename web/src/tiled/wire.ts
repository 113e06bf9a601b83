// The calls of the importer's module. web/native/tiled/tiled_calls.cpp has the other half.
import { result, vec2 } from "../engine/basics.js";
import {
  bool,
  bytes,
  type Codec,
  enumeration,
  f32,
  f64,
  i32,
  list,
  nothing,
  optional,
  readAs,
  record,
  text,
  u32,
  variant,
} from "../engine/codecs.js";
import { call } from "../engine/engine.js";
import { bodyOptions, bounds, obstacleOptions } from "../engine/records/index.js";
import type { Chunk, Layer, MapObject, Properties, Thing, Tile, TiledMap, Tileset } from "./map.js";

const value = variant<Properties[string]>(
  "a property",
  [bool, (given) => typeof given === "boolean"],
  [f64, (given) => typeof given === "number"],
  [text, (given) => typeof given === "string"],
);

const property: Codec<[string, Properties[string]]> = {
  ...nothing,
  signature: `{text, ${value.signature}}`,
  read: (from) => [text.read(from), value.read(from)],
};

const properties = readAs(list(property), (entries) => Object.fromEntries(entries));

const gids: Codec<Uint32Array> = {
  ...nothing,
  signature: list(u32).signature,
  read(from) {
    const size = u32.read(from) * Uint32Array.BYTES_PER_ELEMENT;
    const start = from.advance(size);
    return new Uint32Array(from.view.buffer.slice(start, start + size));
  },
};

const role = enumeration("none", "solid", "one_way", "sensor", "bodies");

const tileset = record<Tileset>({
  name: text,
  firstGid: u32,
  image: text,
  tileSize: vec2,
  columns: u32,
  margin: f32,
  spacing: f32,
  tiles: list(record<Tile>({ gid: u32, className: text, image: text, size: vec2, properties })),
  properties,
});

const layer = record<Layer>({
  name: text,
  path: text,
  className: text,
  type: enumeration("tiles", "objects", "image", "group"),
  role,
  visible: bool,
  offset: vec2,
  image: text,
  chunks: list(record<Chunk>({ column: i32, row: i32, columns: u32, rows: u32, gids })),
  properties,
});

const object = record<MapObject>({
  id: u32,
  name: text,
  className: text,
  layer: u32,
  type: enumeration(
    "rectangle",
    "ellipse",
    "capsule",
    "point",
    "polygon",
    "polyline",
    "text",
    "tile",
  ),
  position: vec2,
  center: vec2,
  size: vec2,
  angle: f32,
  points: list(vec2),
  text,
  gid: u32,
  visible: bool,
  properties,
});

function things<Options>(options: Codec<Options>): Codec<Thing<Options>[]> {
  return list(record<Thing<Options>>({ options, name: text, layer: u32, object: u32, gid: u32 }));
}

const map = record<TiledMap>({
  file: text,
  className: text,
  tileSize: vec2,
  bounds,
  properties,
  tilesets: list(tileset),
  layers: list(layer),
  objects: list(object),
  obstacles: things(obstacleOptions),
  bodies: things(bodyOptions),
});

const material = record({ restitution: f32, friction: f32, rollingResistance: f32, absorbs: bool });

export const filesNamedBy = call("files_named_by", { path: text, bytes }, list(text));

export const loadMap = call(
  "load_map",
  {
    path: text,
    files: list(record({ path: text, bytes, failure: optional(text) })),
    options: record({ layers: list(record({ layer: text, role })), fallback: role, material }),
  },
  result(map),
);
