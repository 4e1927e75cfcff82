"""`*.txt` where the shell has left it as it is, as on Windows."""

from glob import glob


def matches(pattern: str) -> list[str]:
    return sorted(glob(pattern.replace("[", "[[]"))) or [pattern]
