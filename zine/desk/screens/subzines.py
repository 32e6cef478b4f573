"""Starting a subzine, and dropping its guest's copy into it."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from flask import Blueprint, render_template, request, url_for
from werkzeug.datastructures import FileStorage

from zine.core.disk import move
from zine.core.problems import Problem
from zine.core.systems import portable_stem
from zine.core.words import listed, name_key
from zine.desk.current import played, zine
from zine.desk.files import digest, write_bytes
from zine.desk.files.saving import ABSENT, one_writer
from zine.desk.forms.fields import as_typed, one_line
from zine.desk.forms.refusing import NONE, Answer, Refusal, submitted
from zine.desk.forms.trying import NOT_SAVED, check_settings, save_settings
from zine.desk.screens.paper import pages
from zine.desk.screens.paper.articles import free_file, stem_for
from zine.issue.building import PDF
from zine.load.folders import child, entries, files_under
from zine.load.forms import load_outline
from zine.load.inbox import HELD
from zine.load.pictures import PICTURE_SUFFIXES, picture_from
from zine.load.post import TEXT_SUFFIXES
from zine.load.raster import BadPicture
from zine.load.stopped import Stopped
from zine.load.subzines import (
    FOLDER,
    SETTINGS,
    SubzineSettings,
    copy_in,
    standing_files,
    subzine_folders,
)

screen = Blueprint("subzines", __name__, url_prefix="/paper/subzines")
KEYS = ("title", "editor", "number", "motto")
COPY_SUFFIXES = (*TEXT_SUFFIXES, ".pdf", *PICTURE_SUFFIXES)


@dataclass(frozen=True, slots=True)
class Shown:
    name: str
    masthead: dict[str, str]  # as the fields of its form
    files: dict[str, bool]  # by the path from its folder: whether each is held
    games: list[str]
    problems: list[Problem]


@screen.get("/")
def index(refusal: Refusal = NONE) -> str:
    return render_template(
        "paper/subzines.html",
        refusal=refusal,
        subzines=[*map(_shown, subzine_folders(zine().issue()))],
        copy_suffixes=",".join(COPY_SUFFIXES),
        logo_suffixes=",".join(PICTURE_SUFFIXES),
        pages=pages.pages_of(zine().build / zine().issue().label / PDF),
    )


@screen.post("/")
def start() -> Answer:
    def save() -> tuple[str, str]:
        title, issue = one_line(request.form, "title"), zine().issue()
        folder = child(issue.folder, FOLDER) / stem_for(title, "subzine")
        if any(each.name.casefold() == folder.name for each in entries(folder.parent)):
            raise Stopped(summary=f"There is a subzine called {folder.name} already.")
        _save_masthead(folder, ABSENT)
        return f"{title} is started. It is printed once it has copy or a game.", url_for(".index")

    return submitted("new", save, index)


@screen.post("/<name>/masthead")
def masthead(name: str) -> Answer:
    def save() -> tuple[str, str]:
        _save_masthead(_folder(name), request.form.get("digest", ""))
        return "The masthead is saved.", url_for(".index")

    return submitted(f"masthead-{name}", save, index)


@screen.post("/<name>/copy")
def add_copy(name: str) -> Answer:
    def save() -> tuple[str, str]:
        folder, files = _folder(name), dict[Path, bytes]()
        with one_writer:
            for upload in filter(None, request.files.getlist("copy")):
                sent, data = _checked(upload, COPY_SUFFIXES)
                path = folder / sent
                if sent.casefold() in (each.name.casefold() for each in (*entries(folder), *files)):
                    path = free_file(folder, path.stem, path.suffix, files)
                files[path] = data
            if not files:
                raise Stopped(summary="Choose a file first.")
            for path, data in files.items():
                write_bytes(path, data, ABSENT)
        return f"Added {', '.join(path.name for path in files)}.", url_for(".index")

    return submitted(f"copy-{name}", save, index)


@screen.post("/<name>/hold")
def hold(name: str) -> Answer:
    """Holds a file back, or prints one that is held."""

    def save() -> tuple[str, str]:
        folder, file = _folder(name), request.form.get("file", "")
        if (is_held := _files(folder).get(file)) is None:
            raise Stopped(summary="That file is no longer there. Look at the list as it is now.")
        path = folder / file
        home = (folder if is_held else child(folder, HELD)) / path.name
        if home.exists():
            raise Stopped(summary=f"{home.parent.name}/ has a {home.name} already. Rename one.")
        move(path, home)
        return f"{path.name} is {'to be printed' if is_held else 'held back'}.", url_for(".index")

    return submitted(f"copy-{name}", save, index)


def _shown(folder: Path) -> Shown:
    path = child(folder, SETTINGS)
    seen, outline = digest(path), load_outline(zine(), path, []) if path.exists() else None
    within = f"{zine().name(folder)}/"
    return Shown(
        folder.name,
        {key: as_typed(outline, key) for key in (*KEYS, "logo")} | {"digest": seen},
        _files(folder),
        [g.name for g in played().games if name_key(g.settings.subzine) == name_key(folder.name)],
        [each for each in played().problems if each.source.file.startswith(within)],
    )


def _files(folder: Path) -> dict[str, bool]:
    paths = (path.relative_to(folder) for path in files_under(copy_in(zine(), folder)))
    return {path.as_posix(): path.parent.name.casefold() == HELD for path in paths}


def _folder(name: str) -> Path:
    for folder in subzine_folders(zine().issue()):
        if folder.name == name:
            return folder
    raise Stopped(summary="That subzine is no longer there. Look at the list as it is now.")


def _save_masthead(folder: Path, seen: str) -> None:
    values = {key: one_line(request.form, key) for key in KEYS}
    if not values["title"]:
        raise Stopped(summary="A subzine needs a title.")
    check_settings(SubzineSettings, values)
    with one_writer:
        logos = {}
        if upload := request.files.get("logo"):
            sent, data = _checked(upload, PICTURE_SUFFIXES)
            values["logo"] = free_file(folder, "logo", Path(sent).suffix, ()).name
            logos = {folder / values["logo"]: data}
        replaced = standing_files(zine(), folder)[1:] if logos else []
        save_settings(zine(), child(folder, SETTINGS), SubzineSettings, values, seen)
        for path, data in logos.items():
            write_bytes(path, data, ABSENT)
        for path in replaced:  # or the old logo would be printed as copy
            move(path, free_file(child(folder, HELD), path.stem, path.suffix, ()))


def _checked(upload: FileStorage, suffixes: tuple[str, ...]) -> tuple[str, bytes]:
    """It keeps its name where it can, since a text may call a picture by it."""
    from zine.load.guest_pdf import BadPdf, read_pdf

    sent, data = PurePosixPath((upload.filename or "").replace("\\", "/")), upload.read()
    if (suffix := sent.suffix.casefold()) not in suffixes:
        kinds = listed(suffixes, "or")
        raise Stopped(summary=f"{sent.name} cannot be used. Choose a {kinds} file. {NOT_SAVED}")
    try:
        if suffix == ".pdf":
            read_pdf(data)
        elif suffix in PICTURE_SUFFIXES:
            picture_from(data, suffix == ".svg")
    except (BadPdf, BadPicture) as fault:
        raise Stopped(summary=f"{sent.name}: {'; '.join(fault.args)}. {NOT_SAVED}") from None
    stem = re.sub(r"^\W+|[^\w .,'()&-]", "", sent.stem)[:80].strip()
    return portable_stem(stem or "copy") + suffix, data
