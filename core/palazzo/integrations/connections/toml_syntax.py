"""TOML, edited with its comments and layout kept."""

import re
import tomllib
from typing import Any

import tomlkit
from tomlkit.items import Comment, InlineTable, Table

from palazzo.base.messages import Message
from palazzo.integrations.connections.syntax import Keys, nested, newline_of


class TomlSyntax:
    def parse(self, text: str) -> Any:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
                raise ValueError(Message("assistants.mistake_at", line=int(place[1]), column=int(place[2]))) from error
            raise ValueError(Message("assistants.mistake_at_end")) from error

    def put(self, text: str, keys: Keys, value: object) -> str:
        """Write a table inside a table, which the two `keys` name."""
        if keys[1] in self.parse(text).get(keys[0], {}):
            text = self.remove(text, keys)
        document: Any = tomlkit.parse(text)
        if isinstance(document.get(keys[0]), InlineTable):
            document[keys[0]][keys[1]] = value
            return tomlkit.dumps(document)
        # At the end, it comes between no comment and the table that the comment is about.
        newline = newline_of(text)
        gap = "" if not text.strip() or text.endswith(newline * 2) else newline * (1 if text.endswith("\n") else 2)
        return text + gap + tomlkit.dumps(nested(keys, value)).replace("\n", newline)

    def remove(self, text: str, keys: Keys) -> str:
        document: Any = tomlkit.parse(text)
        # tomlkit files the comment above a table under the table before it, and would drop it with that.
        comments = _last_comments(document[keys[0]][keys[1]])
        del document[keys[0]][keys[1]]
        left = tomlkit.dumps(document)
        if comments:
            following = text.rindex(comments) + len(comments)
            cut = len(left) - len(text[following:]) if left.endswith(text[following:]) else len(left)
            return left[:cut] + comments + left[cut:]
        newline = newline_of(text)
        return left.removesuffix(newline) if left.endswith(newline * 2) and not text.endswith(newline * 2) else left


def _last_comments(table: object) -> str:
    """The comments that follow a table's last value, with the blank lines among and after them."""
    comments, lines = "", ""
    for key, item in reversed(table.value.body if isinstance(table, Table) else []):
        if key is not None:
            return comments or _last_comments(item)
        lines = item.as_string() + lines
        if isinstance(item, Comment):
            comments = lines
    return comments
