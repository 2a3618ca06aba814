import json

import pytest

from tests.exports import texts, zipped
from tests.importing.chat_files import NOON, gemini_cell, gemini_page, gemini_record, imported, only_room, spoken

SEARCHES = [gemini_record("Searched for gemini horoscope", 0, header="Search")]


def test_linked_prompts_form_one_chat_and_others_stand_alone(palace):
    log = [
        gemini_record("Gave feedback: Good response", 9),
        gemini_record("Prompted Unlinked", 8),
        gemini_record("Prompted Second", 5, "<p>B</p>", "ab12"),
        *SEARCHES,
        gemini_record("Prompted First", 0, "<p>A</p>", "ab12"),
    ]
    _, rooms = imported(palace, "MyActivity.json", log)
    assert {room["conversation_id"]: texts(room) for room in rooms} == {
        "ab12": ["First", "A", "Second", "B"],
        None: ["Unlinked"],
    }


@pytest.mark.parametrize(
    ("title", "prompt"),
    [
        ("Prompted\xa0Note: buy figs", "Note: buy figs"),
        ("Eingegebener Prompt: Feigen", "Feigen"),
        ("Hiciste la\xa0petición higos", "higos"),
        ("送信したメッセージ: いちじく", "いちじく"),
        ("무화과 항목을 검색함", "무화과"),
        ("Onbekend label: vijgen", "Onbekend label: vijgen"),
        ("Saidas de emergência", "Saidas de emergência"),
    ],
)
def test_only_a_known_label_is_taken_off(palace, title, prompt):
    assert texts(only_room(palace, "내 활동.json", [gemini_record(title, 0)])) == [prompt]


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("<p>Use <b>snake_case</b> &amp; 2*3 &lt; 7</p>", "Use **snake_case** & 2*3 < 7"),
        ("<pre><code>if a:\n    say(&quot;```&quot;)\n</code></pre>", '````\nif a:\n    say("```")\n````'),
        ("<ol start='3'><li>fig</li><li>plum</li></ol>", "3. fig\n4. plum"),
        ("<table><tr><th>A</th></tr><tr><td>1</td></tr></table>", "| A |\n| --- |\n| 1 |"),
        ("<b>" * 3000 + "deep", "<b>" * 3000 + "deep"),
    ],
    ids=["inline", "code", "list", "table", "too deep"],
)
def test_answers_become_markdown_with_every_word(palace, html, markdown):
    assert texts(only_room(palace, "a.json", [gemini_record("Prompted x", 0, html)]), role="assistant") == [markdown]


def test_a_canvas_keeps_its_text_and_is_not_a_prompt(palace):
    record = gemini_record("Created Gemini Canvas titled Poem", 0, subtitles=[{"name": "Roses are late."}])
    room = only_room(palace, "a.json", [record])
    assert (spoken(room), texts(room, kind="attachment")) == ([], ["Roses are late."])


@pytest.mark.parametrize(
    "date",
    [
        "Mar 14, 2026, 7:00:00\u202fAM EST",
        "Mar 14, 2026, 12:00:00 AM GMT-12",
        "14 Mar 2026, 17:30:00 GMT+05:30",
        "14.03.2026, 13:00:00 MEZ",
        "14. 3. 2026 13:00:00 SEČ",
        "14. mar. 2026, 13.00.00 CET",
        "14 de mar. de 2026, 09:00:00 BRT",
        "14 мар. 2026 г., 15:00:00 MSK",
        "2026. 3. 14. 오후 9:00:00 KST",
        "2026年3月14日 下午8:00:00 CST",
        "19:00:00 ICT 14 thg 3, 2026",
    ],
)
def test_dates_in_html_are_read_in_any_language(palace, date):
    receipt, (room,) = imported(palace, "a.html", gemini_page(gemini_cell("Prompted x", date)))
    assert ([drawer["authored_at"] for drawer in room["drawers"]], receipt.notices) == ([NOON, NOON], [])


@pytest.mark.parametrize(
    ("date", "word"), [("14 Mar 2026, 17:30:00 IST", "IST"), ("14 Xyz 2026, 12:00:00 UTC", "could not be read")]
)
def test_a_doubtful_date_is_named(palace, date, word):
    receipt, (room,) = imported(palace, "a.html", gemini_page(gemini_cell("Prompted x", date)))
    assert texts(room) == ["x", "Yes."]
    assert word in receipt.notices[0]


def test_an_html_prompt_may_span_lines_quote_a_date_and_have_files(palace):
    prompt = "Prompted Is a &lt;b&gt; due<br>Jan 2, 2020, 3:04:05 PM EST<br>or not?"
    prompt += '<br>Attached 1 file.<br>- <a href="bill.pdf">bill.pdf</a>'
    room = only_room(palace, "a.html", gemini_page(gemini_cell(prompt), style=".mdl-cell{margin:0}" * 9000))
    assert spoken(room) == [("user", "Is a <b> due\nJan 2, 2020, 3:04:05 PM EST\nor not?"), ("assistant", "Yes.")]
    assert (texts(room, kind="attachment"), room["drawers"][0]["authored_at"]) == (["bill.pdf"], NOON)


def test_a_long_page_loses_no_record_between_blocks(palace):
    cells = [gemini_cell(f"Prompted {number} {'x' * 9000}", answer="") for number in range(260)]
    assert len(texts(only_room(palace, "a.html", gemini_page(*cells)))) == 260


def test_the_html_and_json_of_one_log_are_the_same_chat(palace):
    imported(palace, "a.html", gemini_page(gemini_cell("Prompted Really?")))
    receipt, _ = imported(palace, "a.json", [gemini_record("Prompted Really?", 0, "<p>Yes.</p>", "ab12")])
    assert (receipt.unchanged, receipt.messages) == (1, 0)


@pytest.mark.parametrize(
    "whole",
    [
        json.dumps([gemini_record("Prompted kept", 1), gemini_record("Prompted lost", 0)]),
        gemini_page(gemini_cell("Prompted kept", answer=""), gemini_cell("Prompted lost")),
    ],
    ids=["json", "html"],
)
def test_a_cut_off_log_keeps_what_came_before(palace, whole):
    receipt, (room,) = imported(palace, "log", whole[: whole.index("lost")])
    assert texts(room) == ["kept"]
    assert "cut off" in receipt.failed[0].reason


@pytest.mark.parametrize(
    "files",
    [
        {"Takeout/Gemini/gemini_gems_data.html": "<div></div>", "Takeout/archive_browser.html": "<html>Files</html>"},
        {"Takeout/Etkinliğim/Arama/Etkinliğim.json": SEARCHES, "Takeout/My Activity/Maps/MyActivity.json": SEARCHES},
        {
            "Takeout/My Activity/Search/MyActivity.html": gemini_page(
                gemini_cell("Searched for Gemini", product="Search")
            )
        },
        {"Takeout/My Activity/Gemini Apps/MyActivity.json": []},
        {"Takeout/My Activity/Gemini Apps/MyActivity.json": [gemini_record("Gave feedback", 0)]},
    ],
)
def test_a_takeout_without_gemini_activity_says_what_to_download(palace, files):
    receipt, rooms = imported(palace, "takeout.zip", zipped(files))
    assert rooms == []
    assert ["“My Activity”" in failure.reason for failure in receipt.failed] == [True]


def test_other_products_beside_gemini_are_no_failure(palace):
    files = {"Search/MyActivity.json": SEARCHES, "Gemini Apps/MyActivity.json": [gemini_record("Prompted hi", 0)]}
    assert texts(only_room(palace, "takeout.zip", zipped(files))) == ["hi"]
