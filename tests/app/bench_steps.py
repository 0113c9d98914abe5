"""The main thread's processor time for everyday steps in the forms of DeCiv Redux.

It counts from the step to the end of a pause, so it includes the painted frame and the results of
the checks. If $RW_RELEASED_APP names the window of commit 1971a1a, that takes the same steps.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import Window, cli, search_windows, xdotool
from places import APP, SAMPLES

ROUNDS = 12
PAUSE = 1.2
KINDS = ["Units", "Techs", "Nations", "Buildings"]
OTHER_KINDS = ["Policies", "Beliefs", "UnitPromotions", "TileImprovements"]
TARGETS = {"A step within a kind": 0.5, "A changed value": 0.5, "An undo": 0.5,
           "A first step to a kind": 0.25, "A step back to a kind": 0.25}


def read_clock(window):
    """In milliseconds."""
    pid = window.process.pid
    return int(Path(f"/proc/{pid}/task/{pid}/schedstat").read_text().split()[0]) / 1e6


def spend(window, step):
    start = read_clock(window)
    step()
    time.sleep(PAUSE)
    return read_clock(window) - start


def measure(window, steps):
    """The released window keeps drawing while it is idle, which is no cost of a step."""
    time.sleep(PAUSE)
    busy = statistics.median(spend(window, step) for step in steps)
    return busy - min(spend(window, lambda: None) for _ in range(3))


def retype(text):
    def step():
        xdotool("key", "--delay", 0, "ctrl+a", *text, "Return")
    return step


def take_steps(program, mod):
    """Without the accessibility bus, which only users of a screen reader pay for."""
    window = Window(mod, program=program, environment={"GTK_A11Y": "none"})
    table = cli("table", mod, "Buildings", "--columns", "cost").splitlines()[1:]
    names = [line.rsplit(",", 1)[0] for line in table if '"' not in line][::7][:ROUNDS]
    try:
        xdotool("windowfocus",
                window.wait(lambda: search_windows("mod – Rulewright"), "the window").split()[-1])
        window.go("Eras")
        time.sleep(PAUSE)
        first = measure(window, [lambda k=k: window.go(k) for k in OTHER_KINDS + KINDS])
        across = measure(window, [lambda k=k: window.go(k) for k in KINDS * 3])
        within = measure(window, [lambda n=n: window.go(f"Buildings/{n}") for n in names])

        # F4 goes to the first problem, which is this cost.
        window.go("Buildings/#1")
        xdotool("key", "F4")
        changed = measure(window, [retype(str(1 + i % 9)) for i in range(ROUNDS)])
        assert search_windows("mod • – Rulewright")
        undone = measure(window, [lambda a=a: window.action(a) for a in ["undo", "redo"] * 6])
    finally:
        window.process.kill()
        window.process.wait()
        shutil.rmtree(Path.home() / ".local/state/rulewright", ignore_errors=True)
    return dict(zip(TARGETS, [within, changed, undone, first, across]))


def main():
    if not SAMPLES.is_dir():
        return 77
    released = os.environ.get("RW_RELEASED_APP")
    settings = Path.home() / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text("[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n")

    with tempfile.TemporaryDirectory() as top:
        mod = Path(top, "mods/mod")
        shutil.copytree(SAMPLES / "unciv/deciv-redux", mod, copy_function=shutil.copyfile)
        subprocess.run(["chmod", "-R", "u+w", mod], check=True)
        shutil.copy(SAMPLES / "unciv-game/Unciv.jar", top)
        buildings = mod / "jsons/Buildings.json"
        buildings.write_text(buildings.read_text().replace("{", '{"cost": "much",', 1))
        ours = take_steps(APP, mod)
        theirs = take_steps(released, mod) if released else {}

    for step, target in TARGETS.items():
        against = (f", {ours[step] / theirs[step]:.2f}× of {theirs[step]:.0f} ms "
                   f"(target: at most {target}×)" if theirs else "")
        print(f"{step}: {ours[step]:.1f} ms{against}")
    return any(ours[step] > TARGETS[step] * theirs[step] for step in theirs)


if __name__ == "__main__":
    sys.exit(main())
