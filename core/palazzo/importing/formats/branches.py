"""Putting a tree of edited and regenerated messages in reading order."""

from collections import defaultdict
from dataclasses import dataclass

from palazzo.importing.conversation import ChatMessage


@dataclass(slots=True)
class Node:
    parent: str | None
    message: ChatMessage | None


def in_reading_order(nodes: dict[str, Node], leaf: str | None) -> list[ChatMessage]:
    """Every message once, each after its parent, with `current` and `parent_id` set.

    At a fork the abandoned branches come first, so the current one reads on to the end. Without a usable `leaf` the
    newest leaf is taken. Loops and missing parents lose nothing.
    """
    children: defaultdict[str | None, list[str]] = defaultdict(list)
    for key, node in nodes.items():
        children[node.parent if node.parent in nodes else None].append(key)
    if leaf not in nodes:
        leaf = _newest([key for key in nodes if key not in children] or list(nodes), nodes)
    current = _path_to(leaf, nodes)

    ordered: list[ChatMessage] = []
    seen: set[str] = set()
    # Nodes in a loop hang from no root, so every node is also tried as one.
    for root in [*sorted(children[None], key=current.__contains__), *nodes]:
        pending: list[tuple[str, str | None]] = [(root, None)]
        while pending:
            key, parent_id = pending.pop()
            if key in seen:
                continue
            seen.add(key)
            message = nodes[key].message
            if message and any(part.text.strip() for part in message.parts):
                message.current, message.parent_id = key in current, parent_id
                ordered.append(message)
                parent_id = message.id
            pending.extend((child, parent_id) for child in sorted(children[key], key=current.__contains__)[::-1])
    return ordered


def _path_to(leaf: str | None, nodes: dict[str, Node]) -> set[str]:
    path: set[str] = set()
    while leaf is not None and leaf in nodes and leaf not in path:
        path.add(leaf)
        leaf = nodes[leaf].parent
    return path


def _newest(keys: list[str], nodes: dict[str, Node]) -> str | None:
    def written(key: str) -> float:
        message = nodes[key].message
        return (message.authored_at or 0) if message else 0

    return max(reversed(keys), key=written, default=None)
