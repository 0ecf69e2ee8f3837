"""thetascope check"""

import json
import math
import textwrap
from argparse import Namespace
from typing import Any

from engine.base.errors import InputError
from engine.check.checker import check
from engine.check.findings import Finding
from engine.check.report import Report
from engine.commands.arguments import load_setup
from engine.commands.console import sure_to_interrupt, terminal_progress, visible
from engine.descent.plan import make_plan
from engine.problem.bowl import build_bowl

_WIDTH = 88
_MOST_IN_FULL = 3  # findings; the others get one line each


def check_command(arguments: Namespace) -> int:
    with sure_to_interrupt(), terminal_progress() as progress:
        setup = load_setup(arguments, progress)
        request = setup.stage.check
        if not request.has_numbers:
            raise InputError("Give what the code printed: --theta, --cost, --prediction or --log.")
        settings = setup.stage.settings
        plan = make_plan(build_bowl(setup.data.table, settings, progress), settings, progress)
        report = check(plan, request, progress)
    print(json.dumps(_as_json(report), indent=2) if arguments.json else _as_text(report))
    return 0


def _as_json(report: Report) -> dict[str, Any]:
    def described(finding: Finding) -> dict[str, Any]:
        found = finding.found
        return {
            "kinds": finding.kinds,
            "explanation": finding.explanation,
            "fix": finding.fix,
            "mistakes": [mistake.key for mistake in found.mistakes],
            "wrong_code": finding.wrong_code._asdict(),
            "right_code": finding.right_code._asdict(),
            "scaling": found.scaling,
            "alpha": found.alpha,
            "steps": None if found.alpha is None else found.steps,
        }

    first_steps = None
    if report.first_steps is not None:
        rows = report.first_steps.thetas.tolist()
        first_steps = [[value if math.isfinite(value) else None for value in row] for row in rows]
    return {
        "verdict": report.verdict,
        "headline": str(report.headline),
        "findings": list(map(described, report.findings)),
        "suspects": list(map(described, report.suspects)),
        "notes": list(map(str, report.notes)),
        "first_steps": first_steps,
    }


def _as_text(report: Report) -> str:
    paragraphs = [[f"{report.headline}."], _comparison_lines(report)]
    for place, finding in enumerate(report.findings[:_MOST_IN_FULL], 1):
        number = f"{place}. " if len(report.findings) > 1 else ""
        lines = [
            f"{number}{finding.title}.",
            *_wrapped(finding.explanation),
            *_wrapped(finding.fix),
        ]
        if finding.kinds and place == 1:
            lines += _code_lines(finding)
        paragraphs.append(lines)
    others = enumerate(report.findings[_MOST_IN_FULL:], _MOST_IN_FULL + 1)
    paragraphs.append([line for k, each in others for line in _wrapped(f"{k}. {each.explanation}")])
    paragraphs.append([line for note in report.notes for line in _wrapped(str(note))])
    paragraphs.append([line for each in report.suspects for line in _wrapped(f"- {each.summary}")])
    if report.first_steps is not None:
        lines = [f"  {line}" for line in report.first_steps.lines]
        paragraphs.append([*_wrapped(str(report.first_steps.request)), *lines])
    return "\n\n".join("\n".join(map(visible, lines)) for lines in paragraphs if lines)


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, break_on_hyphens=False)


def _comparison_lines(report: Report) -> list[str]:
    rows = [("", "your code", "right code"), *((str(a), b, c) for a, b, c in report.comparisons)]
    names, printed = (max(len(row[k]) for row in rows) for k in (0, 1))
    return [f"  {name:{names}}  {yours:{printed}}  {right}" for name, yours, right in rows]


def _code_lines(finding: Finding) -> list[str]:
    lines = []
    for language, wrong, right in zip(
        ("NumPy", "MATLAB"), finding.wrong_code, finding.right_code, strict=True
    ):
        for label, code in ((f"{language}, wrong:", wrong), (f"{language}, right:", right)):
            lines += ["", f"  {label}", *textwrap.indent(code, "    ").splitlines()]
    return lines
