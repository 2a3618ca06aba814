import logging
import re
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.fault_run.processes import Writer
from palazzo.base import logs
from palazzo.base.errors import InvalidRequest, ServiceUnavailable
from tests.exports import chatgpt_chat, write

SECRET = "zanzibar"


@pytest.fixture
def log(tmp_path):
    logs.start_log(tmp_path, "test")
    yield logging.getLogger("palazzo.test")
    for package in ("palazzo", "palazzo_app"):
        logging.getLogger(package).handlers.clear()


def logged(palace):
    return "".join(path.read_text(encoding="utf-8") for path in sorted((palace / "logs").glob("*.log*")))


def test_no_way_of_logging_an_exception_gives_its_message(log, tmp_path):
    try:
        try:
            raise FileNotFoundError(2, SECRET, SECRET)
        except OSError as cause:
            raise InvalidRequest(f"There is no conversation “{SECRET}”.") from cause
    except InvalidRequest as error:
        error.add_note(SECRET)
        logs.log_failure(log, "Failed", error)
        log.exception("Failed")
        log.warning("Failed: %s %r", error, error)
        log.warning(error)
    text = logged(tmp_path)
    assert text.count("palazzo.test") == 4 and "FileNotFoundError (code 2)" in text
    assert SECRET not in text


def test_several_processes_share_a_rotating_log_and_lose_no_line(tmp_path):
    script = (
        "import logging, pathlib, sys; from palazzo.base import logs\n"
        "logs.LOG_BYTES, logs.LOCK_SECONDS = 12_000, 60\n"
        "logs.start_log(pathlib.Path(sys.argv[1]), 'assistants')\n"
        "for number in range(int(sys.argv[3])): logging.getLogger('palazzo').info('<%s %d>', sys.argv[2], number)"
    )

    def write_at_once(lines):
        writers = [subprocess.Popen([sys.executable, "-c", script, tmp_path, name, str(lines)]) for name in "abcd"]
        assert [writer.wait() for writer in writers] == [0] * 4
        return [path.stat().st_size for path in (tmp_path / "logs").glob("*.log*")]

    assert len(write_at_once(140)) == 3
    assert len(set(re.findall(r"<\w \d+>\n", logged(tmp_path)))) == 4 * 140
    sizes = write_at_once(300)
    assert len(sizes) == 3 and max(sizes) <= 12_000


def test_a_log_that_cannot_be_written_stops_nothing(log, tmp_path, capsys):
    write(tmp_path / "logs", "a file in the way")
    log.error("Failed")
    assert capsys.readouterr().err == ""


def test_a_day_of_use_and_failures_leaves_no_words_in_the_logs(palace, cli, model, tmp_path):
    folder = palace.store.folder
    chats = [chatgpt_chat("a", f"Flights to {SECRET}", title=SECRET), {"title": SECRET, "mapping": SECRET}]
    cli("import", write(tmp_path / f"{SECRET}.json", chats))
    assert palace.wait_until_indexed().drawers == 1 and palace.search(SECRET).results
    with pytest.raises(ServiceUnavailable):  # Python's own message quotes the unknown argument.
        palace.service.call("search", request={SECRET: SECRET}, audience="owner")
    with closing(Writer(folder)) as writer:
        assert writer.save(f"Visa for {SECRET}") == ""
        with palace.store.writing() as db:
            db.execute(f"CREATE TRIGGER fail BEFORE INSERT ON drawers BEGIN SELECT RAISE(ABORT, '{SECRET}'); END")
        assert "IntegrityError" in writer.save(f"Hotel in {SECRET}")
    palace.service.stop()
    text = logged(folder)
    assert "TypeError" in text and "IntegrityError" in text and SECRET not in text
