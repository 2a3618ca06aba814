import itertools
import json
import random
import zipfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from palazzo.importing.conversation import ImportOptions
from tests.importing.whatsapp_exports import CHAT, LATER, MARK, Phone, Said
from tests.palaces import InternalPalace

RENAMED = {"name": "Ana Lopez", "renamed": {"Ana": "Ana Lopez"}}
CHANGES = {
    "renamed": RENAMED,
    "zone": {"shift": 330},
    "zone behind": {"shift": -480},
    "language": {"language": "de"},
    "date order": {"month_first": True},
    "media": {"media": True},
    "all": RENAMED | {"shift": 345, "language": "de", "month_first": True, "media": True},
}
every_change = pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
both_systems = pytest.mark.parametrize("ios", [True, False])


@pytest.fixture
def bring(palace, tmp_path):
    (tmp_path / "exports").mkdir()

    def run(phone, chat, banner=True, into=palace, **options):
        receipt = into.imports.run([phone.export(tmp_path / "exports", chat, banner=banner)], ImportOptions(**options))
        assert not receipt.failed
        return receipt

    return run


def shown(palace, where="1"):
    sql = "SELECT speaker, text FROM drawers d JOIN rooms r ON r.id = room_id JOIN wings w ON w.id = wing_id"
    return palace.store.rows(f"{sql} WHERE current AND kind != 'context' AND {where} ORDER BY authored_at, position")


def text_of(palace, where="1"):
    return "\n".join(text for _, text in shown(palace, where))


def wings(palace):
    return {wing.name: wing.private for wing in palace.wings.list()}


def erase(palace, sql):
    palace.trash.erase([one for (one,) in palace.store.rows(sql)])


def erase_all(palace):
    erase(palace, "SELECT 'r' || id FROM rooms")


@both_systems
@every_change
@pytest.mark.parametrize("changed_first", [False, True])
def test_only_what_is_new_is_added(palace, bring, ios, change, changed_first):
    first, second = [Phone(ios=ios), Phone(ios=ios, **change)][:: -1 if changed_first else 1]
    bring(first, CHAT)
    assert not bring(second, CHAT + LATER).questions
    texts = [text for _, text in shown(palace)]
    assert len(texts) == len(CHAT + LATER)
    assert all(said.text in text for said, text in zip(CHAT + LATER, texts, strict=True) if not said.photo)
    assert ("fence" in text_of(palace)) == (ios or "media" in change)
    assert palace.store.value("SELECT count(*) FROM drawers WHERE kind = 'context'") == 1
    assert list(wings(palace)) == [first.name]

    writes = palace.store.value("SELECT total_changes()")
    assert bring(first, CHAT).messages == bring(second, CHAT + LATER).messages == 0
    assert palace.store.value("SELECT total_changes()") == writes


@every_change
def test_new_days_go_where_the_chat_lies(palace, bring, change):
    bring(Phone(), CHAT, wing="Health", private=True)
    bring(Phone(**change), CHAT + LATER)
    assert wings(palace) == {"Health": True}
    assert "wombats" in text_of(palace)


@both_systems
@every_change
@pytest.mark.parametrize("changed_first", [False, True])
def test_erased_messages_stay_erased(palace, bring, ios, change, changed_first):
    first, second = [Phone(ios=ios), Phone(ios=ios, **change)][:: -1 if changed_first else 1]
    bring(first, CHAT)
    erase(
        palace,
        "SELECT 'd' || id FROM drawers WHERE text GLOB '*quokka*'"
        " OR authored_at = (SELECT authored_at FROM drawers WHERE id = 5)",
    )
    assert bring(second, CHAT + LATER).erased_messages == 2
    assert len(shown(palace)) == len(CHAT + LATER) - 2
    assert "quokka" not in text_of(palace)
    assert "fence" not in text_of(palace)
    bring(second, CHAT + LATER, bring_back=True)
    bring(first, CHAT)
    assert len(shown(palace)) == len(CHAT + LATER)


@both_systems
@every_change
def test_a_wholly_erased_chat_stays_erased(palace, bring, ios, change):
    quiet = [Said(4400, "Me", "ok"), Said(5800, "Ana", "A lone caption", photo=True)]
    bring(Phone(ios=ios), CHAT + quiet)
    erase_all(palace)
    assert bring(Phone(ios=ios, **change), [*CHAT, *quiet, LATER[1]]).erased
    assert text_of(palace) == LATER[1].text
    bring(Phone(ios=ios, **change), [*CHAT, *quiet, LATER[1]], bring_back=True)
    bring(Phone(ios=ios), CHAT + quiet)
    assert len(shown(palace)) == len(CHAT) + 3


