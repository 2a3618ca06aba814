import threading

import pytest

from palazzo.base.errors import NotFound
from palazzo_app.controllers.jobs import JobRunner


@pytest.fixture
def jobs(qapp):
    runner = JobRunner()
    yield runner
    runner.close()


def test_work_runs_off_the_gui_thread_and_is_answered_on_it(qtbot, jobs):
    threads = []
    jobs.run(threading.current_thread, lambda worker: threads.extend([worker, threading.current_thread()]))
    qtbot.waitUntil(lambda: bool(threads))
    assert threads[0] is not threading.main_thread()
    assert threads[1] is threading.main_thread()


def test_a_late_answer_never_replaces_a_newer_one(qtbot, jobs):
    lane, answers, began, release = jobs.lane(jobs), [], threading.Event(), threading.Event()
    lane.run(lambda: (began.set(), release.wait(10), "old")[-1], answers.append)
    assert began.wait(10)
    lane.run(lambda: "new", answers.append)
    release.set()
    qtbot.waitUntil(lambda: bool(answers))
    assert answers == ["new"]


@pytest.mark.parametrize(
    ("error", "shown"),
    [(NotFound("It is gone.", "Look again."), "It is gone. Look again."), (KeyError("secret"), "Try again")],
)
def test_failures_arrive_in_plain_words(qtbot, jobs, caplog, error, shown):
    def fail():
        raise error

    with qtbot.waitSignal(jobs.failed) as failure:
        jobs.run(fail)
    assert shown in failure.args[0]
    assert "secret" not in failure.args[0] + caplog.text
