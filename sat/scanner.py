"""Reads DIMACS CNF into a sink, a chunk of bytes at a time."""

from sat.constants import MAX_VARIABLE
from sat.errors import DimacsError
from sat.sink import Sink

# What the scanner is in the middle of.
SPACE, NUMBER, COMMENT, HEADER, TRAILER = 0, 1, 2, 3, 4
LINE_FEED, RETURN, BLANK, MINUS, ZERO, NINE, PERCENT, LETTER_C, LETTER_P = b"\n\r -09%cp"
END_OF_FILE = 26  # Ctrl-Z, which DOS editors left behind
LONGEST_HEADER = 1000
VARIABLES_AT_ONCE = 1 << 18
SHOWING = [b"p", b"show"], [b"ind"]  # the words after `c` that open a list of variables
# Other formats, by the word after `p` or the letter that starts a line.
OTHER_FORMATS = {
    b"wcnf": "weighted CNF (MaxSAT) is",
    b"h": "weighted CNF (MaxSAT) is",
    b"cnf+": "CNF+, with cardinality constraints, is",
    b"inccnf": "incremental CNF is",
    b"sat": "the 'p sat' format is",
    b"xnf": "XOR clauses are",
    b"x": "XOR clauses are",
}


class Scanner:
    """A state machine, so that a token, a clause or a comment may span chunks."""

    def __init__(self, sink: Sink, reads_shown: bool = False) -> None:
        self.sink, self.reads_shown = sink, reads_shown
        self.shown: list[int] | None = None  # the variables of any `c p show` and `c ind` lines
        self.comment_text = bytearray()
        self.state = SPACE
        self.line = 1
        self.previous = 0
        self.number = self.digits = 0
        self.negative = False
        self.clause_line = 0  # where the unfinished clause began, or 0
        self.end_line = 0  # where a % or Ctrl-Z ended the formula, or 0
        self.has_last_zero = False
        self.header_text = bytearray()
        self.declared: tuple[int, int] | None = None

    def feed(self, chunk: bytes) -> None:
        for byte in chunk:
            ends_line = byte in (LINE_FEED, RETURN)
            if self.state <= NUMBER:
                if ZERO <= byte <= NINE:
                    self._digit(byte - ZERO)
                elif byte == BLANK or 9 <= byte <= RETURN:
                    if self.state == NUMBER:
                        self._end_number()
                else:
                    self._begin_token(byte)
            elif self.state == HEADER:
                self._header_byte(byte, ends_line)
            elif self.state == TRAILER:
                self._trailer_byte(byte)
            elif ends_line:
                if self.reads_shown:
                    self._end_comment()
                self.state = TRAILER if self.end_line else SPACE
            elif self.reads_shown:
                self.comment_text.append(byte)
            if ends_line and not (byte == LINE_FEED and self.previous == RETURN):
                self.line += 1
            self.previous = byte

    def finish(self) -> list[str]:
        """The input has ended. Returns warnings."""
        self.feed(b"\n")
        if self.clause_line and not self.sink.clause_count:
            raise DimacsError("no line ends in 0, as every clause must", self.clause_line)
        if self.clause_line:
            raise DimacsError("the last clause has no closing 0", self.clause_line)
        self._provide(max(self.shown or [0]))
        if self.declared is None:
            if not self.sink.clause_count:
                raise DimacsError("there is neither a 'p cnf' header nor a clause", 1)
            return ["there is no 'p cnf' header"]
        variables, clauses = self.declared
        warnings = []
        if self.sink.variable_count > variables:
            used = self.sink.variable_count
            warnings.append(f"the header declares {variables} variables, but {used} are used")
        if self.sink.clause_count != clauses:
            found = self.sink.clause_count
            warnings.append(f"the header declares {clauses} clauses, but there are {found}")
        return warnings

    def _digit(self, digit: int) -> None:
        self.state = NUMBER
        self.digits = 1
        self.number = 10 * self.number + digit
        if self.number > MAX_VARIABLE:
            raise DimacsError(f"a variable is above the limit of {MAX_VARIABLE:,}", self.line)

    def _end_number(self) -> None:
        if self.negative and not self.number:
            token = "-0" if self.digits else "-"
            raise DimacsError(f"'{token}' is not a literal", self.line)
        if self.number:
            if self.number > self.sink.variable_count:
                self._provide(self.number)
            self.sink.add(-self.number if self.negative else self.number)
            self.clause_line = self.clause_line or self.line
        else:
            self.sink.end_clause()
            self.clause_line = 0
        self.state = SPACE
        self.number = self.digits = 0
        self.negative = False

    def _begin_token(self, byte: int) -> None:
        if self.state == SPACE and byte == MINUS:
            self.state = NUMBER
            self.negative = True
        elif self.state == SPACE and byte | 32 == LETTER_C:
            self.state = COMMENT
        elif self.state == SPACE and byte | 32 == LETTER_P:
            self.state = HEADER
        elif self.state == SPACE and byte in (PERCENT, END_OF_FILE):
            self.state = TRAILER
            self.end_line = self.line
        else:
            if self.previous in (0, LINE_FEED, RETURN):
                self._refuse_other_format(bytes([byte]))
            stray = repr(chr(byte)) if BLANK < byte < 127 else f"byte 0x{byte:02x}"
            raise DimacsError(f"expected a literal or a comment, but found {stray}", self.line)

    def _trailer_byte(self, byte: int) -> None:
        """SATLIB's files end in `%` and `0`. Any more could be clauses, which must not be lost."""
        if byte | 32 == LETTER_C or (byte > NINE and self.line == self.end_line):
            self.state = COMMENT
        elif byte == ZERO and not self.has_last_zero:
            self.has_last_zero = True
        elif byte > BLANK and byte != PERCENT:
            cause = f"this marks the end of the formula, but line {self.line} goes on with it"
            raise DimacsError(f"{cause}; a comment starts with 'c'", self.end_line)

    def _refuse_other_format(self, word: bytes) -> None:
        if word in OTHER_FORMATS:
            raise DimacsError(f"{OTHER_FORMATS[word]} not read, only plain CNF", self.line)

    def _header_byte(self, byte: int, ends_line: bool) -> None:
        if not ends_line and len(self.header_text) < LONGEST_HEADER:
            self.header_text.append(byte)
        else:
            self._end_header(bytes(self.header_text).lower().split())
            self.state = SPACE

    def _end_header(self, words: list[bytes]) -> None:
        if self.declared is not None or self.sink.clause_count or self.clause_line:
            raise DimacsError("a header must come once, before the clauses", self.line)
        self._refuse_other_format(b"".join(words[:1]))
        if len(words) != 3 or words[0] != b"cnf" or not (words[1] + words[2]).isdigit():
            raise DimacsError("the header must be 'p cnf VARIABLES CLAUSES'", self.line)
        if int(words[1]) > MAX_VARIABLE:
            raise DimacsError(f"the limit is {MAX_VARIABLE:,} variables", self.line)
        self.declared = int(words[1]), int(words[2])
        self._provide(int(words[1]))

    def _provide(self, highest: int) -> None:
        """Millions of variables take seconds to make, so the sink gets to poll in between."""
        while highest - self.sink.variable_count > VARIABLES_AT_ONCE:
            self.sink.new_variables(VARIABLES_AT_ONCE, None)
            if self.sink.poll is not None:
                self.sink.poll()
        if highest > self.sink.variable_count:
            self.sink.new_variables(highest - self.sink.variable_count, None)

    def _end_comment(self) -> None:
        words = bytes(self.comment_text).split()
        self.comment_text.clear()
        for opening in SHOWING:
            if words[: len(opening)] == opening:
                self._show(words[len(opening) :])

    def _show(self, words: list[bytes]) -> None:
        if words[len(words) - 1 :] != [b"0"]:
            raise DimacsError("the list of variables to count over has no closing 0", self.line)
        self.shown = self.shown or []
        for word in words[: len(words) - 1]:
            if not (word.isdigit() and len(word) < 10 and 0 < int(word) <= MAX_VARIABLE):
                shown = word[:20].decode(errors="replace")
                cause = f"{shown!r} is not a variable from 1 to {MAX_VARIABLE:,}, to count over"
                raise DimacsError(cause, self.line)
            self.shown.append(int(word))
