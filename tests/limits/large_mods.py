"""Mods of any size. Each function gives a dictionary from paths to contents."""

import json

import inputs

UNITS = "jsons/Units.json"


def great_nations(n, unlocks=lambda i: "-"):
    return {"tech.txt": "".join(f"T{i}\n{10 + i % 50}\n{unlocks(i)}\n-\n\n" for i in range(n))}


def inventions_that_unlock_two(n):
    """The second lies anywhere further on, so that a search has no locality to gain from."""
    def unlocks(i):
        later = {i + 1, i + 1 + i * 7919 % (n - i)}
        return ", ".join(f"T{j}" for j in sorted(later) if j < n) or "-"

    return great_nations(n, unlocks)


def inventions_that_unlock_the_last(n):
    return great_nations(n, lambda i: f"T{n - 1}" if i < n - 1 else "-")


def invention_that_unlocks_all(n):
    return great_nations(n, lambda i: "-" if i else ", ".join(f"T{j}" for j in range(1, n)))


def inventions_with_repeats(n):
    return great_nations(n, lambda i: f"T{i + 1}, T{i + 1}" if i < n - 1 else "-")


def invention_with_repeats(n):
    return great_nations(2, lambda i: "-" if i else ", ".join(["T1"] * n))


def unciv(n, indent=1, **fields):
    units = [{"name": f"U{i}", "unitType": "Foot", "cost": 10 + i % 50, "movement": 2,
              "requiredTech": "Fire", "uniques": ["Ignores terrain cost"], **fields}
             for i in range(n)]
    return {
        UNITS: json.dumps(units, indent=indent),
        "jsons/UnitTypes.json": '[{"name": "Foot", "movementType": "Land"}]',
        "jsons/Techs.json": '[{"columnNumber": 0, "era": "Dawn", "techCost": 9, "techs": '
                            '[{"name": "Fire", "row": 1}, {"name": "Ice", "row": 2}]}]',
        "jsons/Eras.json": '[{"name": "Dawn"}]',
        "jsons/ModOptions.json": '{"isBaseRuleset": true}',
    }


def unciv_with(old, new):
    def make(n):
        files = unciv(n)
        return files | {UNITS: files[UNITS].replace(old, new)}

    return make


def unciv_with_wrong_case(n):
    files = unciv(n)
    units = json.loads(files[UNITS])
    for unit, better in zip(units, units[1:]):
        unit["upgradesTo"] = better["name"].lower()
    return files | {UNITS: json.dumps(units, indent=1)}


def unciv_techs_in_one_column(n):
    techs = [{"name": f"T{i}", "row": i + 1, "cost": 10, "prerequisites": ["T0"] if i else []}
             for i in range(n)]
    column = {"columnNumber": 0, "era": "Dawn", "techCost": 9, "techs": techs}
    return unciv(1) | {"jsons/Techs.json": json.dumps([column], indent=1)}


def unciv_buildings(n):
    """Each needs the one before, and names the first in a unique."""
    buildings = [{"name": f"B{i}", "cost": 10, "requiredTech": "Fire",
                  "requiredBuilding": f"B{i - 1}", "uniques": ["[+1 Gold] from every [B0]"]}
                 for i in range(1, n)]
    return unciv(1) | {"jsons/Buildings.json": json.dumps([{"name": "B0", "cost": 1}, *buildings],
                                                          indent=1)}


def unciv_with_icons(n):
    icon = inputs.png(1, 1)
    return unciv(n) | {f"Images/UnitIcons/U{i}.png": icon for i in range(n)}


def zipped(make):
    def make_zip(n):
        return {"mod.zip": inputs.raw_zip([(f"mod/{path}".encode(), to_bytes(contents))
                                           for path, contents in make(n).items()])}

    return make_zip


def unciv_with_folders(n):
    return {UNITS: "[]"} | {f"Images/{i}/a.png": inputs.png(1, 1) for i in range(n)}


def ctp2(n):
    rules = "".join(f"{{\n -1 {i % 26} -1\n {i // 26 % 26} 4 {i // 676 % 26}\n -1 {i // 17576} -1\n"
                    f" 4 -1 -1 -1 -1 -1\n}}\n" for i in range(n))
    return {"gtset.src": f"TileEdit Script v.1.1\n$00000000 $00808080\n{n}\n{rules}0\n"
                         "2\n4 4 0000 a.tga\n5 4 0000 a.tga\n0\n0\n0\n"}


def ctp2_with_pictures(n):
    tiles = "".join(f"{i} 4 0000 T{i}.tga\n" for i in range(n))
    script = f"TileEdit Script v.1.1\n$00000000 $00808080\n0\n0\n{n}\n{tiles}0\n0\n0\n"
    return {"gtset.src": script} | {f"gtset/t{i}.tga": inputs.png(94, 72, 72) for i in range(n)}


def ctp2_with_wrong_starts(n):
    variations = "{\n04,2,0004\n}\n" * n
    return {"gtset.src": ctp2(1)["gtset.src"][:-2] + f"{n}\n{variations}"}


def fpge(n, end=""):
    rows = "".join(f"{237 + i}\t22\t0x08\t9\t\t\t\t\t\t1{end}\r\n" for i in range(n))
    return {"tiles.txt": rows.encode("utf-16")}


def crossfire(n, east=1):
    """Rows of a hundred files. With `east` at 2, each path to the east skips a file."""
    def tile(x, y):
        paths = [(2, x + east, y), (4, x - 1, y)]
        return (f"arch map\nname world_{x}_{y}\nwidth 50\nheight 50\ndifficulty 1\n"
                + "".join(f"tile_path_{side} world_{a}_{b}\n" for side, a, b in paths
                          if 100 <= a < 200) + "end\n")

    places = [(100 + i % 100, 100 + i // 100) for i in range(n)]
    return {f"world_{x}_{y}": tile(x, y) for x, y in places}


def to_bytes(contents):
    return contents.encode() if isinstance(contents, str) else contents


def write(folder, files):
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(to_bytes(contents))
