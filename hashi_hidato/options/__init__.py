"""The options of the tasks, each declared once, as `sat/support/options.py` describes."""
