"""In German, a form takes a decimal comma or a point, and the file gets a point."""

import os
import pathlib

from driver import Window, cli
from german import make_locale


def test_decimal_comma(top):
    mod = os.path.join(top, "mod")
    cli("new", "unciv", mod, "--example", "base")
    terrains = pathlib.Path(mod, "jsons", "Terrains.json")
    before = terrains.read_bytes()

    with Window(mod, environment=make_locale(top)) as window:
        window.go("Terrains/Hill")
        window.find("Bewegungskosten", "text")
        for typed, written in ("0,375", b"0.375"), ("1.5", b"1.5"):
            wanted = before.replace(b'"defenceBonus": 0.25', b'"defenceBonus": ' + written, 1)
            window.fill("Verteidigungsbonus", typed)
            window.key("ctrl+s")
            window.wait(lambda: terrains.read_bytes() == wanted, f"{typed} to be saved")

        # Files refer to an entity by its name, so a new one gets the same in every language.
        window.key("ctrl+i")
        window.wait_entry("Name", "New Terrain")
