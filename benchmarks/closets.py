"""What closets cost in GPT-2's tokens on LongMemEval-S, and how often they hold a question's key term."""

import argparse
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import mean

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from benchmarks import longmemeval
from benchmarks.measuring import seconds
from benchmarks.recall.cases import Case, Chat, write_history
from benchmarks.recall.running import filled_palace
from palazzo.api.palace import Palace
from palazzo.editing.adding import add_drawer
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.pipeline import Import
from palazzo.knowledge.closets import aaak
from palazzo.knowledge.closets.scanning import scan
from palazzo.knowledge.graph.facts import Facts
from palazzo.knowledge.graph.hallways import Hallways
from palazzo.knowledge.graph.traversal import Walk
from palazzo.knowledge.wake_up import wake_up
from palazzo.search.terms import WORD, Stemmer, terms_of
from palazzo.store.database import Store
from palazzo.store.settings import Profile

RARE_SHARE = 0.1
SCRIPTS = {
    "English": "I restore old bicycles with my daughter, and I prefer short answers. ",
    "Finnish": "Kunnostan vanhoja polkupyöriä tyttäreni kanssa ja pidän lyhyistä vastauksista. ",
    "Swahili": "Ninatengeneza baiskeli za zamani pamoja na binti yangu, napenda majibu mafupi. ",
    "Russian": "Я восстанавливаю старые велосипеды вместе с дочерью. ",
    "Arabic": "أرمم الدراجات القديمة مع ابنتي وأفضل الإجابات القصيرة. ",
    "Hindi": "मैं अपनी बेटी के साथ पुरानी साइकिलें ठीक करता हूँ। ",
    "Thai": "ฉันซ่อมจักรยานเก่ากับลูกสาวและชอบคำตอบสั้นๆ ",
    "Chinese": "我和女儿一起修复旧自行车，喜欢简短的回答。",
    "Emoji": "🚲🧰👨‍👧 ",
    "Codes": "qZx7-Kvj9_wUq3 0xfe81c7 ",
}

Count = Callable[[str], int]


@dataclass(frozen=True)
class Measured:
    rooms: int
    text_tokens: int
    closet_tokens: int
    wake_up_tokens: int
    # Whether an evidence room's line holds any key term, and a rare one; then the same for its opening words.
    any_term: bool
    rare_term: bool
    opening_any_term: bool
    opening_rare_term: bool
    other_rooms_with_term: float


def measure(case: Case, tokenizer: Tokenizer, stemmer: Stemmer) -> Measured:
    [question] = case.questions
    with tempfile.TemporaryDirectory() as scratch:
        history = write_history(Path(scratch, "history.jsonl"), case.chats)
        with filled_palace(Path(scratch, "palace"), [history], None) as palace:
            store = palace._store
            closets = scan(store, limit=1000).items
            chats = dict(store.rows("SELECT 'r' || id, conversation_id FROM visible_rooms"))
            terms = {term.stem for term in terms_of(question.text, stemmer)}
            rare = {term for term in terms if _rooms_holding(store, term) <= RARE_SHARE * len(closets)}
            opening = wake_up(store)

    def stems(text: str) -> set[str]:
        return set(stemmer.stems(WORD.findall(text)).values())

    def opening_words(chat: Chat) -> str:
        budget = len(tokenizer.encode(lines[chat.id]))
        return str(tokenizer.decode(tokenizer.encode(chat.turns[0].text).ids[:budget]))

    lines = {chats[closet.room_id]: closet.line.split("|", 1)[1].rsplit(">", 1)[0] for closet in closets}
    evidence = [chat for chat in case.chats if chat.id in question.gold_chats]
    held = stems(" ".join(lines[chat.id] for chat in evidence))
    held_by_opening = stems(" ".join(map(opening_words, evidence)))
    texts = [turn.text for chat in case.chats for turn in chat.turns]
    return Measured(
        len(closets),
        sum(map(len, tokenizer.encode_batch_fast(texts))),
        len(tokenizer.encode(aaak.written(closets))),
        len(tokenizer.encode(opening)),
        bool(terms & held),
        bool(rare & held),
        bool(terms & held_by_opening),
        bool(rare & held_by_opening),
        mean(bool(terms & stems(line)) for chat, line in lines.items() if chat not in question.gold_chats),
    )


