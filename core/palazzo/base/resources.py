"""Where the files that ship with Palazzo are: the manual, messages, icons and translations."""

from pathlib import Path


def resources_folder() -> Path:
    """The `resources` folder of a checkout, or its copy beside the installed package."""
    package = Path(__file__).resolve().parents[1]
    in_checkout = package.parents[1] / "resources"
    return (
        in_checkout if package.parent.name == "core" and in_checkout.is_dir() else package.parent / "palazzo_resources"
    )
