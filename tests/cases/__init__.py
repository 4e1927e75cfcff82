"""Puzzles whose rules nobody named."""

from pathlib import Path

CASES = Path(__file__).parent
PUBLISHED, TYPO, CUT_OFF, NUMBRIX = (
    (CASES / name).read_text()
    for name in ("hashi.published", "hashi.published-typo", "answer.cut-off", "hidato.numbrix")
)
