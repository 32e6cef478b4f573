"""Serves the desk on this computer only, and rebuilds the paper whenever a file is saved."""

import logging
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread

from waitress.server import create_server
from watchfiles import Change, watch

from zine.desk.app import LARGEST_REQUEST, make_app
from zine.desk.builder import Builder, Task
from zine.desk.guard import LOOPBACK
from zine.desk.inputs import is_input
from zine.desk.jobs import Result
from zine.desk.state import Desk
from zine.load.stopped import Stopped

QUIET = 25  # milliseconds without a change, after which a save is taken to be complete


def serve_desk(
    folder: Path,
    port: int,
    announce: Callable[[str], None],
    build: Task,
    report: Callable[[Result], None],
) -> None:
    """`announce` is given the desk's address, with its token, as soon as it answers, and
    `report` the result of each build."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError:
        raise Stopped(
            summary=f"Port {port} is not free. Is the desk open already? If not, try --port 0."
        ) from None
    port = listener.getsockname()[1]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is no news
    with closing(Builder(folder)) as builder, suppress(KeyboardInterrupt):
        desk = Desk(folder, builder)
        server = create_server(
            make_app(desk, port), sockets=[listener], max_request_body_size=LARGEST_REQUEST
        )
        Thread(target=server.run, daemon=True).start()
        announce(f"http://{LOOPBACK}:{port}/?token={desk.token}")
        _keep_built(desk, builder, build, report)


def _keep_built(
    desk: Desk, builder: Builder, build: Task, report: Callable[[Result], None]
) -> None:
    def matters(_: Change, path: str) -> bool:
        parts = Path(path).relative_to(desk.folder).parts
        return bool(parts) and is_input(parts[0]) and not parts[-1].startswith(".")

    desk.rebuild()  # it waits until the watch has begun, so that no save is missed
    for changes in watch(
        desk.folder, watch_filter=matters, step=QUIET, rust_timeout=200, yield_on_timeout=True
    ):
        if (changes or desk.wants_build.is_set()) and desk.has_zine:
            desk.is_building = True
            desk.wants_build.clear()
            desk.last_build = builder.run(build)
            report(desk.last_build)
            desk.is_building = False
            desk.builds += 1
