"""The API's conventions. A handler declares its types once, for both the parser and the schema."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import IO, Annotated, Any, get_type_hints

import msgspec
from django.conf import settings
from django.http import Http404, HttpResponseBase
from msgspec import Meta
from rest_framework.exceptions import APIException
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from blindplay.engine.errors import Illegal, Malformed, Refusal, Stale
from blindplay.web.errors import NOT_FOUND, Error
from blindplay.web.limits import MOST_CHARACTERS, read_json

REF = "#/components/schemas/{name}"
STATUSES = {Malformed: 400, Stale: 409, Illegal: 422}

Number = Annotated[int, Meta(ge=0, lt=2**31)]
Text = Annotated[str, Meta(max_length=MOST_CHARACTERS, pattern=r"^[^\x00]*$")]
"""Short enough to index, and free of the one character that PostgreSQL cannot store."""

# These depend on a game's rules, which check them; `schema` fills in what they may be.
AnyOrder = Annotated[Any, Meta(extra_json_schema={"$ref": REF.format(name="AnyOrder")})]
AnyPicture = Annotated[Any, Meta(extra_json_schema={"$ref": REF.format(name="AnyPicture")})]
AnyFacts = Annotated[Any, Meta(extra_json_schema={"$ref": REF.format(name="AnyFacts")})]


@dataclass(frozen=True)
class Operation:
    description: str
    body: Any
    query: Any
    reply: Any


def operation(reply: Any) -> Callable[[Callable[..., Any]], Callable[..., HttpResponseBase]]:
    """Call a handler with the `body` and `query` that it annotates, and send back what it returns."""

    def decorate(handler: Callable[..., Any]) -> Callable[..., HttpResponseBase]:
        types = get_type_hints(handler)
        declared = Operation(handler.__doc__ or "", types.get("body"), types.get("query"), reply)

        @wraps(handler)
        def handle(self: APIView, request: Request, **url: str) -> HttpResponseBase:
            given: dict[str, Any] = {name: value for name, value in url.items() if name in types}
            if declared.body is bytes:
                given["body"] = request.data or b""
            elif declared.body:
                given["body"] = _read(request.data, declared.body, "body", strict=True)
            if declared.query:
                filled = {name: value for name, value in request.query_params.items() if value}
                given["query"] = _read(filled, declared.query, "query", strict=False)
            answer = handler(self, **given)
            return answer if isinstance(answer, HttpResponseBase) else Response(answer, 200 if reply else 204)

        handle.operation = declared  # type: ignore[attr-defined]
        return handle

    return decorate


def _read(data: object, shape: Any, part: str, *, strict: bool) -> Any:
    try:
        return msgspec.convert(data, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise Malformed(f"The request's {part} cannot be read: {error}.") from error


class Parser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        return read_json(stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE))


class FileParser(BaseParser):
    """For a handler whose body is `bytes`: a file as it was saved, whatever a browser calls its type."""

    media_type = "*/*"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        return stream.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


class Renderer(BaseRenderer):
    media_type = "application/json"
    charset = None

    def render(self, data: Any, accepted_media_type: str | None = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class Endpoint(APIView):
    parser_classes: Sequence[type[BaseParser]] = [Parser]
    renderer_classes = [Renderer]
    metadata_class = None
    secured = False

    def handle_exception(self, exc: Exception) -> Response:
        match exc:
            case Refusal():
                status = next((status for kind, status in STATUSES.items() if isinstance(exc, kind)), 400)
                return Response(Error(exc.code, str(exc), exc.rule), status)
            case Http404():
                return Response(Error("not_found", NOT_FOUND), 404)
            case APIException():
                return Response(Error(exc.default_code, str(exc.detail)), exc.status_code)
        raise exc
