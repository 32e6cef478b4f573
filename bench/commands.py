"""The quick commands, on the sample zine."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from bench.measure import ZINE, Figure, in_turns, run

CHECKOUT = Path(__file__).parents[1]
SAMPLE = ("issues", "press", "standing", "zine.yaml", "fillers.txt", "demonstration-secret")


def figures(scratch: Path, rounds: int) -> Iterator[Figure]:
    (sample := scratch / "sample").mkdir()
    for name in SAMPLE:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(
            CHECKOUT / name, sample / name
        )
    limits = {"--help": 0.2, "check": 0.6, "adjudicate": 0.6}
    costs = in_turns([partial(run, ZINE, "-C", sample, each) for each in limits], 3 * rounds)
    for (command, limit), cost in zip(limits.items(), costs, strict=True):
        yield Figure(f"zine {command}, seconds", cost.seconds, most=limit)
    for when in ("from nothing", "unchanged"):
        yield Figure(f"the sample {when}, seconds", run(ZINE, "-C", sample, "issue").seconds)
    paper = max(sample.glob("build/0*/issue.pdf"))
    yield Figure("the sample's PDF, MB", paper.stat().st_size / 1e6, most=2)
