"""How classes are tied to the engine's structs."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, dataclass_transform

from . import _native

T = TypeVar("T")
P = ParamSpec("P")


def register(cls: type[T]) -> type[T]:
    """Lets the engine make and take a class, for the struct of the same name."""
    _native.classes[cls.__name__] = cls
    return cls


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def record(cls: type[T]) -> type[T]:
    """Makes a frozen dataclass, and registers it. Its docstring goes on with that of its base."""
    if dataclasses.is_dataclass(base := cls.__mro__[1]):
        cls.__doc__ = f"{inspect.getdoc(cls)}\n\n{inspect.getdoc(base)}"
    return register(dataclasses.dataclass(frozen=True, slots=True)(cls))


def keywords_of(
    options: Callable[P, object],
) -> Callable[[Callable[..., T]], Callable[Concatenate[Any, P], T]]:
    """Tells `help` and type checkers that a method's keywords are the fields of a record."""

    def decorate(method: Any) -> Any:
        own = inspect.signature(method)
        fields = inspect.signature(options).parameters.values()
        method.__signature__ = own.replace(parameters=[own.parameters["self"], *fields])
        method.__doc__ = f"{inspect.getdoc(method)}\n\n{inspect.getdoc(options)}"
        return method

    return decorate
