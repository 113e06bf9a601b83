"""Maps from the Tiled editor. Lengths are the map's pixels, and y points down."""

import os
from collections.abc import Mapping
from typing import Generic, Literal, TypeAlias, TypeVar

from . import _native
from ._binding import record
from ._files import Path, read_map_file
from .options import BodyOptions, ObstacleOptions
from .values import BodyId, Bounds, Material, ObstacleId, Vec2

Role = Literal["none", "solid", "one_way", "sensor", "bodies"]
LayerType = Literal["tiles", "objects", "image", "group"]
ObjectType = Literal[
    "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"
]
Properties: TypeAlias = dict[str, bool | float | str]
"""Custom properties by name. A class's members are "outer.inner", and a list's items "outer.0"."""

FLIPPED_HORIZONTALLY = 0x8000_0000
FLIPPED_VERTICALLY = 0x4000_0000
FLIPPED_DIAGONALLY = 0x2000_0000
GID_NUMBER = 0x0FFF_FFFF
"""The bits of a gid that number its tile. Those above say how it is flipped."""

Options = TypeVar("Options", ObstacleOptions, BodyOptions)


@record
class Tile:
    """A tile of which its tileset has something to say."""

    gid: int
    class_name: str
    image: str
    size: Vec2
    properties: Properties


@record
class Tileset:
    """A set of tiles. Its `image` is a path, which is not read."""

    name: str
    first_gid: int
    image: str
    tile_size: Vec2
    columns: int
    margin: float
    spacing: float
    tiles: list[Tile]
    properties: Properties


@record
class Chunk:
    """A rectangle of a tile layer's cells, whose `gids` go row by row from the top."""

    column: int
    row: int
    columns: int
    rows: int
    gids: list[int]


@record
class Layer:
    """A layer. Its `path` has the names of the groups around it, as in "Castle/Walls"."""

    name: str
    path: str
    class_name: str
    type: LayerType
    role: Role
    visible: bool
    offset: Vec2
    image: str
    chunks: list[Chunk]
    properties: Properties


@record
class Object:
    """An object, with what it takes from its template and tile. `layer` indexes `Map.layers`."""

    id: int
    name: str
    class_name: str
    layer: int
    type: ObjectType
    position: Vec2
    center: Vec2
    size: Vec2
    angle: float
    points: list[Vec2]
    text: str
    gid: int
    visible: bool
    properties: Properties


@record
class Thing(Generic[Options]):
    """Something to add to a world, and the layer, the object's id or the tile that it is from."""

    options: Options
    name: str
    layer: int
    object: int
    gid: int


@record
class Map:
    """A map that has been read. `World.add_map` adds its `obstacles` and its `bodies`."""

    file: str
    class_name: str
    tile_size: Vec2
    bounds: Bounds
    properties: Properties
    tilesets: list[Tileset]
    layers: list[Layer]
    objects: list[Object]
    obstacles: list[Thing[ObstacleOptions]]
    bodies: list[Thing[BodyOptions]]

    def object(self, key: str | float) -> Object | None:
        """The first object that has a name, or the one that has an id, as a property gives it."""
        return next((each for each in self.objects if key in (each.name, each.id)), None)


@record
class Placed:
    """The handles of a map's things in one world. `body_of` has them by their objects' ids."""

    obstacles: list[ObstacleId]
    bodies: list[BodyId]
    body_of: dict[int, BodyId]


def load(
    path: Path,
    layers: Mapping[str, Role] | None = None,
    *,
    fallback: Role = "none",
    material: Material | None = None,
) -> Map:
    """Reads a map, as XML or as JSON, with its tilesets and templates.

    Args:
        path: The map's file.
        layers: The role of each layer that counts. If None, its property "physics_role" says.
        fallback: The role of every visible layer, if nothing gives one to any.
        material: Completes those that properties give in part. Make it the world's.
    """
    roles = list(dict(layers or {}).items())
    return _native.load_map(os.fsdecode(path), read_map_file, roles, fallback, material)
