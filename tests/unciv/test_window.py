"""Makes an extension, and edits a real ruleset, in the window."""

import json
import os
import shutil
import tempfile

from driver import Window, cli, sample, text_of


def shoot(window, name):
    if os.environ.get("RW_SHOTS"):
        window.screenshot(os.path.join(os.environ["RW_SHOTS"], name + ".png"))


def read(mod, name):
    with open(os.path.join(mod, "jsons", name + ".json"), encoding="utf-8") as file:
        return file.read()


def save(window, mod, part):
    window.action("save")
    window.wait(lambda: os.path.exists(os.path.join(mod, "jsons", "Buildings.json"))
                and part in read(mod, "Buildings"), f"“{part}” to be saved")


def compose_unique(window):
    window.press("Add to Uniques")
    window.press("Build From a Template")
    window.dialog("Unique")
    window.wait_focus("Search Templates")
    window.type("gold from every tilefilter")
    window.key("Return")
    window.find_text("from every [")
    window.find(lambda name: "Condition…" in name, "push button").queryAction().doAction(0)
    window.wait_focus("Search Templates")
    window.type("after discovering")
    window.key("Return")
    window.find_text("<after discovering [")
    window.key("ctrl+a")
    window.type("kee")
    window.key("Down", "Return")
    window.find_text("<after discovering [Keels]>")
    shoot(window, "composer")
    window.respond("Unique", "Apply")


def type_unique(window):
    window.wait(lambda: len(window.find_all("Unique", "text")) == 1, "the first unique")
    window.press("Add to Uniques")
    window.wait(lambda: len(window.find_all("Unique", "text")) == 2, "a second unique")
    window.type("destroyed capt")
    window.key("ctrl+space")
    window.find("Destroyed when the city is captured", "label")
    shoot(window, "completion")
    window.key("Down", "Return", "Return")


def test_extension(folder):
    base, mod = os.path.join(folder, "Emberfall"), os.path.join(folder, "Mine")
    cli("new", "unciv", base, "--example", "base")
    cli("new", "unciv", mod, "--empty")
    cli("unciv-setup", "--install", base)

    with Window(mod) as window:
        window.go("Buildings")
        window.press("Add")
        window.find_text("New Building")
        window.pick("Choose Required tech", "Tallies")
        compose_unique(window)
        type_unique(window)
        save(window, mod, "captured")
        shoot(window, "form")
        window.go("unciv-setup")
        window.find_text("stands on “Emberfall”")
        shoot(window, "setup")
        window.action("check")
        window.dialog("Ready for Release")

    building = json.loads(read(mod, "Buildings"))[0]
    assert building["requiredTech"] == "Tallies", building
    assert building["uniques"][0].endswith("] <after discovering [Keels]>"), building
    assert building["uniques"][1:] == ["Destroyed when the city is captured"], building
    cli("export", mod, "-o", os.path.join(folder, "out"))
    assert cli("check", os.path.join(folder, "out"), "--strict") == ""
    cli("unciv-setup", "--reset")


def changed_lines(before, mod):
    return [new for old, new in zip(before, read(mod, "Buildings").splitlines()) if old != new]


def test_two_lines(folder, name, building, tech):
    source = sample(f"unciv/{name}/jsons")
    if source is None:
        print(f"Skipped: the sample {name} is not here")
        return

    mod = os.path.join(folder, name)
    shutil.copytree(source, os.path.join(mod, "jsons"), copy_function=shutil.copyfile)
    os.chmod(os.path.join(mod, "jsons"), 0o755)
    before = read(mod, "Buildings").splitlines()

    with Window(mod) as window:
        window.go("Buildings/" + building)
        window.pick("Choose Required tech", tech)
        food = window.find("Food", "text")
        old_food = text_of(food)
        window.press("Raise Food")
        window.wait(lambda: text_of(food) != old_food, "more food")
        shoot(window, name)
        window.action("save")
        window.wait(lambda: len(changed_lines(before, mod)) == 2, "two changed lines")

    assert sorted(line.split('"')[1] for line in changed_lines(before, mod)) == [
        "food", "requiredTech"]
    assert len(read(mod, "Buildings").splitlines()) == len(before)


with tempfile.TemporaryDirectory() as top:
    test_extension(top)
    test_two_lines(top, "gods-and-kings", "Granary", "Archery")
    test_two_lines(top, "deciv-redux", "Execution Chamber", "Replaceable Parts")
