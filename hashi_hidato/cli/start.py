"""Where the commands begin. Importing makes no garbage, so the collector waits until it is done."""

import gc


def hashi() -> int:
    gc.disable()
    from hashi_hidato.cli.hashi import PROGRAM
    from hashi_hidato.cli.main import run

    return run(PROGRAM)


def hidato() -> int:
    gc.disable()
    from hashi_hidato.cli.hidato import PROGRAM
    from hashi_hidato.cli.main import run

    return run(PROGRAM)
