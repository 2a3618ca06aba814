"""What is taken for a secret, and what is not."""

import pytest

from benchmarks.invented_secrets import first_set, second_set
from benchmarks.invented_secrets.drawing import cases
from palazzo.masking.finding import masked

KINDS = (*first_set.KINDS, *second_set.KINDS)


@pytest.mark.parametrize("kind", dict.fromkeys(kind.name for kind in KINDS))
def test_nearly_every_secret_of_a_kind_is_masked_and_offsets_hold(kind):
    drawn = [case for case in cases(KINDS, seed=2) if case.kind == kind]
    missed = [case.text for case in drawn if not case.is_hidden_in(masked(case.text))]
    assert len(missed) <= len(drawn) // 20, missed
    assert all(len(masked(case.text)) == len(case.text) for case in drawn)


@pytest.mark.parametrize(
    "text",
    [
        "I forgot my password again.",
        "My password is too short, and the password is incorrect.",
        "A 1-day pass: ¥600. Boarding pass 14C.",
        'password = os.environ["DB_PASSWORD"]',
        "API_KEY=<your key here>",
        "Hash the password with argon2id or sha256.",
        "Connect the LED to pin 13.",
        "commit 3f2b8c1e7a554d109c3e0b6f5d2a9e413f2b8c1e",
        "Order 4000 1234 5678 9011 has shipped.",
        "The key is to keep going.",
        "密码太短了",
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert masked(text) == text


def test_an_answer_is_known_by_its_question():
    assert masked("quokka77", ["What is the wifi password?"]) == "•" * 8
    assert masked("quokka77", ["What is your user name?"]) == "quokka77"