@every_change
def test_a_palace_of_format_6_still_matches_its_exports(tmp_path, bring, change):
    with zipfile.ZipFile(Path(__file__).parents[2] / "compatibility" / "whatsapp-6.zip") as fixture:
        fixture.extractall(tmp_path / "old")
    with InternalPalace.open(tmp_path / "old") as old:
        before = len(shown(old))
        for name in ("Open", "Private", "Erased", "Thinned"):
            now = f"{name} Lopez" if "name" in change else name
            phone = replace(Phone(ios=True, **change), name=now, renamed={"Ana": now})
            chat = [replace(said, text=said.text and f"{said.text} {name}") for said in [*CHAT, LATER[1]]]
            assert bring(phone, chat, into=old).messages == 1
        assert len(shown(old)) == before + 4
        readable = text_of(old, "NOT private")
        assert ("Private" in readable, "Erased" in readable, "wombats Open" in readable) == (False, False, True)


def test_two_groups_of_one_name_are_kept_apart_and_whole(palace, bring):
    one = [Said(0, "Noor", "Happy birthday!"), Said(1, "Ivo", "Thanks Noor"), Said(30, "Me", "Many happy returns")]
    two = [Said(0, "Greta", "Happy birthday!"), Said(9, "Olaf", "Cake at four"), Said(31, "Me", "On my way")]
    for chat in (one, two, [*two, Said(4000, "Olaf", "Crumbs")], [*one, Said(4000, "Ivo", "Thanks all")], two):
        assert not bring(Phone("Family"), chat).questions
    assert [speaker for speaker, _ in shown(palace, "name = 'Family'")] == ["Noor", "Ivo", "Me", "Ivo"]
    assert [speaker for speaker, _ in shown(palace, "name = 'Family (2)'")] == ["Greta", "Olaf", "Me", "Olaf"]


def test_erasing_one_group_does_not_cost_its_namesake(palace, bring):
    bring(Phone("Family"), CHAT)
    erase_all(palace)
    other = [replace(said, speaker="Olaf", text=f"Other words {said.minute}", photo=False) for said in CHAT]
    bring(Phone("Family"), other)
    bring(Phone("Family"), CHAT)
    assert text_of(palace).splitlines() == [said.text for said in other]


def test_a_members_notice_does_not_name_the_group(palace, bring):
    waiting = Said(0, "Ana", f"{MARK}Waiting for this message. This may take a while.")
    bring(Phone(ios=True), [Said(1, "Ana", "yes"), Said(2, "Me", "good")])
    bring(Phone("Choir", ios=True), [waiting, Said(1, "Ben", "yes"), Said(3, "Cy", "no")], banner=False)
    assert shown(palace, "name = 'Choir'") == [("Ben", "yes"), ("Cy", "no")]
    assert shown(palace, "name = 'Ana'") == [("Ana", "yes"), ("Me", "good")]


@pytest.mark.parametrize("parts", [(slice(2, 4), slice(4)), (slice(4), slice(2, 4)), (slice(2), slice(2, 4), slice(4))])
def test_an_export_that_starts_inside_a_minute(palace, bring, parts):
    chat = [Said(0, "Ben", "Who is in?"), Said(1, "Ana", "yes"), Said(1, "Ben", "yes"), Said(2, "Ana", "Good, at six")]
    for part in parts:
        bring(Phone("Club"), chat[part], banner=False)
    assert shown(palace) == [(said.speaker, said.text) for said in chat]


def test_a_daily_habit_is_not_taken_for_a_changed_clock(palace, bring):
    days = [
        [Said(day * 1440, "Ana", "Good morning, my dear"), Said(day * 1440 + 1, "Me", "Morning")] for day in range(3)
    ]
    for day in days:
        bring(Phone(), day, banner=False)
    assert len(shown(palace, "name = 'Ana'")) == 6


def test_what_was_sent_to_two_people_is_in_both_chats(palace, bring):
    sent = [Said(10, "Me", "Happy new year to you and yours"), Said(10, "Me", "The party is at our place")]
    bring(Phone(), [Said(0, "Ana", "Hello"), *sent, Said(11, "Ana", "Thanks"), Said(20, "Ana", "Bye")])
    bring(Phone("Ben"), [Said(1, "Ben", "Hi"), *sent, Said(12, "Ben", "Cheers"), Said(21, "Ben", "Later")])
    assert len(shown(palace, "name = 'Ana'")) == len(shown(palace, "name = 'Ben'")) == 5


def test_summer_time_changes_the_shift_midway(palace, bring):
    bring(Phone(), CHAT)
    moved = [replace(said, minute=said.minute + (480 if said.minute < 1401 else 420)) for said in CHAT]
    assert bring(Phone(), moved).messages == 0


@pytest.mark.parametrize("order", [1, -1])
def test_an_edit_is_the_newest_wording(palace, bring, order):
    edited = [
        replace(said, text="What was the verdict? <This message was edited>") if said is CHAT[1] else said
        for said in CHAT
    ]
    for chat in [CHAT, edited][::order] * 2:
        bring(Phone(), chat)
    assert len(shown(palace)) == len(CHAT)
    assert "verdict" in text_of(palace)
    assert palace.store.rows("SELECT text FROM drawers WHERE NOT current") == [(CHAT[1].text,)]


