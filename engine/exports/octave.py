"""The model as a function that MATLAB and GNU Octave both run."""

import re
from itertools import groupby

from engine.base.errors import InputError
from engine.base.numbers import signed_sum
from engine.base.translation import tr
from engine.data.levels import keeps_case
from engine.exports.expressions import Language, minus_centre
from engine.model.equation import Equation
from engine.model.model import Model
from engine.problem.terms import GAP, Input
from engine.settings.transforms import TRANSFORMS

_FUNCTION = """\
function y = {name}(X)
% Predicts {target} with a linear model in the units of its data.
% {provenance}
% {figures}
%
% y = {name}(X) gives one prediction for each row of X, whose columns are:
{columns}
% X is a matrix, or a cell array where it holds text. A date is a datenum or ISO text.
% {gaps}

if size(X, 2) ~= {count}
  error('X must have {count} column(s): see the help text of this function.');
end
if ~iscell(X)
  X = num2cell(X);
end
{reading}

y = {constant!r} * ones(size(X, 1), 1);
{body}
end
{helpers}"""

_HELPERS = {
    "number": """
function x = read_numbers(cells)
cells(cellfun(@isempty, cells)) = {NaN};
if ~all(cellfun(@(value) ~ischar(value) && numel(value) == 1, cells))
  error('A column of numbers holds text.');
end
x = cellfun(@double, cells);
end
""",
    "date": """
function x = read_days(cells)
% Days since 1970-01-01.
x = zeros(size(cells));
for k = 1:numel(cells)
  if isempty(cells{k})
    x(k) = NaN;
  elseif ischar(cells{k})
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
    "levels": r"""
function index = read_levels(cells, levels, keeps_case, column, fill)
% Each cell's place among the levels: NaN where it is missing, and `fill` where it is new.
index = nan(size(cells));
for k = 1:numel(cells)
  text = num2str(cells{k}, 17);
  if islogical(cells{k})
    text = mat2str(cells{k});
  end
  tidy = regexprep(strtrim(regexprep(text, '[ \t\r\n]+', ' ')), '^(-?\d+)\.0$', '$1');
  is_alike = strcmp(folded(tidy), folded(levels)) & ~keeps_case;
  found = [find(strcmp(text, levels)); find(strcmp(tidy, levels)); find(is_alike)];
  if ~isempty(found)
    index(k) = found(1);
  elseif ~any(strcmpi(tidy, {'', 'NaN', 'NA'}))
    if isnan(fill)
      error('"%s" has no category "%s" in the training data.', column, text);
    end
    index(k) = fill;
  end
end
end

function text = folded(text)
text = regexprep(lower(text), '\.$', '');
end
""",
    "numbered": """
function x = check_levels(x, levels, column, fill)
is_new = ~ismember(x, levels) & ~isnan(x);
if any(is_new) && isnan(fill)
  error('"%s" has no category %g in the training data.', column, x(find(is_new, 1)));
end
x(is_new) = fill;
end
""",
}
_KEYWORDS = (
    "break case catch classdef continue do else elseif end endfor endfunction endif endswitch "
    "endwhile for function global if otherwise parfor persistent return spmd switch try until while"
)
# A file called like a function that the code calls would call itself instead.
_FUNCTIONS = [f.matlab for each in TRANSFORMS.values() for f in (each.function, each.inverse) if f]
_CALLED = re.findall(r"(\w{2,})\(", "".join([_FUNCTION, *_HELPERS.values(), *_FUNCTIONS]))
_TAKEN = {*_KEYWORDS.split(), *_CALLED, "char", "double", "isempty", "isnan"}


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
    inputs = sorted(equation.inputs, key=lambda source: source.position)
    places = {source.name: k for k, source in enumerate(inputs, 1)}
    gaps = "NaN gives NaN. An unseen category is an error."
    if any(source.fills for source in inputs):
        gaps = "NaN, an empty cell and an unseen category are filled in, as in training."
    needed = {helper for source in inputs for helper in _helpers_for(source)}
    return _FUNCTION.format(
        name=name,
        target=_text(equation.target),
        provenance=model.provenance,
        figures=model.figures,
        columns="\n".join(f"%   {places[s.name]}  {_text(s.name)} ({s.kind})" for s in inputs),
        gaps=gaps,
        count=len(inputs),
        reading="\n".join(_reading(places[source.name], source) for source in inputs),
        constant=equation.constant or 0.0,
        body="\n".join(_sum_lines(equation, places)),
        helpers="".join(code for helper, code in _HELPERS.items() if helper in needed),
    ).encode()


def _helpers_for(source: Input) -> list[str]:
    if source.kind == "category":
        return ["levels"]
    return ["number", "numbered"] if source.levels else [source.kind]


def _reading(k: int, source: Input) -> str:
    """The lines that give x{k}, the input's numbers, and where it fills them, gap{k}."""
    x, name = f"x{k}", _text(source.name)
    typical = source.typical + 1 if source.kind == "category" else source.typical
    fill = repr(typical) if source.fills else "NaN"
    lines = ["", f"% {name}"]
    if source.kind == "category":
        flags = "; ".join(str(int(keeps_case(level))) for level in source.levels)
        lines += ["levels = {", *(f"  {_text(level)}" for level in source.levels), "};"]
        lines.append(f"{x} = read_levels(X(:, {k}), levels, [{flags}], {name}, {fill});")
    else:
        lines.append(
            f"{x} = {'read_days' if source.kind == 'date' else 'read_numbers'}(X(:, {k}));"
        )
        if source.levels:
            lines.append(f"{x} = check_levels({x}, [{', '.join(source.levels)}], {name}, {fill});")
    if source.has_gaps:
        lines.append(f"gap{k} = isnan({x});")
    if source.fills and not (source.has_gaps and source.levels):
        lines.append(f"{x}(isnan({x})) = {fill};")
    return "\n".join(lines)


def _sum_lines(equation: Equation, places: dict[str, int]) -> list[str]:
    def indicator(source: Input, level: str) -> str:
        if level == GAP:
            return f"gap{places[source.name]}"
        value = source.levels.index(level) + 1 if source.kind == "category" else level
        return f"(x{places[source.name]} == {value})"

    matlab = Language(
        value=lambda source: f"x{places[source.name]}",
        indicator=indicator,
        function=lambda function: function.matlab,
        times=" .* ",
        power="{base} .^ {power}",
        centred=minus_centre,
    )
    lines = [f"y = {signed_sum(['y', product], '-')};" for product in matlab.products(equation)]
    for source in equation.inputs:
        if source.levels and not source.fills:  # a comparison with NaN would pass for the baseline
            lines.append(f"y(isnan(x{places[source.name]})) = NaN;")
    if equation.target_transform is not None:
        lines.append(f"y = {matlab.in_target_units('y', equation)};")
    return lines


def _text(value: str) -> str:
    """A string literal on one line. Control characters go by their codes."""
    parts = [
        f"char([{' '.join(str(ord(character)) for character in characters)}])"
        if is_control
        else "'" + "".join(characters).replace("'", "''") + "'"
        for is_control, characters in groupby(value, lambda character: character < " ")
    ]
    return parts[0] if len(parts) == 1 else f"[{', '.join(parts)}]"
