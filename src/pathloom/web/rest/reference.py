"""The OpenAPI document, and a page that is rendered from it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from pathloom.web.rest.fields import Schema, describe_field, describe_fields, describe_type
from pathloom.web.rest.models import Scope
from pathloom.web.rest.service import ROOT, api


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
            "parameters": [
                describe_field(each["name"], each["schema"], each["required"]) for each in operation["parameters"]
            ],
            "takes": _content(operation.get("requestBody")),
            "gives": _content(operation["responses"][200]),
            "errors": [status for status in operation["responses"] if status != 200],
        }
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]
    objects = {name: describe_fields(schema) for name, schema in sorted(schemas.items()) if "properties" in schema}
    context = {
        "title": document["info"]["title"],
        "intro": document["info"]["description"],
        "operations": operations,
        "objects": objects.items(),
        "choices": [(name, schema["enum"]) for name, schema in sorted(schemas.items()) if "enum" in schema],
        "scopes": Scope.choices,
    }
    return render(request, "rest/docs.html", context)


def _content(part: Schema | None) -> list[tuple[str, bool]]:
    return describe_type(part["content"]["application/json"]["schema"]) if part else []
