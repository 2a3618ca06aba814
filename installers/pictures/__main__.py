"""Take the pictures of Help, in each language, and the README's, from the real window on invented chats.

It needs no screen, and works in a temporary home folder. Models that PALAZZO_MODELS lacks are downloaded. Its
default is the tests' folder.
"""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.pictures.camera import save_picture
from installers.pictures.invented_palace import fill, read_content
from installers.pictures.scenes import Scene, empty_scenes, filled_scenes
from installers.project import ROOT
from palazzo.api.palace import Palace
from palazzo.integrations.connections.catalogue import ASSISTANTS, Computer
from palazzo.ipc.client import ServiceClient
from palazzo_app.shell.launch import application, build_window
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.widgets.language import NAMES, use_language
from palazzo_app.widgets.theme import Theme

SHOWN_ASSISTANTS = ("claude-desktop", "cursor")


def isolate(home: Path) -> None:
    """Keeps the user's settings, keyring and assistants out of reach, and out of the pictures."""
    models = os.environ.get("PALAZZO_MODELS") or str(ROOT / "build" / "test-models")
    for name in list(os.environ):
        if name.startswith(("XDG_", "PALAZZO_", "CODEX_", "CLAUDE_", "GEMINI_", "HERMES_", "DBUS_")):
            del os.environ[name]
    os.environ.update(dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PATH"), str(home)))
    os.environ.update(
        PALAZZO_MODELS=models,
        PYTHON_KEYRING_BACKEND="keyring.backends.fail.Keyring",
        QT_QPA_PLATFORM="offscreen",
        QT_SCALE_FACTOR="2",
    )
    for key in SHOWN_ASSISTANTS:
        ASSISTANTS[key].file(Computer()).parent.mkdir(parents=True, exist_ok=True)


def photograph(palace: Palace, theme: Theme, home: Path, scenes: Callable[[MainWindow], Iterator[Scene]]) -> None:
    window = build_window(palace, theme)
    with closing(window.context), closing(window):
        window.setMinimumSize(1, 1)
        window.show()
        for file, area in scenes(window):
            save_picture(window, area, file, home.name)
            print(f"{file.relative_to(ROOT)}: {file.stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m installers.pictures", description=__doc__)
    parser.add_argument("--language", choices=list(NAMES), help="Take only this language's.")
    chosen = parser.parse_args().language
    with TemporaryDirectory() as folder:
        isolate(home := Path(folder))
        app = application()
        app.setCursorFlashTime(0)
        theme = Theme(app)
        theme.set_appearance("light")
        for language in [chosen] if chosen else NAMES:
            use_language(language)
            content = read_content(language)
            with Palace.open(home / language / "palace") as palace:
                try:
                    photograph(palace, theme, home, partial(empty_scenes, language=language))
                    fill(palace, content, home)
                    photograph(palace, theme, home, partial(filled_scenes, language=language, content=content))
                finally:
                    ServiceClient(palace.folder).stop()


if __name__ == "__main__":
    main()
