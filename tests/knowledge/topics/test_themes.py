from dataclasses import replace

import numpy as np
import pytest

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import templates
from palazzo.editing import wings as tidy_wings
from palazzo.editing.private_names import sounds_private
from palazzo.indexing.models_folder import ModelsFolderSettings
from palazzo.knowledge.topics import proposals
from palazzo.knowledge.topics.clustering import NOWHERE
from palazzo.knowledge.topics.folding import folded
from palazzo.knowledge.topics.proposals import accept
from palazzo.knowledge.topics.themes import ancestors, theme_name, themes
from palazzo.store.settings import PalaceSettings
from tests.exports import chatgpt_chat
from tests.knowledge.topics.chats import asked, chats, room_ids, wings

TRIPS = asked(
    japan="Plan a two-week trip to Japan",
    kyoto="Which temples should we visit in Kyoto and Tokyo?",
    rome="Where should I stay for a weekend in Rome?",
    lisbon="Find cheap flights to Lisbon in May",
    peru="What do I pack for a holiday in Peru?",
)
PROJECT = [
    "Zorblat sync notes: the flange is late again",
    "What did we decide about the Zorblat rollout?",
    "Zorblat phase two open points",
    "Next steps for Zorblat after the pilot",
    "Who signs off the Zorblat handover?",
    "Zorblat status for Thursday",
    "Leftover Zorblat items from the pilot",
]


def contents(palace, proposal):
    chat_of = {room_id: chat for chat, room_id in room_ids(palace).items()}
    return {topic.name: {chat_of[room] for room in topic.room_ids} for topic in proposal.topics}


def accept_all(palace, proposal):
    accept(palace.store, proposal, proposal.topics)


def test_every_theme_has_a_name_and_no_word_or_name_belongs_to_two():
    assert {f"themes.{key}" for key in themes()} == {code.replace("with_", "") for code in templates("themes")}
    names = [name.casefold() for key, theme in themes().items() for name in (theme_name(key), *theme.also)]
    words = [word for theme in themes().values() for word in theme.words.split()]
    assert (len(names), len(words)) == (len(set(names)), len(set(words)))
    assert not any(sounds_private(theme_name(key)) for key in themes())


def test_small_themes_fold_into_a_wider_one_or_are_left(palace, add, propose):
    add(*chats("bake"), *asked(song="Which jazz albums should I hear?", film="Recommend a movie for tonight"))
    add(*asked(car="How often does a car need an oil change?"))
    proposal = propose()
    assert contents(palace, proposal).keys() == {"Cooking", "Entertainment"}
    assert [room.conversation_id for room in palace.topics.rooms(proposal.left_ids)] == ["car"]


def test_a_wing_that_is_much_of_a_part_names_it_and_is_found_again_by_that_name(palace, add, propose):
    add(*asked(tap="How do I fix a leaking kitchen tap?", sofa="Which sofa suits a small living room?"))
    add(*asked(rose="When should I prune the roses in my garden?"))
    assert contents(palace, propose()) == {"Home and garden": {"tap", "sofa", "rose"}}
    tidy_wings.create(palace.store, "home and garden")
    assert [(topic.name, topic.is_new) for topic in propose().topics] == [("home and garden", False)]


def test_there_are_at_most_two_dozen_wings_and_a_large_theme_keeps_its_own():
    programming = list(themes()).index("programming")
    best = np.array([*range(len(themes()))] * 10 + [programming] * 50)
    placed = folded(np.eye(len(themes()), dtype=np.float32)[best] / 2, 3, 24, kept=())
    assert len(set(placed)) == 24 and NOWHERE not in placed and programming in placed
    assert all(wing in (theme, *ancestors(theme)) for theme, wing in zip(best.tolist(), placed, strict=True))


def test_greetings_and_what_the_model_cannot_read_are_left(palace, add, propose):
    add(
        *chats("bake"),
        *TRIPS,
        *(
            chatgpt_chat(text, text, "Hello! How can I help?", title=text)
            for text in ("Hi", "Hello, are you there now?")
        ),
        *asked(fish="清蒸鲈鱼要蒸多长时间", visa="去日本旅游怎么办签证", rice="电饭锅怎么做煲仔饭"),
        *asked(spain="¿Cómo puedo preparar una tortilla de patatas con cebolla en total?"),
        *asked(names="Give me a list of recipes for a dinner of four courses"),
    )
    proposal = propose()
    assert (proposal.left, proposal.unread) == (6, 4)


