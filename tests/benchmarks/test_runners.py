"""The runners whose data sets are not at hand, on invented data of the same shape."""

from benchmarks import convomem, membench
from benchmarks.recall import running
from tests.exports import write


def scores(runner, folder):
    options = running.argument_parser(None).parse_args(
        [str(folder), "--work", str(folder.parent), "--modes", "keyword"]
    )
    (result,) = running.run_cases("trial", runner.cases(folder, 5), options)
    return [metric(result) for metric in runner.METRICS.values()]


def test_convomem(tmp_path):
    evidence = {"speaker": "User", "text": "My locker code is 4471."}
    item = {
        "question": "What is my locker code?",
        "message_evidences": [evidence],
        "conversations": [{"messages": [{"speaker": "Assistant", "text": "Good morning."}, evidence]}],
    }
    write(tmp_path / "data/user_evidence/1_evidence/a.json", {"evidence_items": [item]})
    assert scores(convomem, tmp_path / "data") == [1, True]


def test_membench(tmp_path):
    steps = [
        {"sid": 0, "user_message": "It rained.", "assistant_message": "A pity.", "time": "'2024-10-01 08:00' Tuesday"},
        {"sid": 1, "user_message": "My niece plays the oboe.", "assistant_message": "Lovely."},
    ]
    item = {"message_list": [steps], "QA": {"question": "What does my niece play?", "target_step_id": [[1, 0]]}}
    write(tmp_path / "data/simple.json", {"roles": [item]})
    assert scores(membench, tmp_path / "data") == [True]
