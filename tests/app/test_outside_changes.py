"""Follows what other programs do to rule files, linked files, maps, pictures and settings."""

import os
from pathlib import Path

from driver import Window, cli


def check_out(contents):
    """As git does it: each file is deleted, and then made anew."""
    for path, data in contents.items():
        path.unlink()
        path.write_bytes(data)


def follow_checkout(window, mod):
    paths = [Path(mod, "tech.txt"), Path(mod, "building.txt")]
    window.go("invention/Pottery")
    window.wait_entry("Science points", "20")

    check_out({path: path.read_bytes().replace(b"Granary", b"Barn").replace(b"\n20\n", b"\n21\n")
               for path in paths})
    window.wait_entry("Science points", "21")
    window.wait_entry("Name", "Pottery")
    window.find("Barn", "push button")
    window.find("No problems")
    window.wait_title("dawn – ")

    window.action("undo")
    window.wait_entry("Science points", "20")
    window.find("No problems")
    window.action("redo")
    window.wait_title("dawn – ")


def follow_link(window, mod, target):
    window.go("unit/Settlers")
    window.wait_entry("Name", "Settlers")
    target.write_bytes(b"; Changed elsewhere\n"
                       + target.read_bytes().replace(b"Settlers", b"SETTLERS"))
    window.wait_entry("Name", "SETTLERS")

    window.fill("Name", "Pilgrims")
    window.action("save")
    window.wait(lambda: b"Pilgrims" in target.read_bytes(), "the save")
    assert Path(mod, "unit.txt").is_symlink() and target.stat().st_mode & 0o777 == 0o640
    assert target.read_bytes().startswith(b"; Changed elsewhere\n")


def generate(mod, width):
    cli("map", "generate", "--set", f"width={width}", "--set", "height=20", "-o",
        os.path.join(mod, "ISLE.MAP"))


def wait_width(window, width):
    """Walks to the map's right edge, where the details give the column."""
    def arrived():
        window.click(window.find_all("Map", "image")[-1])
        window.key(*["Right"] * 24, "space")
        return window.find_all(lambda name: name.startswith(f"Tile {width - 1},"), "label")

    window.wait(arrived, f"a map of {width} columns")


def follow_map(window, mod):
    window.go("maps")
    wait_width(window, 30)
    generate(mod, 32)
    wait_width(window, 32)

    window.key("b", "space", "Left", "Up", "space", "v")
    window.wait_title("•")
    generate(mod, 34)
    window.respond("Reload the Changed Files?", "Reload")
    wait_width(window, 34)
    window.action("undo")
    wait_width(window, 32)


def follow_newer_settings(window, mod):
    Path(mod, "rulewright.xml").write_text('<rulewright version="2" game="great-nations"/>')
    window.go("problems")
    window.find(lambda name: "from a newer Rulewright" in name, "list item")


def test_great_nations(top):
    mod, target = os.path.join(top, "dawn"), Path(top, "dawn/.shared/units.txt")
    cli("new", "great-nations", mod)
    target.parent.mkdir()
    generate(mod, 30)
    Path(mod, "unit.txt").rename(target).chmod(0o640)
    Path(mod, "unit.txt").symlink_to(target)

    with Window(mod) as window:
        follow_checkout(window, mod)
        follow_link(window, mod, target)
        follow_map(window, mod)
        follow_newer_settings(window, mod)


def test_picture(top):
    mod = top / "isles"
    cli("new", "ctp2", mod)
    picture = sorted(Path(mod).rglob("*.tga"))[0]
    whole = picture.read_bytes()

    with Window(mod) as window:
        window.find("No problems")
        picture.write_bytes(whole[:40])
        window.wait_gone("No problems")
        picture.write_bytes(whole)
        window.find("No problems")
