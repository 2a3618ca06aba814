import pytest

from palazzo.base.errors import NotFound
from palazzo.editing.named_places import set_private
from palazzo.knowledge.topics.related import related_rooms
from palazzo.store.audience import Audience
from tests.exports import chatgpt_chat, import_chats
from tests.knowledge.topics.chats import asked, chats, room_ids
from tests.palaces import InternalPalace


def related(palace, room_id):
    return [room.conversation_id for room in related_rooms(palace.store, room_id)]


def test_related_rooms_share_a_subject_and_follow_the_index(palace, add):
    import_chats(palace, *chats())
    ids = room_ids(palace)
    assert related(palace, ids["tax0"]) == []

    add()
    assert {chat[:3] for chat in related(palace, ids["tax0"])} == {"tax"}
    assert related(palace, ids["tax0"])[0] == "tax3"
    assert related(palace, ids["odd1"]) == []


def test_a_shared_word_a_greeting_or_an_unread_language_relates_nothing(palace, add):
    borrow = ("Explain lifetimes in Rust", "A lifetime tells the borrow checker how long a reference is valid.")
    leaves = ("My rose has rust spots on its leaves", "Rust is a fungus. Remove the leaves, and water at the base.")
    add(
        chatgpt_chat("code", *borrow, title="Rust lifetimes"),
        chatgpt_chat("rose", *leaves, title="Rust on leaves"),
        chatgpt_chat("hi", "Hi", "Hello! How can I help you today?", title="Hi"),
        chatgpt_chat("sure", "Sure", "Great! How can I help you?", title="Sure"),
        *asked(fish="清蒸鲈鱼要蒸多长时间", visa="去日本旅游怎么办签证"),
    )
    assert [related(palace, room_id) for room_id in room_ids(palace).values()] == [[]] * 6


def test_assistants_find_nothing_related_in_a_private_wing(palace, add):
    add(*chats("bake", "dog"), *chats("tax", numbers=[0]))
    add(*chats("tax", numbers=[3]), wing="Money")
    set_private(palace.store, "Money", True)
    ids = room_ids(palace)
    assert related(palace, ids["tax0"]) == ["tax3"]
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as assistant:
        assert related(assistant, ids["tax0"]) == []
        with pytest.raises(NotFound):
            related(assistant, ids["tax3"])
