"""A table whose first row says what its columns are. Each row below is rewritten as a form, which the grammar reads."""

import re

from orders.words import word_set

_SEPARATORS = "|,;"
_RULE = re.compile(r"[-:|+= ]*")
_RETREAT = re.compile(r"\b(?:retreat|stop) at (\d+)", re.IGNORECASE)  # in a column of notes
_COLUMNS = {
    "": word_set("action order type phase"),
    "route": word_set("route path"),
    "from": word_set("from source src origin attacker"),
    "to": word_set("to target objective destination dest into defender against attacking attack attacks finish"),
    "units": word_set("units troops armies amount number count many qty men with # send sending sent force strength"),
    "retreat at": word_set("retreat stop withdraw at"),
    "add": word_set("add added adding place placed placing deploy deploying reinforce reinforcements new + change"),
    "name": word_set("name nation faction empire"),
    "territory": word_set("territory province region country where start starting location home capital"),
    "colour": word_set("colour color"),
}
_KINDS_OF_TABLE = ({"from", "to"}, {"name", "colour"}, {"territory", "add"}, {"to", "units"}, {"route", "units"})
_UNREAD = "?"  # any other column, such as totals or notes
_PERHAPS_UNITS = "??"
_EMPTY = ("", "-", "–", "—", "n/a")


def rows_as_forms(text: str) -> str:
    lines: list[str] = []
    separator, labels = "", list[str]()
    for line in text.split("\n"):
        if heading := _heading(line):
            separator, labels = heading
        elif labels and _RULE.fullmatch(line):
            lines.append("")
        elif labels and len(cells := _cells(line, separator)) == len(labels):
            lines.append(_form(labels, cells))
        else:
            labels = []
            lines.append(line)
    return "\n".join(lines)


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip(" *") for cell in line.strip().strip("|").split(separator)]


def _heading(line: str) -> tuple[str, list[str]] | None:
    for separator in _SEPARATORS:
        if line.count(separator) > 1:
            cells = _cells(line, separator)
            labels = [_label(cell) for cell in cells]
            if "to" in labels and "start" in (names := [cell.lower() for cell in cells]):
                labels[names.index("start")] = "from"
            # Beside another column of amounts, or at the head of a row, "#" numbers the rows.
            if "#" in cells and (cells[0] == "#" or labels.count("units") > 1):
                labels[cells.index("#")] = _UNREAD
            # The one column with a name that is not known can only be the amount: "Divisions".
            if labels.count(_UNREAD) == 1 and "#" not in cells and not {"units", "add", "name"} & set(labels):
                labels[labels.index(_UNREAD)] = _PERHAPS_UNITS
            if any(needed <= set(labels) for needed in _KINDS_OF_TABLE):
                return separator, labels
    return None


def _label(cell: str) -> str:
    words = cell.lower().split()
    known = (label for label, names in _COLUMNS.items() if 0 < len(words) <= 2 and words[-1] in names)
    return next(known, _UNREAD)


def _form(labels: list[str], cells: list[str]) -> str:
    fields = {label: cell for label, cell in zip(labels, cells, strict=True) if cell.lower() not in _EMPTY}
    if fields.get(_PERHAPS_UNITS, "").isdecimal():
        fields["units"] = fields[_PERHAPS_UNITS]
    if "add" in labels and "from" not in labels:
        added = fields.get("add", "0").lstrip("+")
        placement = (
            ""
            if added == "0" or fields.get("territory", "").lower() == "total"
            else f"add {added} to {fields.get('territory', '')}"
        )
        attack = (
            f"\nfrom: {fields.get('territory')} to: {fields['to']} units: {fields.get('units', 'all')}"
            if "to" in fields
            else ""
        )
        return placement + attack
    remarks = (cell for label, cell in zip(labels, cells, strict=True) if label.startswith(_UNREAD))
    if retreat := next(filter(None, map(_RETREAT.search, remarks)), None):
        fields["retreat at"] = retreat[1]
    if "route" in fields:
        fields[""] = f"{fields.get('', '')} {fields.pop('route')}"
    joint = "\n" if "name" in labels else " "
    return joint.join(f"{label}: {fields[label]}" if label else fields[label] for label in _COLUMNS if label in fields)
