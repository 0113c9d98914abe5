"""Kills the window in the middle of an edit, and gets everything back."""

import json
import os
import shutil
from pathlib import Path

from driver import Window, cli
from places import SOURCE


def recovery_files():
    return list(Path.home().glob(".local/state/rulewright/*.recovery"))


def kill_once_journalled(window, part):
    def holds_it():
        try:
            return any(part in path.read_bytes() for path in recovery_files())
        except FileNotFoundError:
            return False

    window.wait(holds_it, f"{part} in a recovery file")
    window.process.kill()


def restore(window):
    window.respond("Restore Unsaved Edits?", "Restore")


def save(window):
    window.wait_title("•")
    window.action("save")
    window.wait(lambda: not recovery_files(), "the recovery files to go")


def points(mod, name):
    return cli("get", mod, "invention", name, "points").strip()


def start_field(window):
    window.go("invention/Writing")
    window.wait_entry("Name", "Writing")
    window.fill("Science points", "51")
    window.wait_title("•")
    window.go("invention/Pottery")
    window.wait_entry("Science points", "20")
    window.type_over("Science points", "4321")
    kill_once_journalled(window, b"4321")


def finish_field(window, mod):
    save(window)
    assert (points(mod, "Writing"), points(mod, "Pottery")) == ("51", "4321")


def start_unfinished_value(window):
    window.type_over("Science points", "12 or so")
    kill_once_journalled(window, b"12 or so")


def finish_unfinished_value(window):
    window.wait_entry("Science points", "12 or so")
    window.fill("Science points", "4321")
    window.wait(lambda: not recovery_files(), "the recovery files to go")


def start_cell(window):
    window.go("table")
    window.click(window.find("4321", None, window.find("Rows")))
    window.key("F2")
    window.find("Cell value", "text").text = "8765"
    kill_once_journalled(window, b"8765")


def finish_cell(window, mod):
    save(window)
    assert points(mod, "Pottery") == "8765"


def start_raw_text(window):
    """The file's code page lacks the last letter, so the mod cannot take this typing in."""
    window.go("form")
    window.choose_for_entity("Show in File")
    window.wait_focus("Text of the file")
    text = "; 3 Ω\n"
    window.find("Text of the file", "text").insert_text(0, text)
    kill_once_journalled(window, text.encode())


def finish_raw_text(window, mod):
    save(window)
    assert Path(mod, "tech.txt").read_text("utf-8-sig").startswith("; 3 Ω\n; Café\n")


def count_arctic(mod):
    stats = cli("map", "stats", os.path.join(mod, "ISLE.MAP"), "--rules", mod, "--format", "json")
    return json.loads(stats)["terrains"].get("Arctic", 0)


def start_stroke(window):
    window.go("maps")
    window.click(window.find("Arctic", "label", window.find("Tiles")))

    # The top left corner is open sea, and the line runs along it for four tiles.
    window.click(window.find_all("Map", "image")[-1], button=3)
    window.key("l", *["Left"] * 40, *["Up"] * 30, "space", "Right", "Right", "Right", "space")
    kill_once_journalled(window, b"ISLE.MAP")


def test_great_nations(top):
    mod = top / "mod"
    cli("new", "great-nations", mod)
    cli("map", "generate", "--preset", "island", "-o", os.path.join(mod, "ISLE.MAP"))
    tech = Path(mod, "tech.txt")
    tech.write_bytes(b"; Caf\xe9\n" + tech.read_bytes())
    arctic = count_arctic(mod)

    with Window(mod) as window:
        start_field(window)
    with Window() as window:
        restore(window)
        finish_field(window, mod)
        start_unfinished_value(window)
    with Window() as window:
        restore(window)
        finish_unfinished_value(window)
        start_cell(window)
    with Window() as window:
        restore(window)
        finish_cell(window, mod)
        start_raw_text(window)
    with Window() as window:
        restore(window)
        finish_raw_text(window, mod)
        start_stroke(window)
    with Window() as window:
        restore(window)
        save(window)
        assert count_arctic(mod) == arctic + 4


def test_new_list_item(top):
    mod = top / "mod"
    cli("new", "unciv", mod, "--example", "extension")
    with Window(mod) as window:
        window.go("Buildings/Salt House")
        window.wait_entry("Name", "Salt House")
        window.press("Add to Uniques")
        window.wait_focus("Unique")
        window.type("Half a thou")
        kill_once_journalled(window, b"Half a thou")
    with Window() as window:
        restore(window)
        save(window)
        assert cli("get", mod, "Buildings", "Salt House", "uniques.1") == "Half a thou\n"


def test_setting(top):
    mod = top / "mod"
    cli("new", "great-nations", mod)
    with Window(mod) as window:
        window.go("settings")
        window.type_over("Overlays", "1234")
        kill_once_journalled(window, b"1234")
    with Window() as window:
        restore(window)
        save(window)
        assert 'value="1234"' in Path(mod, "rulewright.xml").read_text()


def test_files_of_other_versions(top):
    """The oldest of the three is of version 1. The others cannot be read, and stay."""
    state = Path.home() / ".local/state/rulewright"
    state.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(SOURCE, "tests/model/version-1/edits.recovery"), state / "1.recovery")
    newer = b"Rulewright recovery\n\3" + (state / "1.recovery").read_bytes()[21:]
    (state / "2.recovery").write_bytes(newer)
    with open(state / "3.recovery", "wb") as file:
        file.truncate(1 << 31)

    with Window() as window:
        restore(window)
        window.go("invention/A")
        window.wait_entry("Science points", "7")
        window.wait(lambda: not (state / "1.recovery").exists(), "the old file to be taken over")
    assert (state / "2.recovery").read_bytes() == newer and (state / "3.recovery").exists()
