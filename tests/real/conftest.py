"""These tests start real servers, so they run only when named, as `.ci/real` does."""

from pathlib import Path


def pytest_ignore_collect(config):
    named = (Path(argument.partition("::")[0]).resolve() for argument in config.args)
    return None if any(path.is_relative_to(Path(__file__).resolve().parent) for path in named) else True
