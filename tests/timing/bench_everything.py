"""Times every command, and every action of the window, on three mods of each game.

Words as arguments choose among the games, and "commands" or "window" only that half. All times are
processor time. A command's floor is `cat` reading the mod's files, and an action's is one layout
and repaint of the window. If $RW_TIMING_MODS names a folder, the mods are kept there, for the next
run and for a profiler.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from mods import GAMES, HELPER, WORLD, run
from places import CLI, SAMPLES, SOURCE

STALL_TARGET = 5
# For each time that the work is multiplied.
GROWTH_TARGET = 1.2
ROUNDS = int(os.environ.get("RW_ROUNDS", "3"))
# A timed window mostly waits to see whether it has come to rest, so several run at once.
JOBS = 18
# Below this many milliseconds, a growth is mostly noise.
NOTICEABLE = 30

# `time` is what the user waits for, and `total` counts all threads.
Cost = namedtuple("Cost", "mod name time floor total")


def list_commands(game, mod, folder):
    """Those that change the mod come last. A command that does not suit the game is refused."""
    kind, name, field, *used = run(HELPER, "subject", folder).splitlines()
    entity = [folder, kind, name]
    commands = {
        "check": [folder], "dump": [folder], "show": entity, "get": [*entity, field],
        "table": [folder, kind], "graph": [folder, "-o", "../tree.svg"],
        "diff": [folder.with_name("original"), folder],
        "export": [folder, "-o", "../release"],
    }
    if game == "great-nations":
        commands |= {"calc": [folder, "tile", "#1"],
                     "unpack": ["../release/rules.gnr", "-o", "../x"]}
    if game == "unciv":
        commands |= {"regions": [folder, *mod.map_options], "install": [folder, "--to", "../.."],
                     "translate": [folder, "--language", "Dutch"], "pack": [folder]}
    if mod.map_file:
        source = [mod.map_file, "--rules", folder]
        output = ["-o", "../" + ("copy" if game == "crossfire" else Path(mod.map_file).name)]
        commands |= {"map stats": source, "map render": [*source, "-o", "../map.png"],
                     "map convert": [*source, *output]}
        if mod.map_settings:
            commands["map generate"] = [*source[1:], *mod.map_options, *output]
        if game == "fpge":
            commands["map apply"] = [*source, *output, "--step", "make"]
        if game == "great-nations":
            commands["map pack"] = [*source, "--name", "Isles"]
    commands |= {"set": [*entity, field, 3], "table --set": [folder, kind, "--set", f"{field}=2"],
                 "unset": [*entity, field], "check --fix": [folder, "--fix"]}
    if used:
        commands |= {"uses": [folder, *used[:2]], "rename": [folder, *used],
                     "add": [folder, *used[:2], "--like", used[2]],
                     "remove": [folder, used[0], used[2], "--replace-with", used[1]]}
    return commands


def time_process(command, folder):
    """The milliseconds, and whether it did its work. A check that finds errors has done that."""
    child = subprocess.Popen([*map(str, command)], cwd=folder, stdout=subprocess.DEVNULL,
                             stderr=subprocess.PIPE)
    said = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    child.stderr.close()
    return 1000 * (usage.ru_utime + usage.ru_stime), child.returncode == 0 or not said


def copy_mod(original, top):
    """It lies in a game's folder for mods, with the original beside it."""
    shutil.rmtree(top / "mods", ignore_errors=True)
    shutil.copytree(original, top / "mods/mod")
    shutil.copytree(original, top / "mods/original", copy_function=os.link)
    return top / "mods/mod"


def time_commands(game, mod, original, top):
    files = [path for path in original.rglob("*") if path.is_file()]
    floor = min(time_process(["cat", *files], top)[0] for _ in range(ROUNDS))
    times = {}
    for _ in range(ROUNDS):
        folder = copy_mod(original, top)
        for name, arguments in list_commands(game, mod, folder).items():
            words = name.split(" --")[0].split()
            time, has_worked = time_process([CLI, *words, *arguments], folder)
            if has_worked:
                times[name] = min(time, times.get(name, time))
    return [Cost(mod, name, time, floor, time) for name, time in times.items()]


