"""A search as one stream of events (`events.py`), and the forms in which people read it."""
