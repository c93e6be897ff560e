"""Synthesize the stickman's missing clips with Piper, and remove the stale ones.

Piper speaks differently each time, so a wording is taken again until Whisper hears it right.
"""

import argparse
import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d
from scipy.signal import butter, sosfilt, sosfiltfilt

from tools.sound.check_voice import VOICE, Recogniser, clips, normalize
from tools.sound.dsp import Wave, decibels, fade, write_ogg

REPOSITORY = "rhasspy/piper-voices"
MODEL = "en/en_US/john/medium/en_US-john-medium.onnx"
RATE = 22_050
PACES = (0.8, 0.87, 0.94, 1.02)  # Piper's length scale: later takes speak more slowly
RESPELLINGS = {"ace-deuce": "ace, doose", "boxcars": "box cars", "yo": "yo,"}
LONGEST_PAUSE = 0.12
HISS_DB = -4.0  # the loudest that an S may be, against the RMS of the rest of the voice
RMS_DB = -19.0
PEAK_DB = -3.0


def load_voice() -> PiperVoice:
    """Fetch the voice and run it on one thread."""
    config = json.loads(Path(hf_hub_download(REPOSITORY, f"{MODEL}.json")).read_text(encoding="utf-8"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, MODEL), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def speak(voice: PiperVoice, phrase: str, pace: float, by_clause: bool) -> Wave:
    """Say a call in one breath, or clause by clause with pauses between."""
    for written, spoken in RESPELLINGS.items():
        phrase = re.sub(rf"\b{written}\b", spoken, phrase, flags=re.IGNORECASE)
    config = SynthesisConfig(length_scale=pace, noise_scale=0.5, noise_w_scale=0.6)
    parts = []
    for text in re.split(r"(?<=[,.!]) ", phrase) if by_clause else [phrase]:
        phonemes = [phoneme for sentence in voice.phonemize(text) for phoneme in [*sentence, " "]][:-1]
        wave = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), config), dtype=float)
        parts.append(np.pad(wave / np.sqrt(np.mean(wave**2)), RATE // 10))
    return np.concatenate(parts)


def tighten(wave: Wave) -> Wave:
    """Cut the silence at both ends, and shorten the pauses."""
    power = uniform_filter1d(wave**2, RATE // 100)
    sounding = maximum_filter1d(power > power.max() * decibels(-40) ** 2, round(0.05 * RATE))
    edges = np.flatnonzero(np.diff(sounding, prepend=False, append=False)).reshape(-1, 2)
    parts = []
    for index, (start, end) in enumerate(edges):
        if index:
            parts.append(np.zeros(min(start - edges[index - 1, 1], round(LONGEST_PAUSE * RATE))))
        parts.append(fade(wave[start:end], 0.005, 0.012, RATE))
    return np.pad(np.concatenate(parts), RATE // 100)


def soften(wave: Wave) -> Wave:
    """Turn down the sibilants, which this voice makes as loud as its vowels."""
    body = sosfiltfilt(butter(4, 4500, fs=RATE, output="sos"), wave)
    hiss, window = wave - body, RATE // 100
    ceiling = np.mean(body**2) * decibels(HISS_DB) ** 2
    gain = np.sqrt(ceiling / np.maximum(uniform_filter1d(hiss**2, window), ceiling))
    return np.asarray(body + hiss * uniform_filter1d(gain, window))


def master(wave: Wave) -> Wave:
    """Remove rumble, add presence, trim, soften, and set the loudness under a soft peak limit."""
    wave = sosfilt(butter(2, 80, "highpass", fs=RATE, output="sos"), wave)
    wave = tighten(wave + 0.5 * sosfilt(butter(1, 2500, "highpass", fs=RATE, output="sos"), wave))
    wave, window = soften(wave), RATE // 50
    for _ in range(3):
        wave = wave * decibels(RMS_DB) / np.sqrt(np.mean(wave**2))
        gain = decibels(PEAK_DB) / np.maximum(np.abs(wave), decibels(PEAK_DB))
        wave = wave * uniform_filter1d(minimum_filter1d(gain, window), window)
    return wave


def record(voice: PiperVoice, recogniser: Recogniser, phrase: str, path: Path, takes: int) -> bool:
    """Save the first take that is heard right, and return whether there was one."""
    misheard = []
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder) / path.name
        for take in range(takes):
            pace = PACES[min(take // 2, len(PACES) - 1)]
            wave = speak(voice, phrase, pace, by_clause=take % 2 == 1)
            write_ogg(trial, master(wave), quality=4, rate=RATE)
            heard = recogniser.hear(trial)
            if normalize(heard) == normalize(phrase):
                shutil.copyfile(trial, path)
                print(f"take {take + 1}: {phrase}", flush=True)
                return True
            misheard.append(heard)
    print(f"FAILED: {phrase!r} was heard as {misheard}", flush=True)
    return False


def main() -> int:
    """Bring the folder into line with the wordings; exit 1 if a wording has no good take."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also remake the clips that exist")
    parser.add_argument("--takes", type=int, default=8, help="tries per wording (default: %(default)s)")
    args = parser.parse_args()
    wanted = clips()
    VOICE.mkdir(exist_ok=True)
    for stale in set(VOICE.glob("*.ogg")) - set(wanted.values()):
        stale.unlink()
    voice, recogniser = load_voice(), Recogniser()
    results = [
        record(voice, recogniser, phrase, path, args.takes)
        for phrase, path in wanted.items()
        if args.all or not path.exists()
    ]
    print(f"{sum(results)} clips made, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
