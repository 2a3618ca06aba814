"""The keys at the start of a JSON or JSON Lines file, by which its format is recognised. Damage is tolerated."""

import re
from fnmatch import filter as matching

_TOKEN = re.compile(r'"((?:[^"\\]++|\\.)*+)(?:"(\s*+:)?|\\?\Z)|([{}])', re.DOTALL)
_DEEPEST = 8
ENOUGH_KEYS = 300


class Outline:
    """Dotted paths of keys. Lists and lines add nothing to a path: `[{"a": [{"b": 1}]}]` has `a` and `a.b`."""

    def __init__(self, head: str) -> None:
        self.paths: set[str] = set()
        self.keys_seen = 0
        if head.lstrip()[:1] not in ("[", "{"):
            return
        open_keys: list[str] = []
        for token in _TOKEN.finditer(head):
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
