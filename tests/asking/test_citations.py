from types import SimpleNamespace

import pytest

from palazzo.asking.citations import check

TEXTS = [
    "It’s serviced **every October**, by Hearth Ltd. Call first.",
    "We moved it to March.",
    "锅炉每年十月保养一次。",
]
EVIDENCE = [SimpleNamespace(room="Boiler care", speaker="You", text=text) for text in TEXTS]


def marked(answer):
    return [(mark.kind, answer[mark.start : mark.end]) for mark in check(answer, EVIDENCE, "When is it due?")]


@pytest.mark.parametrize(
    ("answer", "good", "bad"),
    [
        ("March [2].", "2", ""),
        ("March[1][2], or [1, 3] and [1-3]", "121313", ""),
        ("三月【2】【4】", "2", "4"),
        ("See [0] and [2, 17].", "2", "017"),
        ("Use `list[9]` or\n```\nx[8]\n```", "", ""),
    ],
)
def test_citations_point_at_passages_or_are_marked(answer, good, bad):
    joined = {kind: "".join(text for k, text in marked(answer) if k == kind) for kind in ("citation", "bad_citation")}
    assert (joined["citation"], joined["bad_citation"]) == (good, bad)


@pytest.mark.parametrize(
    ("answer", "doubted"),
    [
        ('You said "it\'s serviced every October." [1]', None),
        ("“serviced … by Hearth Ltd. Call first” [1]. Then “to March” [2].", None),
        ("In “Boiler care”, you asked “when is it due”.", None),
        ("[2] says “moved it”.", None),
        ("他说「每年十月」[3]。", None),
        ('A 5" pipe and a 6" valve [1].', None),
        ("“every November” [1]", "every November"),
        ("“We moved it” [1]. It is due [2].", "We moved it"),
        ("“by Hearth … serviced” [1]", "by Hearth … serviced"),
        ("“Oct” [1]", "Oct"),
        ("他说“每年九月”[3]。", "每年九月"),
        ("> Never serviced [1]", "Never serviced [1]"),
    ],
)
def test_a_quotation_must_be_in_what_its_sentence_cites(answer, doubted):
    assert [text for kind, text in marked(answer) if kind == "bad_quotation"] == [doubted] * bool(doubted)
