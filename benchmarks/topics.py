"""Sorting by topic: how many of the 600 refinding chats are placed, and how many chats are where a person would look.

`topic_labels.json` lists the acceptable themes of 300 chats. A chat that is left unsorted counts as wrong.
"""

import argparse
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks import refinding
from benchmarks.measuring import seconds
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Chat, Turn, load_json, opaque, write_history
from benchmarks.recall.running import filled_palace
from palazzo import Palace
from palazzo.api.topics import Proposal
from palazzo.importing.formats.palazzo_jsonl import SOURCE
from palazzo.knowledge.topics.matching import match_to_wings
from palazzo.knowledge.topics.themes import joined_name, theme_name, themes
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL
from palazzo.store.database import Store
from palazzo.store.records import room_number

LABELS = Path(__file__).with_name("topic_labels.json")
UNTITLED_CHARACTERS = 60

Labels = dict[str, set[str]]


def acceptable_wings(part: str) -> Labels:
    return {
        opaque(chat): {name for key in keys for name in names_of(key)} for chat, keys in load_json(LABELS)[part].items()
    }


def names_of(key: str) -> list[str]:
    """The names that a wing can have which spell this theme out: its own, and such as “Home and garden”."""
    parts = [part for part, theme in themes().items() if theme.part_of == key]
    return [name for name in (theme_name(key), *map(joined_name, (key, *parts))) if name]


def held_out_chats(longmemeval: Path, *, untitled: bool) -> list[Chat]:
    titles = load_json(LABELS)["titles"]
    sessions = {
        key: [Turn(opaque(key, at), turn["role"], turn["role"], turn["content"]) for at, turn in enumerate(turns)]
        for item in load_json(longmemeval)
        for key, turns in zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True)
        if key in titles
    }
    if untitled:
        titles = {key: " ".join(turns[0].text.split())[:UNTITLED_CHARACTERS] for key, turns in sessions.items()}
    return [Chat(opaque(key), None, turns, titles[key]) for key, turns in sessions.items()]


def wing_of_each_chat(palace: Palace, proposal: Proposal) -> dict[str | None, str]:
    return {room.conversation_id: t.name for t in proposal.topics for room in palace.topics.rooms(t.room_ids)}


def report(palace: Palace) -> None:
    labels = acceptable_wings("held_out")
    print_judgement("Held out, sorted with the 600", wing_of_each_chat(palace, palace.topics.propose()), labels)

    later = [room.room_id for room in palace.rooms.list() if room.conversation_id in labels]
    palace.rooms.set_state(later, "archived")
    proposal = palace.topics.propose()
    placed = wing_of_each_chat(palace, proposal)
    print(f"The 600 alone: {len(proposal.topics)} wings hold {len(placed)}.")
    print(", ".join(f"{topic.name} {len(topic.room_ids)}" for topic in proposal.topics))
    print_judgement("Development", placed, acceptable_wings("development"))

    palace.topics.accept(proposal, proposal.topics)
    palace.rooms.set_state(later, "active")
    with closing(Store(palace.folder)) as store:
        matched = match_to_wings(store, sorted(map(room_number, later)), palace.topics._embed_themes)
        names = dict(store.rows("SELECT id, name FROM wings"))
        chats = dict(store.rows("SELECT id, conversation_id FROM rooms"))
    placed = {chats[room]: names[wing] for wing, rooms in matched.items() for room in rooms}
    print_judgement("Held out, sorted later into the wings of the 600", placed, labels)


def print_judgement(name: str, placed: dict[str | None, str], labels: Labels) -> None:
    right = sum(placed.get(chat) in wings for chat, wings in labels.items())
    print(f"{name}: of {len(labels)} labelled chats, {len(placed.keys() & labels)} are placed and {right} are right.")


@contextmanager
def palace_of(chats: list[Chat], work: Path, model: str) -> Iterator[Palace]:
    work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        history, folder = write_history(Path(scratch, "history.jsonl"), chats), Path(scratch, "palace")
        with filled_palace(folder, [history], CachedEmbedder(work, model)) as palace:
            # Only chats in their source's wing are sorted.
            with closing(Store(folder)) as store, store.writing() as db:
                db.execute("UPDATE wings SET name = ?", (SOURCE,))
            yield palace


def print_times(folder: Path) -> None:
    with Palace.open(folder) as palace:
        first, again = (seconds(palace.topics.propose) for _ in range(2))
        offer = seconds(palace.topics.worth_offering)
        print(f"A preview takes {first:.2f} s, then {again:.2f} s. Whether to offer one takes {offer:.3f} s.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="refinding.json, or with --time the folder of an indexed palace")
    parser.add_argument("longmemeval", type=Path, nargs="?", help="LongMemEval-S, which holds the chats")
    parser.add_argument("--model", choices=[DEFAULT_MODEL, MULTILINGUAL_MODEL], default=DEFAULT_MODEL)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="the vector cache")
    parser.add_argument("--untitled", action="store_true", help="title the held-out chats with their first words")
    parser.add_argument("--time", action="store_true", help="time a preview, which changes nothing")
    options = parser.parse_args()
    if options.time:
        print_times(options.data)
    elif not options.longmemeval:
        parser.error("give LongMemEval-S too")
    else:
        every = refinding.case(options.data, options.longmemeval).chats
        every += held_out_chats(options.longmemeval, untitled=options.untitled)
        with palace_of(every, options.work, options.model) as filled:
            report(filled)
