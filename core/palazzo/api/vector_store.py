"""`palace.vector_store`: choosing where vectors are kept."""

from palazzo.api.part import Part, reads, writes
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.settings import (
    EXAMPLE_ADDRESSES,
    Collection,
    Kind,
    VectorStoreSettings,
    VectorStoreState,
    checked_address,
    is_encrypted,
    is_server,
    require_installed,
)

__all__ = [
    "EXAMPLE_ADDRESSES",
    "Collection",
    "Kind",
    "VectorStore",
    "VectorStoreSettings",
    "VectorStoreState",
    "checked_address",
    "is_encrypted",
    "is_server",
    "require_installed",
]


class VectorStore(Part):
    old_copies = reads(settings.old_copies)
    choose = writes(settings.choose)

    def check_connection(self, kind: Kind, address: str, key: str) -> None:
        """Store, find and remove a made-up vector on the server."""
        from palazzo.indexing.backends.server_connection import check_connection

        check_connection(self._store, kind, address, key)

    def forget_old_copies(self) -> list[Collection]:
        """Stop trying to remove the copies on servers that are no longer used, and return them."""
        copies = self.old_copies()
        for copy in copies:
            settings.forget_copy(self._store, copy)
        return copies