def time_window(mod, original, top):
    lines = run(SOURCE / "build-aux/headless", HELPER, "window", copy_mod(original, top),
                top / "release").splitlines()
    rows = [line.split("\t")[:3] for line in lines]
    floor = statistics.median(float(turn) for name, turn, _ in rows if name == "floor")
    return [Cost(mod, name, float(turn), floor, float(total))
            for name, turn, total in rows if name != "floor"]


def time_mod(game, mod, store):
    """Returns the costs of the commands and those of the actions."""
    original = store / f"{game}-{GAMES[game].index(mod)}"
    if not original.exists():
        mod.write(original)
    with tempfile.TemporaryDirectory(dir=store) as name:
        top = Path(name)
        shutil.copyfile(SAMPLES / "unciv-game/Unciv.jar", top / "Unciv.jar")
        return (time_commands(game, mod, original, top) if "window" not in sys.argv else [],
                time_window(mod, original, top) if "commands" not in sys.argv else [])


def report(title, costs, target=None):
    """Prints the costs on real mods, worst first. Returns how many miss `target`."""
    real = sorted((cost for cost in costs if cost.mod.is_real),
                  key=lambda cost: -cost.time / cost.floor)
    print(f"\n{title}" + (f" (at most {target}×)" if target else ""))
    for cost in real:
        print(f"{cost.time / cost.floor:7.1f}× {cost.time:7.1f} ms  {cost.name}, {cost.mod.name}"
              + (f" ({cost.total:.0f} ms in all)" if target else ""))
    return sum(cost.time > target * cost.floor for cost in real) if target else 0


def report_growth(title, costs):
    """Prints how much more each costs on the largest mod. Returns how many miss the target."""
    totals = {(cost.mod, cost.name): max(cost.total, 1) for cost in costs}
    growths = [(cost.total / totals[large, cost.name], cost) for _, large, largest in GAMES.values()
               for cost in costs if cost.mod is largest and (large, cost.name) in totals
               and cost.total > NOTICEABLE]
    print(f"\n{title} (at most {10 * GROWTH_TARGET:.0f}× for ten times the work)")
    for growth, cost in sorted(growths, key=lambda pair: -pair[0] / pair[1].mod.factor):
        print(f"{growth:7.1f}× {cost.total:7.1f} ms  {cost.name}, {cost.mod.name}")
    return sum(growth > GROWTH_TARGET * cost.mod.factor for growth, cost in growths)


def main():
    if not SAMPLES.is_dir() or not WORLD.is_dir():
        return 77
    games = [game for game in GAMES if game in sys.argv] or GAMES
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(JOBS) as pool:
        store = Path(os.environ.get("RW_TIMING_MODS", scratch))
        run(CLI, "unciv-setup", "--install", SAMPLES / "unciv-game/Unciv.jar")
        jobs = [pool.submit(time_mod, game, mod, store) for game in games for mod in GAMES[game]]
        failures = [job.exception() for job in jobs if job.exception()]
        results = [job.result() for job in jobs if not job.exception()]

    commands = [cost for costs, _ in results for cost in costs]
    actions = [cost for _, costs in results for cost in costs]

    report("Commands, against reading the mod's files", commands)
    missed = report("The longest turn of the main loop, against a repaint", actions, STALL_TARGET)
    missed += report_growth("Commands on the largest mod", commands)
    missed += report_growth("Actions on the largest mod", actions)
    print(f"\n{len(commands)} commands and {len(actions)} actions were timed. {missed} missed.")
    for failure in failures:
        print(f"Failed: {failure}")
    return int(missed > 0 or bool(failures))


if __name__ == "__main__":
    sys.exit(main())
