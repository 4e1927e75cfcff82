"""The puzzles and the screen that the tests of the page share."""

# 1-4=3     8  9 10 11
#   | |     6  7 13 12
# 1-2 |     3  5 14 16
#     |     4  2  1 15
# 1---2
HASHI = "# hashi: --rules classic\n1.4.3\n.....\n1.2..\n.....\n1...2"
HIDATO = "4 4\n-- -- -- --\n--  7 -- 12\n--  5 -- 16\n 4 --  1 --"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
