"""Conversations as they looked: maths, sources, canvases, and one conversation as a file."""

import base64
import json
import re

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from palazzo.exporting.reading.markdown_html import Finish, to_html
from palazzo.exporting.reading.plain_text import to_plain_text
from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, exported, import_chats
from tests.importing.chat_files import claude_message, only_room
from tests.media import export_with, picture

FINISH = Finish("xcode", "#000", 16)
HOSTILE = '<script>alert(1)</script> <img src="https://example.org/a"> ![x](https://example.org/b) [y](javascript:z)'


def blocks(palace):
    return [(block.heading, block.is_folded, block.text) for block in palace.reading.room("r1").blocks]


def canvas_chat(*calls):
    nodes = [
        chatgpt_node(
            f"m{n}",
            f"m{n - 1}" if n else "root",
            "assistant",
            json.dumps(call),
            recipient=f"canmore.{'update' if n else 'create'}_textdoc",
        )
        for n, call in enumerate(calls)
    ]
    return chatgpt_tree("c", nodes, nodes[-1]["id"])


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        (r"Where \(a \neq 0\) and $x_1$ hold", 2),
        ("So\n\\[\na\n=\n\\begin{pmatrix} 1 \\\\ 2 \\end{pmatrix}\n\\]\nfollows", 1),
        ("- One\n  $$\n  \\frac{1}{2}\\,m\n  $$", 1),
        ("It costs $5 or $10, that is $5-$10, in US$ and 5$", 0),
        ("Set $HOME/$PATH, see \\[1\\], and `\\(x\\)`", 0),
        ("```\n$$x$$\n```", 0),
    ],
)
def test_maths_is_typeset_and_money_is_not(text, formulas):
    assert to_html(text, "markdown", FINISH).count("<img") == formulas


@pytest.mark.parametrize("tex", [r"\nosuchcommand{a}\,\\b", r"\text{速度}", r"\frac{", "{" * 900 + "x" + "}" * 900])
def test_what_cannot_be_typeset_is_shown_as_it_was_written(tex):
    assert to_html(rf"\({tex}\)", "markdown", FINISH) == rf"<p>\({tex}\)</p>"


def test_plain_text_has_lists_and_cells_and_no_markup():
    text = "# Plan\n\n3. **Dig**\n   - deep\n4. Sow $x^2$\n\n|a|b|\n|-|-|\n|1|2|"
    assert to_plain_text(text, "markdown") == "Plan\n\n3. Dig\n  • deep\n4. Sow $x^2$\n\na\tb\n1\t2"


def test_sources_are_numbered_where_they_are_cited_and_survive_jsonl(palace, tmp_path):
    first, second = "\ue200cite\ue202turn0search1\ue201", "【4†source】"
    page, other = (
        {"title": "Leeks", "url": "https://example.org/a (b)"},
        {"title": "Soil", "url": "https://example.org/s"},
    )
    text = f"Sow.{first} Water.{second} Wait.{first}"
    metadata = {
        "content_references": [{"matched_text": first, "items": [page, {"url": "javascript:x"}]}],
        "citations": [{"end_ix": text.index("】") + 1, "metadata": other}],
    }
    import_chats(palace, chatgpt_tree("c", [chatgpt_node("m", "root", "assistant", text, metadata=metadata)], "m"))
    [room] = exported(palace)
    assert (room["url"], room["drawers"][0]["text"], room["drawers"][0]["sources"]) == (
        "https://chatgpt.com/c/c",
        text,
        [page, other],
    )
    one = "[[1]](https://example.org/a%20%28b%29)"
    assert blocks(palace) == [("", False, f"Sow.{one} Water.[[2]](https://example.org/s) Wait.{one}")]
    with type(palace).open(tmp_path / "other") as copy:
        assert only_room(copy, "copy.jsonl", json.dumps(room))["drawers"] == room["drawers"]


