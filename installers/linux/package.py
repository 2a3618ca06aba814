"""Packing the bundle for Linux."""

import os
import platform
import shutil
import subprocess
import tarfile
from datetime import UTC, datetime
from pathlib import Path
from string import Template

from installers.bundle.building import size_of
from installers.bundle.editions import Edition
from installers.project import APP_ID, ASSETS, CONSOLE_PROGRAM, ROOT, VERSION, dist_file, fresh_folder, run

HERE = Path(__file__).parent
HOME_OF_PROGRAM = Path("/opt/palazzo")


def deb(edition: Edition) -> Path:
    """Both editions are the package `palazzo`, so that installing one replaces the other."""
    bundle = edition.bundle
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    tree = fresh_folder(edition.folder / "deb")
    shutil.copytree(bundle, tree / HOME_OF_PROGRAM.relative_to("/"), symlinks=True, copy_function=os.link)
    values = {
        "version": VERSION,
        "date": datetime.now(UTC).date().isoformat(),
        "architecture": architecture,
        "glibc": platform.libc_ver()[1],  # The bundle runs on none older than the one that built it.
        "kibibytes": size_of(bundle) // 1024,
    }
    texts = {
        "DEBIAN/control": HERE / "control",
        "DEBIAN/prerm": HERE / "prerm",
        # Named as the window names itself to the desktop.
        "usr/share/applications/palazzo.desktop": HERE / "palazzo.desktop",
        f"usr/share/metainfo/{APP_ID}.metainfo.xml": HERE / "metainfo.xml",
        "usr/share/doc/palazzo/copyright": ROOT / "LICENSE",
        "usr/share/icons/hicolor/scalable/apps/palazzo.svg": ROOT / "resources/icons/palazzo.svg",
    }
    for name, source in texts.items():
        text = Template(source.read_text(encoding="utf-8")).safe_substitute(values)
        _with_parent_made(tree / name).write_text(text, encoding="utf-8")
    shutil.copy(ASSETS / "palazzo.png", _with_parent_made(tree / "usr/share/icons/hicolor/256x256/apps/palazzo.png"))
    _with_parent_made(tree / "usr/bin" / CONSOLE_PROGRAM).symlink_to(HOME_OF_PROGRAM / CONSOLE_PROGRAM)
    (tree / "DEBIAN/prerm").chmod(0o755)
    run("chmod", "--recursive", "u=rwX,go=rX", tree)
    made = dist_file(f"palazzo{edition.suffix}_{VERSION}_{architecture}.deb")
    # xz is a fifth smaller, and would take many minutes over the full edition.
    packing = ("-Zzstd", "-z9") if edition.is_full else ("-Zxz", "-z6")
    run("dpkg-deb", "--root-owner-group", *packing, "--build", tree, made)
    return made


def archive(edition: Edition) -> Path:
    """Pack a tar.gz. Its folder has no version in its name, so that assistants find the program after an upgrade."""
    made = dist_file(f"palazzo{edition.suffix}-{VERSION}-linux-{platform.machine()}.tar.gz")
    with tarfile.open(made, "w:gz", compresslevel=6) as packed:
        packed.add(
            edition.bundle,
            "palazzo",
            filter=lambda member: member.replace(uid=0, gid=0, uname="", gname="", deep=False),
        )
    return made


def _with_parent_made(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
