"""One part of a pack, read from its file with every mistake placed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec import inspect as mi

from domain.packs import Fault
from domain.words import quoted
from services.packs.columns import columns_of, row_data
from services.packs.files import Row, parse_json, parse_sheet, read_text
from services.packs.fitting import UNFIT, Fitter, Trail, field_name
from services.packs.mistakes import Mistake, Unreadable
from services.packs.shapes import hint, known_as, record_shape

SHEET_SUFFIXES = (".csv", ".tsv", ".txt")
_OWN_NOTES = ("note", "notes", "remark", "remarks", "comment", "comments")


@dataclass
class Part:
    file: Path
    shape: mi.Type
    value: Any = UNFIT
    mistakes: list[Mistake] = field(default_factory=list)
    entries: list[Any] | None = None
    """The loose data of each record, if the part is a list of them."""
    rows: list[int] = field(default_factory=list)
    """The row of each entry, if the file is a sheet."""
    whole: bool = True
    """False if a column is missing, which would make sound records look faulty."""

    def read(self, text: str | None = None) -> "Part":
        """From the file, unless its text is given."""
        try:
            text = read_text(self.file) if text is None else text
            sheet = self.file.suffix.lower() in SHEET_SUFFIXES
            data = self._sheet(text) if sheet else parse_json(text)
        except Unreadable as error:
            self.mistakes.append(Mistake(self.file, str(error), error.row))
            return self
        if data is not UNFIT:
            fitter = Fitter()
            try:
                self.value = fitter.fit(data, self.shape)
            except RecursionError:
                self.mistakes.append(Mistake(self.file, "this is nested too deeply"))
            self.entries = data if isinstance(data, list) and record_shape(self.shape) else None
            self.mistakes += (self._placed(*misfit) for misfit in fitter.misfits)
        return self

    def mistake(self, fault: Fault) -> Mistake:
        trail = tuple(step for step in (fault.record, fault.field) if step is not None)
        return self._placed(trail, fault.problem.replace("`", "'"))

    def _placed(self, trail: Trail, problem: str) -> Mistake:
        if self.rows and trail and isinstance(trail[0], int):
            return Mistake(self.file, problem, self.rows[trail[0]], field_name(trail[1:]))
        return Mistake(self.file, problem, None, field_name(trail))

    def _sheet(self, text: str) -> Any:
        if (record := record_shape(self.shape)) is None:
            raise Unreadable("this part is not a list of rows, and must be a .json file")
        columns = {column.heading: column.required for column in columns_of(record)}
        header, *rows = parse_sheet(text, columns)
        places = self._places(header, columns)
        for name in (missing := [name for name in columns if name not in places]):
            self._note("this column is missing", header, name)
        if any(columns[name] for name in missing):
            return UNFIT
        self.whole = not missing
        named = {place for place, heading in enumerate(header.cells) if heading.strip()}
        entries = []
        for row in rows:
            for place, cell in enumerate(row.cells):
                if cell.strip() and place not in named:
                    self._note(f"{quoted(cell)} is under no heading", row, _column(place))
            cells = {name: row.cells[at] for name, at in places.items() if at < len(row.cells)}
            entries.append(row_data(record, cells))
            self.rows.append(row.number)
        return entries

    def _places(self, header: Row, columns: dict[str, bool]) -> dict[str, int]:
        places: dict[str, int] = {}
        for place, heading in enumerate(header.cells):
            if (name := known_as(heading, columns)) in places:
                self._note(f"there are two columns for {name}", header, _column(place))
            elif name is not None:
                places[name] = place
            elif heading.strip() and not known_as(heading, _OWN_NOTES):
                problem = f"there is no column {quoted(heading)}. {hint(heading, columns)}"
                self._note(problem, header, _column(place))
        return places

    def _note(self, problem: str, row: Row, where: str) -> None:
        self.mistakes.append(Mistake(self.file, problem, row.number, where))


def _column(place: int) -> str:
    letters = ""
    while place >= 0:
        letters, place = chr(ord("A") + place % 26) + letters, place // 26 - 1
    return f"column {letters}"
