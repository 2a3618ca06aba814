from palazzo.base.errors import PalaceError


class RerankFailed(PalaceError):
    """`detail` is the server's own explanation. It may quote what was sent, so only Test shows it."""

    def __init__(self, cause: str, remedy: str = "", detail: str = "") -> None:
        super().__init__(cause, remedy)
        self.detail = detail


class ConsentNeeded(RerankFailed):
    def __init__(self, recipient: str) -> None:
        super().__init__(
            f"Nothing was sent, because you have not agreed to send to {recipient}.",
            "You can agree on Palazzo’s Reranking page.",
        )
