"""`python -m resources.translations` collects new sentences in the .ts files and compiles them."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.setups.lessons import lesson_sentences
from resources import RESOURCES

TOOLS = Path(sys.executable).parent


def update(catalogue: Path) -> None:
    sources = [
        p for name in ("engine", "gui") for p in sorted(RESOURCES.parent.glob(f"{name}/**/*.py"))
    ]
    with TemporaryDirectory() as scratch:
        lessons = Path(scratch) / "lessons.py"  # Qt's tool reads only source code
        calls = (f"tr({json.dumps(each, ensure_ascii=False)})\n" for each in lesson_sentences())
        lessons.write_text("".join(calls), "utf-8")
        options = ["-tr-function-alias", "tr+=Phrase", "-locations", "none", "-no-obsolete"]
        command = [TOOLS / "pyside6-lupdate", *options, *sources, lessons, "-ts", catalogue]
        subprocess.run(list(map(str, command)), check=True)
    subprocess.run([TOOLS / "pyside6-lrelease", "-nounfinished", catalogue], check=True)


if __name__ == "__main__":
    for catalogue in (RESOURCES / "translations").glob("*.ts"):
        update(catalogue)
