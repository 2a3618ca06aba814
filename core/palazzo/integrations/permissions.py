"""What each assistant may do. Servers read this on every call, so a change in the window applies at once."""

from pathlib import Path

import msgspec

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message
from palazzo.base.settings import Restored, Section, Values
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


class NotAllowed(PalaceError):
    usual_remedy = "remedy.allow_assistant"


class Access(msgspec.Struct, frozen=True):
    read_only: bool = False
    essential: bool = False  # Offer about ten tools, for clients that take few.


class AssistantSettings(Section, frozen=True):
    """A palace's settings for what assistants may do."""

    section = "assistants"
    clients: dict[str, Access] = msgspec.field(default_factory=dict)  # By the name after `--client`, in lower case.
    import_folders: tuple[str, ...] = ()

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Keep the present permissions, and take the backup's only for clients that have none now."""
        old, new = (each if isinstance(each := values.get("clients"), dict) else {} for values in (backup, present))
        is_lost = backup.get("import_folders") and not present.get("import_folders")
        return Restored(present | {"clients": old | new}, "import_folders" if is_lost else None)


class Permissions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._settings = PalaceSettings(store)

    def access(self, client: str) -> Access:
        """What the assistant with this `--client` name may do. By default it may read and write."""
        return self._read().clients.get(client.lower(), Access())

    def set_access(self, client: str, *, read_only: bool | None = None, essential: bool | None = None) -> Access:
        """Change what an assistant may do. What is left out stays as it is."""
        with self._store.writing():
            given = {"read_only": read_only, "essential": essential}
            access = msgspec.structs.replace(self.access(client), **{k: v for k, v in given.items() if v is not None})
            self._settings.update(AssistantSettings, clients=self._read().clients | {client.lower(): access})
        return access

    def import_folders(self) -> list[Path]:
        """The folders that assistants may import from."""
        return [Path(folder) for folder in self._read().import_folders]

    def allow_folder(self, folder: Path) -> None:
        """Let assistants import from a folder and all that is in it."""
        folder = folder.expanduser().resolve()
        if not folder.is_dir():
            raise InvalidRequest(Message("assistants.not_a_folder", path=folder))
        with self._store.writing():
            self._save_folders({*self.import_folders(), folder})

    def forbid_folder(self, folder: Path) -> None:
        """Take a folder off the allowed list. What was imported from it stays."""
        with self._store.writing():
            self._save_folders(set(self.import_folders()) - {folder, folder.expanduser().resolve()})

    def may_import(self, path: Path) -> bool:
        """Whether a path's real place is allowed. The palace's own folder holds private wings, so it never is."""
        try:
            real = path.expanduser().resolve()
        except (OSError, ValueError, RuntimeError):
            return False
        return not real.is_relative_to(self._store.folder) and any(map(real.is_relative_to, self.import_folders()))

    def _read(self) -> AssistantSettings:
        return self._settings.read(AssistantSettings)

    def _save_folders(self, folders: set[Path]) -> None:
        self._settings.update(AssistantSettings, import_folders=sorted(map(str, folders)))
