"""Lowering a region's threshold shows in the preview, in its explanation and in the samples."""

import os
import shutil

from driver import Window, starts_with
from places import SAMPLES, SOURCE, sample

CLASSIC = SOURCE / "tests/games/unciv/maps/classic"
RULE = "A Region is formed with at least [{}]% [Desert] tiles, with priority [4]"


def take_samples(window):
    """Returns the percentage of regions that are Desert."""
    window.go("map-statistics")
    window.press("Generate Maps")
    window.find_text("200 maps")
    row = window.find(starts_with("Desert: "), "list item")
    return float(row.name.split()[1])


def show_regions(window):
    window.go("Terrains/Desert")
    window.find_text("another map in the game")
    window.click(window.find("Layer"))
    window.key("Down", "Return")
    window.find_text("Select a region")


def count_deserts(window):
    return len(window.find_all(starts_with("Desert · "), "list item"))


def explain_region(window):
    window.click(window.find("Map", "image"), x=0.52, y=0.5)
    window.find_text("Tundra needs 30 %, has")


def find_focused(window, text):
    return [node for node in window.find_all(lambda name: True, "text")
            if node.text == text and node.is_focused]


def lower_threshold(window):
    before = count_deserts(window)
    window.click(window.find(starts_with("Desert needs 25 %"), "list item"))
    entry = window.wait(lambda: find_focused(window, RULE.format(25)), "the unique")[0]
    entry.text = RULE.format(10)
    window.key("Return")
    window.wait(lambda: count_deserts(window) > before, "more regions of Desert")
    window.find_text("Desert needs 10 %, has")


def cancel_samples(window):
    count = window.find(lambda name: "Maps" in name, "spin button")
    count.value = 100000
    window.press("Generate Maps")
    window.wait(lambda: window.find("Maps Generated").value > 0, "progress")
    window.press("Cancel", window.find("Maps Generated").parent)
    window.find("Cancelled", "label")


def read_climate(window):
    window.go("climate")
    window.click(window.find("Climate Chart", "image"), y=0.03)
    window.key(*["Down"] * 20)
    window.find_text("Temperature -1 to -0.9")
    window.find_text("between [-1] and [-0.9]")


def test_lowering_a_threshold(top):
    ruleset = sample("unciv/gods-and-kings") if SAMPLES.is_dir() else CLASSIC
    mod = shutil.copytree(ruleset, os.path.join(top, "ruleset"))
    with Window(mod) as window:
        show_regions(window)
        explain_region(window)
        lower_threshold(window)
        lowered = take_samples(window)
        window.action("undo")
        window.find_text("Generate again")
        assert take_samples(window) < lowered - 25
        window.find(f"was {lowered:.1f} %", "label")
        cancel_samples(window)
        read_climate(window)
