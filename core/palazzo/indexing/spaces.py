"""Which model a palace uses, and switching to another. A space is the set of vectors that one model made."""

from palazzo.base import disk
from palazzo.base.settings import Section
from palazzo.indexing import queue
from palazzo.models.catalogue import DEFAULT_MODEL
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

ROWS_PER_COMMIT = 2000
_RETIRED = "retired "


class ModelSettings(Section, frozen=True):
    """A palace setting. It names models by their identities, and the two differ only during a switch."""

    section = "model"
    chosen: str = DEFAULT_MODEL
    serving: str = DEFAULT_MODEL
    is_decided: bool = False  # The user has picked a model, or turned the recommended one down.

    @property
    def is_switching(self) -> bool:
        return self.chosen != self.serving


def model_settings(store: Store) -> ModelSettings:
    return PalaceSettings(store).read(ModelSettings)


def serving_space(store: Store) -> int | None:
    """The space that search answers from. None until its model has first been loaded."""
    return queue.find_space(store, model_settings(store).serving)


def drawers_in(store: Store, model: str) -> int:
    return int(store.value("SELECT embedded_drawers FROM spaces WHERE name = ?", queue.space_name(model)) or 0)


def choose(store: Store, identity: str, *, is_decided: bool = True) -> None:
    """Choose a model. The one in use goes on answering until `take_over`, unless it has no vectors."""
    with store.writing():
        serving = model_settings(store).serving
        serving = serving if drawers_in(store, serving) else identity
        PalaceSettings(store).update(ModelSettings, chosen=identity, serving=serving, is_decided=is_decided)


def take_over(store: Store, identity: str) -> None:
    with store.writing():
        if model_settings(store).chosen == identity:
            PalaceSettings(store).update(ModelSettings, serving=identity)


def retire_unused(store: Store) -> list[int]:
    """Rename the unused spaces, so that a half-dropped one is never used again, and return their ids."""

    def unused() -> list[int]:
        settings = model_settings(store)
        names = queue.space_name(settings.serving), queue.space_name(settings.chosen)
        return [space for (space,) in store.rows("SELECT id FROM spaces WHERE name NOT IN (?, ?)", *names)]

    if not unused():
        return []
    with store.writing() as db:
        spaces = unused()
        db.executemany("UPDATE spaces SET name = ? || id WHERE id = ?", [(_RETIRED, space) for space in spaces])
    return spaces


def drop(store: Store, space: int) -> None:
    """Delete a space's files and rows. A copy on a server is removed by the next space's `ActiveStore`."""
    files = store.folder / "index" / f"chroma-{space}"
    files.with_suffix(".seal").unlink(missing_ok=True)
    disk.remove_folder(files)
    for table, key in (("room_vectors", "id"), ("embedded", "drawer_id"), ("passages", "id"), ("vectors", "id")):
        keys = store.rows(f"SELECT {key}, space_id FROM {table} WHERE space_id = ?", space)
        for first in range(0, len(keys), ROWS_PER_COMMIT):
            with store.writing(durable=False) as db:
                some = keys[first : first + ROWS_PER_COMMIT]
                db.executemany(f"DELETE FROM {table} WHERE {key} = ? AND space_id = ?", some)
    with store.writing() as db:
        db.execute("DELETE FROM spaces WHERE id = ?", (space,))
