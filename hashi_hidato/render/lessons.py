"""What a worksheet tells a pupil about each technique."""

from hashi_hidato.deduction.techniques import Technique

LESSONS = {
    Technique.COUNTING: (
        "Count the bridges that an island's neighbours can still take from it. If that is just "
        "what the island needs, draw them all."
    ),
    Technique.CROSSING: (
        "Bridges never cross, so a bridge that you have drawn may block the way to a neighbour. "
        "Count again without that neighbour."
    ),
    Technique.ONLY_PLACE: (
        "A missing number must be within reach of the written numbers before and after it. If "
        "just one empty cell is, the number goes there."
    ),
    Technique.LINK: (
        "Two cells with a diamond between them hold consecutive numbers. If you know one, and "
        "only one of the two next to it fits the other cell, write it in."
    ),
    Technique.LEFTOVER: (
        "If all of an island's neighbours but one cannot take all its bridges, the rest must go "
        "to that one. Draw those now; more may follow."
    ),
    Technique.ONLY_NUMBER: (
        "Pick an empty cell, and ask which of the missing numbers can reach it. If just one can, "
        "it goes there."
    ),
    Technique.ISOLATION: (
        "All islands must connect, so two 1s are never joined, and two 2s never by a double "
        "bridge. Rule out any bridge that would complete a group and so cut it off, and count "
        "again."
    ),
    Technique.LOOP: (
        "No bridge may join two islands that are connected already, since it would close a loop. "
        "Rule such bridges out, and count again."
    ),
    Technique.DEAD_END: (
        "The path enters and leaves every cell but its two ends. If a cell has only two "
        "neighbours left to do that by, it uses both, and often just one number fits."
    ),
    Technique.SEALING: (
        "Suppose that an island gave one neighbour nothing. If its bridges would then complete "
        "all its other neighbours and cut that group off, the one neighbour gets a bridge."
    ),
    Technique.ONLY_LINK: (
        "Look for two parts of the board with just one place left where a bridge could join them."
        " All islands must connect, so a bridge goes there."
    ),
    Technique.ONLY_ROUTE: (
        "A route is a chain of empty cells that could hold all the numbers between two written "
        "ones. If there are few routes, and all put a number in the same cell, it goes there."
    ),
    Technique.SUBSET: (
        "If two numbers can go only in the same two cells, no other number can have those, and "
        "one of them may be left with a single place. The same holds for three or four numbers."
    ),
    Technique.RIVAL: (
        "Two islands at opposite corners of a rectangle share two neighbours. What one must take "
        "from those is not there for the other, which has to look elsewhere."
    ),
    Technique.BLOCKING: (
        "If a bridge would at once leave an island short or cut a part off, pencil in that it "
        "cannot be. Then count again with that mark."
    ),
    Technique.ONLY_RUN: (
        "A run is the missing numbers between two written ones. If just one run can pass through "
        "a cell, pencil that run in there. It must take the cell, which leaves it fewer ways."
    ),
    Technique.CUT_CELL: (
        "A run is the missing numbers between two written ones. If every way to lay a run uses "
        "some cell, pencil that run in there. The other runs must go round it."
    ),
    Technique.POCKET: (
        "Try each way out of a written number, and follow it for a few cells, minding any pencil "
        "marks. If all but one soon run out of room, the next number takes that one."
    ),
    Technique.WHAT_IF: (
        "Suppose a move, and pencil in what follows from it. If that breaks a rule, the move is "
        "wrong. When every move but one has failed at some place, make that one."
    ),
}
KEY = (
    "With the solutions is each board where its technique is needed. There, a heavy outline marks "
    "what forces the step, a plus what the step writes, and a small box a pencil mark."
)
