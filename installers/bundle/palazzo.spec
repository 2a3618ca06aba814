"""PyInstaller's recipe, for all three systems: one folder with a console program and a windowed one."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.append(str(Path(SPECPATH).parents[1]))

from installers.bundle import contents
from installers.bundle.notices import notices
from installers.macos.package import INFO_PLIST
from installers.project import APP_ID, ASSETS, CONSOLE_PROGRAM, ROOT, VERSION, WINDOW_PROGRAM
from palazzo.base.resources import resources_folder
from palazzo.models.edition import has_torch

# The edition is that of the environment in which this runs.
loaded_by_name = (*contents.LOADED_BY_NAME, *["sentence_transformers"] * has_torch())
never_imported = (*contents.NEVER_IMPORTED, *(() if has_torch() else contents.ONLY_WITH_TORCH))

analysis = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    hiddenimports=[
        *(name for package in loaded_by_name for name in collect_submodules(package, contents.is_wanted)),
    ],
    datas=[
        *collect_data_files("palazzo"),
        *(copy_metadata("palazzo", recursive=True) if has_torch() else copy_metadata("palazzo")),
        (str(resources_folder()), "palazzo_resources"),
        (str(ASSETS / "models"), "palazzo_resources/models"),
    ],
    excludes=never_imported,
)
# PyInstaller follows imports alone, and a library that lacks its font or table fails only when it is first used.
packages = {name for name, source, _ in analysis.pure if "." not in name and str(source).endswith("__init__.py")}
for package in sorted(packages - contents.DATA_LEFT_TO_HOOKS - sys.stdlib_module_names):
    for source, folder in collect_data_files(package, excludes=contents.NOT_DATA):
        analysis.datas.append((str(Path(folder, Path(source).name)), source, "DATA"))
if sys.platform == "linux":
    analysis.exclude_system_libraries(list_of_exceptions=contents.CARRIED_LINUX_LIBRARIES)
analysis.binaries = [entry for entry in analysis.binaries if contents.is_used(entry[0])]
analysis.datas = [entry for entry in analysis.datas if contents.is_used(entry[0])]

sources = [Path(source) for _, source, _ in analysis.pure + analysis.binaries if source and source != "-"]
(third_party := Path(workpath, "THIRD-PARTY-LICENCES.txt")).write_text(notices(sources), encoding="utf-8")
licences = [(path.name, str(path), "DATA") for path in (third_party, ROOT / "LICENSE")]

settings = {"exclude_binaries": True, "upx": False}
if sys.platform == "win32":
    from installers.windows.version_info import version_info

    # PyInstaller's own manifest already declares long paths.
    settings |= {"icon": str(ASSETS / "palazzo.ico"), "version": version_info()}

modules = PYZ(analysis.pure)
quick_start = [script for script in analysis.scripts if script[0] not in contents.WINDOW_ONLY_START_UP]
programs = [EXE(modules, quick_start, name=CONSOLE_PROGRAM, console=True, **settings)]
if sys.platform != "linux":
    programs.insert(0, EXE(modules, analysis.scripts, name=WINDOW_PROGRAM, console=False, **settings))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, licences, name="palazzo", upx=False)

if sys.platform == "linux":
    # Linux knows no windowed kind of program, and a second copy would only take room.
    Path(folder.name, WINDOW_PROGRAM).symlink_to(CONSOLE_PROGRAM)
if sys.platform == "darwin":
    icon = str(ASSETS / "palazzo.icns")
    BUNDLE(folder, name="Palazzo.app", icon=icon, bundle_identifier=APP_ID, version=VERSION, info_plist=INFO_PLIST)
