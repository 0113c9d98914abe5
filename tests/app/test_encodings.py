"""Chooses the character set of a rule file and of a table to import."""

import os
from pathlib import Path

from driver import PATIENCE, Window, cli

TITLE = "Character Set"
NATIONS = '[{"name": "Rus", "leaderName": "Ольга", "outerColor": [1, 2, 3], "cities": ["Киев"]}]'


def wait_preview(window, dialog, part):
    preview = window.find("Preview", "text", dialog)
    window.wait(lambda: part in preview.text, f"“{part}” in the preview")


def choose_for_file(window, folder):
    window.go("files")
    window.click(window.find("jsons/Nations.json", "label"))
    window.press("Character Set…")
    window.respond(TITLE, "Cancel")
    window.go("problems")
    window.press("Choose the Character Set…")
    dialog = window.dialog(TITLE)
    wait_preview(window, dialog, "\ufffd")
    window.click(window.find("Cyrillic (Windows-1251)", "label", dialog))
    wait_preview(window, dialog, "Ольга")
    window.respond(TITLE, "Choose")
    window.find_text("Windows-1251 ·")

    window.action("save")
    window.wait(lambda: (folder / "rulewright.xml").exists(), "the choice to be saved")
    assert (folder / "jsons/Nations.json").read_bytes() == NATIONS.encode("cp1251")
    assert cli("get", folder, "Nations", "Rus", "leaderName") == "Ольга\n"


def choose_for_import(window, folder, sheet):
    window.go("Nations/Rus")
    window.go("table")
    window.find("Rows")
    window.click(window.find("Table Menu"))
    window.find(lambda name: "Import CSV" in name)
    window.reach("Down", "Import CSV", "menu item")
    window.key("Return")
    window.dialog("Import CSV")
    window.key("ctrl+l")
    window.type(str(sheet))
    window.key("Return")

    dialog = window.dialog(TITLE)
    window.click(window.find("Another character set", "text", dialog))
    window.type("koi8-r")
    wait_preview(window, dialog, "Игорь")
    window.respond(TITLE, "Choose")
    window.find_text("Ольга → Игорь")
    window.respond("Apply These Changes?", "Apply")
    window.wait_title("•")
    window.action("save")
    expected = NATIONS.replace("Ольга", "Игорь").encode("cp1251")
    window.wait(lambda: (folder / "jsons/Nations.json").read_bytes() == expected, "the import")


def test_character_sets_are_chosen(top):
    folder, sheet = Path(top, "mod"), Path(top, "leaders.csv")
    os.makedirs(folder / "jsons")
    (folder / "jsons/Nations.json").write_text(NATIONS, "cp1251")
    sheet.write_text("name,leaderName\nRus,Игорь\n", "koi8-r")

    with Window(str(folder)) as window:
        choose_for_file(window, folder)
        choose_for_import(window, folder, sheet)
        window.focus_main_window()
        window.key("ctrl+w")
        assert window.process.wait(PATIENCE) == 0
