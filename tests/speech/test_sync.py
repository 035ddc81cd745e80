import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.sync import cases, joined_speech, with_noise, write_with_sound
from signloom.core.records import Cue
from signloom.formats.subtitles import read_cues, write_vtt
from signloom.media.audio import RATE
from signloom.speech.listening import spoken_words
from signloom.speech.matching import match_cues
from signloom.speech.phones import phone_scores
from signloom.speech.placing import place_cues
from signloom.speech.screening import may_be_spoken
from signloom.speech.sync import move_cues, sync_cues
from signloom.speech.words import word_times
from tests.media.videos import make_video

TRUTH = [
    Cue(20 + 3 * n, 22 + 3 * n, " ".join(f"w{n % 20}x{k}" for k in range(5))) for n in range(40)
]


def said(cues):
    """What a faultless recogniser would hear."""
    return [
        Cue(cue.start + 0.4 * k, cue.start + 0.4 * (k + 1), word)
        for cue in cues
        for k, word in enumerate(cue.text.split())
    ]


def synced(cues, heard):
    return move_cues(cues, match_cues(cues, [cue.text.split() for cue in cues], heard))


def warped(cues, clock):
    return [Cue(clock(cue.start), clock(cue.end), cue.text) for cue in cues]


def errors(found, wanted):
    return np.abs([np.subtract(a.span, b.span) for a, b in zip(found, wanted, strict=True)])


