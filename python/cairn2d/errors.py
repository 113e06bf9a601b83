"""The exceptions. A value of the wrong type raises a plain `TypeError`, which names its place."""

from typing import Any, Literal

from ._binding import register

ErrorCode = Literal[
    "not_finite",
    "not_positive",
    "out_of_range",
    "inverted_bounds",
    "stale_handle",
    "unsupported",
    "inside_step",
    "malformed",
    "bad_shape",
    "conflict",
    "too_new",
]


@register
class CairnError(ValueError):
    """A call was refused, and has changed nothing.

    Attributes:
        code: The kind of fault, such as "not_positive".
        field: The argument at fault, such as "material.friction", or the place in a file.
    """

    def __init__(self, message: str, code: ErrorCode, field: str) -> None:
        super().__init__(message)
        self.code = code
        self.field = field

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.code, self.field), self.__dict__


@register
class BusyError(RuntimeError):
    """A world or a game was used while another thread, or a batch, was using it."""
