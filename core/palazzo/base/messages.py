"""What Palazzo tells a person, as a code and parameters. The English is in `resources/messages/`."""

import dataclasses
import errno
from collections.abc import Callable, Iterable
from functools import cache, partial, reduce
from typing import Any, Self

from palazzo.base.resources import resources_folder


class Message(str):
    """A code such as `store.no_such_room`, and its parameters. Code branches on these, and the window translates them.

    As a string it is the English wording, which scripts, the command line and assistants are given. A parameter is a
    number, another message, or text that is shown as it is.
    """

    code: str
    params: dict[str, Any]

    def __new__(cls, code: str, /, **params: object) -> Self:
        values = {name: value if isinstance(value, str | int | float) else str(value) for name, value in params.items()}
        message = super().__new__(cls, _template(code, values).format_map(values))
        message.code, message.params = code, values
        return message

    def __reduce__(self) -> tuple[Callable[[], "Message"], tuple[()]]:
        return partial(Message, self.code, **self.params), ()

    def remedy(self) -> "Message | None":
        """What to do about it, if its entry says."""
        code = f"{self.code}.remedy"
        return Message(code, **self.params) if code in templates(_area(code)) else None


def worded(text: str, translate: Callable[[str], str]) -> str:
    """A message in the language whose templates `translate` gives. Any other text is returned as it is."""
    if not isinstance(text, Message):
        return text
    params = {name: worded(value, translate) for name, value in text.params.items()}
    return translate(_template(text.code, params)).format_map(params)


def joined(*sentences: str | None) -> str:
    """One message of several, leaving out the empty ones."""
    return _chained("base.sentences", filter(None, sentences))


def listed(items: Iterable[str]) -> str:
    """A short list with commas."""
    return _chained("base.list", items)


def os_reason(error: OSError) -> str:
    """The system's reason for an error, as a message where it is a common one."""
    code = f"system.{errno.errorcode.get(error.errno or 0)}"
    return Message(code) if code in templates("system") else error.strerror or type(error).__name__


def pack(value: Any) -> Any:
    """A copy for JSON in which messages keep their codes and parameters. Dataclasses become dicts."""
    if isinstance(value, Message):
        return {"$message": value.code, "params": pack(value.params), "text": str(value)}
    if dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: pack(item) for key, item in value.items()}
    return [pack(item) for item in value] if isinstance(value, list | tuple) else value


def unpack(value: Any) -> Any:
    """The reverse of `pack`. A message that this version cannot word keeps the English that it was saved with."""
    if isinstance(value, list):
        return [unpack(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "$message" not in value:
        return {key: unpack(item) for key, item in value.items()}
    try:
        return Message(value["$message"], **unpack(value["params"]))
    except (LookupError, ValueError, OSError):
        return value["text"]


@cache
def templates(area: str) -> dict[str, str]:
    """One file's English, by code. An entry is a template, or a table of `text` with `one` and `remedy`."""
    import tomllib

    entries = tomllib.loads((resources_folder() / "messages" / f"{area}.toml").read_text("utf-8"))
    return {
        f"{area}.{name}.{form}".removesuffix(".text"): template
        for name, entry in entries.items()
        for form, template in (entry.items() if isinstance(entry, dict) else [("text", entry)])
    }


def _area(code: str) -> str:
    return code.partition(".")[0]


def _template(code: str, params: dict[str, Any]) -> str:
    known = templates(_area(code))
    return (params.get("count") == 1 and known.get(f"{code}.one")) or known[code]


def _chained(code: str, parts: Iterable[str]) -> str:
    first, *rest = list(parts) or [""]
    return reduce(lambda head, part: Message(code, first=head, second=part), rest, first)
