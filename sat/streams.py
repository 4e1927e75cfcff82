"""Chunks of plain bytes from a file, whatever compression or Unicode signature it has."""

import codecs
import zlib
from collections.abc import Iterator
from io import BufferedIOBase, BufferedReader

from sat.errors import DimacsError

CHUNK = 1 << 16


def chunks(file: BufferedReader) -> Iterator[bytes]:
    stream, damage = _decompressed(file)
    try:
        chunk = stream.read(len(codecs.BOM_UTF8) + 1)
        decoder = None
        if chunk[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            decoder = codecs.getincrementaldecoder("utf-16")("replace")
        chunk = chunk.removeprefix(codecs.BOM_UTF8)
        while chunk:
            yield decoder.decode(chunk).encode() if decoder else chunk
            chunk = stream.read1(CHUNK)
    except damage as error:
        raise DimacsError(f"the compressed data is damaged: {error}") from None


def _decompressed(file: BufferedReader) -> tuple[BufferedIOBase, tuple[type[Exception], ...]]:
    """The stream, and the exceptions by which it reports damage."""
    magic = file.peek(6)
    if magic.startswith(b"\x1f\x8b"):
        import gzip

        return gzip.GzipFile(fileobj=file), (EOFError, gzip.BadGzipFile, zlib.error)
    if magic.startswith(b"BZh"):
        import bz2

        return bz2.BZ2File(file), (EOFError, OSError)
    if magic.startswith(b"\xfd7zXZ"):
        import lzma

        return lzma.LZMAFile(file), (EOFError, lzma.LZMAError)
    return file, ()
