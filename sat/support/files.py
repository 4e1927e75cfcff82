"""An output file is replaced whole, or not at all."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TextIO


def names_folder(path: str) -> bool:
    return path.endswith((os.sep, "/"))


def is_same(path: str | None, other: str | None) -> bool:
    return bool(path and other and os.path.realpath(path) == os.path.realpath(other))


def refuse_to_overwrite(path: str, inputs: Sequence[str]) -> None:
    for name in inputs:
        try:
            same = os.path.samestat(os.stat(path), os.fstat(0) if name == "-" else os.stat(name))
        except (OSError, ValueError):
            continue
        if same and os.path.isfile(path):
            raise OSError(0, "this is also an input, so it will not be overwritten", path)


class Replacement:
    """A file that takes the place of `path` only when `commit` is called."""

    def __init__(self, path: str) -> None:
        self.path = os.path.realpath(path)
        self.temporary: str | None = None
        if os.path.exists(path) and (not os.path.isfile(path) or path.startswith("/dev/")):
            self.file: TextIO = open(path, "a", encoding="utf-8")  # noqa: SIM115 - a device or pipe
            return
        if names_folder(path) or (os.path.exists(path) and not os.access(path, os.W_OK)):
            raise OSError(0, "this cannot be written as a file", path)
        temporary = os.path.join(os.path.dirname(self.path), f".{os.urandom(6).hex()}.part")
        try:
            self.file = open(temporary, "x", encoding="utf-8", newline="\n")  # noqa: SIM115
        except OSError as error:
            raise OSError(error.errno, error.strerror, path) from None
        self.temporary = temporary

    def __enter__(self) -> "Replacement":
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self.file.close()
        if self.temporary:
            os.unlink(self.temporary)

    def commit(self) -> None:
        self.file.close()
        if self.temporary:
            with suppress(FileNotFoundError):
                os.chmod(self.temporary, os.stat(self.path).st_mode)
            os.replace(self.temporary, self.path)
            self.temporary = None

    def commit_as_new(self, paths: Iterator[str]) -> str:
        """Under the first of these endless names that is free, even if others take them too."""
        while True:
            with suppress(FileExistsError):
                open(path := next(paths), "xb").close()
                self.path = path
                self.commit()
                return path
