"""Press and articles, from the inbox and from an issue's own folders."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from zine.core.blocks import Picture
from zine.core.forms import Filled
from zine.core.problems import Problem, Source, error, unused
from zine.core.words import name_key
from zine.load.alternatives import read_contribution
from zine.load.documents import read_document
from zine.load.enclosures import Draft, drafts_of
from zine.load.folders import Issue, Zine, child, entries, files_under, rank
from zine.load.inbox import HELD, Arrival
from zine.load.pictures import PICTURE_SUFFIXES, read_picture
from zine.load.post import TEXT_SUFFIXES, Post
from zine.load.text import as_unused, read_text
from zine.press.contributions import Contribution, Folder, FrontMatter
from zine.press.pictures import named_in

MAX_CONTRIBUTIONS = 5_000


@dataclass(slots=True)
class _Sent:
    """A file of text, read but not yet understood."""

    path: Path
    folder: Folder
    text: str | None = None
    pictures: dict[str, Picture] = field(default_factory=dict)
    faults: list[Problem] = field(default_factory=list)
    is_held: bool = False


def load_contributions(
    zine: Zine,
    issue: Issue,
    inbox: Sequence[Arrival],
    problems: list[Problem],
    post: Post,
) -> list[Contribution]:
    press = _press(zine, issue, inbox, problems)
    drafts = {path: drafts_of(letter) for path, letter in post.letters.items()}
    press += [path for path in post.letters if drafts[path] and path not in press]
    articles = entries(child(issue.folder, "articles"))
    articles += entries(child(zine.folder, "standing"))
    if not zine.has_room([*articles, *press], MAX_CONTRIBUTIONS, "contributions", problems):
        return []
    found = _load_folder(zine, press, "press", problems, drafts)
    found += _load_folder(zine, articles, "articles", problems)
    for game in entries(child(issue.folder, "games")):
        for story in _load_folder(zine, stories_in(game), "story", problems):
            front = replace(
                story.front, value=story.front.value.model_copy(update={"game": game.name})
            )
            found.append(replace(story, front=front))
    return found


def load_articles(zine: Zine, paths: Sequence[Path], problems: list[Problem]) -> list[Contribution]:
    has_room = zine.has_room(paths, MAX_CONTRIBUTIONS, "contributions", problems)
    return _load_folder(zine, paths, "articles", problems) if has_room else []


def stories_in(game: Path) -> list[Path]:
    """The editor's own account of the turn."""
    stories = (path for path in entries(game) if name_key(path.stem) == "story")
    return [path for path in stories if path.suffix.casefold() in TEXT_SUFFIXES]


def _press(
    zine: Zine, issue: Issue, inbox: Sequence[Arrival], problems: list[Problem]
) -> list[Path]:
    # By the names that they will be kept under, so that a published issue rebuilds the same.
    press = {path: path for path in entries(child(issue.folder, "press"))}
    for arrival in inbox:
        if arrival.copy_of:
            message = f"this is a copy of {zine.name(arrival.copy_of)}, so it is not printed again"
            hint = f"delete it, or to repeat it, move it to {zine.name(issue.folder)}/press/"
            problems.append(unused(zine.source(arrival.path), message, hint))
        else:
            press[arrival.home] = arrival.path
    if issue == zine.open_issue:
        press |= {path: path for path in entries(zine.inbox) if not path.is_file()}
    return [press[home] for home in sorted(press, key=rank)]


def _load_folder(
    zine: Zine,
    paths: Sequence[Path],
    folder: Folder,
    problems: list[Problem],
    drafts: Mapping[Path, list[Draft] | None] | None = None,
) -> list[Contribution]:
    held = set(files_under(path for path in paths if path.name.casefold() == HELD))
    paths = [*(path for path in paths if path.name.casefold() != HELD), *sorted(held)]
    drawings = [path for path in paths if path.suffix.casefold() in PICTURE_SUFFIXES]
    texts = [_read(zine, path, folder, path in held) for path in paths if path not in drawings]

    # A picture goes with its text even if that is not printed, so that it cannot give it away.
    claimed: set[Path] = set()
    found = []
    for sent in texts:
        own = _pictures_of(sent, drawings)
        claimed |= set(own.values())
        if sent.is_held:
            found.append(_held(zine, sent.path, folder))
        elif drafts and (its := drafts.get(sent.path)) is not None:
            found += _from_letter(zine, sent, its, own, problems)
        elif contribution := _understand(zine, sent, own, problems):
            found.append(contribution)
    for path in (path for path in drawings if path not in claimed):
        alone = _Sent(path, folder, text="![](picture)")
        if path in held:
            found.append(_held(zine, path, folder))
        elif contribution := _understand(zine, alone, {"picture": path}, problems):
            found.append(replace(contribution, folder="articles"))
    return found


