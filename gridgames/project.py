"""Where the project's own files are, in a clone or in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def shipped(name: str) -> Path:
    """A file or folder of the clone's root, of which the wheel carries a copy."""
    packaged = _PACKAGE / "shipped" / name
    return packaged if packaged.exists() else _PACKAGE.parent / name


def clone() -> Path:
    """The clone that this code is in or, for an installed copy, the one that it is run in."""
    here = Path().absolute()
    folders = _PACKAGE.parent, here, *here.parents
    return next((each for each in folders if (each / "lambda" / "skillkit").is_dir()), folders[0])
