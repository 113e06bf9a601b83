"""Reading scenes and maps, and keeping what was read so that a pickle needs no file."""

import json
import math
import os
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from . import _native
from .errors import CairnError

Path: TypeAlias = str | os.PathLike[str]


def read(path: Path, largest: int) -> bytes:
    """A file's bytes. Of one that is too large, it reads only enough to show that."""
    with open(os.fspath(path), "rb") as file:
        return file.read(largest + 1)


def read_map_file(path: str) -> bytes | str:
    """A file that a scene or a map names, or the reason why it cannot be read."""
    try:
        return read(path, _native.largest_map())
    except (OSError, ValueError) as error:
        return getattr(error, "strerror", None) or str(error)


class Source(NamedTuple):
    """A scene's file, and those of its map."""

    path: str
    files: dict[str, bytes | str]

    @classmethod
    def of(cls, scene: Mapping[str, Any] | Path) -> "Source":
        if isinstance(scene, Mapping):
            return cls("", {"": json.dumps(_plain(scene, "")).encode()})
        if not isinstance(scene, str | os.PathLike):
            raise TypeError(f"scene must be a dict or a path, not {type(scene).__name__}")
        path = os.fsdecode(scene)
        _native.check_file_size(os.path.getsize(path))
        return cls(path, {path: read(path, _native.largest_scene())})

    def start(self) -> _native.Simulation:
        try:
            return _native.from_scene(self.files[self.path], self.path, self._file)
        except CairnError as error:
            if str(error).startswith(self.path):
                raise
            raise CairnError(f"{self.path}: {error}", error.code, error.field) from None

    def _file(self, path: str) -> bytes | str:
        if path not in self.files:
            self.files[path] = read_map_file(path)
        return self.files[path]


def _plain(value: object, place: str) -> object:
    """A value as JSON has it. An error names its place, which that of `json` would not."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        raise CairnError(f"{place}: expected a finite number, found {value}", "not_finite", place)
    if isinstance(value, int) and value >= 2**53 and place.endswith(".user"):
        return str(value)  # A file's numbers are not exact from here on, so it takes text.
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, list | tuple):
        return [_plain(item, f"{place}[{index}]") for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        prefix = place and f"{place}."
        return {str(key): _plain(item, f"{prefix}{key}") for key, item in value.items()}
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    raise TypeError(f"{place} must be something that JSON can hold, not {type(value).__name__}")