def _from_letter(
    zine: Zine,
    sent: _Sent,
    drafts: Sequence[Draft],
    drawings: Mapping[str, Path],
    problems: list[Problem],
) -> Iterator[Contribution]:
    """A picture that came with the letter goes with the first thing in it."""
    for place, draft in enumerate(drafts):
        part, faults = replace(sent, text=draft.text, faults=[]), list[Problem]()
        own = {
            name: path
            for name, path in drawings.items()
            if not place or name in named_in(draft.text)
        }
        found = _understand(zine, part, own, faults)
        source = Source(zine.name(sent.path), draft.line)
        problems += [replace(each, source=source) if draft.line else each for each in faults]
        if found and draft.line:
            yield replace(
                found, front=replace(found.front, lines={(): draft.line}), near=draft.near
            )
        elif found:
            yield found


def _read(zine: Zine, path: Path, folder: Folder, is_held: bool) -> _Sent:
    sent, source = _Sent(path, folder, is_held=is_held), zine.source(path)
    if path.is_dir():
        sent.faults.append(error(source, "this is a folder", "move its files out of it"))
    elif path.suffix.casefold() not in TEXT_SUFFIXES:
        hint = "save text as .txt, .md or .docx, and a picture as .png, .jpg or .svg"
        sent.faults.append(error(source, "this kind of file cannot be read", hint))
    elif path.suffix.casefold() != ".docx":
        sent.text = read_text(zine, path, sent.faults)
    elif document := read_document(zine, path, sent.faults):
        sent.text, sent.pictures = document.text, dict(document.pictures)
    return sent


def _pictures_of(sent: _Sent, drawings: Sequence[Path]) -> dict[str, Path]:
    """The pictures that a text names, and any that share its own name."""
    if not drawings:
        return {}
    nearest_last = sorted(drawings, key=lambda path: path.parent == sent.path.parent)
    by_name = {name_key(path.name): path for path in nearest_last}
    names = {
        name: name_key(re.split(r"[/\\]", name.replace("%20", " "))[-1])
        for name in named_in(sent.text or "")
    }
    own = {name: by_name[key] for name, key in names.items() if key in by_name}
    twins = (path for path in drawings if name_key(path.stem) == name_key(sent.path.stem))
    return own | {f"picture{n}": path for n, path in enumerate(twins) if path not in own.values()}


def _held(zine: Zine, path: Path, folder: Folder) -> Contribution:
    return Contribution(
        folder, Filled(FrontMatter.model_validate({"hold": True}), zine.name(path), {}), ""
    )


def _understand(
    zine: Zine, sent: _Sent, drawings: Mapping[str, Path], problems: list[Problem]
) -> Contribution | None:
    file, faults = zine.name(sent.path), sent.faults
    contribution = (
        None if sent.text is None else read_contribution(sent.text, file, sent.folder, faults)
    )
    if contribution and not faults:
        unnamed = [name for name in drawings if name not in named_in(sent.text or "")]
        body = "".join(f"![]({name})\n\n" for name in unnamed) + contribution.body
        if body or contribution.front.value.fen:
            pictures = sent.pictures | _read_pictures(zine, sent, drawings, problems)
            other = contribution.alternative and replace(
                contribution.alternative, pictures=pictures
            )
            is_bare_picture = sent.path in drawings.values()
            if pictures or not is_bare_picture:
                return replace(contribution, body=body, pictures=pictures, alternative=other)
        else:
            faults.append(error(Source(file), "this file has no text", "fill or delete it"))
    problems += as_unused(faults[:10], "the contribution is not printed")
    return None


def _read_pictures(
    zine: Zine, sent: _Sent, drawings: Mapping[str, Path], problems: list[Problem]
) -> dict[str, Picture]:
    faults: list[Problem] = []
    pictures = {name: read_picture(zine, path, faults) for name, path in drawings.items()}
    for number, line in enumerate((sent.text or "").split("\n"), 1):
        for name in (name for name in named_in(line) if name not in (*drawings, *sent.pictures)):
            message = f'there is no picture called "{name[:60]}" beside this file'
            faults.append(
                error(Source(zine.name(sent.path), number), message, "put it in this folder")
            )
    problems += as_unused(faults[:10], "the picture is not printed")
    return {name: picture for name, picture in pictures.items() if picture}
