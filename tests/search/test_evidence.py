import json
from random import Random

import pytest

from palazzo import PalaceError
from palazzo.base import tokens
from tests.exports import START, chatgpt_chat, import_chats

DAY = 86400
FILLER = "The weather was mild, and nobody had much to say about it. "


def texts(palace, question, **options):
    return [hit.text for hit in palace.ask(question, **options).evidence]


def test_questions_come_with_their_replies_from_every_conversation_in_time_order(palace):
    import_chats(
        palace,
        chatgpt_chat("b", "Recommend a book about bees", "Try Honeybee Democracy.", start=START + DAY),
        chatgpt_chat("a", "Can you recommend a book for the beach?", "Try Piranesi."),
        chatgpt_chat("c", "How do I descale a kettle?", "Use vinegar."),
    )
    assert texts(palace, "Which books was I recommended?") == [
        "Can you recommend a book for the beach?",
        "Try Piranesi.",
        "Recommend a book about bees",
        "Try Honeybee Democracy.",
    ]


def test_a_reply_comes_with_its_question(palace):
    import_chats(palace, chatgpt_chat("a", "What should I plant?", "Sow comfrey by the fence."))
    assert texts(palace, "comfrey") == ["What should I plant?", "Sow comfrey by the fence."]


def test_a_correction_that_repeats_no_word_is_there(palace):
    import_chats(palace, chatgpt_chat("a", "The dentist is on Tuesday", "Noted.", "Sorry, make that Friday."))
    assert texts(palace, "dentist")[-1] == "Sorry, make that Friday."


def test_a_repeat_is_folded_and_its_own_reply_is_kept(palace):
    replies = ["Try Piranesi, by Clarke.", "Try Solaris, by Lem.", "Try Solaris, by Lem."]
    chats = (
        chatgpt_chat(f"c{n}", "Recommend a novel", reply, start=START + n * DAY) for n, reply in enumerate(replies)
    )
    import_chats(palace, *chats)
    assert sorted(texts(palace, "recommend a novel")) == ["Recommend a novel", *replies[:2]]


def test_a_brief_reply_is_kept_after_each_question(palace):
    import_chats(palace, chatgpt_chat("a", "Is yew toxic?", "Yes."), chatgpt_chat("b", "Is ivy toxic too?", "Yes."))
    assert texts(palace, "toxic").count("Yes.") == 2


def test_a_long_message_is_cut_to_whole_sentences_around_the_match(palace):
    import_chats(palace, chatgpt_chat("a", FILLER * 300 + "The safe opens with the brass key. " + FILLER * 300))
    (text,) = texts(palace, "brass key", tokens=100)
    assert "The safe opens with the brass key." in text
    assert text.startswith("The ") and text.endswith(".")


def test_a_long_reply_is_read_from_its_start(palace):
    import_chats(
        palace, chatgpt_chat("a", "Name some ferns", "Hart's tongue is best. " + FILLER * 90 + "Enjoy the ferns.")
    )
    assert texts(palace, "ferns", tokens=200)[1].startswith("Hart's tongue is best.")


@pytest.mark.parametrize("seed", range(3))
def test_evidence_is_verbatim_and_within_any_budget(palace, seed):
    chance = Random(seed)
    words = ["otter", "river", "水獭在河里。", "1.", "\n", "\n\n", "x" * 90, "🦦", "swims.", "`code`", "\ud83d"]

    def say():
        return "otter " + chance.choice(["", " "]).join(chance.choices(words, k=chance.choice([1, 20, 400, 3000])))

    chats = [
        chatgpt_chat(f"c{n}", say(), say(), say(), start=START + chance.randrange(99) * DAY + n * 999)
        for n in range(12)
    ]
    import_chats(palace, *chats)
    for budget in (10, 25, 100, 777, 4000, 100_000):
        evidence = palace.ask("otter river", tokens=budget).evidence
        assert 0 < sum(tokens.typical(hit.text) for hit in evidence) <= budget
        assert len({hit.drawer_id for hit in evidence}) == len(evidence)
        assert [hit.authored_at for hit in evidence] == sorted(hit.authored_at for hit in evidence)
        for hit in evidence:
            assert hit.text and palace.drawers.get(hit.drawer_id).text.startswith(hit.text, hit.start)


def test_pasted_evidence_is_not_evidence_again(palace):
    import_chats(palace, chatgpt_chat("a", "The canoe is stored at Brook Farm", "Good to know."))
    pasted = palace.asking.copy("Where is the canoe stored?").text
    import_chats(palace, chatgpt_chat("b", pasted, "At the farm.", start=START + DAY))
    assert "".join(texts(palace, "Where is the canoe stored?")).count("Brook Farm") == 1


def test_meaning_finds_evidence_and_knows_when_there_is_none(palace, model):
    import_chats(palace, chatgpt_chat("a", "The puppy keeps chewing the sofa", "Give him a frozen carrot instead."))
    palace.wait_until_indexed()
    found, absent = palace.ask("How do I stop my dog destroying furniture?"), palace.ask("What is my blood type?")
    assert (found.weak, found.evidence[-1].text) == (False, "Give him a frozen carrot instead.")
    assert absent.weak and not any(hit.close for hit in absent.evidence)


@pytest.mark.parametrize(("question", "budget"), [(" ", 4000), ("x", 0), ("x", 10**9), ("x" * 30_000, 4000)])
def test_a_bad_question_is_refused(palace, question, budget):
    with pytest.raises(PalaceError):
        palace.ask(question, tokens=budget)


def test_the_command_gives_evidence_and_no_answer_without_a_model(palace, cli):
    assert "Nothing in the palace is close" in cli("ask", "Where is the canoe?").stdout
    import_chats(palace, chatgpt_chat("a", "Where is the canoe?", "At Brook Farm."), wing="Boats")
    import_chats(palace, chatgpt_chat("b", "Sell the canoe"), wing="Money")
    reply = json.loads(cli("ask", "Where is the canoe?", "--wing", "Boats", "--tokens", 500, "--json").stdout)
    assert (reply["answer"], reply["weak"], reply["notices"]) == (None, False, [])
    assert [hit["text"] for hit in reply["evidence"]] == ["Where is the canoe?", "At Brook Farm."]
    assert "At Brook Farm." in cli("ask", "canoe", "--evidence-only").stdout
    assert cli("ask", "canoe", "--tokens", 0).returncode == 2
