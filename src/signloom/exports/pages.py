"""Web pages that stand alone, made from the files in `templates`."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from signloom.core.files import replacing


def write_page(path: Path, template: str, **values: object) -> None:
    """Fill a template in. Every value is escaped, so users' text stays text."""
    environment = Environment(
        loader=PackageLoader("signloom.exports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template(template).render(values)
    with replacing(path) as partial:
        partial.write_text(page, encoding="utf-8", errors="replace")