def test_undo_takes_back_only_what_the_later_export_added(palace, bring):
    bring(Phone(), CHAT)
    before = shown(palace)
    bring(Phone(**CHANGES["all"]), CHAT + LATER)
    palace.imports.undo(palace.imports.list()[0].id)
    assert shown(palace) == before
    bring(Phone(**CHANGES["all"]), CHAT + LATER)
    assert len(shown(palace)) == len(CHAT + LATER)


SLIGHT = [CHAT[-1], *LATER]  # It shares one message with `CHAT`.


@pytest.mark.parametrize("private", [False, True])
def test_when_unsure_both_are_kept_and_the_answer_same_joins_them(palace, bring, private):
    bring(Phone(), CHAT, wing="Ana", private=private)
    [question] = bring(Phone(**RENAMED), SLIGHT, banner=False).questions
    assert "“Ana Lopez” the same chat as “Ana”" in question.text
    assert wings(palace) == {"Ana": private, "Ana Lopez": private}
    assert len(shown(palace)) == len(CHAT + SLIGHT)
    assert palace.imports.list()[0].receipt.questions == [question]

    assert not palace.imports.run([question.path], ImportOptions(unsure="same")).questions
    again = bring(Phone(**RENAMED), SLIGHT, banner=False)
    assert (again.messages, again.questions, wings(palace)) == (0, [], {"Ana": private})
    assert len(shown(palace)) == len(CHAT + LATER)
    assert not any(past.receipt.questions for past in palace.imports.list())


def test_what_may_be_erased_waits_for_the_answer(palace, bring):
    bring(Phone(), CHAT)
    erase_all(palace)
    for _ in range(2):
        assert bring(Phone(**RENAMED), [CHAT[-1], LATER[1]], banner=False).questions
        assert (text_of(palace), text_of(palace, "NOT private")) == (LATER[1].text, "")
    bring(Phone(**RENAMED), [CHAT[-1], LATER[1]], banner=False, unsure="different")
    assert len(shown(palace)) == 2


def test_the_command_line_asks_and_takes_the_answer(palace, bring, cli, tmp_path):
    bring(Phone("Family"), [Said(0, "Noor", "Lunch?"), Said(1, "Me", "Yes")])
    path = Phone("Family").export(tmp_path / "exports", [Said(9000, "Greta", "Dinner?"), Said(9001, "Me", "No")])
    assert "--unsure same or --unsure different" in cli("import", path).stdout
    assert json.loads(cli("--json", "import", path, "--unsure", "different").stdout)["questions"] == []
    assert text_of(palace, "name = 'Family (2)'") == "Dinner?\nNo"


def test_erasing_takes_questions_and_their_names_out_of_the_history(palace, bring):
    bring(Phone(), CHAT)
    bring(Phone(**RENAMED), SLIGHT, banner=False)
    erase_all(palace)
    assert "Lopez" not in str(palace.store.rows("SELECT receipt FROM imports"))


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_overlapping_exports_leaves_each_message_once(palace, bring, seed):
    chance = random.Random(seed)
    minutes = itertools.accumulate(chance.choice([0, 0, 1, 7, 200, 1500]) for _ in range(60))
    chat = [
        Said(
            minute,
            chance.choice(["Ana", "Me"]),
            chance.choice(["ok", f"Sentence <{n}>.", f"More words ({n})."]),
            chance.random() < 0.15,
        )
        for n, minute in enumerate(minutes)
    ]
    ios, erased = seed % 2 == 0, 0
    for end in (25, 35, 50, 60):
        change = {key: value for name in chance.sample(list(CHANGES), 2) for key, value in CHANGES[name].items()}
        bring(Phone(ios=ios, **change), chat[chance.randrange(end - 24) if end < 60 else 0 : end], banner=False)
        gone = chance.choice(
            palace.store.rows("SELECT id FROM drawers WHERE current AND text LIKE '%).' AND text NOT LIKE 'IMG%'")
        )
        palace.trash.erase([f"d{gone[0]}"])
        erased += 1
    assert len(shown(palace)) == len(chat) - erased
    assert max(Counter(text for _, text in shown(palace, "text LIKE '%.'")).values()) == 1


@pytest.mark.parametrize(("shared_every", "chats"), [(200, 2), (1, 1)])
def test_long_chats_are_one_only_if_they_share_more_than_a_few_forwarded_lines(palace, bring, shared_every, chats):
    def chat(name):
        words = ("Forwarded to all" if number % shared_every == 0 else f"Only for {name}" for number in range(2500))
        return [Said(30 * number, "Me", f"{text}, number {number}") for number, text in enumerate(words)]

    bring(Phone("Ana"), chat("Ana"))
    bring(Phone("Ben", shift=330), chat("Ben"))
    assert (len(shown(palace)), len(wings(palace))) == (2500 * chats, chats)
