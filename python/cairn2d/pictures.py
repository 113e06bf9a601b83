"""Still and moving pictures, which a notebook shows by themselves."""

import base64
import copy
import io
import math
import pathlib
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native
from ._files import Path
from ._progress import Progress, reporting
from .errors import CairnError
from .values import Bounds, Rectangle, Vec2

if TYPE_CHECKING:
    from PIL.Image import Image

    from .world import World

USUAL_SIDE = 540  # Pixels along the longer side of a picture whose size is not given.
NARROWEST_SHAPE = 0.25  # Its shorter side, as a share of that.
SHORTEST_FRAME = 1 / 34  # Seconds. Browsers slow down a GIF that is much quicker.
MOST_FRAMES = 900  # Of `World.film`.
CLOSING_SECONDS = 1  # For which a film's last frame is held.


class Picture:
    """What `World.picture` gives.

    Attributes:
        pixels: Red, green and blue bytes, of shape (height, width, 3), from the top left corner.
    """

    def __init__(self, rgba: bytearray, size: tuple[int, int]) -> None:
        self._rgba = rgba
        self._size = width, height = size
        self.pixels = np.frombuffer(rgba, np.uint8).reshape(height, width, 4)[..., :3]

    def png(self) -> bytes:
        """The bytes of a PNG file."""
        return _native.png_of(self._rgba, self._size)

    def save(self, path: Path) -> None:
        """Writes a PNG file."""
        pathlib.Path(path).write_bytes(self.png())

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """Lets NumPy and Matplotlib take a picture for its `pixels`."""
        return self.pixels.astype(dtype or np.uint8, copy=bool(copy))

    def _repr_png_(self) -> bytes:
        return self.png()

    def __repr__(self) -> str:
        return f"<Picture of {self._size[0]} by {self._size[1]} pixels>"


class Film:
    """A run in the making, to be saved as a GIF. It needs Pillow, and a byte for each pixel.

    Its `size` and `view` are as for `World.picture`, and stay those of its first frame.
    """

    def __init__(self, size: tuple[int, int] | None = None, view: Rectangle | None = None) -> None:
        self._size = size
        self._view = view
        self._frames: list[Image] = []
        self._times: list[float] = []
        self._clock = 0.0
        self._step: int | None = None
        self._skipped: World | None = None  # The latest state, if it came too soon for a frame.

    def add(self, world: "World") -> None:
        """Call this after each step, or after several. The film plays at the world's own speed."""
        if self._step is not None:
            self._clock += max(world.step_count - self._step, 1) * world.step_duration
        self._step = world.step_count
        if self._times and self._clock - self._times[-1] < SHORTEST_FRAME:
            self._skipped = world.copy()
            return
        if self._view is None:
            self._view = world.framing()
        self._frames.append(self._frame_of(world))
        self._times.append(self._clock)
        self._skipped = None

    def _frame_of(self, world: "World") -> "Image":
        try:
            from PIL import Image
        except ModuleNotFoundError as error:
            error.add_note("A GIF needs Pillow: pip install pillow")
            raise

        image = Image.fromarray(world.picture(self._size, self._view).pixels)
        return image.quantize(method=Image.Quantize.FASTOCTREE)

    def gif(self) -> bytes:
        """The bytes of a GIF file, which loops."""
        if not self._frames:
            raise CairnError("film has no frame: add a world first", "out_of_range", "film")
        # A GIF counts in hundredths of a second. Rounding the times keeps errors from adding up.
        ticks = np.round(np.array([*self._times, self._times[-1] + CLOSING_SECONDS]) * 100)
        milliseconds = [10 * min(int(length), 0xFFFF) for length in np.diff(ticks)]
        file = io.BytesIO()
        last = self._frame_of(self._skipped) if self._skipped else self._frames[-1]
        first, *others = *self._frames[:-1], last
        duration = milliseconds if others else milliseconds[0]
        first.save(file, "GIF", save_all=True, append_images=others, duration=duration, loop=0)
        return file.getvalue()

    def save(self, path: Path) -> None:
        """Writes a GIF file."""
        pathlib.Path(path).write_bytes(self.gif())

    def _repr_html_(self) -> str | None:
        if not self._frames:
            return None
        return f'<img src="data:image/gif;base64,{base64.b64encode(self.gif()).decode()}">'

    def __repr__(self) -> str:
        return f"<Film of {self._clock:.2f} s: frames={len(self._frames)}>"


def fit(view: Rectangle, size: tuple[int, int] | None) -> tuple[tuple[int, int], Bounds]:
    """A picture's size, and the view widened about its centre to that shape."""
    low, high = _native.checked_view(view)
    extent = high - low
    if size is None:
        shares = (max(side / max(extent), NARROWEST_SHAPE) for side in extent)
        width, height = (round(share * USUAL_SIDE) for share in shares)
    else:
        width, height = _native.checked_size(size)
    spare = Vec2(width, height) * max(extent.x / width, extent.y / height) - extent
    return (width, height), Bounds(low - spare / 2, high + spare / 2)


def film_run(
    start: "World",
    limit: int,
    until_rest: bool,
    size: tuple[int, int] | None,
    view: Rectangle | None,
    progress: Progress,
) -> Film:
    """Runs one copy to learn how long it takes and how far things go, and films another."""
    steps, reach = _scout(copy.deepcopy(start), _native.checked_steps(limit), until_rest)
    stride = math.ceil(max(SHORTEST_FRAME / start.step_duration, steps / MOST_FRAMES))
    world = copy.deepcopy(start)
    film = Film(size, reach if view is None else view)
    film.add(world)
    with reporting(progress) as report:
        for done in range(0, steps, stride):
            world.step(min(stride, steps - done))
            film.add(world)
            if report:
                report(min(done + stride, steps), steps)
    return film


def _scout(world: "World", limit: int, until_rest: bool) -> tuple[int, Bounds]:
    views = []
    steps = 0
    stride = max(1, limit // MOST_FRAMES)
    while True:
        if world.circle_count + world.body_count > 0:  # Until then, no view is worth keeping.
            views.append(world.framing())
        if steps == limit or (until_rest and world.settled):
            break
        world.step(taken := min(stride, limit - steps))
        steps += taken
    corners = np.reshape(views or world.framing(), (-1, 2))
    return steps, Bounds(Vec2(*corners.min(axis=0)), Vec2(*corners.max(axis=0)))
