"""The closing line of build-aux/test hides no failure and no skipped case."""

import json
import subprocess

from places import SOURCE


def summarize(top, *builds):
    """Each build is a list of programs, and each of those a name, meson's result and its output."""
    for number, programs in enumerate(builds):
        log = top / f"{number}/meson-logs/testlog.json"
        log.parent.mkdir(parents=True)
        log.write_text("".join(json.dumps({"name": f"suite / {name}", "result": result,
                                           "stdout": output}) + "\n"
                               for name, result, output in programs))
    done = subprocess.run([SOURCE / "build-aux/summarize-tests.py", *sorted(top.iterdir())],
                          stdout=subprocess.PIPE, text=True)
    return done.returncode, done.stdout


def test_skipped_cases_have_their_reasons(top):
    programs = [("a", "OK", "1..3\nok 1 /x\nok 2 /y # SKIP it rains\nok 3 /z # SKIP it rains\n"),
                ("b", "SKIP", "1..1\nok 1 # SKIP xdotool is not installed\n")]
    assert summarize(top, programs) == (
        0, "1 passed, 0 failed, 3 skipped "
           "(2 because it rains; 1 because xdotool is not installed)\n")


def test_a_case_counts_once(top):
    first = [("a", "OK", "ok 1 /x\nok 2 /y # SKIP it rains\n")]
    second = [("a", "FAIL", "not ok 1 /x\nok 2 /y\n")]
    assert summarize(top, first, second) == (1, "1 passed, 1 failed, 0 skipped\n")


def test_crashes_and_empty_programs_fail(top):
    programs = [("crashes", "ERROR", "1..2\nok 1 /x\nBail out!\n"), ("empty", "SKIP", ""),
                ("hangs", "TIMEOUT", "")]
    assert summarize(top, programs) == (1, "1 passed, 3 failed, 0 skipped\n")
