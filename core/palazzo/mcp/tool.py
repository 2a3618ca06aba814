"""A tool is a function. Its signature gives the schema and checks the arguments, and its docstring describes it."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec
from mcp import types
from msgspec import Meta

from palazzo.base.errors import InvalidRequest

Result = dict[str, Any]
Effect = Literal["reads", "adds", "changes"]

Limit = Annotated[int, Meta(ge=1, le=100)]
Offset = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Day = Annotated[str, Meta(description="ISO date")]
DrawerIds = Annotated[list[str], Meta(min_length=1, max_length=500)]
# For an argument that a model has no need of, such as one that tunes MemPalace's engine. It is still accepted.
UNLISTED = Meta(description="Unlisted")
# A result's key that is not sent: drawers that it draws on without showing them, for the activity list.
RECEIVED = "_received"
# A result's key that is sent as a picture: its base64 and media type.
PICTURE = "_picture"

# Gemini CLI adds this to every call, for its own scheduling.
_CLIENTS_OWN = {"wait_for_previous"}
_LISTED_KEYS = ("type", "description", "enum", "required")


@dataclass(frozen=True)
class Tool:
    run: Callable[..., Result]
    effect: Effect
    essential: bool
    idempotent: bool
    quotes: bool  # Its result holds the user's words, so it is marked as quoted and shown in the activity list.
    asks: str | None  # The argument that the activity list shows.

    @property
    def name(self) -> str:
        return self.run.__name__

    def described(self, prefix: str) -> types.Tool:
        title = self.name.replace("kg_", "knowledge graph: ").replace("aaak", "AAAK").replace("_", " ")
        title = title[0].upper() + title[1:]
        return types.Tool(
            name=prefix + self.name,
            title=title,
            description=" ".join((self.run.__doc__ or "").split()),
            input_schema=_listed(self.schema),
            annotations=types.ToolAnnotations(
                title=title,
                read_only_hint=self.effect == "reads",
                destructive_hint=self.effect == "changes",
                idempotent_hint=self.idempotent or self.effect == "reads",
                open_world_hint=False,
            ),
        )

    @property
    def schema(self) -> dict[str, Any]:
        """All that the tool accepts."""
        [reference], definitions = msgspec.json.schema_components([self._arguments])
        return _plain(reference, definitions)

    def checked(self, given: dict[str, Any]) -> dict[str, Any]:
        """Models send null or an empty string for what they mean to leave out, and numbers as strings."""
        fields = msgspec.structs.fields(self._arguments)
        unset = _CLIENTS_OWN | {f.name for f in fields if f.default is None and given.get(f.name) == ""}
        meant = {name: value for name, value in given.items() if value is not None and name not in unset}
        try:
            return msgspec.structs.asdict(msgspec.convert(meant, self._arguments, strict=False))
        except msgspec.ValidationError as error:
            names = ", ".join(field.name + " (required)" * field.required for field in fields) or "no arguments"
            raise InvalidRequest(f"The arguments do not fit: {error}.", f"This tool takes: {names}.") from None

    @cached_property
    def _arguments(self) -> type[msgspec.Struct]:
        _session, *parameters = inspect.signature(self.run).parameters.values()
        fields = [(p.name, p.annotation, msgspec.NODEFAULT if p.default is p.empty else p.default) for p in parameters]
        return msgspec.defstruct(self.name, fields, forbid_unknown_fields=True)


def tool(
    effect: Effect, *, essential: bool = False, idempotent: bool = False, quotes: bool = False, asks: str | None = None
) -> Callable[[Callable[..., Result]], Tool]:
    return lambda run: Tool(run, effect, essential, idempotent, quotes, asks)


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Several clients refuse references, unions with null, and an enum without a type."""
    schema = {key: value for key, value in schema.items() if value is not None and key != "title"}
    if reference := schema.pop("$ref", None):
        return _plain(definitions[reference.rpartition("/")[2]] | schema, definitions)
    if len(kinds := [kind for kind in schema.get("anyOf", ()) if kind != {"type": "null"}]) == 1:
        del schema["anyOf"]
        return _plain(kinds[0] | schema, definitions)
    if "enum" in schema:
        schema["type"] = "string"
    if "items" in schema:
        schema["items"] = _plain(schema["items"], definitions)
    if "properties" in schema:
        schema["properties"] = {name: _plain(part, definitions) for name, part in schema["properties"].items()}
    return schema


def _listed(schema: dict[str, Any]) -> dict[str, Any]:
    """What a model needs of a schema. The list costs tokens in every chat, and an error names a broken limit."""
    listed = {key: schema[key] for key in _LISTED_KEYS if key in schema}
    if "items" in schema:
        listed["items"] = _listed(schema["items"])
    if "properties" in schema:
        parts = schema["properties"].items()
        listed["properties"] = {name: _listed(p) for name, p in parts if p.get("description") != UNLISTED.description}
    return listed
