"""The lessons that ship with the app. Each is an ordinary setup file."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from resources import RESOURCES


@dataclass(frozen=True)
class Outline:
    """As much of a lesson as a menu needs, read without the cost of opening it."""

    title: str
    question_keys: tuple[str, ...]
    sentences: tuple[str, ...]  # all that is translated


def question_key(lesson: str, page: str, prompt: str) -> str:
    """What progress is remembered under. It outlasts moving the page or renaming the file."""
    return hashlib.sha256(json.dumps([lesson, page, prompt]).encode()).hexdigest()[:12]


@cache
def outlines() -> dict[Path, Outline]:
    """By file, in order."""
    paths = sorted((RESOURCES / "lessons").glob("*.thetascope"))
    return {path: _outline(path) for path in paths}


def lessons() -> dict[Path, str]:
    """Each file and its title, in order."""
    return {path: outline.title for path, outline in outlines().items()}


def lesson_sentences() -> list[str]:
    return [sentence for outline in outlines().values() for sentence in outline.sentences]


def _outline(path: Path) -> Outline:
    lesson = json.loads(path.read_bytes())
    keys = tuple(
        question_key(lesson["title"], page["title"], page["question"]["prompt"])
        for page in lesson["pages"]
        if page.get("question")
    )
    sentences = [lesson["title"]]
    for page in lesson["pages"]:
        sentences += [page["title"], page["text"]]
        if question := page.get("question"):
            sentences += [question[part] for part in ("prompt", "hint", "explanation")]
            sentences += question.get("choices", ())
    return Outline(lesson["title"], keys, tuple(sentences))
