"""The benchmark: python -m tests.bench [frames] [window] [records]. Exits 1 if a goal is missed."""

import importlib
import os
import sys

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
print("| Figure | Measured | Baseline in the same run | Goal | |\n|---|---|---|---|---|")
missed = False
for part in sys.argv[1:] or ("window", "frames", "records"):
    for *cells, met in importlib.import_module(f"tests.bench.{part}").figures():
        print("|", " | ".join([*cells, "met" if met else "MISSED"]), "|", flush=True)
        missed |= not met
sys.exit(missed)
