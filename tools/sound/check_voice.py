"""Transcribe every voice clip with Whisper, and exit 1 if any differs from its wording."""

import argparse
import re
import sys
from pathlib import Path

import soundfile
import torch
import transformers
from scipy.signal import resample_poly

from game.chatter.phrases import PHRASES, clip_name
from tools.sound.dsp import SOUNDS

VOICE = SOUNDS / "voice"
MODEL = "openai/whisper-base"
MODEL_RATE = 16_000
NUMBERS = {
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "11": "eleven",
    "12": "twelve",
}
HOMOPHONES = {
    "ate": "eight",
    "boxcars": "box cars",
    "center": "center",
    "centerfield": "center field",
    "for": "four",
    "fore": "four",
    "frontline": "front line",
    "hardway": "hard way",
    "pear": "pair",
    "to": "two",
    "too": "two",
    "won": "one",
}


def clips() -> dict[str, Path]:
    """Map every wording to its file."""
    wordings = [phrase for group in PHRASES.values() for phrase in group]
    return {phrase: VOICE / f"{clip_name(phrase)}.ogg" for phrase in wordings}


def normalize(text: str) -> str:
    """Remove differences of case, punctuation, digits and the spelling of homophones."""
    words = re.findall(r"[^\W_]+", text.lower().replace("'", ""))
    return " ".join(NUMBERS.get(word) or HOMOPHONES.get(word, word) for word in words)


class Recogniser:
    """Whisper with greedy decoding, told only that the speech is English."""

    def __init__(self, model: str = MODEL) -> None:
        torch.set_num_threads(1)
        transformers.logging.set_verbosity_error()
        self.processor = transformers.WhisperProcessor.from_pretrained(model)
        self.model = transformers.WhisperForConditionalGeneration.from_pretrained(model)

    def hear(self, path: Path) -> str:
        """Return the transcript of a sound file."""
        samples, rate = soundfile.read(path)
        samples = resample_poly(samples, MODEL_RATE, rate)
        features = self.processor(samples, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = self.model.generate(features, language="en", task="transcribe", max_new_tokens=24)
        return str(self.processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def main() -> int:
    """Print each mismatch and the count."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=MODEL, help="a Whisper model (default: %(default)s)")
    recogniser = Recogniser(parser.parse_args().model)
    wanted = clips()
    wrong = 0
    for phrase, path in wanted.items():
        heard = recogniser.hear(path) if path.exists() else "(no clip)"
        if normalize(heard) != normalize(phrase):
            wrong += 1
            print(f"{path.name}: wanted {phrase!r}, heard {heard!r}", flush=True)
    print(f"{len(wanted) - wrong} of {len(wanted)} clips match")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
