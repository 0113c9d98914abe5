# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes the manual page of rulewright-cli and its shell completions, from its own --help.

Usage: describe-commands.py PROGRAM MAN-TEMPLATE BASH-TEMPLATE MAN BASH ZSH FISH
"""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

NAME = "rulewright-cli"
OPTION = re.compile(r"  (-[\w-]+(?:, -[\w-]+)?)(?:[= ](\S+))? +(\S.*)")
# What a value's placeholder stands for. Any other is free text.
PLACES = {"PATH": "<file>", "FILE": "<file>", "DIR": "<folder>", "FOLDER": "<folder>"}


@dataclass
class Option:
    """`choices` is words with spaces between them, a value of PLACES, or <text>."""

    names: list[str]
    value: str
    summary: str
    choices: str = ""


@dataclass
class Command:
    """`words` is empty for the program itself. `choices` is for the first operand."""

    words: list[str]
    brief: str
    usage: str = ""
    summary: str = ""
    example: str = ""
    choices: str = ""
    options: list[Option] = field(default_factory=list)
    commands: list["Command"] = field(default_factory=list)

    def walk(self) -> Iterator["Command"]:
        yield self
        for command in self.commands:
            yield from command.walk()


# Reading the help


def ask(program: str, *arguments: str) -> str:
    environment = dict(os.environ, LC_ALL="C.UTF-8", LANGUAGE="C", ASAN_OPTIONS="detect_leaks=0")
    return subprocess.check_output([program, *arguments], env=environment, encoding="utf-8")


def read_section(text: str, heading: str) -> list[str]:
    found = re.search(rf"^{heading}:\n((?:  .*\n)+)", text, re.M)
    return [line.strip() for line in found[1].splitlines()] if found else []


def read_table(text: str, heading: str) -> dict[str, str]:
    rows = (line.split(None, 1) for line in read_section(text, heading))
    return {name: meaning for name, meaning in rows}


def read_option(found: re.Match[str], games: str) -> Option:
    option = Option(found[1].split(", "), found[2] or "", found[3])
    if option.value == "GAME":
        option.choices = games
    elif "--format" in option.names:
        listed = option.value if "|" in option.value else option.summary
        option.choices = " ".join(re.findall(r"\b(?!or\b)[a-z]+", listed))
    elif option.value:
        option.choices = PLACES.get(option.value, "<text>")
    return option


def read_command(program: str, words: list[str], brief: str, games: str) -> Command:
    text = ask(program, *words, "--help")
    command = Command(words, brief)
    command.commands = [read_command(program, [*words, name], summary, games)
                        for name, summary in read_table(text, "Commands").items()]
    if command.commands:
        return command

    command.usage = read_section(text, "Usage")[0].removeprefix(" ".join([NAME, *words, ""]))
    command.summary = text.split("\n\n")[1]
    command.example = read_section(text, "Example")[0]
    command.choices = games if command.usage.startswith("[OPTION…] GAME") else ""
    command.options = [read_option(found, games)
                       for found in map(OPTION.fullmatch, text.splitlines()) if found]
    return command


def read_program(program: str, games: str) -> Command:
    """What most commands take is the program's own options, and may stand before a command."""
    top = read_command(program, [], "", games)
    leaves = [command for command in top.walk() if not command.commands]
    common = [option for option in leaves[0].options
              if sum(option in command.options for command in leaves) > len(leaves) * 3 // 4]

    for command in top.walk():
        if command.commands:
            command.options = list(common)
    top.options.append(Option(["--version"], "", "Print the version"))
    return top


# The manual page


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq").replace("…", "...")
    return r"\&" + re.sub(r"[^ -~]", lambda found: rf"\[u{ord(found[0]):04X}]", text)


def man_options(options: list[Option]) -> Iterator[str]:
    for option in options:
        names = ", ".join(rf"\fB{roff(name)}\fR" for name in option.names)
        value = rf" \fI{roff(option.value)}\fR" if option.value else ""
        yield f".TP\n{names}{value}\n{roff(option.summary)}"


def man_commands(top: Command) -> Iterator[str]:
    for command in top.walk():
        if not command.commands:
            yield f".SS {roff(' '.join([*command.words, command.usage]))}"
            yield roff(command.summary.rstrip(".") + ".")
            yield from man_options([option for option in command.options
                                    if option not in top.options])
            yield f".PP\nExample:\n.B {roff(command.example)}"


def write_man(top: Command, template: str, version: str, games: dict[str, str]) -> str:
    parts = {
        "VERSION": [version],
        "OPTIONS": list(man_options(top.options)),
        "COMMANDS": list(man_commands(top)),
        "GAMES": [f".TP\n.B {roff(game)}\n{roff(name)}" for game, name in games.items()],
    }
    return re.sub("@([A-Z]+)@", lambda found: "\n".join(parts[found[1]]), template)


# Completion


def bash_lists(command: Command) -> Iterator[tuple[str, str]]:
    yield "commands", " ".join(child.words[-1] for child in command.commands)
    yield "options", " ".join(name for option in command.options for name in option.names)
    yield "operand", command.choices
    yield from ((name, option.choices) for option in command.options for name in option.names)


def write_bash(top: Command, template: str) -> str:
    return template.replace("@CASES@", "\n".join(
        f"    '{' '.join(command.words)}/{key}') echo '{words}' ;;"
        for command in top.walk() for key, words in bash_lists(command) if words))


def zsh_function(command: Command) -> str:
    return "_".join(["", NAME, *command.words])


def zsh_specifications(command: Command) -> Iterator[str]:
    actions = {"<file>": "_files", "<folder>": "_files -/", "<text>": " "}
    for option in command.options:
        summary, value = (re.sub(r"([][:])", r"\\\1", text)
                          for text in (option.summary, option.value))
        action = f":{value}:{actions.get(option.choices, f'({option.choices})')}" if value else ""
        for name in option.names:
            yield f"*{name}{'=' if value and name.startswith('--') else ''}[{summary}]{action}"

    if command.commands:
        yield from ("(-):command:->command", "(-)*::argument:->argument")
    else:
        yield from [f":game:({command.choices})"] if command.choices else []
        yield "*:file:_files"


def write_zsh(top: Command) -> str:
    lines = [f"#compdef {NAME}"]
    for command in top.walk():
        specifications = " \\\n    ".join(map(shlex.quote, zsh_specifications(command)))
        lines += ["", f"{zsh_function(command)}() {{",
                  "  local context state state_descr line; local -A opt_args",
                  f"  _arguments \\\n    {specifications} && return"]
        if command.commands:
            briefs = shlex.join(f"{child.words[-1]}:{child.brief}" for child in command.commands)
            lines += [f"  local -a briefs=({briefs})",
                      "  case $state in",
                      "    command) _describe command briefs ;;",
                      f"    argument) _call_function - {zsh_function(command)}_$words[1] ;;",
                      "  esac"]
        lines.append("}")
    return "\n".join([*lines, "", f'{zsh_function(top)} "$@"', ""])


def fish_rules(command: Command) -> Iterator[list[str]]:
    actions: dict[str, list[str]] = {"": [], "<text>": ["-x"], "<file>": ["-r"],
                                     "<folder>": ["-xa", "(__fish_complete_directories)"]}
    conditions = [f"__fish_seen_subcommand_from {word}" for word in command.words]
    if command.commands:
        names = " ".join(child.words[-1] for child in command.commands)
        conditions.append(f"not __fish_seen_subcommand_from {names}")
    when = ["-n", "; and ".join(conditions)]

    for child in command.commands:
        yield [*when, "-fa", child.words[-1], "-d", child.brief]
    if command.choices:
        yield [*when, "-n", f"not __fish_seen_subcommand_from {command.choices}",
               "-fa", command.choices]
    for option in command.options:
        flags = [part for name in option.names
                 for part in ("-l" if name.startswith("--") else "-s", name.lstrip("-"))]
        action = actions.get(option.choices, ["-xa", option.choices])
        yield [*when, *flags, *action, "-d", option.summary]


def write_fish(top: Command) -> str:
    return "".join(f"complete -c {NAME} {shlex.join(rule)}\n"
                   for command in top.walk() for rule in fish_rules(command))


def main() -> None:
    program, man_template, bash_template, *outputs = sys.argv[1:]
    program = os.path.abspath(program)
    games = read_table(ask(program, "--help"), "Games")
    top = read_program(program, " ".join(games))
    version = ask(program, "--version").strip()

    texts = [write_man(top, Path(man_template).read_text("utf-8"), version, games),
             write_bash(top, Path(bash_template).read_text("utf-8")),
             write_zsh(top), write_fish(top)]
    for path, text in zip(outputs, texts):
        Path(path).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
