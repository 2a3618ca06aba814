"""Naming the project that an agent worked on, which becomes the wing."""

from pathlib import PureWindowsPath

from palazzo.importing.readers.input_files import InputFile


def project_of_folder(folder: str) -> str | None:
    """The last name in a path of any system. A worktree that an agent made belongs to the project it came from."""
    names = [name for name in PureWindowsPath(folder).parts if not name.endswith(("\\", ":"))]
    for index in range(1, len(names) - 1):
        if names[index : index + 2] == [".claude", "worktrees"]:
            return names[index - 1]
    return names[-1] if names else None


def folders_above(file: InputFile) -> tuple[str, ...]:
    return (file.on_disk or file.path).parts[:-1]


def folder_before(file: InputFile, marker: str) -> str | None:
    """The name of the folder that holds the nearest folder called `marker`."""
    folders = folders_above(file)
    return next((folders[index - 1] for index in range(len(folders) - 1, 0, -1) if folders[index] == marker), None)
