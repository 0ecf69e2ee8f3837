"""A term's name and label for the screen, where a sample's columns are translated."""

from collections.abc import Mapping
from dataclasses import replace

from engine.data.column_names import shown
from engine.problem.terms import Factor, Input, Term


def shown_name(term: Term, inputs: Mapping[str, Input]) -> str:
    return Term(tuple(_renamed(factor, inputs) for factor in term.factors)).name


def shown_label(term: Term, inputs: Mapping[str, Input]) -> str:
    factors = tuple(_renamed(factor, inputs) for factor in term.factors)
    sources = {
        new.column: inputs[old.column] for old, new in zip(term.factors, factors, strict=True)
    }
    return Term(factors).label(sources)


def _renamed(factor: Factor, inputs: Mapping[str, Input]) -> Factor:
    name = shown(inputs[factor.column].name)
    return factor if name == factor.column else replace(factor, column=name)
