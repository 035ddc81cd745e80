from signloom.core.progress import CountingReporter


class Listener(CountingReporter):
    def __init__(self):
        super().__init__()
        self.lines = []

    def show(self, line):
        self.lines.append(line)


def test_repeated_notes_are_counted_and_others_are_all_shown():
    reporter = Listener()
    damaged = [f"/videos/my clip {number}.mp4: 3 frames are damaged." for number in range(100)]
    for note in damaged:
        reporter.note(note)
        reporter.note("Burnt-in text is not read.")
    reporter.note("Left out 3 of 9 clips that lack keypoints.")
    reporter.finish()
    reporter.finish()
    assert reporter.lines == [
        damaged[0],
        "Burnt-in text is not read.",
        *damaged[1:10],
        "Left out 3 of 9 clips that lack keypoints.",
        f"And 90 more like this: {damaged[9]}",
        "And 99 more like this: Burnt-in text is not read.",
    ]


def test_a_series_of_results_is_shown_whole():
    reporter = Listener()
    epochs = [f"Epoch {number} of 20: loss 0.5" for number in range(20)]
    for line in epochs:
        reporter.log(line)
    reporter.finish()
    assert reporter.lines == epochs
