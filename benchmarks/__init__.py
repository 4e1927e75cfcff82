"""Measures the solver beside its peers. Run `python -m benchmarks --help`."""