def test_a_canvas_is_shown_in_its_final_form_after_its_earlier_ones(palace):
    edit = {
        "updates": [
            {"pattern": r"M\w+", "replacement": r"\frac June"},
            {"pattern": "a", "replacement": "", "multiple": True},
        ]
    }
    import_chats(palace, canvas_chat({"name": "Letter", "type": "document", "content": "Since May, a gate"}, edit))
    assert blocks(palace) == [
        ("Earlier version of Letter (1 of 2)", True, "Since May, a gate"),
        ("Letter, version 2 of 2", False, r"Since \frc June,  gte"),
    ]


@pytest.mark.parametrize("pattern", ["absent", "(", "(a|aa)+$", "a{99999999}"])
def test_an_edit_that_cannot_be_applied_is_said_and_shown(palace, pattern):
    import_chats(
        palace,
        canvas_chat(
            {"name": "L", "content": "a" * 60 + "b"}, {"updates": [{"pattern": pattern, "replacement": "new"}]}
        ),
    )
    assert "could not be applied" in blocks(palace)[0][0]
    assert blocks(palace)[-1][2] == "new"


def test_an_artifact_follows_its_updates(palace):
    def call(**arguments):
        return {"type": "tool_use", "name": "artifacts", "input": {"id": "x", **arguments}}

    calls = [
        call(
            command="create", title="Sum", type="application/vnd.ant.code", language="python", content="a = 1\nb = 2\nc"
        ),
        call(command="update", old_str="1\nb", new_str="5\nd"),
        call(command="update", old_str="c", new_str=""),
    ]
    only_room(
        palace, "conversations.json", [{"uuid": "a", "chat_messages": [claude_message("m", None, "assistant", calls)]}]
    )
    assert blocks(palace)[-1] == ("Sum, version 3 of 3", False, "```python\na = 5\nd = 2\n\n```")


def test_tools_are_named_in_plain_words(palace):
    calls = [
        {"type": "tool_use", "name": name, "input": {"q": name}} for name in ("web_search", "mcp__garden__listPlots")
    ]
    only_room(
        palace, "conversations.json", [{"uuid": "a", "chat_messages": [claude_message("m", None, "assistant", calls)]}]
    )
    assert [heading for heading, *_ in blocks(palace)] == ["Searched the web", "Used “garden list plots”"]


def test_a_picture_is_shown_once_with_its_message_and_in_its_files(palace, cli, tmp_path):
    palace.import_paths([export_with(tmp_path, {"shed.png": picture()})])
    assert [(b.text, len(b.files)) for b in palace.reading.room("r1").blocks] == [("Look at this", 1), ("I see it.", 0)]
    assert base64.b64encode(picture()).decode() in cli("export", "--room", "r1", "--format", "html").stdout
    cli("export", "--room", "r1", "--format", "markdown", "--output", tmp_path / "my chat.md")
    [link] = re.findall(r"!\[shed.png\]\((.+)\)", (tmp_path / "my chat.md").read_text("utf-8"))
    assert (tmp_path / link.replace("%20", " ")).read_bytes() == picture()


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_users_text_stays_text_in_a_saved_conversation(palace, tmp_path, form):
    import_chats(palace, chatgpt_chat('a"><b', HOSTILE, "Half \ud800 a pair", title=HOSTILE))
    palace.import_paths([export_with(tmp_path, {f'">{HOSTILE}.txt': b"x"})])
    saved = palace.reading.save(["r1", "r2"], form, tmp_path).read_text("utf-8")
    page = BeautifulSoup(saved if form == "html" else MarkdownIt().render(saved), "lxml")
    assert page.find_all(["script", "img"]) == []
    assert not any(link["href"].startswith("javascript") for link in page.find_all("a"))
    assert page.get_text().count("<script>alert(1)</script>") >= 3


@pytest.mark.parametrize(
    ("arguments", "status"), [(["--format", "html"], 2), (["--room", "r9", "--format", "html"], 1)]
)
def test_a_wrong_export_writes_nothing(cli, arguments, status):
    result = cli("export", *arguments)
    assert (result.returncode, result.stdout) == (status, "")
