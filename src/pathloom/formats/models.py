"""Fitted models, and what they remember of a learner, as safetensors files. Nothing in one is ever run."""

import json
from hashlib import blake2s
from typing import Any

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from pathloom.errors import InputError
from pathloom.translation import gettext as _

FORMAT = 1
_PLAIN, _DIGEST = "json", "digest"  # an array's name starts with a bracket, so neither can clash


def pack(parts: dict[str, Any]) -> bytes:
    """`parts` are JSON's types, with arrays anywhere among its nested dictionaries."""
    arrays: dict[str, Any] = {}

    def name_array(values: Any) -> dict[str, list[str]]:
        arrays[f"[{len(arrays)}]"] = np.ascontiguousarray(values)
        return {"$array": [f"[{len(arrays) - 1}]"]}

    text = json.dumps({"format": FORMAT, "parts": parts}, default=name_array, separators=(",", ":"))
    arrays[_PLAIN] = np.frombuffer(text.encode(), np.uint8)
    return save(arrays | {_DIGEST: np.frombuffer(_digest(arrays), np.uint8)})


def unpack(data: bytes) -> dict[str, Any]:
    """Raises InputError if the file is damaged, even in one weight."""
    try:
        arrays = load(data)
    except (SafetensorError, KeyError, ValueError):  # the last two: a type or a shape that NumPy cannot take
        arrays = {}
    if _DIGEST not in arrays or arrays.pop(_DIGEST).tobytes() != _digest(arrays):
        raise InputError(_("The model's file is damaged."))

    def find_array(found: dict[str, Any]) -> Any:
        name = found.get("$array") if len(found) == 1 else None
        return arrays[name[0]] if isinstance(name, list) and len(name) == 1 and name[0] in arrays else found

    document = json.loads(arrays[_PLAIN].tobytes(), object_hook=find_array)
    if document["format"] != FORMAT:
        raise InputError(_("This model was stored by a newer version of Pathloom. Upgrade to open it."))
    return document["parts"]


def _digest(arrays: dict[str, Any]) -> bytes:
    digest = blake2s()
    for name, values in sorted(arrays.items()):
        digest.update(f"{name} {values.dtype} {values.shape}".encode())
        digest.update(values.tobytes())
    return digest.digest()
