import ast
import copy
import errno
import json
from pathlib import Path
from string import Formatter

import pytest

from palazzo import PalaceError
from palazzo.base.errors import DiskFull
from palazzo.base.messages import Message, joined, listed, os_reason, pack, templates, unpack, worded
from palazzo.base.resources import resources_folder

CORE = Path(__file__).parents[2] / "core"
ENGLISH = {
    code: template
    for file in (resources_folder() / "messages").glob("*.toml")
    for code, template in templates(file.stem).items()
}


def calls():
    for module in CORE.rglob("*.py"):
        for node in ast.walk(ast.parse(module.read_bytes())):
            match node:
                case ast.Call(ast.Name("Message"), [ast.Constant(code)], keywords) if all(k.arg for k in keywords):
                    yield code, {keyword.arg for keyword in keywords}


def fields(code):
    forms = (ENGLISH.get(code + form, "") for form in (".one", ".remedy"))
    return {name for template in (ENGLISH[code], *forms) for _, name, _, _ in Formatter().parse(template) if name}


def test_every_message_in_the_code_has_a_wording_and_all_its_parameters():
    found = list(calls())
    assert found
    assert [code for code, given in found if code not in ENGLISH or fields(code) - given] == []


def test_a_message_reads_as_english_and_counts_rightly():
    assert [Message("count.facts", count=n) for n in (0, 1, 1200)] == ["0 facts", "1 fact", "1,200 facts"]
    assert (joined("", None), listed([]), listed(["a"]), listed("abc")) == ("", "", "a", "a, b, c")


def test_a_user_s_text_is_never_taken_for_a_template():
    message = joined("{count} facts", Message("count.facts", count=2))
    assert worded(message, lambda template: template.replace("facts", "Fakten")) == "{count} facts 2 Fakten"


@pytest.mark.parametrize("carry", [copy.deepcopy, lambda value: unpack(json.loads(json.dumps(pack(value))))])
def test_codes_and_parameters_survive_copying_and_json(carry):
    [message] = carry({"notices": [joined(Message("count.facts", count=1), "a.txt")]})["notices"]
    assert (message, message.params["first"].code, message.params["first"].params) == (
        "1 fact a.txt",
        "count.facts",
        {"count": 1},
    )


@pytest.mark.parametrize("code", ["count.gone", "gone.too", "count.facts"])
def test_a_saved_message_that_cannot_be_worded_keeps_its_english(code):
    assert unpack({"$message": code, "params": {}, "text": "As it was."}) == "As it was."


def test_an_error_takes_the_remedy_given_or_its_entry_s_or_its_class_s():
    cause = Message("base.inside_palace")
    assert (DiskFull(cause, "").remedy, DiskFull(cause).remedy) == ("", "Choose a place outside it.")
    assert DiskFull(Message("count.facts", count=2)).remedy.code == "remedy.free_space"
    assert (DiskFull(cause).code, PalaceError("Plain.", "Words.").code) == ("base.inside_palace", None)
    assert str(PalaceError("Plain.", "Words.")) == "Plain. Words."


def test_the_system_s_common_reasons_are_messages():
    assert os_reason(OSError(errno.ENOSPC, "in the system's language")).code == "system.ENOSPC"
    assert os_reason(OSError(errno.EIO, "Input/output error")) == "Input/output error"
