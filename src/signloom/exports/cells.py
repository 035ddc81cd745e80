"""How the names and values of a table of statistics read."""


def heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def cell_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "-" if value is None else str(value)
