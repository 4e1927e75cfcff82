"""Quick arguments that fix values or refute a board. The engine does not need them."""
