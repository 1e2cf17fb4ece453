"""The OpenAPI document, and a page that is rendered from it."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from pathloom.web.rest.models import Scope
from pathloom.web.rest.service import ROOT, api

Schema = dict[str, Any]


@api.get("/openapi.json", auth=None, include_in_schema=False)
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(api.get_openapi_schema(path_prefix=ROOT))


@api.get("/docs", auth=None, include_in_schema=False)
def docs(request: HttpRequest) -> HttpResponse:
    document = api.get_openapi_schema(path_prefix=ROOT)
    schemas = document["components"]["schemas"]
    operations = [
        {
            **operation,
            "method": method.upper(),
            "path": path,
            "parameters": [_field(each["name"], each["schema"], each["required"]) for each in operation["parameters"]],
            "takes": _content(operation.get("requestBody")),
            "gives": _content(operation["responses"][200]),
            "errors": [status for status in operation["responses"] if status != 200],
        }
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    objects = {
        name: [_field(key, field, key in schema.get("required", ())) for key, field in schema["properties"].items()]
        for name, schema in sorted(schemas.items())
        if "properties" in schema
    }
    context = {
        "title": document["info"]["title"],
        "intro": document["info"]["description"],
        "operations": operations,
        "objects": objects.items(),
        "choices": [(name, schema["enum"]) for name, schema in sorted(schemas.items()) if "enum" in schema],
        "scopes": Scope.choices,
    }
    return render(request, "rest/docs.html", context)


def _field(name: str, schema: Schema, required: bool) -> dict[str, Any]:
    return {"name": name, "type": _type(schema), "required": required, "description": schema.get("description", "")}


def _content(part: Schema | None) -> list[tuple[str, bool]]:
    return _type(part["content"]["application/json"]["schema"]) if part else []


def _type(schema: Schema) -> list[tuple[str, bool]]:
    """A type in words, each with whether it names an object."""
    if "$ref" in schema:
        return [(schema["$ref"].rpartition("/")[2], True)]
    if "anyOf" in schema:
        return [word for choice in schema["anyOf"] for word in (("|", False), *_type(choice))][1:]
    if "items" in schema:
        return [("array of", False), *_type(schema["items"])]
    return [(schema.get("format") or schema["type"], False)]
