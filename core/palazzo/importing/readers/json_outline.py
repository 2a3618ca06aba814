"""The keys at the start of a JSON or JSON Lines file, by which its format is recognised. Damage is tolerated."""

import re
from fnmatch import filter as matching

_TOKEN = re.compile(r'"((?:[^"\\]++|\\.)*+)(?:"(\s*+:)?|\\?\Z)|([{}])', re.DOTALL)
# Space, and the comment or code fence that comes with JSON which was copied from somewhere.
FILLER = re.compile(r"(?:[\s\ufeff]++|//[^\n]*+\n|```\w*+)*+")
_DEEPEST = 8
ENOUGH_KEYS = 300


class Outline:
    """Dotted paths of keys. Lists and lines add nothing to a path: `[{"a": [{"b": 1}]}]` has `a` and `a.b`."""

    def __init__(self, head: str) -> None:
        self.paths: set[str] = set()
        self.keys_seen = 0
        start = FILLER.match(head).end()  # type: ignore[union-attr]
        if not head.startswith(("[", "{"), start):
            return
        open_keys: list[str] = []
        for token in _TOKEN.finditer(head, start):
            if token[3] == "{":
                open_keys.append("")
            elif token[3]:
                del open_keys[-1:]
            elif token[2] and 0 < len(open_keys) <= _DEEPEST:
                open_keys[-1] = token[1][:80]
                self.paths.add(".".join(open_keys))
                self.keys_seen += 1
                if self.keys_seen >= 4 * ENOUGH_KEYS:
                    break

    def has(self, *patterns: str) -> bool:
        """Whether every pattern is there. `*` stands for any keys."""
        return all(pattern in self.paths or ("*" in pattern and matching(self.paths, pattern)) for pattern in patterns)
