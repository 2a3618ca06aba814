"""The folders above an agent's transcript, which may name its project."""

from palazzo.importing.readers.input_files import InputFile


def folders_above(file: InputFile) -> tuple[str, ...]:
    return (file.on_disk or file.path).parts[:-1]


def folder_before(file: InputFile, marker: str) -> str | None:
    """The name of the folder that holds the nearest folder called `marker`."""
    folders = folders_above(file)
    return next((folders[index - 1] for index in range(len(folders) - 1, 0, -1) if folders[index] == marker), None)
