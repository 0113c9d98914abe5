"""In German the commands speak German, but read and write the same data as in English."""

import json
import os
import re
import shlex
import shutil
import subprocess

from german import make_locale
from places import BUILD, CLI

# Each runs once in either language. What it prints must be the same, and so must all files.
COMMANDS = """
new great-nations gn
set gn building Granary food ^1.25
set gn terrain Grassland type Water
set gn terrain Grassland type Land
table gn terrain --filter type=Mountains --columns See-through
table gn invention --filter '"Science points" > 40.5' --columns "Depth in tree"
calc gn tile Plains Mountains Gold Mine --format json
graph gn -o tree.dot
map generate --rules gn --preset island -o ISLE.MAP
map stats ISLE.MAP --rules gn --format json
export gn -o gn-out
unpack gn-out/rules.gnr -o gn-again
dump gn

new unciv un --example base
new unciv un-old --example base
set un Terrains Hill defenceBonus 0.375
table un Buildings --filter isWonder=yes
table un Terrains --import sheet.csv
get un Terrains Woods defenceBonus
table un Terrains
diff un-old un --format json
graph un -o tree.svg
map generate --rules un --set size=Tiny --set vegetationRichness=0.55 -o un-map
map stats un-map --rules un --format json
regions un --players 2 --set size=Tiny --samples 2 --format json
export un -o un-out
dump un

new ctp2 ctp
export ctp -o ctp-out --target 565
unpack ctp-out/gtset565.til -o ctp-again
map generate --rules ctp --generator ctp2-island --preset close-up -o isle.ctp2map
map stats isle.ctp2map --rules ctp --format json
table ctp rule

new fpge fp
set fp tile 237 terrain "Rough Desert"
table fp tile --filter filter:coast
map apply fp/MAP02.SET -o fp/MAP03.SET --rules fp --step make --step layers
map stats fp/MAP03.SET --rules fp --format json
check fp --format json

new crossfire cf --empty
map generate --generator rivers --preset island --set width=150 --set height=150 -o cf
map stats cf --format json
dump cf
"""
SHEET = "Name,Defence bonus\nWoods,0.125\n"


def run(folder, variables, command):
    return subprocess.run([CLI, *shlex.split(command)], cwd=folder, capture_output=True,
                          env={**os.environ, **variables}, encoding="utf-8")


def read_all(folder):
    return {path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


def compare_commands(english, german, variables):
    for command in filter(None, COMMANDS.splitlines()):
        wanted, got = run(english, {}, command), run(german, variables, command)
        status = 1 if command.startswith("diff") else 0
        assert wanted.returncode == got.returncode == status, (command, wanted.stderr, got.stderr)
        if re.match(r"dump|get|table(?!.*--import)|.*--format json", command):
            assert wanted.stdout == got.stdout, (command, wanted.stdout, got.stdout)
            assert "--filter" not in command or got.stdout.count("\n") > 1, command

    wanted, got = read_all(english), read_all(german)
    different = [path for path in wanted | got if wanted.get(path) != got.get(path)]
    assert not different, different
    assert run(german, variables, "get un Terrains Woods defenceBonus").stdout == "0.125\n"


def drop_messages(node):
    if isinstance(node, dict):
        return {key: drop_messages(value) for key, value in node.items() if key != "text"}
    return [drop_messages(item) for item in node] if isinstance(node, list) else node


def compare_findings(english, german, variables):
    """Unciv's suppressions quote the game's English, whatever language ours is in."""
    def check(form):
        return (run(english, {}, "check un --format " + form).stdout,
                run(german, variables, "check un --format " + form).stdout)

    def change(command):
        assert run(english, {}, command).returncode == 0
        assert run(german, variables, command).returncode == 0

    change("set un Buildings '#1' uniques 'Makes pigs fly'")
    wanted, got = check("text")
    assert "no such unique" in wanted and "kein solches Unique" in got, (wanted, got)
    wanted, got = check("sarif")
    assert "kein solches Unique" in got
    assert drop_messages(json.loads(wanted)) == drop_messages(json.loads(got))

    change("""set un Buildings '#1' uniques
              'Makes pigs fly <Suppress warning [not found in Unciv]>'""")
    wanted, got = check("text")
    assert "no such unique" not in wanted and "kein solches Unique" not in got, (wanted, got)


def check_german(german, variables):
    assert "Die Probleme einer Mod auflisten" in run(german, variables, "--help").stdout
    assert "Kontinente" in run(german, variables, "map generate --list").stdout
    assert run(german, variables, "set gn terrain Grassland type Wasser").returncode == 0
    assert run(german, variables, "get gn terrain Grassland type").stdout == "2\n"
    assert run(german, variables, "set un Terrains Hill impassable ja").returncode == 0
    assert run(german, variables, "get un Terrains Hill impassable").stdout == "true\n"


def check_installation_beside_a_po_folder(home, variables):
    """The build folder has its catalogues in “po”, but a folder of that name may be anybody's."""
    program = home / ".local/bin/rulewright-cli"
    program.parent.mkdir(parents=True)
    (home / "po").mkdir()
    shutil.copy(CLI, program)
    shutil.copytree(BUILD / "po/de", home / ".local/share/locale/de")
    done = subprocess.run([program, "--help"], env=os.environ | variables, capture_output=True)
    assert b"Die Probleme einer Mod auflisten" in done.stdout


def test_both_languages(top):
    locale = make_locale(top)
    folders = [top / "english", top / "german"]
    for each in folders:
        each.mkdir()
        (each / "sheet.csv").write_text(SHEET)
    compare_commands(*folders, locale)
    compare_findings(*folders, locale)
    check_german(folders[1], locale)
    check_installation_beside_a_po_folder(top / "home", locale)
