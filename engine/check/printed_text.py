"""Finds θ and J in what NumPy, pandas, MATLAB, Octave, R or a print statement wrote."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.check.figures import NUMBER, Figure, figure, is_number
from engine.check.log_file import Role, column_role

END = -1  # in place of a step number: at the end of the run
UNSAID = -2  # at its start or its end

# Text that holds digits but no result.
_CLUTTER = re.compile(
    r"""dtype\s*[=:]\s*[\w.]+ | shape\s*=\s*\([\d,\s]*\) | (?:np\.)?(?:float|int)(?:16|32|64)
    | columns?\ \d+(?:\ (?:through|to|and)\ \d+)?:? | \b\d+\s?[×x]\s?\d+\b | name:\ \w+
    | ^[ \t]*\[\d+,?\](?=[ \t]+[-\d]) | \[,\d+\] | ^(?:in|out)\ ?\[\d+\]: | ^octave:\d+>
    | (?<=[a-zθ])_?(?:\[\d+\](?:\[\d+\])?|\(\d+(?:,\s?\d+)?\))(?=\s*[=:])""",
    re.VERBOSE | re.MULTILINE,
)
_REWRITES = [
    # An equation of one x, in either order.
    (rf"=\s*({NUMBER})\s*\*?\s*x\s*([-+])\s*({NUMBER})[ \t]*(?=\n|$)", r"= w: \1 b: \2\3"),
    (rf"=\s*({NUMBER})\s*([-+])\s*({NUMBER})\s*\*?\s*x\b", r"= b: \1 w: \2\3"),
    (r"\+-", "-"),
    (r"\bw, ?b\b([^\n\d:=]*[:=].*?)(\S+)[ \t]*(?=\n|$)", r"w\1 b: \2"),
    # The course tries the cost at a θ of its own, which is no part of the run.
    (r"with theta = \[[^\]]*[1-9][^\]]*\]\s*cost.*", ""),
    # NumPy leaves out the middle of a long array, so the steps of its end are unknown.
    (r"(?<=[\d.\],])\s+\.\.\.[\s,][-+\d.e\s,\[\]]*", "\n"),
]
_TOKEN = re.compile(
    rf"(?P<factor>1\.0+e[-+]\d+)[ \t]*\*|(?P<number>{NUMBER})"
    r"|(?P<word>[a-zα-ω_][a-zα-ω_\d]*|[一-鿿]+)"
)
# What the numbers after these words are. The first that is found in the words applies.
_LABELS: dict[str, Role | None] = {
    r"expect|should|predict|alpha|α|rate|\blr\b|\bdj|grad(?!ient descent)|\b(mu|sigma|mean|std)$"
    r"|initial (theta|θ|w|b)|\btime|预测|学习率|梯度(?!下降)": None,
    r"cost|loss|\bj(\b|_)|\bmse|\berror|代价|损失": "cost",
    r"\bb w\b|theta|θ|param|参数": "theta",
    r"\biter|\bstep|\bepoch|^i$|迭代|第": "step",
    r"\b(final_)?(b|bias|intercept)(\b|_)|截距": "bias",
    r"\b(final_)?(w\d*|weights?|slope|coef\w*)(\b|_)|^m$|斜率|权重": "weight",
}
_Part = tuple[Role | None, list[list[Figure]], bool]


@dataclass
class Found:
    """Each with its step, END or UNSAID."""

    thetas: list[tuple[int, list[Figure]]] = field(default_factory=list)
    costs: list[tuple[int, Figure]] = field(default_factory=list)


def read_output(text: str, size: int, rows: int) -> Found:
    """From a θ alone to all that a program printed, for a model of `size` parameters."""
    text = _tidied(text)
    if table := _table_with_header(text):
        return table
    # Commas part the numbers, unless only thousands marks or decimal commas give a whole θ.
    spellings = [text, _without_thousands_marks(text), _with_decimal_points(text)]
    readings = [_read_labelled(spelling, size, rows) for spelling in dict.fromkeys(spellings)]
    for wanted in ({size}, {size - 1}):
        for found in readings:
            if {len(theta) for _, theta in found.thetas} in (wanted, set()):
                return found
    return readings[0]


def read_log_text(text: str, size: int) -> Found:
    """A table of step, J and θ or of some of them, or lines that name their numbers."""
    text = _tidied(text)
    if table := _table_with_header(text):
        return table
    lines = _rows_of_numbers(text)
    if not lines or re.search(r"[=:]", text):
        return _read_labelled(text, size, 0)
    if len(lines) == 1 or len({len(line) for line in lines}) > 1:  # one array, perhaps wrapped
        lines = [[each] for line in lines for each in line]
    return _table_without_header(lines, size)


def read_single(text: str) -> Figure | None:
    """The one number in a text such as "$293,081.46" or "J = 32.07"."""
    text = _with_decimal_points(_without_thousands_marks(_tidied(text)))
    numbers = [each for line in _rows_of_numbers(text) for each in line]
    return numbers[0] if len(numbers) == 1 else None


def mentions_prediction(text: str) -> bool:
    """Its inputs cannot be told from the text, so it is checked only from its own boxes."""
    return re.search(r"(predict|预测)[^\n\d]*\d", text, re.IGNORECASE) is not None


def _tidied(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text.replace("×", "x")).lower()
    plain = re.sub("[−–]", "-", plain.replace("\r", "\n").lstrip("\ufeff"))
    for pattern, replacement in _REWRITES:
        plain = re.sub(pattern, replacement, plain)
    return _CLUTTER.sub(" ", plain)


def _without_thousands_marks(text: str) -> str:
    grouped = r"(?<![\d.])[1-9]\d{0,2}(?:,\d{3})+(?!\d)"
    return re.sub(grouped, lambda found: found[0].replace(",", ""), text)


def _with_decimal_points(text: str) -> str:
    return re.sub(r"(?<![\d,.])(\d+),(\d+)(?![,.]?\d)", r"\1.\2", text)


def _rows_of_numbers(text: str) -> list[list[Figure]]:
    """The numbers of each line that has some, under any common scale factor above them."""
    rows, factor = [], None
    for line in text.splitlines():
        row = []
        for token in _TOKEN.finditer(line):
            if token["factor"]:
                factor = figure(token["factor"])
            elif token["number"]:
                number = figure(token["number"])
                row.append(number.times(factor) if factor else number)
        if row:
            rows.append(row)
    return rows


def _read_labelled(text: str, size: int, rows: int) -> Found:
    found = Found()
    step: int | None = None
    for role, numbers, starts_line in _with_bare_thetas(_labelled_parts(text), size):
        flat = [each for line in numbers for each in line]
        if role == "step":
            step = _step_number(flat[0])
        elif role == "cost" and len(flat) > 2:
            found.costs += enumerate(flat)
        elif role == "cost":
            found.costs.append((UNSAID if step is None else step, flat[0]))
        elif role == "theta" and len(flat) > size and len(numbers) > 1:
            table = _matrix(numbers, size, rows)
            found.thetas += table.thetas
            found.costs += table.costs
        elif role is not None:
            if starts_line and found.thetas and found.thetas[-1][0] == step:
                is_another = len(found.thetas[-1][1]) >= size
                step = None if is_another else step  # the result, printed after the log
            elif (
                starts_line
                and not found.thetas
                and len({at for at, _ in found.costs} - {UNSAID}) > 1
            ):
                step = None  # the log's earlier steps had no θ, so this is the result too
            _add_to_theta(found, END if step is None else step, flat, size, role == "bias")
    final = [entry for entry in found.thetas if entry[0] == END]
    found.thetas = [entry for entry in found.thetas if entry[0] != END] + final[-1:]
    return found


def _with_bare_thetas(parts: list[_Part], size: int) -> Iterator[_Part]:
    """A θ printed without a name runs on from the cost above it."""
    is_log = any(role == "step" for role, _, _ in parts)
    for role, (first, *rest), starts_line in parts:
        has_theta = len(first) == 1 and sum(map(len, rest)) == size
        if role == "cost" and has_theta and (is_log or len(rest) < size):
            yield role, [first], starts_line
            yield "theta", rest, True
        else:
            yield role, [first, *rest], starts_line


def _labelled_parts(text: str) -> list[_Part]:
    """Each run of numbers, by line: what its words call it, and whether they begin a line."""
    parts: list[_Part] = []
    words: list[str] = []
    begin = end = 0

    def close() -> None:
        if numbers := _rows_of_numbers(text[begin:end]):
            parts.append((role, numbers, starts_line))

    role: Role | None = "theta"
    starts_line = True
    for token in _TOKEN.finditer(text):
        on_new_line = "\n" in text[end : token.start()]
        if token["word"]:
            if not words:
                close()
                starts_line = on_new_line or not parts
            elif on_new_line:
                words, starts_line = [], True
            words.append(token["word"])
            begin = token.end()
        elif words:
            if parts and parts[-1][0] == "step" and parts[-1][2] and starts_line:
                pass  # a step on a line of its own heads what follows
            elif starts_line and re.search(r"found|final|result|最终", " ".join(words)):
                parts.append(("step", [[figure(str(END))]], False))
            role, words = _role(" ".join(words), starts_line), []
        end = token.end()
    close()
    return parts


def _role(words: str, starts_line: bool) -> Role | None:
    for pattern, role in _LABELS.items():
        if re.search(pattern, words):
            return role
    # An array under any name is taken for θ, but not a number within a sentence.
    return "theta" if (starts_line and len(words.split()) == 1) or "array" in words else None


def _step_number(number: Figure) -> int | None:
    return int(number.value) if number.value.is_integer() and 0 <= number.value < 1e12 else None


def _add_to_theta(found: Found, step: int, part: list[Figure], size: int, first: bool) -> None:
    """θ may come in pieces: w and b, or theta0 and theta1."""
    if found.thetas and found.thetas[-1][0] == step:
        begun = found.thetas[-1][1]
        if len(begun) + len(part) <= size:
            found.thetas[-1] = (step, part + begun if first else begun + part)
            return
    found.thetas.append((step, part))


def _matrix(lines: list[list[Figure]], size: int, rows: int) -> Found:
    """Several lines that hold more numbers than one θ has."""
    flat = [each for line in lines for each in line]
    if len(flat) == size * rows:
        return Found([(END, flat)])
    pairs = [line for line in lines if len(line) == 2]
    if [index.text for index, _ in pairs] == [str(j) for j in range(size)]:  # as pandas prints
        return Found([(END, [value for _, value in pairs])])
    if len(lines) == 2 and [each.text for each in lines[0]] == [str(j) for j in range(size)]:
        return Found([(END, lines[1][-size:])])
    widths = {len(line) for line in lines}
    if widths != {size} and (len(widths) > 1 or len(flat) <= size + 2):
        return Found([(END, flat)])
    return _table_without_header(lines, size)


def _table_with_header(text: str) -> Found | None:
    header, *lines = [line for line in text.splitlines() if line.strip()] or [""]
    separator = next((mark for mark in "\t;,|" if mark in header), None)

    def cells(line: str) -> list[str]:
        if separator is None:
            return line.split()
        return [cell.strip() for cell in next(csv.reader([line[:100_000]], delimiter=separator))]

    names = cells(header.lstrip("#% "))
    roles = [column_role(name) for name in names]
    if not lines or not any(roles) or re.search("[=:]", header) or any(map(is_number, names)):
        return None
    if roles in (["theta"], ["weight"]):
        return None  # the name of one θ, above its numbers
    rows = []
    for line in lines:
        row = [cell.replace(",", ".") for cell in cells(line)]
        if separator is None:
            row = row[-len(names) :]  # pandas prints an index with no name
        wanted = [cell for cell, role in zip(row, roles, strict=False) if role]
        if len(wanted) == len(roles) - roles.count(None) and all(map(is_number, wanted)):
            rows.append([figure(cell) for cell in wanted])
    return _table(rows, [role for role in roles if role]) if rows else None


def _table_without_header(lines: list[list[Figure]], size: int) -> Found:
    first = [line[0].value for line in lines]
    counts = all(map(float.is_integer, first)) and first == sorted(set(first)) and first[0] >= 0
    roles: list[Role] = ["step"] if counts and len(lines[0]) > 1 else []
    rest = len(lines[0]) - len(roles)
    theta: list[Role] = ["theta"] * size
    if rest == 1:
        roles.append("cost")
    elif rest == size:
        roles += theta
    elif rest == size + 1 and _is_like_cost(lines, -1) and not _is_like_cost(lines, len(roles)):
        roles += [*theta, "cost"]
    elif rest == size + 1:
        roles += ["cost", *theta]
    else:
        raise InputError(
            tr(
                "The log has {count} columns, which cannot be step, J and a θ of {size} numbers. "
                "Name them in a first row: step, J, theta0, theta1, …",
                count=len(lines[0]),
                size=size,
            )
        )
    return _table(lines, roles)


def _is_like_cost(lines: list[list[Figure]], column: int) -> bool:
    values = [line[column].value for line in lines]
    return min(values) >= 0 and values[-1] < values[0]


def _table(rows: list[list[Figure]], roles: list[Role]) -> Found:
    theta = [k for k, role in enumerate(roles) if role == "bias"]
    theta += [k for k, role in enumerate(roles) if role in ("theta", "weight")]
    found = Found()
    for count, row in enumerate(rows):
        step = _step_number(row[roles.index("step")]) if "step" in roles else count
        if step is None:
            text = row[roles.index("step")].text
            raise InputError(tr("The log has “{text}” for a step number.", text=text))
        if "step" not in roles and len(rows) == 1:
            step = END
        if theta:
            found.thetas.append((step, [row[k] for k in theta]))
        if "cost" in roles:
            found.costs.append((step, row[roles.index("cost")]))
    return found
