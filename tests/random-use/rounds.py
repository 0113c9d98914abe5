"""Uses the real window at random, in rounds that each start from a fresh copy of a mod.

test_short.py makes a short run for each game, and build-aux/random-use starts long ones.
"""

import argparse
import gzip
import itertools
import os
import shutil
import subprocess
import sys
import tempfile

from places import BUILD, CLI, SAMPLES, sample

ROUND = BUILD / "tests/random-use-round"

# Each mod is "example:ID" or "sample:PATH". Crossfire has no sample that can be opened.
MODS = {
    "great-nations": ["example:dawn", "sample:great-nations/tiny", "example:dawn", "example:empty"],
    "unciv": ["example:base", "sample:unciv/gods-and-kings", "example:extension",
              "sample:unciv/alpha-frontier", "sample:unciv/community-civs", "example:empty"],
    "ctp2": ["example:", "sample:ctp2", "example:", "example:empty"],
    "fpge": ["example:", "sample:fpge", "example:", "example:empty"],
    "crossfire": ["example:island", "example:empty", "example:island"],
}

# GTK is not built with the sanitizer, so freed memory is overwritten to make its use show.
ASAN_OPTIONS = "detect_leaks=0:max_free_fill_size=4096:handle_abort=1:handle_sigtrap=1"


def cli(environment, *arguments):
    subprocess.run([CLI, *arguments], env=environment, check=True, stdout=subprocess.DEVNULL)


def is_present(mod):
    return mod.startswith("example:") or SAMPLES.is_dir()


def copy_sample(name, folder):
    """The copy is writable, and has what was compressed unpacked."""
    top = sample(name)
    for directory, folders, files in os.walk(top):
        folders[:] = [each for each in folders if each != "cases"]
        target = os.path.join(folder, os.path.relpath(directory, top))
        os.makedirs(target, exist_ok=True)
        for file in files:
            with (gzip.open if file.endswith(".gz") else open)(f"{directory}/{file}", "rb") as old:
                with open(os.path.join(target, file.removesuffix(".gz")), "wb") as new:
                    shutil.copyfileobj(old, new)


def disarm_links(home):
    """Show Folder and the links in dialogs would start other programs."""
    os.makedirs(home + "/.local/share/applications")
    os.makedirs(home + "/.config")
    with open(home + "/.local/share/applications/nothing.desktop", "w") as file:
        file.write("[Desktop Entry]\nType=Application\nName=Nothing\nExec=true %u\n")
    with open(home + "/.config/mimeapps.list", "w") as file:
        file.write("[Default Applications]\n")
        for scheme in ["file", "http", "https"]:
            file.write(f"x-scheme-handler/{scheme}=nothing.desktop\n")
        file.write("inode/directory=nothing.desktop\n")


def prepare(home, game, mod, environment):
    source, name = mod.split(":")
    disarm_links(home)
    os.mkdir(home + "/out")
    if source == "sample":
        copy_sample(name, home + "/mod")
    else:
        cli(environment, "new", game, home + "/mod", *(["--example", name] if name else []))
    shutil.copytree(home + "/mod", home + "/copy")
    if game == "unciv" and SAMPLES.is_dir():
        shutil.copyfile(sample("unciv-game/Unciv.jar"), home + "/Unciv.jar")
        cli(environment, "unciv-setup", "--install", home + "/Unciv.jar")


def play(game, mod, seed, count=None, steps=None):
    """Plays a round, or replays `steps`. Returns how many actions ran, and if all is well."""
    with tempfile.TemporaryDirectory() as home:
        environment = dict(os.environ, HOME=home, ASAN_OPTIONS=ASAN_OPTIONS)
        environment["G_SLICE"] = "always-malloc"
        prepare(home, game, mod, environment)
        result = subprocess.run([ROUND, home + "/mod", str(seed), str(count or "-")], cwd=home,
                                env=environment, input=steps or "", capture_output=True, text=True,
                                errors="replace")
    if result.returncode != 0:
        print(f"FAILED with status {result.returncode}:\n{result.stderr[:20000]}")
        print("To replay it, save the lines between the rules in a file, and run")
        print("build-aux/random-use --replay FILE")
        print(f"-----\n{game} {mod} {seed}\n{result.stdout}-----", flush=True)
    return result.stdout.count("\n"), result.returncode == 0


def run(game, options):
    """Returns the number of rounds that failed."""
    mods = itertools.cycle(filter(is_present, MODS[game]))
    done = failed = 0
    for seed, mod in zip(itertools.count(options.seed), mods):
        if done >= options.actions or failed >= options.failures:
            break
        count, clean = play(game, mod, seed, min(options.round, options.actions - done))
        done += count
        failed += not clean
    print(f"{game}: {done} actions in {seed - options.seed} rounds, {failed} failed", flush=True)
    return failed


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all, if none is named")
    parser.add_argument("--actions", type=int, default=200, help="how many for each game")
    parser.add_argument("--round", type=int, default=100, help="how many in one round")
    parser.add_argument("--seed", type=int, default=1, help="that of the first round")
    parser.add_argument("--failures", type=int, default=1, help="how many end a game's run")
    parser.add_argument("--replay", type=argparse.FileType(encoding="utf-8"), metavar="FILE")
    options = parser.parse_args(arguments)
    if options.replay:
        return not play(*options.replay.readline().split(), steps=options.replay.read())[1]
    return sum(run(game, options) for game in options.games or MODS) > 0


if __name__ == "__main__":
    sys.exit(main())
