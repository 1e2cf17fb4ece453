"""A JSON schema as the reference page shows it."""

from typing import Any

Schema = dict[str, Any]


def describe_fields(schema: Schema) -> list[dict[str, Any]]:
    """Show them with `{% include "rest/fields.html" with fields=… %}`."""
    required = schema.get("required", ())
    return [describe_field(key, field, key in required) for key, field in schema["properties"].items()]


def describe_field(name: str, schema: Schema, required: bool) -> dict[str, Any]:
    description = schema.get("description", "")
    return {"name": name, "type": describe_type(schema), "required": required, "description": description}


def describe_type(schema: Schema) -> list[tuple[str, bool]]:
    """A type in words, each with whether it names an object."""
    if "$ref" in schema:
        return [(schema["$ref"].rpartition("/")[2], True)]
    if "anyOf" in schema:
        return [word for choice in schema["anyOf"] for word in (("|", False), *describe_type(choice))][1:]
    if "items" in schema:
        return [("array of", False), *describe_type(schema["items"])]
    return [(schema.get("format") or schema["type"], False)]