def _rooms_holding(store: Store, stem: str) -> int:
    sql = "SELECT count(DISTINCT room_id) FROM drawer_occurrences JOIN drawers d ON d.id = doc WHERE term = ?"
    return int(store.value(sql, stem))


def fullest_wake_ups(count: Count) -> Iterator[tuple[str, int]]:
    """Yield each script's token count for a wake-up with more About me, facts and rooms than fit."""
    for script, sentence in SCRIPTS.items():
        with tempfile.TemporaryDirectory() as scratch, Palace.open(scratch) as palace:
            palace.settings.update(Profile, about_me=sentence * 300)
            with palace._store.writing():
                for number in range(30):
                    Facts(palace._store).add(f"{number} {sentence}", "is", sentence[:12])
                    add_drawer(palace._store, sentence, f"{sentence}{number}", sentence * 3, speaker="You")
            yield script, count(wake_up(palace._store))


def at_scale(export: Path, count: Count) -> Iterator[tuple[str, float]]:
    """Measure time and tokens in one palace of ten wings, whose rooms have titles and long ids."""
    with tempfile.TemporaryDirectory() as scratch, Palace.open(scratch) as palace:
        store = palace._store
        yield "Import", seconds(Import(store, [export], ImportOptions()).run)
        with store.writing() as db:
            db.executemany("INSERT INTO wings (name) VALUES (?)", [(f"Wing {n}",) for n in range(10)])
            db.execute("UPDATE rooms SET wing_id = (SELECT id FROM wings WHERE name = 'Wing ' || (rooms.id % 10))")
        yield "Wake-up", seconds(lambda: wake_up(store))
        for turn in ("first", "again"):
            yield f"100 closets, {turn}", seconds(lambda: scan(store))
            yield f"Graph stats, {turn}", seconds(lambda: Walk(store).stats())
        yield "Traverse", seconds(lambda: Walk(store).traverse("r1", 3))
        yield "Hallways", seconds(Hallways(store).page)
        closets = scan(store, limit=1000).items
        yield "Tokens a closet", count(aaak.written(closets)) / len(closets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use the tuning split, to improve the rules")
    parser.add_argument("--every", type=int, default=6, help="take every so many questions")
    parser.add_argument("--export", type=Path, help="also time closets and the graph on this export")
    options = parser.parse_args()
    tokenizer = Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json"))
    split = (case for case in longmemeval.cases(options.data) if case.for_tuning == options.tuning)
    stemmer = Stemmer()

    def count(text: str) -> int:
        return len(tokenizer.encode(text))

    results = [measure(case, tokenizer, stemmer) for case in islice(split, 0, None, options.every)]
    total: Counter[str] = Counter()
    for result in results:
        total.update(vars(result))
    print(f"{len(results)} questions, {total['rooms']:,} rooms")
    print(f"Tokens a closet: {total['closet_tokens'] / total['rooms']:.1f}")
    print(f"Times fewer than the text: {total['text_tokens'] / total['closet_tokens']:.0f}")
    for name in ("any_term", "opening_any_term", "rare_term", "opening_rare_term", "other_rooms_with_term"):
        print(f"{name.replace('_', ' ').capitalize()}: {total[name] / len(results):.0%}")
    print(f"Longest wake-up: {max(result.wake_up_tokens for result in results)} tokens")
    print("Fullest wake-ups:", dict(fullest_wake_ups(count)))
    for name, figure in at_scale(options.export, count) if options.export else ():
        print(f"At scale: {name}: {figure:.2f}")


if __name__ == "__main__":
    main()
