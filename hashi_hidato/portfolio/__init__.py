"""The default method: the SAT pipeline goes first, and takes turns with accelerators if it stalls.

Local search can only find a solution, and a pre-check can only refute. Without either, the
pipeline would still come to every verdict.
"""
