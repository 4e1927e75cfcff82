"""Chunks of UTF-8 from a file, whatever compression and encoding it has."""

import codecs
import json
import zlib
from collections.abc import Iterator
from importlib import import_module
from io import BufferedReader
from itertools import chain

from sat.errors import DimacsError

CHUNK = 1 << 16
# By their first bytes. Each is imported only if it is needed, as a Python may be built without it.
DECOMPRESSORS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}


def chunks(file: BufferedReader) -> Iterator[bytes]:
    stream = file
    damage: tuple[type[Exception], ...] = (UnicodeError,)
    for magic, name in DECOMPRESSORS.items():
        if file.peek(6).startswith(magic):
            module = import_module(name)
            stream = module.open(file)
            damage += (EOFError, OSError, getattr(module, "LZMAError", zlib.error))
    try:
        start = stream.read(4)
        data = chain([start], iter(lambda: stream.read1(CHUNK), b""))
        for text in codecs.iterdecode(data, json.detect_encoding(start), "surrogateescape"):
            yield text.encode("utf-8", "surrogateescape")
    except damage as error:
        raise DimacsError(f"the data is damaged: {error}") from None
