"""What can be checked without a build. installers/checks/ tries the installers themselves."""

import plistlib
import sys
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installers import project
from installers.bundle import contents, editions
from installers.bundle.notices import notices
from installers.linux import package as linux
from installers.macos import package as macos
from palazzo.base import processes
from tests.exports import write


def test_every_dependency_is_pinned_within_its_bounds_and_none_is_for_cuda():
    described = tomllib.loads((project.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = described["dependencies"] + [
        line for e in editions.EXTRAS for line in described["optional-dependencies"][e]
    ]
    pins = [Requirement(line) for line in editions.PINS.read_text("utf-8").splitlines() if not line.startswith("#")]
    versions = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins}
    for requirement in map(Requirement, wanted):
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier, "Run installers.bundle.pin."
    assert [name for name in versions if "cuda" in name or "nvidia" in name] == []


def test_the_bundle_has_the_programs_that_palazzo_names(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "/any/program")
    named = [Path(command()[0]).name for command in (processes.console_command, processes.window_command)]
    assert named == [project.CONSOLE_PROGRAM, project.WINDOW_PROGRAM]


@pytest.mark.parametrize(
    ("path", "is_used"),
    [
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so", True),
        ("PySide6\\translations\\qtbase_zh_CN.qm", True),
        ("torch/bin/torch_shm_manager", True),
        ("torch\\lib\\torch_cpu.dll", True),
        ("torch\\lib\\dnnl.lib", False),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("libcudart.so.13", False),
        ("palazzo-0.1.0.dist-info/direct_url.json", False),
    ],
)
def test_each_system_s_bundle_keeps_what_it_needs(path, is_used):
    assert contents.is_used(path) == is_used


def test_the_notices_have_the_licence_of_what_is_carried_and_of_nothing_else():
    text = notices([Path(str(metadata.distribution("click").locate_file("click/core.py")))])
    assert "Copyright 2014 Pallets" in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "\npytest " not in text


def test_the_archive_s_folder_has_no_version(tmp_path, monkeypatch):
    monkeypatch.setattr(project, "DIST", tmp_path / "dist")
    monkeypatch.setattr(editions, "BUILD", tmp_path)
    write((edition := editions.Edition(system="linux")).bundle / "palazzo", "program")
    with tarfile.open(linux.archive(edition)) as packed:
        assert packed.getnames() == ["palazzo", "palazzo/palazzo"]


def test_a_mac_app_is_signed_from_the_inside_out(tmp_path):
    app = tmp_path / "Palazzo.app"
    for name in ("MacOS/palazzo-app", "MacOS/palazzo", "Frameworks/QtCore.framework/Versions/A/QtCore"):
        write(app / "Contents" / name, macos.MACH_O[0])
    write(app / "Contents/Info.plist", plistlib.dumps(macos.INFO_PLIST))
    order = [path.name for path in macos.signing_order(app)]
    assert order[0] == "QtCore"
    assert sorted(order[1:-1]) == ["QtCore.framework", "palazzo"]
    assert order[-1] == "Palazzo.app"