def test_a_large_group_that_fits_no_theme_is_named_in_its_own_words(palace, add, propose):
    project = {f"project{number}": text for number, text in enumerate(PROJECT)}
    add(*chats(), *TRIPS, *asked(**project))
    assert contents(palace, propose())["Zorblat"] == project.keys()


def test_without_the_model_there_are_only_groups(palace, add):
    add(*chats())
    proposal = proposals.propose(palace.store, lambda names: None)
    assert proposal.lacks_model and {"Bread", "Dog"} <= contents(palace, proposal).keys()


def test_names_are_translated_and_lead_to_a_wing_of_either_name(palace, add, propose):
    add(*chats("bake", "dog"), *chats("tax", numbers=[0]))
    tidy_wings.create(palace.store, "COOKING")
    tidy_wings.create(palace.store, "理财")
    tidy_wings.rename(palace.store, "理财", "Accounts")
    chinese = {"Cooking": "烹饪", "Pets": "宠物", "Money": "理财"}
    topics = propose(translate=lambda name: chinese.get(name, name)).topics
    assert {topic.name: topic.is_new for topic in topics} == {"COOKING": False, "宠物": True, "Accounts": False}


def test_a_private_wing_of_a_themes_name_is_joined_only_on_request(palace, add, propose):
    add(*chats("tax"))
    tidy_wings.create(palace.store, "Money")
    tidy_wings.set_private(palace.store, ["Money"], True)
    assert [(topic.name, topic.hides_unasked) for topic in propose().topics] == [("Money", True)]
    assert [(topic.private, topic.hides_unasked) for topic in propose(["money"]).topics] == [(True, False)]


def test_a_named_theme_takes_its_chats_now_and_later(palace, add, propose, sort_new_rooms):
    add(*chats("bake"), *TRIPS, *asked(car="How often does a car need an oil change?"))
    proposal = propose(["Japan", "japan ", "Beekeeping", "Cars", "Food"])
    found = contents(palace, proposal)
    assert found.keys() == {"Japan", "Cars", "Food", "Travel"}
    assert (found["Japan"], found["Cars"], len(found["Food"])) == ({"japan", "kyoto"}, {"car"}, 6)
    assert proposal.unmatched == ["Beekeeping"]

    accept_all(palace, proposal)
    add(*asked(rail="Is the Japan rail pass worth it?", oslo="Plan a three-day trip to Oslo"))
    assert sort_new_rooms() == 2
    assert (wings(palace)["rail"], wings(palace)["oslo"]) == ("Japan", "Travel")


@pytest.mark.parametrize("named", [[" "], ["x" * 5000], [str(number) for number in range(101)]])
def test_bad_names_for_themes_are_refused(propose, named):
    with pytest.raises(InvalidRequest):
        propose(named)


def test_a_later_chat_follows_its_theme_unless_the_user_left_that_theme(palace, add, propose, sort_new_rooms):
    add(*chats("bake", "dog", "tax"))
    proposal = propose()
    accept(palace.store, proposal, [replace(t, name=t.name[::-1]) for t in proposal.topics if t.name != "Pets"])
    add(*asked(curry="A quick recipe for chickpea curry", fund="Are index funds a good investment?"))
    add(*asked(cat="What food is best for an old cat?", visa="去日本旅游怎么办签证"))
    assert sort_new_rooms() == 2
    assert [wings(palace)[chat] for chat in ("curry", "fund", "cat")] == ["gnikooC", "yenoM", "ChatGPT"]


def test_a_palace_from_a_computer_with_another_models_folder_is_sorted(palace, add, model):
    add(*chats())
    PalaceSettings(palace.store).update(ModelsFolderSettings, models=b"/elsewhere")
    assert "Money" in [topic.name for topic in palace.topics.propose().topics]
