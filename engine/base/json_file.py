"""Versioned, strict JSON files whose content is a dataclass. Pydantic loads on first use."""

import codecs
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr

Content = TypeVar("Content")
Fields = dict[str, Any]
Migration = Callable[[Fields], Fields]


@dataclass(frozen=True)
class JsonFormat(Generic[Content]):
    """{"format": name, "version": version, …the fields of `content`}"""

    name: str
    content: type[Content]
    title: Phrase
    # The first turns the fields of version 1 into those of version 2, and so on.
    migrations: tuple[Migration, ...] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def encode(self, content: Content) -> bytes:
        from pydantic_core import to_json

        (fields,) = self._adapter.dump_python([content])
        document = {"format": self.name, "version": self.version} | fields
        return to_json(document, indent=2, inf_nan_mode="null") + b"\n"

    def read(self, path: Path) -> Content:
        from pydantic_core import ValidationError, to_json

        fields = self._fields(path)
        try:
            with self.checking(path):  # a dataclass may check itself
                return self._validator.validate_json(to_json([fields]))[0]
        except ValidationError as error:
            first = error.errors(include_url=False, include_input=False)[0]
            place = ".".join(str(part) for part in first["loc"][1:])
            raise self.damaged(path, f"{place}: {first['msg']}".removeprefix(": ")) from None

    @contextmanager
    def checking(self, path: Path) -> Iterator[None]:
        """Reports an InputError inside the block as damage to the file."""
        try:
            yield
        except InputError as error:
            raise self.damaged(path, str(error).removesuffix(".")) from None

    def damaged(self, path: Path, fault: str) -> InputError:
        return InputError(
            tr(
                "“{path}” is damaged, or is not a {title}: {fault}.",
                path=path,
                title=self.title,
                fault=fault,
            )
        )

    def _fields(self, path: Path) -> Fields:
        from pydantic_core import from_json

        try:
            text = path.read_bytes().removeprefix(codecs.BOM_UTF8)
            fields = from_json(text, allow_inf_nan=False)
        except OSError as error:
            raise InputError(
                tr("“{path}” cannot be read: {reason}.", path=path, reason=error.strerror)
            ) from None
        except ValueError as error:
            raise self.damaged(path, tr("its JSON is invalid ({why})", why=error)) from None
        if not isinstance(fields, dict) or fields.pop("format", None) != self.name:
            raise self.damaged(path, tr("its “format” is not “{name}”", name=self.name))
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise self.damaged(path, tr("it has no valid “version”"))
        if version > self.version:
            raise InputError(
                tr(
                    "“{path}” was saved by a newer Thetascope, in version {version} of the format. "
                    "Update Thetascope to open it.",
                    path=path,
                    version=version,
                )
            )
        try:
            for migrate in self.migrations[version - 1 :]:
                fields = migrate(fields)
        except (AttributeError, LookupError, TypeError):  # its parts are not yet validated
            fault = tr("it does not have the parts of version {version}", version=version)
            raise self.damaged(path, fault) from None
        return fields

    @cached_property
    def _adapter(self) -> Any:
        from pydantic import ConfigDict, TypeAdapter

        # Pydantic configures a plain dataclass only through a type that holds it: hence the list.
        strict = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
        return TypeAdapter(list[self.content], config=strict)  # type: ignore[name-defined]

    @cached_property
    def _validator(self) -> Any:
        from pydantic_core import SchemaValidator

        strict = {"strict": True, "extra_fields_behavior": "forbid", "allow_inf_nan": False}
        return SchemaValidator(_failing_fast(self._adapter.core_schema), strict)  # type: ignore[arg-type]


def _failing_fast(schema: Any) -> Any:
    """Pydantic's schema with each list stopping at its first bad item, so errors cannot pile up."""
    if isinstance(schema, list):
        return [_failing_fast(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _failing_fast(part) for key, part in schema.items()}
    if copy.get("type") in ("list", "tuple", "dict"):
        copy["fail_fast"] = True
    return copy
