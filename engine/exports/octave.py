"""The model as a function that MATLAB and GNU Octave both run."""

import re
from itertools import groupby

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.model.model import Model
from engine.problem.terms import Input, Term

_FUNCTION = """\
function y = {name}(X)
% Predicts {target} with a linear model in the units of its data.
% {provenance}
%
% y = {name}(X) gives one prediction for each row of X, whose columns are:
{columns}
% X is a matrix, or a cell array where it holds text. A date is a datenum or ISO text.
% NaN gives NaN. An unseen category is an error.

if size(X, 2) ~= {count}
  error('X must have {count} column(s): see the help text of this function.');
end
if ~iscell(X)
  X = num2cell(X);
end
y = {constant!r} * ones(size(X, 1), 1);
{body}
end
{helpers}"""

_HELPERS = {
    "number": """
function x = read_numbers(cells)
if ~all(cellfun(@(value) ~ischar(value) && numel(value) == 1, cells))
  error('A column of numbers holds text or an empty cell.');
end
x = cellfun(@double, cells);
end
""",
    "date": """
function x = read_days(cells)
% Days since 1970-01-01.
x = zeros(size(cells));
for k = 1:numel(cells)
  if ischar(cells{k})
    p = sscanf(strrep(cells{k}, 'T', ' '), '%d-%d-%d %d:%d:%f');
    if numel(p) < 3 || p(2) > 12 || p(3) > 31
      error('"%s" is not a date such as 2024-12-31.', cells{k});
    end
    p = [p; 0; 0; 0];
    x(k) = datenum(p(1), p(2), p(3)) - 719529 + [3600, 60, 1] * p(4:6) / 86400;
  else
    x(k) = cells{k} - 719529;
  end
end
end
""",
    "category": """
function index = read_levels(cells, levels, column)
index = zeros(size(cells));
for k = 1:numel(cells)
  text = num2str(cells{k}, 15);
  tidy = strtrim(regexprep(text, '[ \\t\\r\\n]+', ' '));
  found = find(strcmp(text, levels) | strcmp(tidy, levels), 1);
  if isempty(found)
    error('"%s" has no category "%s" in the training data.', column, num2str(cells{k}));
  end
  index(k) = found;
end
end
""",
}
_KEYWORDS = (
    "break case catch classdef continue do else elseif end endfor endfunction endif endswitch "
    "endwhile for function global if otherwise parfor persistent return spmd switch try until while"
)
# A file called like a function that the code calls would call itself instead.
_CALLED = re.findall(r"(\w{2,})\(", _FUNCTION + "".join(_HELPERS.values()))
_TAKEN = {*_KEYWORDS.split(), *_CALLED, "char", "double"}


def check_function_name(name: str) -> None:
    if re.fullmatch(r"[A-Za-z]\w{0,62}", name, re.ASCII) and name not in _TAKEN:
        return
    words = "_".join(re.findall(r"[A-Za-z0-9]+", name))[:50]
    raise InputError(
        tr(
            "MATLAB and Octave call a function by its file's name, and cannot call “{name}”. "
            "Use a name such as “{example}.m”.",
            name=name,
            example=f"{words}_model" if words[:1].isalpha() else "model",
        )
    )


def octave_function(model: Model, name: str) -> bytes:
    equation = model.equation
    # In the order of the training table, as the app reads a file without a header.
    inputs = list(enumerate(sorted(equation.inputs, key=lambda source: source.position), 1))
    kinds = {source.kind for source in equation.inputs}
    return _FUNCTION.format(
        name=name,
        target=_text(equation.target),
        provenance=model.provenance,
        columns="\n".join(f"%   {k}  {_text(source.name)} ({source.kind})" for k, source in inputs),
        count=len(inputs),
        constant=equation.constant or 0.0,
        body="\n".join(_share(k, source, equation.by_input[source]) for k, source in inputs),
        helpers="".join(code for kind, code in _HELPERS.items() if kind in kinds),
    ).encode()


def _share(k: int, source: Input, terms: list[tuple[Term, float]]) -> str:
    """The lines that add one input's share to y."""
    lines = ["", f"% {_text(source.name)}"]
    if source.kind == "category":
        lines += ["levels = {", *(f"  {_text(term.level or '')}" for term, _ in terms), "};"]
        lines += ["weights = [", *(f"  {weight!r}" for _, weight in terms), "];"]
        lines.append(f"y = y + weights(read_levels(X(:, {k}), levels, {_text(source.name)}));")
    else:
        lines.append(f"x = {'read_days' if source.kind == 'date' else 'read_numbers'}(X(:, {k}));")
        for term, weight in terms:
            base = f"(x {_signed(-term.centre)})" if term.centre else "x"
            power = f" .^ {term.power}" if term.power > 1 else ""
            lines.append(f"y = y {_signed(weight)} * {base}{power};")
    return "\n".join(lines)


def _signed(value: float) -> str:
    return f"{'-' if value < 0 else '+'} {abs(value)!r}"


def _text(value: str) -> str:
    """A string literal on one line. Control characters go by their codes."""
    parts = [
        f"char([{' '.join(str(ord(character)) for character in characters)}])"
        if is_control
        else "'" + "".join(characters).replace("'", "''") + "'"
        for is_control, characters in groupby(value, lambda character: character < " ")
    ]
    return parts[0] if len(parts) == 1 else f"[{', '.join(parts)}]"
