import json
import os

import pytest

from palazzo.base.resources import resources_folder
from palazzo.cli.main import palazzo
from tests.exports import chatgpt_chat, write, zipped


@pytest.fixture
def export(tmp_path):
    chats = [chatgpt_chat("pet", "Our puppy chews the sofa Đ 部署 🎉 \ud83d"), chatgpt_chat("tax", "The tax deadline")]
    return write(tmp_path / "export.zip", zipped({"conversations.json": chats}))


def test_the_whole_job_in_json(cli, model, export):
    receipt = json.loads(cli("import", export, "--json").stdout)
    assert (receipt["added"], receipt["messages"], receipt["failed"]) == (2, 2, [])
    status = json.loads(cli("--json", "index", "--wait", env=os.environ | {"TQDM_DISABLE": "1"}).stdout)
    assert (status["wings"], status["rooms"], status["drawers"], status["index"]["done"]) == (1, 2, 2, 2)
    answer = json.loads(
        cli("search", "dog ruins furniture", "--json", env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout
    )
    assert answer["mode"] == "hybrid"
    assert answer["results"][0]["text"] == "Our puppy chews the sofa Đ 部署 🎉 \ud83d"
    assert [json.loads(line)["conversation_id"] for line in cli("export", "--format", "jsonl").stdout.splitlines()] == [
        "pet",
        "tax",
    ]
    assert json.loads(cli("daemon", "status", "--json").stdout)["running"] is True
    assert json.loads(cli("service", "stop", "--json").stdout) == {"running": False, "pid": None}
    assert cli("service", "stop").returncode == 0


def test_people_get_plain_lines_in_any_console(cli, export):
    assert "2 conversations added." in cli("import", export).stdout
    printed = cli("search", "puppy", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert printed.returncode == 0 and "Our puppy chews" in printed.stdout


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["import", "missing.zip"], 1), (["search", "x", "--since", "whenever"], 2), (["search"], 2), (["nonsense"], 2)],
)
def test_failures_have_a_status_and_no_traceback(cli, arguments, status):
    result = cli(*arguments)
    assert result.returncode == status
    assert "Traceback" not in result.stderr and (result.stdout + result.stderr).strip()


@pytest.mark.parametrize("name", palazzo.list_commands(None))
def test_the_manual_covers_every_command(name):
    manual = (resources_folder() / "dev/command-line.md").read_text(encoding="utf-8")
    assert f"`{name}" in manual or f"palazzo {name}" in manual
