"""Makes an extension from start to end, and edits a real ruleset, in the window."""

import json
import os
import shutil
import zipfile

from driver import Window, cli
from places import SAMPLES, sample

BUILT_INS = {"vanilla": "Civ V - Vanilla", "gods-and-kings": "Civ V - Gods & Kings"}


def shoot(window, name):
    if os.environ.get("RW_SHOTS"):
        window.screenshot(os.path.join(os.environ["RW_SHOTS"], name + ".png"))


def read(mod, name):
    with open(os.path.join(mod, "jsons", name + ".json"), encoding="utf-8") as file:
        return file.read()


def make_jar(folder):
    """Returns a jar laid out like the game's, and two of its techs.

    It holds the game's rulesets where the samples are, and else our own under their names.
    """
    jar, own = os.path.join(folder, "Unciv.jar"), os.path.join(folder, "Emberfall")
    real = SAMPLES.is_dir()
    cli("new", "unciv", own, "--example", "base")

    with zipfile.ZipFile(jar, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\n")
        archive.writestr("jsons/Tutorials.json", '[{"name": "Welcome"}]')
        for name, title in BUILT_INS.items():
            rules = sample(f"unciv/{name}/jsons") if real else os.path.join(own, "jsons")
            for file in os.listdir(rules):
                archive.write(os.path.join(rules, file), f"jsons/{title}/{file}")

    return jar, ("Pottery", "Sailing") if real else ("Tallies", "Keels")


def enter_path(window, title, path):
    window.dialog(title)
    window.key("ctrl+a")
    window.type(path)
    window.key("Return")
    window.wait_closed(title)


def narrow_list(window, name):
    """Hundreds of rows would slow every search of the window."""
    window.click(window.find("Filter"))
    window.type(name)


def start_extension(window, jar):
    window.action("new")
    dialog = window.dialog("New Mod")
    window.click(window.find("New Extension", "label", dialog))
    window.wait_title("New Extension")
    window.go("unciv-setup")
    window.find_text("Now it has no base")
    window.press("Choose Jar…")
    enter_path(window, "Choose Unciv.jar", jar)
    window.find_text("stands on “Civ V - Gods & Kings”")
    shoot(window, "setup")


def find_uniques(window):
    """The form's row of uniques."""
    return next(row for row in window.find("Add to Uniques", "push button").ancestors()
                if any(node.name == "Uniques" for node in row.walk()))


def compose_unique(window, uniques, tech):
    window.press("Add to Uniques", uniques)
    window.press("Build From a Template", uniques)
    dialog = window.dialog("Unique")
    window.type("gold from every tilefilter")
    window.key("Return")
    window.find(lambda name: "from every [" in name, "label", dialog)
    window.press(lambda name: "Condition…" in name, dialog)
    window.find("Choose a Condition", "label", dialog)
    window.type("after discovering")
    window.key("Return")
    window.find(lambda name: "<after discovering [" in name, "label", dialog)
    window.key("ctrl+a")
    window.type(tech[:3].lower())
    window.key("Down", "Return")
    window.find(lambda name: f"<after discovering [{tech}]>" in name, "label", dialog)
    shoot(window, "composer")
    window.respond("Unique", "Apply")


def type_unique(window, uniques):
    window.wait(lambda: window.find_all(lambda name: "discovering" in name, None, uniques)
                or any("discovering" in node.text for node in window.find_all("Unique", "text")),
                "the first unique")
    window.press("Add to Uniques", uniques)
    window.wait(lambda: any(node.is_focused and not node.text
                            for node in window.find_all("Unique", "text")), "a second unique")
    window.type("destroyed capt")
    window.key("ctrl+space")
    window.find("Destroyed when the city is captured", "label", uniques)
    shoot(window, "completion")
    window.key("Down", "Return", "Return")

    window.press("Add to Uniques", uniques)
    window.wait(lambda: any(node.is_focused and not node.text
                            for node in window.find_all("Unique", "text")), "a third unique")
    window.type("from tiles")
    window.key("Down", "Return")
    window.type("+2 Food")
    window.key("Tab")
    window.type("Water")
    window.key("Return")


def add_building(window, techs):
    window.go("Buildings")
    window.press("New Building")
    window.wait_entry("Name", "New Building")
    window.wait_focus("Name")
    window.type("Net Loft")
    window.key("Return")
    window.find("Net Loft", "label")
    narrow_list(window, "Net Loft")
    window.pick("Choose Unlocked by", techs[0])
    uniques = find_uniques(window)
    compose_unique(window, uniques, techs[1])
    type_unique(window, uniques)
    shoot(window, "form")


def export(window, folder):
    window.action("check")
    window.find("No errors", "label")
    window.find_text("picture is missing")
    shoot(window, "verdict")
    window.press("Export…")
    enter_path(window, "Export", folder)
    window.find_text("Exported ")


def test_extension(folder):
    jar, techs = make_jar(folder)
    release = os.path.join(folder, "release")

    with Window(example=True) as window:
        start_extension(window, jar)
        add_building(window, techs)
        export(window, release)

    building, = json.loads(read(release, "Buildings"))
    assert (building["name"], building["requiredTech"]) == ("Net Loft", techs[0]), building
    assert building["uniques"][0].endswith(f"] <after discovering [{techs[1]}]>"), building
    assert building["uniques"][1:] == ["Destroyed when the city is captured",
                                       "[+2 Food] from [Water] tiles [in this city]"], building

    # The jar is remembered, or a note would say that the check is partial.
    assert cli("check", release) == ""
    cli("unciv-setup", "--reset")


def test_stack(folder):
    base, middle, mod = (os.path.join(folder, name) for name in ("Emberfall", "Middle", "Mine"))
    other = os.path.join(folder, "Other")
    cli("new", "unciv", base, "--example", "base")
    for path in (middle, other, mod):
        cli("new", "unciv", path, "--empty")
    cli("add", middle, "Specialists", "Scribe")
    cli("set", middle, "Specialists", "Scribe", "science", "9")

    with Window(mod) as window:
        window.go("settings")
        for path, stack in ((middle, "Middle"), (other, "Middle → Other"),
                            (base, "Emberfall → Middle → Other")):
            window.press("Add a Folder…")
            enter_path(window, "Choose a Base", path)
            window.find(stack, "label")
        window.press("Move Up", window.find(other, "list item"))
        window.find("Emberfall → Other → Middle", "label")
        shoot(window, "bases")

        window.go("Specialists/Scribe")
        window.find_text("From Middle; a change overrides it")
        shoot(window, "stacked")
        window.step_up("Science")
        window.wait_entry("Science", "10")
        window.find_text("Overrides Middle")
        shoot(window, "override")
        window.action("save")
        window.wait(lambda: "Specialists.json" in os.listdir(os.path.join(mod, "jsons")), "a save")

    assert json.loads(read(mod, "Specialists"))[0]["science"] == 10


def changed_lines(before, mod):
    return [new for old, new in zip(before, read(mod, "Buildings").splitlines()) if old != new]


def test_two_lines(folder):
    source = sample("unciv/gods-and-kings/jsons")
    mod = os.path.join(folder, BUILT_INS["gods-and-kings"])
    shutil.copytree(source, os.path.join(mod, "jsons"), copy_function=shutil.copyfile)
    os.chmod(os.path.join(mod, "jsons"), 0o755)
    before = read(mod, "Buildings").splitlines()

    with Window(mod) as window:
        window.go("Buildings/Granary")
        narrow_list(window, "Granary")
        window.pick("Choose Unlocked by", "Archery")
        window.step_up("Food")
        window.wait_entry("Food", "3")
        shoot(window, "granary")
        window.action("save")
        window.wait(lambda: len(changed_lines(before, mod)) == 2, "two changed lines")

    assert sorted(line.split('"')[1] for line in changed_lines(before, mod)) == [
        "food", "requiredTech"]
    assert len(read(mod, "Buildings").splitlines()) == len(before)
