from collections.abc import Callable

from palazzo.indexing.backends.base import Offer
from palazzo.models.embedder import Vectors


class ExactScan:
    """`sqlite_exact` keeps no copy and rules nothing out, so search scores every vector in SQLite."""

    def check(self) -> None:
        pass

    def is_behind(self) -> bool:
        return False

    def catch_up(self, between_steps: Callable[[], None]) -> None:
        pass

    def nearest(self, query: Vectors, count: int) -> Offer:
        return [], 0

    def close(self) -> None:
        pass
