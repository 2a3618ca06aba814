"""Naming the project that an agent works on, which is also its wing."""

from pathlib import PureWindowsPath


def project_of_folder(folder: str) -> str | None:
    """The last name in a path of any system. A worktree that an agent made belongs to the project it came from."""
    names = [name for name in PureWindowsPath(folder).parts if not name.endswith(("\\", ":"))]
    for index in range(1, len(names) - 1):
        if names[index : index + 2] == [".claude", "worktrees"]:
            return names[index - 1]
    return names[-1] if names else None