@pytest.mark.parametrize(
    "clock",
    [
        lambda t: t - 19,
        lambda t: t + 600,
        lambda t: 2 + t * 25 / 23.976,
        lambda t: t + 1 + 45 * (t > 79.5),
    ],
)
def test_shifts_drift_and_cuts_are_undone_also_for_unheard_cues(clock):
    result = synced(warped(TRUTH, clock), said(c for n, c in enumerate(TRUTH) if n % 7 != 6))
    assert errors(result.cues, TRUTH).max() < 0.02
    assert result.confidence[:7] == [1, 1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize("clock", [lambda t: t, lambda t: t - 0.1])
def test_subtitles_that_are_right_stay_exactly(clock):
    cues = [Cue(c.start, c.end + 0.8, c.text) for c in warped(TRUTH, clock)]
    assert synced(cues, said(TRUTH)).cues == cues


def test_only_the_part_after_a_cut_moves():
    cues = warped(TRUTH, lambda t: t + 0.05 + 30 * (t > 79.5))
    result = synced(cues, said(TRUTH)).cues
    assert result[:20] == cues[:20]
    assert errors(result[20:], TRUTH[20:]).max() < 0.02


def test_cues_of_a_part_that_was_cut_out_are_kept_and_give_way():
    adverts = [Cue(80 + 3 * n, 82 + 3 * n, "buy this now") for n in range(10)]
    cues = [*TRUTH[:20], *adverts, *warped(TRUTH[20:], lambda t: t + 30)]
    result = synced(cues, said(TRUTH)).cues
    assert errors(result[:20] + result[30:], TRUTH).max() < 0.02
    assert all(79 <= cue.start < cue.end <= 80 for cue in result[20:30])


def test_scraps_heard_at_random_times_move_nothing():
    order = np.random.default_rng(0).permutation(20)
    scraps = said(Cue(9 * n, 0, " ".join(TRUTH[k].text.split()[:3])) for n, k in enumerate(order))
    result = synced(TRUTH, scraps)
    assert (result.matched, result.cues) == (False, TRUTH)


@given(st.lists(st.tuples(st.floats(-25, 25), st.booleans()), min_size=40, max_size=40))
def test_as_many_cues_come_out_in_order_and_at_no_negative_time(faults):
    lags = np.repeat([lag for lag, _ in faults[::8]], 8)
    spoken = [
        Cue(max(0, c.start + lag), 0, c.text)
        for c, lag, (_, on) in zip(TRUTH, lags, faults, strict=True)
        if on
    ]
    result = synced(TRUTH, sorted(said(spoken), key=lambda word: word.start)).cues
    times = [time for cue in result for time in cue.span]
    assert [cue.text for cue in result] == [cue.text for cue in TRUTH]
    assert times == sorted(times)
    assert times[0] >= 0


def test_text_becomes_the_words_that_are_said():
    assert spoken_words("JOHN: [sighs] It’s 21 cafés, xqzt!") == ["it's", "twenty", "one", "cafes"]


@pytest.fixture(scope="module")
def speech(data, tmp_path_factory):
    """Eight real sentences, their true cues, and sentences that are not said."""
    sound, truth, others = joined_speech(data / "grid")
    path = tmp_path_factory.mktemp("speech") / "joined.mp4"
    return write_with_sound(path, sound[: round((truth[7].end + 0.5) * RATE)]), truth[:8], others


def test_the_command_moves_cues_to_real_speech(cli, speech, tmp_path):
    video, truth, _ = speech
    write_vtt(tmp_path / "late.vtt", warped(truth, lambda t: 4 + 1.02 * t))
    shown = cli("sync", video, tmp_path / "late.vtt", "--out", tmp_path / "out.vtt", "--json").json
    assert np.median(errors(read_cues(tmp_path / "out.vtt"), truth)) < 0.08
    assert np.mean([cue["confidence"] for cue in shown]) > 0.7


def test_the_command_keeps_the_times_of_another_text(cli, speech, tmp_path):
    video, truth, _ = speech
    lines = [
        "Rain falls today.",
        "Birds sing in the trees.",
        "We went home at five.",
    ]
    write_vtt(
        tmp_path / "a.vtt", [Cue(*c.span, text) for c, text in zip(truth, lines, strict=False)]
    )
    outcome = cli("sync", video, tmp_path / "a.vtt", "--out", tmp_path / "b.vtt")
    assert (outcome.code, "does not match" in outcome.err) == (0, True)
    assert read_cues(tmp_path / "b.vtt") == read_cues(tmp_path / "a.vtt")


def test_word_times_in_one_real_clip(data):
    (words,) = word_times(
        data / "grid" / "videos" / "bbaf2n.mp4", [Cue(0, 3, "Bin blue at F two now.")]
    )
    starts = {word.text: word.start for word in words}
    assert [starts[word] for word in ("blue", "two", "now")] == pytest.approx(
        [1.18, 1.64, 1.89], abs=0.08
    )


def test_the_command_refuses_what_it_cannot_do(cli, tmp_path):
    video, cues, out = make_video(tmp_path / "a.mp4", 3), tmp_path / "a.vtt", tmp_path / "b.vtt"
    write_vtt(cues, [Cue(0, 1, "Hello there.")])
    assert "has no sound" in cli("sync", video, cues, "--out", out).err
    assert "only English" in cli("sync", video, cues, "--out", out, "--text-language", "de").err
    assert "also an input" in cli("sync", video, cues, "--out", cues).err
    assert not out.exists()


@pytest.fixture(scope="module")
def programme(data):
    """Fifty real sentences: enough to be placed with no recogniser."""
    return joined_speech(data / "grid")


def placed(cues, sound):
    texts = [spoken_words(cue.text) for cue in cues]
    return move_cues(cues, place_cues(cues, texts, phone_scores([sound])))


def test_placing_undoes_each_fault_and_leaves_other_text(programme):
    sound, truth, others = programme
    for name, cues, wanted in cases(truth, others):
        result = placed(cues, sound)
        assert np.median(errors(result.cues, wanted)) < 0.09, name
        assert cues != wanted or result.cues == cues, name
        assert result.matched != name.startswith("other"), name


def test_placing_finds_cues_that_are_far_off_and_in_noise(programme):
    sound, truth, _ = programme
    result = placed(warped(truth, lambda t: t + 900), with_noise(sound, truth, 18))
    assert np.median(errors(result.cues, truth)) < 0.1


def test_other_text_is_not_placed_on_the_only_speech_near_it(programme):
    sound, _, others = programme
    said = sound[12 * RATE : 60 * RATE].reshape(16, -1)
    sparse = np.pad(said, ((0, 0), (0, 27 * RATE))).ravel()
    cues = [Cue(30 * n + 3, 30 * n + 5, text) for n, text in enumerate(others[:16])]
    assert not placed(cues, sparse).matched


@pytest.mark.parametrize("samples", [0, 400, 500, 20 * RATE])
def test_nothing_is_placed_in_silence(programme, samples):
    assert not placed(programme[1], np.zeros(samples, np.int16)).matched


def test_the_recogniser_is_spared_where_placing_does(programme, tmp_path, monkeypatch):
    sound, truth, _ = programme
    video = write_with_sound(tmp_path / "a.mp4", sound[: 72 * RATE])
    monkeypatch.delattr("signloom.speech.words.recognise_words")
    result = sync_cues(video, warped(truth[:20], lambda t: t - 5))
    assert np.median(errors(result.cues, truth[:20])) < 0.08


def test_the_recogniser_is_spared_for_another_text(programme, tmp_path, monkeypatch):
    sound, truth, others = programme
    cues = [Cue(*cue.span, text) for cue, text in zip(truth, others, strict=False)]
    monkeypatch.delattr("signloom.speech.words.recognise_words")
    result = sync_cues(write_with_sound(tmp_path / "a.mp4", sound[: 100 * RATE]), cues)
    assert (result.matched, result.cues) == (False, cues)


def screened(cues, sound):
    return may_be_spoken(cues, [spoken_words(cue.text) for cue in cues], phone_scores([sound]))


def test_a_spoken_text_passes_the_screening_in_noise_that_defeats_placing(programme):
    sound, truth, others = programme
    noisy = with_noise(sound, truth, 6)
    for name, cues, _ in cases(truth, others):
        assert screened(cues, noisy) != name.startswith("other"), name


def test_an_excerpt_of_the_text_or_of_the_sound_passes_the_screening(programme):
    sound, truth, others = programme
    unspoken = [Cue(3 * n, 3 * n + 2, text) for n, text in enumerate(others[:200])]
    assert screened([*unspoken, *warped(truth, lambda t: t + 600)], sound)
    assert screened(truth[:25], np.concatenate([sound[::-1], sound[::-1], sound]))


def test_nothing_is_ruled_out_on_little_evidence(programme):
    sound, truth, others = programme
    wrong = [Cue(*cue.span, text) for cue, text in zip(truth, others, strict=False)]
    voices = sum(np.roll(sound, shift * RATE // 2) // 8 for shift in range(0, 96, 13))
    assert screened(wrong[:15], sound)
    assert screened(wrong, sound[: 40 * RATE])
    assert screened(wrong, voices)
    assert screened(warped(wrong, lambda t: 10 * t), sound)
