import json

from hypothesis import given
from hypothesis import strategies as st

from palazzo.importing.structure_report import structure_report
from tests.exports import write, zipped

SECRET = "zanzibar"


def test_it_shows_the_shape_and_no_words(tmp_path):
    record = {"title": SECRET, SECRET: {"createdAt": 48151623, f"user {SECRET}": [None]}}
    files = {
        f"{SECRET}/conversations-001.json": json.dumps([record, record])[:-9],
        f"Chat with {SECRET}.txt": f"24/12/26, 18:05 - {SECRET}: {SECRET}",
        f"{SECRET}.zip": zipped({f"photo.{SECRET}": b"\0" * 9}),
        f"damaged {SECRET}.zip": b"PK\x03\x04",
    }
    report = structure_report([write(tmp_path / f"{SECRET}.zip", zipped(files)), tmp_path / SECRET], tmp_path)
    assert SECRET not in report
    assert "48151623" not in report
    for line in (
        "*/conversations.json",
        "$[].title: text ×2",
        "$[].*.createdAt: number",
        "99/99/99, 99:99",
        "no longer",
    ):
        assert line in report


@given(st.lists(st.sampled_from([SECRET, '"', '":', "{", "}", "[", "]", ",", "\\", "\n", '"text":', "1/1/1 "])))
def test_damage_never_lets_words_through(tmp_path, pieces):
    assert SECRET not in structure_report([write(tmp_path / "a.json", '{"id":' + "".join(pieces))])
