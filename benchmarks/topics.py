"""Purity of topic wings on LongMemEval chats of known topics, which `topic_labels.json` lists.

A wing's purity is the share of its chats that have its commonest topic. A chat of no topic always counts against it.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import pairwise, product
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans  # type: ignore[import-untyped]
from sklearn.feature_extraction.text import TfidfVectorizer  # type: ignore[import-untyped]

from benchmarks.measuring import seconds
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Chat, Turn, load_json, opaque, write_history
from benchmarks.recall.running import filled_palace
from palazzo.editing.rooms import set_state
from palazzo.importing.formats.palazzo_jsonl import SOURCE
from palazzo.knowledge.topics.auto_sorting import match_to_wings
from palazzo.knowledge.topics.clustering import Rules
from palazzo.knowledge.topics.proposals import Proposal, accept, propose
from palazzo.knowledge.topics.room_vectors import room_vectors
from palazzo.knowledge.topics.unsorted import unsorted_rooms
from palazzo.store.database import Store

LABELS = Path(__file__).with_name("topic_labels.json")
NO_TOPIC = "none"
SEEDS = range(10)

Wings = Sequence[Sequence[str]]


def labelled_chats(data: Path, part: str) -> tuple[list[Chat], dict[str, str]]:
    """Load the labelled chats, in an order and with ids that reveal no topic."""
    labels = {session: topic for topic, sessions in load_json(LABELS)[part].items() for session in sessions}
    chats = {
        opaque(session): [Turn(opaque(session, at), t["role"], t["role"], t["content"]) for at, t in enumerate(turns)]
        for item in load_json(data)
        for session, turns in zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True)
        if session in labels
    }
    topics = {opaque(session): topic for session, topic in labels.items()}
    return [Chat(key, None, chats[key]) for key in sorted(chats)], topics


def purity(wings: Wings, topics: dict[str, str]) -> float:
    counts = [Counter(topics[chat] for chat in wing if topics[chat] != NO_TOPIC) for wing in wings]
    return sum(max(count.values(), default=0) for count in counts) / max(1, sum(map(len, wings)))


def wings_of(store: Store, proposal: Proposal) -> Wings:
    chat_of = dict(store.rows("SELECT 'r' || id, conversation_id FROM rooms"))
    return [[chat_of[room] for room in topic.room_ids] for topic in proposal.topics]


def shuffled(wings: Wings, seed: int) -> Wings:
    chats = np.random.default_rng(seed).permutation([chat for wing in wings for chat in wing]).tolist()
    return [chats[start:end] for start, end in pairwise(np.cumsum([0, *map(len, wings)]))]


def k_means(chats: list[str], features: object, wings: Wings, seed: int) -> Wings:
    """Cluster as a baseline, into as many wings as Palazzo made, keeping as many chats: the most central."""
    model = KMeans(len(wings), n_init=3, random_state=seed).fit(features)
    kept = np.argsort(model.transform(features).min(axis=1))[: sum(map(len, wings))]
    return [[chats[at] for at in kept if model.labels_[at] == wing] for wing in range(len(wings))]


def print_row(name: str, runs: Iterable[Wings], topics: dict[str, str]) -> None:
    figures = [(purity(run, topics), sum(map(len, run)) / len(topics), sum(map(bool, run))) for run in runs]
    pure, covered, wings = np.mean(figures, axis=0)
    print(f"| {name} | {pure:.1%} | {covered:.1%} | {wings:.0f} |")


def report(store: Store, chats: list[Chat], topics: dict[str, str]) -> None:
    proposal = propose(store)
    wings = wings_of(store, proposal)
    ids = [chat.id for chat in chats]
    texts = ["\n".join(turn.text for turn in chat.turns) for chat in chats]
    words = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=2).fit_transform(texts)
    chat_of = dict(store.rows("SELECT id, conversation_id FROM rooms"))
    rooms, vectors = room_vectors(store, sorted(chat_of))
    print_row("Palazzo", [wings], topics)
    with_vectors = [chat_of[room] for room in rooms]
    print_row("k-means on the same vectors", (k_means(with_vectors, vectors, wings, seed) for seed in SEEDS), topics)
    print_row("k-means on TF-IDF", (k_means(ids, words, wings, seed) for seed in SEEDS), topics)
    print_row("Chance, with wings of the same sizes", (shuffled(wings, seed) for seed in SEEDS), topics)
    print()
    for topic, wing in zip(proposal.topics, wings, strict=True):
        print(f"{len(wing):4} {topic.name}: {dict(Counter(topics[chat] for chat in wing).most_common(3))}")


def report_later_chats(store: Store, topics: dict[str, str]) -> None:
    """Accept wings for the first half of the chats, then report how the second half is sorted into them."""
    chat_of = dict(store.rows("SELECT id, conversation_id FROM rooms"))
    later = sorted(chat_of)[len(chat_of) // 2 :]
    set_state(store, [f"r{room}" for room in later], "archived")
    proposal = propose(store)
    accept(store, proposal, proposal.topics)
    set_state(store, [f"r{room}" for room in later], "active")
    are_right = []
    for wing, rooms in match_to_wings(store, later).items():
        held = Counter(topics[chat_of[room]] for (room,) in store.rows("SELECT id FROM rooms WHERE wing_id = ?", wing))
        are_right += [topics[chat_of[room]] == held.most_common(1)[0][0] != NO_TOPIC for room in rooms]
    print(f"\nOf {len(later)} later chats {len(are_right)} were sorted, {sum(are_right)} into a wing of their topic.")


def tune(store: Store, topics: dict[str, str]) -> None:
    for values in product((1, 1.5, 2), (0.25, 0.3, 0.35, 0.4), (0.35, 0.5, 0.65)):
        rules = Rules(*values)
        print_row(str(rules), [wings_of(store, propose(store, rules))], topics)


@contextmanager
def store_of(chats: list[Chat], work: Path) -> Iterator[Store]:
    work.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        history, folder = write_history(Path(scratch, "history.jsonl"), chats), Path(scratch, "palace")
        with filled_palace(folder, [history], CachedEmbedder(work)), closing(Store(folder)) as store:
            # Only chats in their source's wing are sorted.
            with store.writing() as db:
                db.execute("UPDATE wings SET name = ?", (SOURCE,))
            yield store


def print_times(folder: Path) -> None:
    with closing(Store(folder)) as store:
        first, again = (seconds(lambda: propose(store)) for _ in range(2))
        print(f"Preview of {len(unsorted_rooms(store)):,} unsorted rooms: {first:.2f} s, then {again:.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="LongMemEval-S, or with --time the folder of an indexed palace")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="the vector cache")
    parser.add_argument("--tune", action="store_true", help="compare parameters, on the chats set aside for that")
    parser.add_argument("--time", action="store_true", help="time a preview, which changes nothing")
    options = parser.parse_args()
    if options.time:
        print_times(options.data)
    else:
        chosen, known = labelled_chats(options.data, "tuning" if options.tune else "held_out")
        with store_of(chosen, options.work) as filled:
            print("| Method | Purity | Chats sorted | Wings |\n|---|---|---|---|")
            if options.tune:
                tune(filled, known)
            else:
                report(filled, chosen, known)
                report_later_chats(filled, known)
