"""Parquet files, one for each table and part, with the card that Hugging Face `datasets` reads."""

import json
from collections import defaultdict
from contextlib import ExitStack
from itertools import islice, product
from pathlib import PurePath
from typing import Any

from signloom.core.errors import require_extra
from signloom.core.files import replacing
from signloom.core.records import PARTS
from signloom.exports.job import Export
from signloom.exports.tables import TABLES, ExportTable

_NO_PART = "unassigned"
_DEFAULTS = ("clips", "sentences", "spottings", "videos")
"""The first of these that has rows is what `load_dataset` gives if no table is named."""
_ROWS_A_GROUP = 100_000
_CARD = """
# A signloom corpus

One configuration for each table, and one split for each part; `{no_part}` holds what is in none.
Times are seconds. Rows with a `flag`, or with the `verdict` incorrect or inappropriate, should not
be trained on.

    datasets.load_dataset("path/to/this/folder", "{default}")
"""


def write_parquet(export: Export) -> None:
    require_extra("parquet", "pyarrow")
    for table, part in product(TABLES, (*PARTS, _NO_PART)):
        export.out.check(f"{table}-{part}.parquet")
    card = export.out.claim("README.md")
    parts = {name: _write(export, name, TABLES[name]) for name in export.each("Writing", TABLES)}
    filled = [name for name in dict.fromkeys((*_DEFAULTS, *TABLES)) if parts[name]]
    configs = [
        {
            "config_name": name,
            "data_files": [{"split": p, "path": f"{name}-{p}.parquet"} for p in parts[name]],
            "default": name == filled[0],
        }
        for name in filled
    ]
    text = _CARD.format(no_part=_NO_PART, default=next(iter(filled), "videos"))
    with replacing(card) as partial:
        partial.write_text(f"---\nconfigs: {json.dumps(configs)}\n---\n{text}", encoding="utf-8")


def _write(export: Export, name: str, table: ExportTable) -> list[str]:
    """Write one table as a file for each part, and give the parts that have rows."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = {str: pa.string(), float: pa.float64(), int: pa.int64(), bool: pa.bool_()}
    schema = pa.schema([(column, types[kind]) for column, kind in table.columns.items()])
    split, rows = schema.names.index("split"), table.rows(export)
    writers: dict[str, Any] = {}
    with ExitStack() as stack:
        while batch := list(islice(rows, _ROWS_A_GROUP)):
            by_part = defaultdict(list)
            for row in batch:
                by_part[row[split] or _NO_PART].append(row)
            for part, group in by_part.items():
                if part not in writers:
                    path = stack.enter_context(
                        replacing(export.out.claim(f"{name}-{part}.parquet"))
                    )
                    file = stack.enter_context(path.open("wb"))
                    writers[part] = stack.enter_context(pq.ParquetWriter(file, schema))
                columns = dict(zip(schema.names, zip(*group, strict=True), strict=True))
                if "path" in columns:
                    # These files get published, where the sources' folders mean nothing.
                    columns["path"] = tuple(p and PurePath(p).name for p in columns["path"])
                writers[part].write_table(pa.table(columns, schema))
    return [part for part in (*PARTS, _NO_PART) if part in writers]
