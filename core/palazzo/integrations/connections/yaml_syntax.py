"""YAML, edited by line. ruamel's round trip re-indents the file and drops the comments beside a removed entry."""

import io
import textwrap
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode

from palazzo.base.messages import Message
from palazzo.integrations.connections.syntax import Keys, nested, newline_of


class YamlSyntax:
    """Edits a mapping inside a mapping, which the two `keys` name."""

    def parse(self, text: str) -> Any:
        try:
            return {} if (data := _yaml().load(text)) is None else data
        except (YAMLError, ValueError, TypeError) as error:
            mark = getattr(error, "problem_mark", None)
            reason = Message("assistants.mistake_near", line=mark.line + 1) if mark else Message("assistants.not_yaml")
            raise ValueError(reason) from error

    def put(self, text: str, keys: Keys, value: object) -> str:
        section = _member(_yaml().compose(text), keys[0])
        if section is None:
            return _inserted(text, len(text), nested(keys, value), 0)
        name, entries = section
        if not _is_block(entries):
            others = self.parse(text)[keys[0]] or {}
            return _replaced(text, section, {keys[0]: others | {keys[1]: value}})
        if entry := _member(entries, keys[1]):
            return _replaced(text, entry, {keys[1]: value})
        below = _line_end(text, name.end_mark.index)
        return _inserted(text, below, {keys[1]: value}, entries.value[0][0].start_mark.column)

    def remove(self, text: str, keys: Keys) -> str:
        section = _member(_yaml().compose(text), keys[0])
        others = {name: entry for name, entry in self.parse(text)[keys[0]].items() if name != keys[1]}
        if not _is_block(section[1]):
            return _replaced(text, section, {keys[0]: others})
        text = _replaced(text, _member(section[1], keys[1]), None)
        # With nothing under it, the section would be null, which is not a list of servers.
        return text if others else _replaced(text, _member(_yaml().compose(text), keys[0]), None)


def _yaml() -> YAML:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.width = False, 2**16
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _member(mapping: Any, key: str | int) -> Any:
    """The nodes of a key and of its value, or None."""
    members = mapping.value if isinstance(mapping, MappingNode) else []
    return next((member for member in members if member[0].value == key), None)


def _is_block(node: Any) -> bool:
    return isinstance(node, MappingNode) and not node.flow_style


def _replaced(text: str, member: Any, value: object) -> str:
    """Replace a member's lines, or remove them for None. A comment on its last line is kept, on its own line."""
    key, last = member
    while not (isinstance(last, ScalarNode) or last.flow_style):
        key, last = last.value[-1] if isinstance(last, MappingNode) else (key, last.value[-1])
    end = (key if last.value == "" and not last.style else last).end_mark.index
    line_end = _line_end(text, end - 1)
    _, sign, comment = text[end:line_end].partition("#")
    first = member[0].start_mark
    kept = " " * first.column + sign + comment if sign else ""
    start = first.index - first.column
    left = text[:start] + kept + text[line_end:]
    return left if value is None else _inserted(left, start + len(kept), value, first.column)


def _inserted(text: str, start: int, value: object, column: int) -> str:
    written = io.StringIO()
    _yaml().dump(value, written)
    gap = "\n" if start and text[start - 1] != "\n" else ""
    lines = gap + textwrap.indent(written.getvalue(), " " * column)
    return text[:start] + lines.replace("\n", newline_of(text)) + text[start:]


def _line_end(text: str, position: int) -> int:
    return text.find("\n", position) + 1 or len(text)
