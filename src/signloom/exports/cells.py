"""How the names and values of a table of statistics read."""


def heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def cell_text(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:,.0f}" if value == int(value) else f"{value:,}"
    return "-" if value is None else str(value)
