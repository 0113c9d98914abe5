"""Where the sources, the built programs and the real samples are."""

import os
import shutil
import unittest
from pathlib import Path

APP_ID = "io.github.rulewright.Rulewright"
SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("RW_BUILD", SOURCE / "_build-test")).resolve()
CLI = BUILD / "src/cli/rulewright-cli"
APP = BUILD / "src/app/rulewright"
SAMPLES = Path(os.environ.get("RW_SAMPLES", SOURCE / "../shared/samples")).resolve()


def sample(path):
    """The path of a real sample. Where the samples are absent, this skips the test."""
    if not SAMPLES.is_dir():
        raise unittest.SkipTest("the real samples are absent")
    assert (SAMPLES / path).exists(), f"The samples are present, but {path} is not among them"
    return SAMPLES / path


def needs(*programs):
    """Skips a test where one of these is not installed."""
    missing = [program for program in programs if shutil.which(program) is None]
    return unittest.skipIf(missing, f"{', '.join(missing)} is not installed")
