"""Edits outlive a kill, a failed save and another program; raw text and forms follow each other."""

import glob
import os
from pathlib import Path

from driver import Window, cli


def recovery_files():
    return glob.glob(os.path.expanduser("~/.local/state/rulewright/*.recovery"))


def kill_and_restore(*arguments):
    with Window(*arguments, example=not arguments) as window:
        window.go("invention/Pottery")
        window.find("Pottery", "label")
        window.fill("Science points", "77")
        window.wait(lambda: any(b"Pottery\n77\n" in Path(path).read_bytes()
                                for path in recovery_files()), "the edit to be journalled")

    window = Window().__enter__()
    window.respond("Restore Unsaved Edits?", "Restore")
    window.go("invention/Pottery")
    window.wait_entry("Science points", "77")
    return window


def discard(window):
    window.key("ctrl+w")
    window.dialog("Save Changes?")
    window.key("alt+d")
    assert window.process.wait(60) == 0
    assert not recovery_files()


def follow_other_programs(window, mod):
    window.key("ctrl+s")
    window.wait_title("mod – ")
    window.wait(lambda: not recovery_files(), "the recovery file to go")

    cli("set", mod, "invention", "Pottery", "points", "78")
    window.wait_entry("Science points", "78")
    window.key("ctrl+z")
    window.wait_entry("Science points", "77")

    cli("set", mod, "invention", "Pottery", "points", "79")
    window.respond("Reload the Changed Files?", "Keep")
    window.key("ctrl+s")
    window.respond("Overwrite the Other Changes?", "Cancel")
    assert cli("get", mod, "invention", "Pottery", "points") == "79\n"
    window.key("ctrl+s")
    window.respond("Overwrite the Other Changes?", "Overwrite")
    window.wait_title("mod – ")
    assert cli("get", mod, "invention", "Pottery", "points") == "77\n"


def mend_raw_text(window):
    window.choose_for_entity("Show in File")
    window.wait_focus("Text of the file")
    window.key("Down", "End")
    window.type("x")
    window.find(lambda name: name.startswith("1 error"))
    window.key("BackSpace")
    window.type("1")
    window.find("No problems")
    window.key("alt+Left")
    window.wait_entry("Science points", "771")


def survive_failed_save(window, mod):
    os.mkdir(os.path.join(mod, ".tech.txt.rulewright-new"))
    window.key("ctrl+s")
    window.respond("Could Not Save", "Close")
    window.wait_title("•")
    window.wait_entry("Science points", "771")
    assert cli("get", mod, "invention", "Pottery", "points") == "77\n"


def test_example(top):
    with kill_and_restore() as example:
        discard(example)


def test_mod_in_a_folder(top):
    path = os.path.join(top, "mod")
    cli("new", "great-nations", path)
    with kill_and_restore(path) as restored:
        follow_other_programs(restored, path)
        mend_raw_text(restored)
        survive_failed_save(restored, path)
        discard(restored)
