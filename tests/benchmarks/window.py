"""Frames, waits and memory in the real window. Each line is measured in a new process."""

from tempfile import TemporaryDirectory

from tests.benchmarks.support import FILES, ROOT, duration, in_a_new_process, input_file

HITTERS = ROOT.parent / "shared" / "data" / "textbook" / "Hitters.csv"
SCENES = {
    "seven": "7 rows",
    "boston": "Boston, 13 θ",
    "million": "1,000,000 × 13",
    "noisy": "10,000,000 stochastic steps",
    "compared": "Seven runs compared",
    "surface": "3-D view, Boston",
    "rows": "Row by row, Boston",
}


def frames_report(_arguments):
    yield "95th percentile of a frame", "Playing", "Scrubbing", "Dragging α", "Dragging the start"
    for scene, title in SCENES.items():
        yield title, *map(duration, in_a_new_process("frames", scene))


def dragging_report(_arguments):
    yield "Dragging", "95th percentile of a frame", "Frames a second"
    for rows in (7, 500, 10_000, 100_000):
        point, point_rate, line, line_rate = in_a_new_process("point_and_line", rows)
        yield f"A point, {rows:,} rows", duration(point), f"{point_rate:.0f}"
        yield f"The line, {rows:,} rows", duration(line), f"{line_rate:.0f}"
    for picture in ("contours", "diamond", "surface", "Model view") if HITTERS.exists() else ():
        seconds, rate = in_a_new_process("penalty", picture)
        yield f"The lasso's λ on Hitters, {picture}", duration(seconds), f"{rate:.0f}"


def items_report(_arguments):
    yield "Added to a frame by", "pyqtgraph's item", "A mark"
    for title, seconds in in_a_new_process("items").items():
        yield title, *map(duration, seconds)


def waits_report(arguments):
    yield "In the window", "Takes", "Longest stall"
    for title, recipe in FILES.items():
        everything = recipe in (("clean", 10**6), ("clean", 5000, 1000))
        path = input_file(arguments.inputs, *recipe)
        for work, figures in in_a_new_process("waits", path, int(everything)).items():
            yield f"{title}: {work}", *map(duration, figures)
    with TemporaryDirectory() as nothing_compiled:
        figures = in_a_new_process("first_run", NUMBA_CACHE_DIR=nothing_compiled)
    yield "The very first launch, until descent plays", *map(duration, figures)
    yield "Later launches, until descent plays", *map(duration, in_a_new_process("first_run"))


def modelling_report(_arguments):
    sizes = (10_000, 100_000, 10**6)
    yield "Work", *(f"{rows:,} rows" for rows in sizes)
    yield from _waits_side_by_side([in_a_new_process("modelling", rows) for rows in sizes])


def checking_report(_arguments):
    shapes = ((100, 2), (100_000, 5), (1000, 50))
    yield "Work", *(f"{rows:,} × {features}" for rows, features in shapes)
    yield from _waits_side_by_side([in_a_new_process("checking", *shape) for shape in shapes])


def _waits_side_by_side(columns):
    for work in columns[0]:
        waits = (map(duration, column[work]) for column in columns)
        yield work, *(f"{wait} ({stall})" for wait, stall in waits)


def memory_report(arguments):
    yield (
        "Open and fit",
        "Takes",
        "Numbers",
        "Peak over the app's own",
        "After 200 restarts",
        "Idle CPU",
    )
    for rows in (10**6, 10**7):
        found = in_a_new_process("memory", input_file(arguments.inputs, "clean", rows))
        sizes = (f"{size:,.0f} MB" for size in (rows * 14 * 8 / 1e6, found["peak"], found["later"]))
        yield f"{rows:,} × 14", duration(found["seconds"]), *sizes, f"{found['idle']:.1%}"
