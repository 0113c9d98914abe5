"""Rewires a tech tree with the pointer, reads the changes in the comparison, and undoes them."""

import json
import os

from driver import Window, cli

TECHS = [
    {"columnNumber": 0, "era": "Old", "techCost": 10, "techs": [
        {"name": "Fire", "row": 1}, {"name": "Wheel", "row": 2}]},
    {"columnNumber": 1, "era": "Old", "techCost": 30, "techs": [
        {"name": "Cart", "row": 1, "prerequisites": ["Fire"]}]},
]


def cell(column, row):
    """The middle of a cell, in the canvas's pixels."""
    return 118 + 236 * column, 74 * row - 1


def drag(window, canvas, start, end):
    window.point(canvas, start, "mousedown", 1)
    window.point(canvas, (end[0] - 5, end[1]))
    window.point(canvas, end, "mouseup", 1)


def rewire(window):
    window.go("tree")
    canvas = window.find("Tree", "image")
    window.click(canvas, 0.9, 0.9)
    window.point(canvas, cell(1, 1), "click", 1)
    window.find_text("total cost 40")

    # This would make a cycle, so the comparison must not show it.
    drag(window, canvas, cell(1, 1), cell(0, 1))

    drag(window, canvas, cell(0, 2), cell(1, 1))
    window.find_text("total cost 50")

    window.point(canvas, cell(0.5, 1), "click", 1)
    window.find("“Fire” leads to “Cart”.", "label")
    window.key("Delete")
    window.find_text("total cost 40")

    drag(window, canvas, cell(0, 1), cell(1, 2))
    window.find_text("total cost 30")
    window.key("shift+Down")


def compare_and_undo(window):
    window.go("changes")
    for line in ["2 changed", "Prerequisites: + Wheel", "Prerequisites: − Fire",
                 "Tech column: Column 0 → Column 1", "Row: 1 → 3"]:
        window.find(line, "label")

    window.action("undo")
    window.find("Row: 1 → 2", "label")
    window.action("undo")
    window.find("1 changed", "label")
    window.action("undo")
    window.find("Prerequisites: + Wheel", "label")
    window.action("undo")
    window.find("No Changes", "label")


def test_rewiring(top):
    mod = os.path.join(top, "mod")
    cli("new", "unciv", mod, "--empty")
    with open(os.path.join(mod, "jsons", "Techs.json"), "w", encoding="utf-8") as file:
        json.dump(TECHS, file, indent=2)

    with Window(mod) as window:
        rewire(window)
        compare_and_undo(window)
