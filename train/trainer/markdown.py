"""Tables for the generated pages."""

from collections.abc import Iterable, Sequence

Row = Sequence[str | float]


def table(header: Row, rows: Iterable[Row]) -> str:
    def line(row: Row) -> str:
        return f"| {' | '.join(cell if isinstance(cell, str) else f'{cell:.3f}' for cell in row)} |"

    return "\n".join(map(line, [header, ["---"] * len(header), *rows]))
