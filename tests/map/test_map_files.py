"""What the games and paint programs need of the maps and pictures that we write."""

import json
import shutil
import struct
import subprocess

from places import CLI, needs, sample

MAGICK = needs("convert")


def cli(*arguments, status=0):
    done = subprocess.run([CLI, *map(str, arguments)], text=True, capture_output=True)
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done.stdout


def list_codes(mod):
    report = json.loads(cli("check", mod, "--format", "json", status=None))
    return [finding["code"] for finding in report["findings"]]


def convert(*arguments):
    return subprocess.run(["convert", *map(str, arguments)], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def make_sheets(folder, count, kind, *options):
    """Sheets in one column, as a paint program writes them."""
    folder.mkdir(exist_ok=True)
    convert("-size", f"60x{50 * count}", "xc:#208040", "-fill", "#102030", "-draw", "point 3,3",
            *options, f"{kind}:{folder}/tacmap_dry.bmp")
    for weather in "muddy", "frozen":
        shutil.copy(folder / "tacmap_dry.bmp", folder / f"tacmap_{weather}.bmp")


@MAGICK
def test_sheets_of_every_kind(top):
    cli("new", "fpge", top / "mod", "--empty")
    for kind, *options in [("BMP2",), ("BMP3", "-type", "Palette", "-compress", "RLE")]:
        make_sheets(top / "mod", 237, kind, *options)
        assert list_codes(top / "mod") == [], kind

    make_sheets(top / "mod", 237, "BMP", "-type", "TrueColor")
    assert list_codes(top / "mod") == ["sheet-header"]
    cli("check", top / "mod", "--fix")
    assert list_codes(top / "mod") == []
    assert struct.unpack_from("<I", (top / "mod/tacmap_frozen.bmp").read_bytes(), 14) == (40,)


@MAGICK
def test_new_tile_gets_a_picture_in_a_copy_of_the_art(top):
    cli("new", "fpge", top / "mod", "--empty")
    make_sheets(top / "graphics", 237, "BMP3", "-type", "TrueColor")
    original = (top / "graphics/tacmap_dry.bmp").read_bytes()

    cli("add", top / "mod", "tile", "237")
    assert "no-picture" not in list_codes(top / "mod")
    assert (top / "graphics/tacmap_dry.bmp").read_bytes() == original
    cli("export", top / "mod", "-o", top / "out")
    assert convert(top / "out/graphics/tacmap_muddy.bmp", "-format", "%[hex:p{63,3}]",
                   "info:") == "208040"


@MAGICK
def test_rows_without_pictures_can_be_exported(top):
    cli("new", "fpge", top / "mod")
    make_sheets(top / "mod", 240, "BMP3", "-type", "TrueColor")
    assert "no-picture" in list_codes(top / "mod")
    cli("check", top / "mod", "--fix")
    cli("export", top / "mod", "--target", "fpge-linux", "-o", top / "out")
    assert (top / "out/map01.set").exists() and (top / "out/mapnames.str").exists()


@MAGICK
def test_targa_files_are_opaque(top):
    cli("new", "ctp2", top / "mod")
    cli("export", top / "mod", "-o", top / "out")
    cli("unpack", next((top / "out").rglob("*565.til")), "-o", top / "unpacked")
    for folder in "mod", "unpacked":
        picture = next((top / folder).rglob("*.tga"))
        assert convert(picture, "-alpha", "extract", "-format", "%[max]", "info:") != "0"


def test_maps_use_the_tiles_that_they_show(top):
    cli("new", "ctp2", top / "mod")
    cli("map", "generate", "--rules", top / "mod", "-o", top / "mod/maps/isle.ctp2map")
    assert "maps/isle.ctp2map: " in cli("uses", top / "mod", "tile", "4")
    cli("remove", top / "mod", "tile", "4", status=1)


def test_removing_a_map_file_takes_the_paths_to_it(top):
    cli("new", "crossfire", top / "mod")
    cli("remove", top / "mod", "tile", "world_101_101", status=1)
    cli("remove", top / "mod", "tile", "world_101_101", "--force")
    assert not (top / "mod/world_101_101").exists()
    assert list_codes(top / "mod") == []


def test_empty_world_is_not_exported(top):
    cli("new", "crossfire", top / "mod", "--empty")
    cli("export", top / "mod", "-o", top / "out", status=1)


def test_odd_elevations_and_misspelt_ground(top):
    shutil.copytree(sample("reported/crossfire-elevation"), top / "mod",
                    copy_function=shutil.copyfile)
    assert list_codes(top / "mod") == ["odd-elevation"] * 3

    file = top / "mod/world_101_101"
    file.write_text(file.read_text().replace("arch mountain2", "arch montain", 1))
    assert "unknown-archetype" in list_codes(top / "mod")


def test_terrain_numbers_and_stale_packs(top):
    mod = top / "mod"
    cli("new", "great-nations", mod, "--empty")
    cli("map", "generate", "--rules", mod, "-o", mod / "ISLE.MAP")
    cli("map", "pack", mod / "ISLE.MAP", "--name", "Isle")
    assert "ISLE.MAP: " in cli("uses", mod, "terrain", "Grassland")
    usual = list_codes(mod)
    assert not {"stale-pack", "map-numbers"} & set(usual)

    cli("map", "generate", "--rules", mod, "--seed", "2", "-o", mod / "ISLE.MAP")
    assert "stale-pack" in list_codes(mod)
    cli("check", mod, "--fix")
    assert list_codes(mod) == usual

    cli("set", mod, "terrain", "Arctic", "type", "2")
    assert "map-numbers" in list_codes(mod)
