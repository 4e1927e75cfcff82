"""One picture of the comparison with CP-SAT and of growth."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from benchmarks.sections.growth import Point
from benchmarks.sections.peer import Pair

COLOURS = ("#0072b2", "#56b4e9", "#009e73", "#000000", "#d55e00", "#cc79a7")  # Okabe and Ito
MARKERS = "sDo^vP"
TIME = FuncFormatter(lambda s, _: f"{s:g} s" if s >= 1 else f"{s * 1000:g} ms")


def draw(path: Path, pairs: Sequence[Pair], curves: Mapping[str, Sequence[Point]]) -> None:
    """A panel for each of the two that has data. The ending of `path` chooses the format."""
    panels = bool(pairs) + bool(curves)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}):
        figure = Figure(figsize=(4.8 * panels, 4.2), layout="constrained")
        all_axes = [figure.add_subplot(1, panels, k + 1) for k in range(panels)]
        for axes in all_axes:
            axes.set(xscale="log", yscale="log")
            axes.yaxis.set_major_formatter(TIME)
            axes.xaxis.set_minor_formatter(NullFormatter())
            axes.yaxis.set_minor_formatter(NullFormatter())
            axes.spines[["top", "right"]].set_visible(False)
        if pairs:
            _peer(all_axes[0], pairs)
        if curves:
            _growth(all_axes[-1], curves)
        figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)


def _peer(axes: Axes, pairs: Sequence[Pair]) -> None:
    # The corpus's families come first, so their look-alikes are drawn only without it.
    families = list(dict.fromkeys(pair.family for pair in pairs))
    for family, colour, marker in zip(families, COLOURS, MARKERS, strict=False):
        theirs, ours = zip(*((p.theirs, p.ours) for p in pairs if p.family == family), strict=True)
        axes.plot(theirs, ours, marker, color=colour, label=family, ms=3.5, mew=0, alpha=0.75)
    left, right = axes.get_xlim()
    bottom, top = axes.get_ylim()
    top *= 4  # room for the legend
    for ratio in (1, 10, 100):
        end = min(right, top * ratio)
        axes.plot((left, end), (left / ratio, end / ratio), color="0.7", lw=0.7, zorder=0)
        if end > left and end / ratio > bottom:
            label = f"{ratio}×"
            axes.annotate(label, (end, end / ratio), (2, 2), textcoords="offset points")
    axes.set(xlim=(left, right), ylim=(bottom, top), xlabel="CP-SAT, one worker", ylabel="ours")
    axes.xaxis.set_major_formatter(TIME)
    axes.set_title("CPU time for each puzzle, with lines of equal speed-up", pad=16)
    axes.legend(loc="upper left", fontsize=8, markerscale=1.5, edgecolor="none", framealpha=0.9)


def _growth(axes: Axes, curves: Mapping[str, Sequence[Point]]) -> None:
    for (method, points), colour, marker in zip(
        curves.items(), COLOURS[::2], MARKERS, strict=False
    ):
        islands = [point.islands for point in points]
        axes.plot(
            islands,
            [p.total for p in points],
            f"{marker}-",
            color=colour,
            label=method.replace("`", ""),
        )
    smallest = min(points[0].total for points in curves.values())
    linear = [smallest * count / islands[0] for count in islands]
    axes.plot(islands, linear, "--", color="0.6", lw=0.8, label="linear growth", zorder=0)
    axes.set_xticks(islands, [f"{count:,.0f}" for count in islands])
    axes.set_xticks([], minor=True)
    axes.set(xlabel="islands", ylabel="median CPU time")
    axes.set_title("Growth on scattered Hashi", pad=16)
    axes.legend(loc="upper left", fontsize=8, frameon=False)
