def test_the_help_lists_the_recipes_or_the_settings_of_one(cli):
    general, of_one = cli("train", "--help").out, cli("train", "i3d", "--help").out
    assert "recognizer" in general
    assert "learning_rate" not in general
    said = " ".join(of_one.split())
    assert "learning_rate=0.0002" in said
    assert "epochs=30 How many times training passes" in said
    assert "One of: auto, cpu, cuda, mps." in said
