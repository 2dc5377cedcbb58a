"""What a matter's name on the command line means: a folder, or one of the default matters."""

from pathlib import Path

from playbook_legal.files import bundled
from playbook_legal.matter.package import Matter, load_matter

DEFAULT_ROOT = Path("matters")


def locate(path: Path | None) -> Path:
    """A path under ``matters`` means the bundled one where the current folder has none."""
    path = path or DEFAULT_ROOT
    if path.is_relative_to(DEFAULT_ROOT) and not DEFAULT_ROOT.is_dir():
        bundled_path = bundled("matters") / path.relative_to(DEFAULT_ROOT)
        return bundled_path if bundled_path.exists() else path
    return path


def matter_folder(name: Path) -> Path:
    """That folder, or else the default matter of that name."""
    if not name.exists():
        for root in (DEFAULT_ROOT, DEFAULT_ROOT / "tables"):
            if (by_name := locate(root / name)).is_dir():
                return by_name
    return locate(name)


def open_matter(name: Path) -> Matter:
    return load_matter(matter_folder(name))
