import json
import re
import stat
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo.integrations.connections import config_file
from palazzo.integrations.connections.config_file import ConfigFile, UnusableConfig
from palazzo.integrations.connections.json_syntax import JsonSyntax
from tests.exports import write

KEYS = ("servers", "palazzo")
ENTRY = {"command": 'C:\\Zoë "Z"\\palazzo #1', "args": ["mcp", "no"], "env": {"A": "b: c"}}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")

RESTORED_EXACTLY = [
    ("json", '{\n\t// mine\n\t"servers": {\n\t\t"a": {"url": "http://x/*y*/"} // last\n\t},\n\t"n": 1.50\n}\n'),
    ("json", '\ufeff{\r\n  "servers": {\r\n    "a": {}, /* , */\r\n  },\r\n}'),
    ("json", '{"servers":{"a":{"args":["\\u00e9,]"]}},"z":[]}'),
    ("json", '{\n  "servers": {}\n}\n'),
    ("toml", "model = \"m\" # mine\n\n[servers.a]\ncommand = 'a'\n\n# about b\n[b]\nn = 0x10\n"),
    ("toml", "# only a comment\r\n"),
    ("yaml", "# top\nservers:   # mine\n    # about a\n    a:\n        args:\n        - 'x'\n\n# about b\nb: yes\n"),
    ("yaml", "model: m\r\n# servers:\r\n#   a: {}\r\n"),
]
KEPT_IN_MEANING = [
    ("json", ""),
    ("json", "// nothing yet"),
    ("json", '{"servers": null /* none */}'),
    ("json", '{ // open\n "servers": { // empty\n}}'),
    ("json", '{"servers": { // before\n"palazzo": {"command": "old"}, "a": {}}}'),
    ("toml", 'servers = { a = { command = "a" } } # inline\n'),
    ("toml", '[servers.palazzo]\ncommand = "old"\n[servers.palazzo.env]\nA = "1"\n\n# about b\n[b]\nn = 1'),
    ("toml", '[servers.a]\nn = 1\n[b]\nn = 1\n[servers.palazzo]\ncommand = "old"\n# about c\n[c]\nn = 2\n'),
    ("yaml", "servers: {} # none\nb: 1"),
    ("yaml", "servers:\n# about b\nb: 1\n"),
    ("yaml", "servers:\n  palazzo:\n    args: [old]\n  # about a\n  a: {command: a}\n"),
]


def put(path, value):
    file = ConfigFile(path, trailing_commas=True)
    file.put(KEYS, value)
    file.save()
    return ConfigFile(path, trailing_commas=True)


def others(file):
    servers = {name: entry for name, entry in file.mapping("servers").items() if name != "palazzo"}
    return file.mapping() | {"servers": servers}


@pytest.mark.parametrize(("suffix", "text"), RESTORED_EXACTLY + KEPT_IN_MEANING)
def test_an_entry_comes_changes_and_goes_and_the_rest_stays(tmp_path, suffix, text):
    path = write(tmp_path / f"config.{suffix}", text.encode())
    before = others(ConfigFile(path, trailing_commas=True))
    comments = re.findall(r"(?:# |// |/\* )[^\r\n}]*", text)
    for value in (ENTRY, ENTRY | {"args": []}, None):
        file = put(path, value)
        written = path.read_bytes().decode()
        assert (file.mapping(*KEYS), others(file)) == (value or {}, before)
        assert [comment for comment in comments if comment not in written] == []
        assert "\r\n" not in text or "\n" not in written.replace("\r\n", "")
    assert written == text or (suffix, text) in KEPT_IN_MEANING


GAPS = st.sampled_from(["", " ", "\n", "\r\n\t", ' /* "}, */ ', ' // ,"]\n'])
VALUES = st.recursive(
    st.none() | st.integers() | st.text('/*"\\,]é', max_size=4),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("a/", max_size=2), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=200)
@given(st.lists(VALUES, min_size=1, max_size=3), st.booleans(), st.data())
def test_any_layout_of_json_survives_adding_and_removing(items, last_comma, data):
    listed = [token for item in items for token in (json.dumps(item), ",")]
    tokens = ["{", '"list"', ":", "[", *(listed if last_comma else listed[:-1]), "]", "}"]
    text = "".join(token + data.draw(GAPS) for token in tokens)
    syntax, gone = JsonSyntax(trailing_commas=last_comma), data.draw(st.integers(0, len(items) - 1))
    for edited, expected in (
        (syntax.put(text, ("list", len(items)), ENTRY), [*items, ENTRY]),
        (syntax.remove(text, ("list", gone)), items[:gone] + items[gone + 1 :]),
    ):
        assert syntax.parse(edited) == {"list": expected}
        assert [edited.count(mark) for mark in ('/* "}', '// ,"')] == [text.count(mark) for mark in ('/* "}', '// ,"')]


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        ("json", b'{"token": "s3cret", '),
        ("json", b'{"a": 1,}'),
        ("json", b"{} /* open"),
        ("json", b"[]"),
        ("json", b'{"servers": []}'),
        ("json", "{}".encode("utf-16")),
        pytest.param("json", b"[" * 100_000, id="deep"),
        ("toml", b"[servers\ntoken = 's3cret'"),
        ("yaml", b"token: s3cret\n\tb: ["),
        ("yaml", b"a: 1\n---\nb: 2\n"),
        ("yaml", b"{a: 1}"),
    ],
)
def test_what_is_not_understood_is_left_alone_and_never_quoted(tmp_path, suffix, content):
    path = write(tmp_path / f"config.{suffix}", content)
    with pytest.raises(UnusableConfig, match=r"left .*config.* alone") as refusal:
        file = ConfigFile(path)
        file.mapping(*KEYS)
        file.put(KEYS, ENTRY)
    assert "s3cret" not in str(refusal.value)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], content)


def test_the_first_and_latest_backups_are_kept_and_no_change_makes_none(tmp_path):
    path = write(tmp_path / "config.json", "{}")
    for number in (1, 2, 3, 4, 5, 5):
        put(path, {"n": number})
    backups = [json.loads(backup.read_bytes()) for backup in sorted(tmp_path.glob("*.bak"))]
    assert backups == [{}, *({"servers": {"palazzo": {"n": number}}} for number in (3, 4))]


@posix
def test_links_and_modes_stay(tmp_path):
    real, link = write(tmp_path / "dotfiles/config.json", "{}"), tmp_path / "config.json"
    link.symlink_to(real)
    real.chmod(0o640)
    put(link, ENTRY)
    assert link.is_symlink() and "palazzo" in real.read_text("utf-8") and list(real.parent.iterdir()) == [real]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (real, *tmp_path.glob("*.bak"))] == [0o640, 0o600]
    real.chmod(0o440)
    with pytest.raises(UnusableConfig, match="read-only"):
        put(link, None)


def test_a_change_by_its_owner_meanwhile_wins(tmp_path):
    file = ConfigFile(write(tmp_path / "config.json", "{}"))
    file.put(KEYS, ENTRY)
    write(file.path, '{"theirs": 1}')
    with pytest.raises(UnusableConfig, match="another program"):
        file.save()
    assert file.path.read_text("utf-8") == '{"theirs": 1}'


def test_a_huge_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(config_file, "MAX_BYTES", 1)
    with pytest.raises(UnusableConfig, match="over"):
        ConfigFile(write(tmp_path / "config.json", "{}"))
