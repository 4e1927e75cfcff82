"""`-o DIR/`: a file for each puzzle, under a name that no file has yet."""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count
from typing import Any

from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.output import Output
from hashi_hidato.cli.sources import STDIN
from hashi_hidato.render.items import path_and_number
from sat.support import process

LONGEST_STEM = 56  # characters of up to four bytes, within the usual 255 for a name
Stems = Callable[[str], Iterator[str]]  # for a puzzle's name: those to try for its file


class Folder(Output):
    def __init__(self, command: Reporting[Any], path: str, stems: Stems | None = None) -> None:
        super().__init__(command, None)
        try:
            os.makedirs(path, exist_ok=True)
        except FileExistsError:
            raise OSError(0, "this is a file, and not a folder", path) from None
        self.folder, self.stems = path, stems or partial(_stems, command)
        self._tells_of_clashes, self._is_whole = stems is None, True

    def begin(self, name: str, *, is_headed: bool) -> None:
        ending = self.command.file_ending()
        paths = (os.path.join(self.folder, stem + ending) for stem in self.stems(name))
        self._puzzle, self._wanted = name, next(paths)
        free = next(path for path in chain([self._wanted], paths) if not os.path.lexists(path))
        self._paths = chain([free], paths)
        self._open(free)

    def end(self, *, is_result: bool) -> None:
        self._is_whole &= super().finish(int(is_result), int(not is_result))
        self._open(None)

    def finish(self, complete: int, incomplete: int) -> bool:
        return self._is_whole

    def rescue(self) -> str:
        return self.folder

    def _keep(self, complete: int, incomplete: int) -> None:
        target = self.target
        if not (target and target.temporary and self.file.tell()):
            return
        if incomplete:
            if self.command.is_shown_in_part():
                self._show_part(target.temporary)
            return
        used = target.commit_as_new(self._paths)
        if used != self._wanted and self._tells_of_clashes:
            name, wanted, used = map(process.printable, (self._puzzle, self._wanted, used))
            self.note(f"{self.command.program.name}: {name}: {wanted} exists, so this is in {used}")


def _stems(command: Reporting[Any], name: str) -> Iterator[str]:
    """`games/a.txt#2` gets a-002, or else a-002~2 and so on. No part of a path is left in it."""
    path, number = path_and_number(name)
    if path == STDIN or (command.program.is_inline(name) and not os.path.exists(name)):
        path = ""
    stem = re.sub(r"(?<=.)\.[A-Za-z][A-Za-z0-9]*$", "", os.path.basename(path))
    stem = re.sub(r'[\x00-\x1f\\/:*?"<>|]', "_", stem[:LONGEST_STEM]).lstrip(".")
    stem = (stem or command.program.name) + (f"-{number:0>3}" if number else "")
    return chain([stem], (f"{stem}~{n}" for n in count(2)))
