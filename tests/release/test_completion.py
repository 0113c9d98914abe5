"""Types into real shells, presses Tab, and looks at what the line has become."""

import os
import pty
import re
import select
import subprocess
import unittest

from release import BUILD, Case, list_children, list_commands, list_options, needs, read_help

SCRIPTS = BUILD / "data/commands"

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
        self.type_lines(["bash", "--norc", "-i"], f"source '{SCRIPTS}/rulewright-cli'")

    @needs("zsh")
    def test_zsh(self):
        self.type_lines(["zsh", "-f", "-i"], f"bindkey -e; fpath+='{SCRIPTS}'; "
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
        return self.call("bash", "-c", script, SCRIPTS / "rulewright-cli", "-", *words).split()

    @needs("bash")
    def test_every_command_and_option_is_offered(self):
        self.assertEqual(self.offer(""), list_children())
        self.assertEqual(self.offer("map", ""), list_children("map"))
        for words in list_commands():
            self.assertEqual(set(self.offer(*words, "-")), list_options(read_help(*words)))

    @needs("bash")
    def test_formats_that_are_offered_exist(self):
        self.call("rulewright-cli", "new", "great-nations", "dawn")
        for call in (["check", "dawn"], ["diff", "dawn", "dawn"],
                     ["calc", "dawn", "tile", "Plains"]):
            formats = self.offer(*call, "--format", "")
            self.assertIn("json", formats)
            for name in formats:
                self.call("rulewright-cli", *call, "--format", name)


if __name__ == "__main__":
    unittest.main()
