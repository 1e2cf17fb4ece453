"""Fitted models, and what they remember of a learner, as safetensors files. Nothing in one is ever run."""

from functools import reduce
from hashlib import blake2s
from operator import getitem
from typing import Any

import numpy as np
from pydantic_core import from_json, to_json
from safetensors import SafetensorError
from safetensors.numpy import load, save

from pathloom.errors import InputError
from pathloom.translation import gettext as _

FORMAT = 1
_PLAIN, _DIGEST = "json", "digest"  # an array's name starts with a bracket, so neither can clash


class DamagedError(InputError):
    """The bytes are not those that were written."""


def pack(parts: dict[str, Any]) -> bytes:
    """`parts` are JSON's types, with arrays anywhere among its nested dictionaries."""
    arrays: dict[str, Any] = {}
    plain = _take_arrays(parts, [], arrays)
    arrays[_PLAIN] = np.frombuffer(to_json({"format": FORMAT, "parts": plain}), np.uint8)
    return save(arrays | {_DIGEST: np.frombuffer(_digest(arrays), np.uint8)})


def unpack(data: bytes) -> dict[str, Any]:
    """Raises DamagedError if the file is damaged, even in one weight."""
    try:
        arrays = load(data)
    except (SafetensorError, KeyError, ValueError):  # the last two: a type or a shape that NumPy cannot take
        arrays = {}
    if _DIGEST not in arrays or arrays.pop(_DIGEST).tobytes() != _digest(arrays):
        raise DamagedError(_("The model's file is damaged."))

    document = from_json(arrays.pop(_PLAIN).tobytes())
    if document["format"] != FORMAT:
        raise InputError(_("This model was stored by a newer version of Pathloom. Upgrade to open it."))
    for name, values in arrays.items():
        *path, last = from_json(name)
        reduce(getitem, path, document["parts"])[last] = values
    return document["parts"]


def _take_arrays(parts: dict[str, Any], path: list[str], arrays: dict[str, Any]) -> dict[str, Any]:
    """Moves each array to `arrays`, named by its path, and leaves None in its place."""
    plain = dict(parts)
    for key in [key for key, value in parts.items() if type(value) in (dict, np.ndarray)]:
        if isinstance(parts[key], dict):
            plain[key] = _take_arrays(parts[key], [*path, key], arrays)
        else:
            arrays[to_json([*path, key]).decode()], plain[key] = np.ascontiguousarray(parts[key]), None
    return plain


def _digest(arrays: dict[str, Any]) -> bytes:
    digest = blake2s()
    for name, values in sorted(arrays.items()):
        digest.update(f"{name} {values.dtype} {values.shape}".encode())
        digest.update(values.tobytes())
    return digest.digest()
