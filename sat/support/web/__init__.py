"""What every page that we write has in common. Knows no SAT and no puzzles.

CSS and JavaScript stand in modules, so that the `.py` files alone, or a zipapp, can make a page.
"""
