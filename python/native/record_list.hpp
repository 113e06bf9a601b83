// Every type that crosses to Python: those that all bindings share, and then its own.

CAIRN_RECORD(Vec2, x, y);
CAIRN_RECORD(BodyId, index, generation);
CAIRN_RECORD(ObstacleId, index, generation);
CAIRN_RECORD(LinkId, index, generation);
CAIRN_RECORD(JointId, index, generation);

#include "bindings/record_list.hpp"

CAIRN_RECORD(Energy, kinetic, potential);
CAIRN_RECORD(Overlap, circle, other, depth, share);

CAIRN_ENUM(Role, none, solid, one_way, sensor, bodies);
CAIRN_ENUM(LayerType, tiles, objects, image, group);
CAIRN_ENUM(ObjectType, rectangle, ellipse, capsule, point, polygon, polyline, text, tile);
CAIRN_RECORD(Tile, gid, class_name, image, size, properties);
CAIRN_RECORD(Tileset, name, first_gid, image, tile_size, columns, margin, spacing, tiles,
             properties);
CAIRN_RECORD(Chunk, column, row, columns, rows, gids);
CAIRN_RECORD(Layer, name, path, class_name, type, role, visible, offset, image, chunks, properties);
CAIRN_RECORD(Object, id, name, class_name, layer, type, position, center, size, angle, points, text,
             gid, visible, properties);
CAIRN_RECORD(Thing<ObstacleOptions>, options, name, layer, object, gid);
CAIRN_RECORD(Thing<BodyOptions>, options, name, layer, object, gid);
CAIRN_RECORD(Map, file, class_name, tile_size, bounds, properties, tilesets, layers, objects,
             obstacles, bodies);
CAIRN_RECORD(Placed, obstacles, bodies, body_of);
