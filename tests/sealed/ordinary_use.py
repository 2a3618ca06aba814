"""What runs under the trace: import, indexing, search, reranking, MCP and the window, and then a wait.

It never imports Palazzo, whose switches for its libraries would pass to every process started from here.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.mcp.clients import connected
from tests.sealed.system_calls import Place

QUESTION = "young dog destroying furniture"
TURN_ON_RERANKER = """
from palazzo import Palace
from palazzo.api.llm_feature import BUILT_IN, LlmChoice
with Palace.open() as palace:
    palace.reranking.turn_on(LlmChoice(BUILT_IN))
    assert palace.reranking.test(LlmChoice(BUILT_IN))
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def palazzo(*arguments):
    return json.loads(python("-m", "palazzo", *arguments, "--json"))


def use(place, seconds):
    assert palazzo("import", place.root / "conversations.json")["added"] == 3
    palazzo("index", "--wait")
    python("-c", TURN_ON_RERANKER)
    answer = palazzo("search", QUESTION)
    assert (answer["mode"], answer["notices"]) == ("hybrid", [])
    assert "puppy" in answer["results"][0]["text"]
    service = palazzo("service", "status")["pid"]

    command = [sys.executable, "-m", "tests.sealed.window", place.root / "dropped.zip", QUESTION]
    with (
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as window,
        connected(place.data / "palace", env=dict(os.environ)) as assistant,
    ):
        assert "puppy" in json.dumps(assistant("search", query=QUESTION))
        assert assistant("list_wings")
        assert window.stdout.readline() == "toured\n"
        time.sleep(seconds)  # With the service, the assistant's server and the window all still running.
        assert "tulips" in json.dumps(assistant("search", query="spring flowers"))
        assert window.poll() is None
        assert palazzo("service", "status")["pid"] == service
    assert window.returncode == 0


if __name__ == "__main__":
    try:
        use(Place(Path(sys.argv[1])), float(sys.argv[2]))
    finally:
        palazzo("service", "stop")
