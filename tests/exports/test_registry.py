from signloom.exports.registry import EXPORTS


def test_the_help_explains_every_format(cli):
    shown = " ".join(cli("export", "--help").out.split())
    for name, registration in EXPORTS.registered.items():
        assert f"{name} {registration.summary}" in shown
        assert registration.summary and callable(EXPORTS.load(name))


def test_an_unknown_format_is_refused_with_the_known_ones(cli, tmp_path):
    run = cli("export", "xls", "--corpus", tmp_path, "--out", tmp_path / "out")
    assert (run.code, "csv, parquet" in run.err) == (2, True)
