// Levels that are drawn in the Tiled editor: "cairn2d/tiled".
export { addMap, type Placed } from "./add.js";
export type { FileContents, ReadFile } from "./files.js";
export { loadMap, type MapOptions } from "./load.js";
export {
  type Chunk,
  gidBits,
  type Layer,
  type MapObject,
  type Properties,
  type Role,
  type Thing,
  type Tile,
  type TiledMap,
  tileOf,
  type Tileset,
} from "./map.js";
