"""Bad input to the DIMACS readers."""


class DimacsError(ValueError):
    """A formula or a solver's answer that cannot be read. `line` counts from 1."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
