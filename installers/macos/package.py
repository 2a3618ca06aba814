"""The disk image. It is signed if PALAZZO_SIGN_IDENTITY is set, and notarised if PALAZZO_NOTARY_PROFILE is too."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from installers.bundle.building import environment_of
from installers.bundle.editions import Edition
from installers.project import APP_ID, BUILD, CONSOLE_PROGRAM, VERSION, WINDOW_PROGRAM, dist_file, run

HERE = Path(__file__).parent
MACH_O = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
OLDEST_SYSTEM = "14.0"

INFO_PLIST = {
    "CFBundleName": "Palazzo",
    "CFBundleDisplayName": "Palazzo",
    "CFBundleExecutable": WINDOW_PROGRAM,
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": ["en", "zh-Hans"],
    # PyInstaller would set it, because the folder also holds a console program.
    "LSBackgroundOnly": False,
    "LSApplicationCategoryType": "public.app-category.productivity",
    "LSMinimumSystemVersion": OLDEST_SYSTEM,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    # The Dock icon takes any file or folder, and Palazzo becomes the usual app for none.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Chat export",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": ["public.data", "public.folder"],
        }
    ],
}


def disk_image(edition: Edition) -> Path:
    app = edition.bundle
    identity, made = os.environ.get("PALAZZO_SIGN_IDENTITY"), dist_file(f"Palazzo{edition.suffix}-{VERSION}.dmg")
    if identity:
        options = ("--force", "--timestamp", "--options", "runtime", "--entitlements", HERE / "entitlements.plist")
        for path in signing_order(app):
            # The Keychain knows a program by this, and would ask before one program read what the other saved.
            named = ("--identifier", APP_ID) if path == app / "Contents/MacOS" / CONSOLE_PROGRAM else ()
            run("codesign", *options, *named, "--sign", identity, path)
    (settings := BUILD / "dmg.json").write_text(json.dumps(layout(app)), encoding="utf-8")
    run(environment_of(edition).python, "-m", "dmgbuild", "--settings", settings, "Palazzo", made)
    if identity:
        run("codesign", "--timestamp", "--sign", identity, made)
        if profile := os.environ.get("PALAZZO_NOTARY_PROFILE"):
            run("xcrun", "notarytool", "submit", made, "--keychain-profile", profile, "--wait")
            run("xcrun", "stapler", "staple", made)
    return made


def layout(app: Path) -> dict[str, object]:
    """Describe the disk image: the app, beside the folder to drag it to."""
    return {
        "title": "Palazzo",
        "format": "ULFO",
        "icon-size": 112,
        "window": {"position": {"x": 200, "y": 200}, "size": {"width": 540, "height": 300}},
        "contents": [
            {"type": "file", "path": str(app), "x": 140, "y": 130},
            {"type": "link", "path": "/Applications", "x": 400, "y": 130},
        ],
    }


def signing_order(app: Path) -> Iterator[Path]:
    """List what to sign, from the inside out. Signing the app signs its main program."""
    main = app / "Contents/MacOS" / WINDOW_PROGRAM
    real = [path for path in app.rglob("*") if not path.is_symlink() and path != main]
    code = [path for path in real if path.suffix == ".framework" or is_mach_o(path)]
    yield from sorted(code, key=lambda path: -len(path.parts))
    yield app


def is_mach_o(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) in MACH_O
