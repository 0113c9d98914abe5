"""Types into real shells, presses Tab, and looks at what the line has become."""

import functools
import os
import pty
import re
import select
import shutil
import subprocess

from places import SOURCE, needs
from release import Case, list_children, list_commands, list_options, read_help

SCRIPTS = SOURCE / "data/commands"

# What is typed after the program's name, and what Tab adds.
LINES = {
    "expo": "rt",
    "unciv-": "setup",
    "--game fpge che": "ck",
    "--vers": "ion",
    "new great": "-nations",
    "check my-": "mod/",
    "check my-mod --str": "ict",
    "check my-mod --format sa": "rif",
    "check my-mod --format=gi": "thub",
    "check --game cross": "fire",
    "diff --format mark": "down",
    "export my-mod -o rel": "ease/",
    "map gen": "erate",
    "map --base my-mod ren": "der",
    "map generate --set land=40 --gene": "rator",
    "map generate --seed my-": "",
    "map stats release.": "txt",
    "regions --pla": "yers",
    "lander --comp": "are",
}


class Completion(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "my-mod").mkdir()
        (self.folder / "release").mkdir()
        (self.folder / "release.txt").touch()

    def type_lines(self, shell, setup):
        """Completes each line in a terminal, and then runs it as the arguments of `echo`."""
        terminal, shells_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        process = subprocess.Popen(shell, stdin=shells_end, stdout=shells_end, stderr=shells_end,
                                   cwd=self.folder, env=dict(self.environment, TERM="dumb"),
                                   start_new_session=True)
        os.close(shells_end)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

        def send(keys):
            os.write(terminal, f"{keys}; echo DONE$?; echo -n READY$?\n".encode())
            seen = b""
            while not re.search(rb"READY\d.*PROMPT> ", seen, re.S):
                self.assertTrue(select.select([terminal], [], [], 90)[0], seen)
                seen += os.read(terminal, 4096)
            return seen.decode(errors="replace")

        send(f"PS1='PROMPT> '; {setup}")
        for line, added in LINES.items():
            seen = send(f"rulewright-cli {line}\t\x01echo GOT$? \x05")
            got = re.search(r"GOT\d rulewright-cli (.*?)\s*DONE", seen, re.S)[1]
            self.assertEqual(got.rstrip("/="), (line + added).rstrip("/"), seen)

    @needs("bash")
    def test_bash(self):
        self.type_lines(["bash", "--norc", "-i"], f"source '{SCRIPTS}/rulewright-cli.bash'")

    @needs("zsh")
    def test_zsh(self):
        shutil.copy(SCRIPTS / "rulewright-cli.zsh", self.folder / "release/_rulewright-cli")
        self.type_lines(["zsh", "-f", "-i"], "bindkey -e; fpath+=$PWD/release; "
                        "autoload compinit; compinit -u -D")

    @needs("fish")
    def test_fish(self):
        script = f"source '{SCRIPTS}/rulewright-cli.fish'; for line in $argv; " \
            "echo (complete -C \"rulewright-cli $line\" | string split -f1 \\t); end"
        offers = self.call("fish", "--no-config", "-c", script, "--", *LINES).splitlines()
        self.assertEqual(offers, [line.split()[-1] + added if added else ""
                                  for line, added in LINES.items()])

    def offer(self, *words):
        """What Bash offers for the last of these words."""
        script = 'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _rulewright_cli; ' \
            'echo "${COMPREPLY[@]}"'
        return self.call("bash", "-c", script, SCRIPTS / "rulewright-cli.bash", "-",
                         *words).split()

    def assert_complete(self, offer_commands, offer_options):
        """Both functions get the words of a command."""
        for words in (), ("map",):
            self.assertEqual(sorted(offer_commands(*words)), sorted(list_children(*words)))
        for words in list_commands():
            self.assertEqual(set(offer_options(*words)), list_options(read_help(*words)), words)

    @needs("bash")
    def test_bash_offers_every_command_and_option(self):
        self.assert_complete(lambda *words: self.offer(*words, ""),
                             lambda *words: self.offer(*words, "-"))

    @needs("bash")
    def test_bash_knows_which_options_take_a_value(self):
        for words in list_commands():
            options = self.call("bash", "-c", 'source "$0"; _rulewright_cli_options "$1"',
                                SCRIPTS / "rulewright-cli.bash", " ".join(words)).split()
            lines = re.findall(r"^  -\S+(?: -\S+)?[= ][^- ].*", read_help(*words), re.M)
            self.assertEqual({option.split("=")[0] for option in options if "=" in option},
                             list_options("\n".join(lines)), words)

    @needs("zsh")
    def test_zsh_offers_every_command_and_option(self):
        def list_names(kind, *words):
            """Stands in for the functions of Zsh, and prints what they are given."""
            script = """_arguments() { print -rl option\\ $^@; state=command; return 1 }
                _describe() { print -rl command\\ ${(P)^2} }
                source $0 >/dev/null; _rulewright-cli_command "$*"; true"""
            printed = self.call("zsh", "-fc", script, SCRIPTS / "rulewright-cli.zsh", *words)
            return re.findall(rf"^{kind} \*?([\w-]+)", printed, re.M)

        self.assert_complete(functools.partial(list_names, "command"),
                             functools.partial(list_names, "option"))

    @needs("fish")
    def test_fish_offers_every_command_and_option(self):
        def offer(*words):
            script = "source $argv[1]; complete -C $argv[2] | string split -f1 \\t"
            return self.call("fish", "--no-config", "-c", script, SCRIPTS / "rulewright-cli.fish",
                             " ".join(["rulewright-cli", *words])).split()

        self.assert_complete(lambda *words: offer(*words, ""), lambda *words: offer(*words, "-"))

    def test_every_game_is_offered(self):
        games = re.findall(r"^  (\S+)", read_help().split("Games:")[1].split("\n\n")[0], re.M)
        for shell in "bash", "zsh", "fish":
            listed = re.search(r"games[= ]'?([\w, -]+)",
                               (SCRIPTS / f"rulewright-cli.{shell}").read_text("utf-8"))[1]
            self.assertEqual(re.split("[, ]", listed), games, shell)

    @needs("bash")
    def test_formats_that_are_offered_exist(self):
        self.call("rulewright-cli", "new", "great-nations", "dawn")
        for call in (["check", "dawn"], ["diff", "dawn", "dawn"],
                     ["calc", "dawn", "tile", "Plains"]):
            formats = self.offer(*call, "--format", "")
            self.assertIn("json", formats)
            for name in formats:
                self.call("rulewright-cli", *call, "--format", name)
