"""The OpenAPI document, made from the routes and from the very types that they read and write."""

import inspect
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, get_resolver
from django.views.decorators.http import require_safe

from blindplay import catalog
from blindplay.web.api import REF, Endpoint, Operation
from blindplay.web.errors import Error

Json = dict[str, Any]

SECURITY = {
    "token": {"type": "http", "scheme": "bearer", "description": "A seat's API token."},
}
ERRORS = "400 malformed, 404 not yours or no such thing, 409 stale, 422 illegal, 429 too many. Nothing has changed."


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_document(), "application/json")


@cache
def _document() -> bytes:
    routes = list(_routes(get_resolver().url_patterns))
    games = [catalog.rules(catalog.setup(catalog.scenario(name), {})) for name in catalog.SCENARIOS]
    # Two families may give one tag to different orders, so these have no discriminator.
    unions: dict[str, list[Any]] = {
        "AnyOrder": [kind for rules in games for kind in rules.orders],
        "AnyIntervention": [kind for rules in games for kind in rules.interventions],
        "AnyPicture": [rules.picture_type for rules in games],
        "AnyFacts": [type(rules.describe()) for rules in games],
    }
    types = [Error, *(kind for kinds in unions.values() for kind in kinds)]
    types += [shape for *_, declared in routes for shape in (declared.body, declared.reply) if shape]
    refs, components = msgspec.json.schema_components(types, ref_template=REF)
    known = dict(zip(types, refs, strict=True))
    for name, kinds in unions.items():
        components[name] = {"anyOf": [known[kind] for kind in dict.fromkeys(kinds)]}
    paths: dict[str, Json] = {}
    for path, method, endpoint, declared in routes:
        paths.setdefault(path, {})[method] = _operation(path, method, endpoint, declared, known)
    info = {"title": "Blindplay", "version": "1", "license": {"name": "MIT", "identifier": "MIT"}}
    shared = {"schemas": components, "securitySchemes": SECURITY}
    return msgspec.json.encode({"openapi": "3.1.0", "info": info, "paths": paths, "components": shared})


def _routes(
    patterns: Iterable[URLPattern | URLResolver], prefix: str = "/"
) -> Iterator[tuple[str, str, type[Endpoint], Operation]]:
    for pattern in patterns:
        path = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern.url_patterns, path)
        elif endpoint := getattr(pattern.callback, "view_class", None):
            for method, handler in vars(endpoint).items():
                if hasattr(handler, "operation"):
                    yield path, method, endpoint, handler.operation


def _operation(path: str, method: str, endpoint: type[Endpoint], declared: Operation, known: dict[Any, Json]) -> Json:
    def content(shape: Any) -> Json:
        if shape is bytes:
            return {"content": {"text/csv": {"schema": {"type": "string"}}}}
        return {"content": {"application/json": {"schema": known[shape]}}} if shape else {}

    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", path)
    ]
    for field in msgspec.structs.fields(declared.query) if declared.query else ():
        shape = msgspec.json.schema(field.type)
        parameters.append({"name": field.name, "in": "query", "required": field.required, "schema": shape})
    described = {
        "operationId": method + endpoint.__name__,
        "description": inspect.cleandoc(declared.description),
        "security": [{"token": []}] if endpoint.secured else [],
        "parameters": parameters,
        "responses": {
            "2XX": {"description": "Done.", **content(declared.reply)},
            "default": {"description": ERRORS, **content(Error)},
        },
    }
    if declared.body:
        described["requestBody"] = {"required": True, **content(declared.body)}
    return described
