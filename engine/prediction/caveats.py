"""What keeps a row from having a prediction, and what to know about the one that it has."""

import math

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.model.model import Model
from engine.prediction.inputs import Given
from engine.problem.redundancy import Relation
from engine.problem.terms import date_text, evaluate_terms, sum_in_words
from engine.settings.transforms import TRANSFORMS, transform_label

_NONE = -1


class Caveats:
    """`examine` takes a block of rows at a time. Words are found only for rows that show."""

    def __init__(self, model: Model, given: list[Given]) -> None:
        self._model, equation = model, model.equation
        self._given = [each for each in given if each.source.name in equation.by_name]
        self._sources = {each.source.name: each.source for each in given}
        self._relations = [r for r in model.relations if set(r.term.columns) <= set(self._sources)]
        self._transforms: dict[str, set[str]] = {name: set() for name in equation.by_name}
        for factor in (factor for term in equation.terms for factor in term.factors):
            if factor.transform is not None:
                self._transforms[factor.column].add(factor.transform)
        count = len(given[0].values)
        # For each row, the first input or relation to blame.
        self._unusable, self._outside, self._broken = np.full((3, count), _NONE, np.int16)
        self._is_filled = np.zeros(count, dtype=bool)

    @property
    def is_unusable(self) -> Bools:
        return self._unusable != _NONE

    @property
    def is_extrapolated(self) -> Bools:
        return self._outside != _NONE

    @property
    def breaks_relation(self) -> Bools:
        return self._broken != _NONE

    def examine(self, rows: slice, values_by_name: dict[str, Floats]) -> None:
        for place, given in reversed(list(enumerate(self._given))):
            source, values = given.source, values_by_name[given.source.name]
            is_lacking = np.isnan(values) | source.is_new(values)
            if source.fills:
                self._is_filled[rows] |= is_lacking
            else:
                self._unusable[rows][is_lacking] = place
            for name in self._transforms[source.name]:
                self._unusable[rows][~(TRANSFORMS[name].accepts(values) | is_lacking)] = place
            if not source.levels:
                self._outside[rows][(values < source.low) | (values > source.high)] = place
        for place, relation in reversed(list(enumerate(self._relations))):
            self._broken[rows][self._breaks(relation, values_by_name)] = place

    def has_note(self, rows: slice, predictions: Floats) -> Bools:
        is_blamed = (self._outside[rows] != _NONE) | (self._broken[rows] != _NONE)
        is_odd = np.isnan(predictions) | self._is_beyond_classes(predictions)
        return is_blamed | is_odd | self._is_filled[rows] | self.is_cut_off(predictions)

    def is_cut_off(self, predictions: Floats) -> Bools:
        """Where the fitted square root is negative, which no root can be."""
        is_zero: Bools = predictions == 0
        return is_zero & (self._model.equation.target_transform == "sqrt")

    def note(self, row: int, prediction: float) -> str:
        outside = None if self._outside[row] == _NONE else self._given[self._outside[row]]
        if self._unusable[row] != _NONE:
            return self._fault(self._given[self._unusable[row]], row)
        if math.isnan(prediction):
            name = (outside or self._given[0]).source.name
            return tr("“{name}” is too large to predict from.", name=name)
        notes = [outside.extrapolation] if outside else []
        if self._broken[row] != _NONE:
            notes.append(self._relation_note(self._relations[self._broken[row]]))
        if self._is_filled[row]:
            notes += self._fill_notes(row)
        if self.is_cut_off(np.array([prediction]))[0]:
            notes.append(tr("The fitted square root is below 0 here, so the model does not hold."))
        if self._model.target_classes and self._is_beyond_classes(np.array([prediction]))[0]:
            low, high = map(show, self._model.target_classes)
            notes.append(
                tr(
                    "The target is only ever {low} or {high}. That is classification, which a "
                    "line does badly: it can predict beyond them.",
                    low=low,
                    high=high,
                )
            )
        return " ".join(notes)

    def _breaks(self, relation: Relation, values: dict[str, Floats]) -> Bools:
        terms = (relation.term, *relation.others)
        term, *others = evaluate_terms(terms, self._sources, values.__getitem__)
        with np.errstate(over="ignore", invalid="ignore"):
            expected = relation.constant + np.array(relation.weights) @ np.array(others)
            is_off: Bools = np.abs(term - expected) > relation.tolerance
        for name in relation.term.columns:  # what the row does not say, it cannot contradict
            if not self._sources[name].fills:
                is_off &= ~(np.isnan(values[name]) | self._sources[name].is_new(values[name]))
        return is_off

    def _is_beyond_classes(self, predictions: Floats) -> Bools:
        low, high = self._model.target_classes or (-math.inf, math.inf)
        margin = 1e-6 * (high - low)
        return (predictions < low - margin) | (predictions > high + margin)

    def _fault(self, given: Given, row: int) -> str:
        source, value = given.source, given.values[row : row + 1]
        if np.isnan(value[0]) or (source.kind == "category" and source.is_new(value)[0]):
            return given.fault(row)
        text = show(float(value[0]), 15)
        if source.levels:
            return tr("“{name}” has the unseen category “{text}”.", name=source.name, text=text)
        transforms = sorted(self._transforms[source.name])
        refusing = next(name for name in transforms if not TRANSFORMS[name].accepts(value)[0])
        return tr(
            "{term} needs {requirement}, but “{name}” is {value}.",
            term=transform_label(refusing, source.name),
            requirement=TRANSFORMS[refusing].requirement,
            name=source.name,
            value=text,
        )

    def _relation_note(self, relation: Relation) -> str:
        others = zip(relation.weights, relation.others, strict=True)
        return tr(
            "In training, {term} was always {sum}. This row breaks that, so the prediction is a "
            "guess.",
            term=relation.term.label(self._sources),
            sum=sum_in_words(relation.constant, others, self._sources),
        )

    def _fill_notes(self, row: int) -> list[str]:
        notes, gap_levels = [], []
        for given in self._given:
            source, value = given.source, given.values[row]
            if math.isnan(value) and source.has_gaps and source.levels:
                gap_levels.append(f"“{source.name}”")
            elif math.isnan(value) or (source.levels and source.is_new(np.array([value]))[0]):
                if source.levels:
                    used = f"“{source.typical_level}”"
                else:
                    used = (
                        date_text(source.typical) if source.kind == "date" else show(source.typical)
                    )
                notes += [self._fault(given, row), tr("It was filled with {value}.", value=used)]
        if gap_levels:
            listed = ", ".join(gap_levels)
            notes.append(tr("Missing, and filled with a level of its own: {names}.", names=listed))
        return notes
