"""Converts between our records and ROS messages, by the names of their fields.

A record is a dataclass or a named tuple. Nested records and sequences are converted too. ROS has
no None, so an optional record travels as a sequence of at most one, and an optional number as 0.
"""

import typing
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from functools import cache, partial
from importlib import import_module
from types import NoneType
from typing import Any, TypeVar

from builtin_interfaces.msg import Time
from rosidl_parser.definition import AbstractNestedType, BasicType, BoundedSequence, NamespacedType

Record = TypeVar("Record")
Converter = Callable[[Any], Any]

_NANOSECONDS_PER_SECOND = 1_000_000_000
_BASIC_TYPES: Mapping[str, Converter] = {"double": float, "float": float, "boolean": bool}
"""The Python type of each ROS number that is not an integer. Messages refuse NumPy's numbers."""


def to_message(kind: Any, record: object, **given: Any) -> Any:
    """A message of type `kind`, with the record's fields of the same names.

    Fields in `given` are taken as they are. Any that neither supplies keeps its default.
    """
    converted = {
        name: write(value)
        for name, write in _writers(kind).items()
        if name not in given and (value := getattr(record, name, None)) is not None
    }
    return kind(**converted, **given)


def to_messages(kind: Any, records: Iterable[object]) -> list[Any]:
    return [to_message(kind, record) for record in records]


def from_message(kind: type[Record], message: Any, **given: Any) -> Record:
    """A record of type `kind`, with the message's fields of the same names.

    Fields in `given` are taken as they are. Any that neither supplies keeps its default.
    """
    converted = {
        name: read(getattr(message, name))
        for name, read in _readers(kind).items()  # type: ignore[arg-type]
        if name not in given and hasattr(message, name)
    }
    return kind(**converted, **given)


def from_messages(kind: type[Record], messages: Iterable[Any]) -> tuple[Record, ...]:
    return tuple(from_message(kind, message) for message in messages)


def to_stamp(seconds: float) -> Time:
    sec, nanosec = divmod(round(seconds * _NANOSECONDS_PER_SECOND), _NANOSECONDS_PER_SECOND)
    return Time(sec=sec, nanosec=nanosec)


def to_seconds(stamp: Any) -> float:
    """The seconds in a Time or a Duration."""
    return float(stamp.sec + stamp.nanosec / _NANOSECONDS_PER_SECOND)


def floats(values: Iterable[float]) -> list[float]:
    """Plain floats, since messages refuse NumPy's numbers, and whole numbers in a float field."""
    return [float(value) for value in values]


@cache
def _writers(kind: Any) -> dict[str, Converter]:
    """For each field of a message type, the function that makes a record's value fit it."""
    fields = zip(kind.get_fields_and_field_types(), kind.SLOT_TYPES, strict=True)
    return {name: _writer(field_type) for name, field_type in fields}


def _writer(field_type: Any) -> Converter:
    if isinstance(field_type, AbstractNestedType):
        write = _writer(field_type.value_type)
        if isinstance(field_type, BoundedSequence) and field_type.maximum_size == 1:
            return lambda value: [write(value)]
        return lambda values: [write(value) for value in values]
    if isinstance(field_type, NamespacedType):
        module = import_module(".".join(field_type.namespaces))
        return partial(to_message, getattr(module, field_type.name))
    if isinstance(field_type, BasicType):
        return _BASIC_TYPES.get(field_type.typename, int)
    return str


@cache
def _readers(kind: type) -> dict[str, Converter]:
    """For each field of a record type, the function that makes a message's value fit it."""
    return {name: _reader(hint) for name, hint in typing.get_type_hints(kind).items()}


def _reader(hint: Any) -> Converter:
    arguments = typing.get_args(hint)
    if NoneType in arguments:
        if _is_record(arguments[0]):
            return lambda messages: from_message(arguments[0], messages[0]) if messages else None
        read_present = _reader(arguments[0])
        return lambda value: read_present(value) or None
    if typing.get_origin(hint) is tuple:
        read = _reader(arguments[0])
        return lambda values: tuple(map(read, values))
    if _is_record(hint):
        return partial(from_message, hint)
    return lambda value: value


def _is_record(hint: Any) -> bool:
    return is_dataclass(hint) or hasattr(hint, "_fields")
