"""Each `interface-VERSION.jsonl` is what that release promised. It may be added to, and nothing may be taken away."""

import json
from pathlib import Path

import pytest

from palazzo.mcp.tools import TOOLS
from tests.compatibility import lived_in, record_interface
from tests.compatibility.record_interface import breaches

RECORDS = sorted(Path(__file__).parent.glob("interface-*.jsonl"))


def assert_kept(part, present):
    assert RECORDS
    for file in RECORDS:
        released = {}
        for in_part, subject, name, value in map(json.loads, file.read_bytes().splitlines()):
            if in_part == part:
                released.setdefault(subject, {})[name] = value
        assert released
        broken = list(breaches(released, present))
        assert not broken, "\n".join([f"This breaks {file.name}:", *broken])


def test_commands_keep_their_arguments_and_flags():
    assert_kept("commands", record_interface.commands())


def test_palace_keeps_its_methods_and_parameters():
    assert_kept("python", record_interface.python_api())


def test_commands_and_palace_keep_their_results(home, model):
    assert_kept("results", record_interface.command_results(home, lived_in.unpack(home)["palace"]))


@pytest.mark.parametrize("prefix", record_interface.PREFIXES)
def test_tools_keep_their_schemas_and_results(home, prefix):
    accepted = {tool.name: tool.schema for tool in TOOLS}
    assert_kept("tools", record_interface.tools(home, lived_in.unpack(home)["palace"], prefix, accepted))


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        ({"--new takes": 1}, False),
        ({"--mode choices": ["a", "b", "c"]}, False),
        ({"required": []}, False),
        ({"--mode choices": ["a"]}, True),
        ({"--mode default": "'b'"}, True),
        ({"required": ["argument 1", "--new"]}, True),
    ],
)
def test_only_additions_pass(change, breaks):
    facts = {"required": ["argument 1"], "--mode choices": ["a", "b"], "--mode default": "'a'"}
    assert bool(list(breaches({"search": facts}, {"search": facts | change}))) == breaks


@pytest.mark.parametrize("present", [{"find": {"--limit takes": 1}}, {"search": {"--most takes": 1}}])
def test_a_rename_fails(present):
    assert list(breaches({"search": {"--limit takes": 1}}, present))
