"""How a command gives up."""

from zine.core.problems import Problem


class Stopped(Exception):
    """The command cannot go on, and these problems say why."""

    def __init__(self, *problems: Problem, summary: str = "") -> None:
        super().__init__(*problems)
        self.problems = problems
        self.summary = summary
