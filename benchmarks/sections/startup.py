"""The whole process on the assignments' examples."""

import tempfile
import venv
from pathlib import Path
from statistics import median

from benchmarks import judge, ours, processes, report
from benchmarks.cases import Case, Failure, Outcome
from benchmarks.report import duration, factor, memory
from benchmarks.settings import Settings


def run(settings: Settings) -> None:
    rounds = 5 if settings.quick else 40
    report.heading("Start-up")
    report.paragraph(
        f"The whole process in a clean venv with cached byte code: medians of {rounds} runs, "
        "the commands taking turns."
    )
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, symlinks=True)
        python = Path(folder, "bin", "python")
        if b"native" not in processes.run([python, "hashi.py", "--version"]).output:
            raise Failure("the clean venv did not get the native back end")
        expected = {("-c", "pass"): ""}
        for kind in ours.MODULES:
            file = f"examples/{kind}_assignment.txt"
            expected[f"{kind}.py", file] = _picture(kind, file)
        runs: dict[tuple[str, str], list[processes.Run]] = {words: [] for words in expected}
        for _ in range(1 + rounds):
            for words, picture in expected.items():
                runs[words].append(done := processes.run([python, *words]))
                if done.output.decode().rstrip() != picture.rstrip():
                    raise Failure(f"python {' '.join(words)} did not print the checked solution")
    cpu = {words: median(done.cpu for done in found[1:]) for words, found in runs.items()}
    wall = {words: median(done.wall for done in found[1:]) for words, found in runs.items()}
    report.table(
        ("command", "CPU time", "ratio", "wall time", "ratio", "memory"),
        (
            (
                f"`python {' '.join(words)}`",
                *(duration(cpu[words]), factor(cpu[words] / cpu["-c", "pass"])),
                *(duration(wall[words]), factor(wall[words] / wall["-c", "pass"])),
                memory(runs[words][-1].megabytes),
            )
            for words in runs
        ),
    )


def _picture(kind: str, file: str) -> str:
    """What the command must print: the solution that the API finds, once it has been judged."""
    case = Case(file, kind, (processes.ROOT / file).read_text())
    answer = ours.MODULES[kind].solve(case.text)
    judge.check(case, Outcome(0, ours.solution_of(answer)), "our solver")
    return str(answer)
