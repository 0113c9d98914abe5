#!/usr/bin/env python3
"""Writes C functions that stand in for a shared library's, and load it at the first call.

Usage: load-late.py OUTPUT LIBRARY HEADER PREFIX USER COMPILER...

A program that is linked with OUTPUT no longer needs LIBRARY, a path such as /usr/lib/libcairo.so,
when it starts. There is a stand-in for each function of HEADER that starts with PREFIX and is named
in the static library USER. For anything else the linker keeps LIBRARY as usual.
"""

import os
import re
import subprocess
import sys

HEAD = """\
#include <{header}>
#include <glib.h>
#include <gmodule.h>

G_GNUC_UNUSED static gpointer
find (gpointer *address, const char *name)
{{
  if (g_once_init_enter (address))
    {{
      GModule *module = g_module_open ("{soname}", G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
      gpointer function = NULL;

      if (module == NULL || !g_module_symbol (module, name, &function))
        g_error ("%s", g_module_error ());
      g_once_init_leave (address, function);
    }}
  return *address;
}}
"""

# The assembler hides each one, so that the library's calls to itself do not come here.
STAND_IN = """
__asm__ (".hidden {name}");
{result} {name} ({parameters})
{{
  static gpointer address;

  {verb}((__typeof__ (&{name})) find (&address, "{name}")) ({arguments});
}}
"""


def read_declarations(compiler: list[str], header: str) -> str:
    text = subprocess.run([*compiler, "-E", "-P", "-x", "c", "-"], input=f"#include <{header}>",
                          stdout=subprocess.PIPE, text=True, check=True).stdout
    return re.sub(r"__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)|\bextern\b", "", text)


def write_stand_in(result: str, name: str, parameters: str) -> str:
    arguments = re.findall(r"(\w+)\s*(?:,|$)", "" if parameters == "void" else parameters)
    return STAND_IN.format(result=result, name=name, parameters=parameters,
                           arguments=", ".join(arguments),
                           verb="" if result == "void" else "return ")


def main(output: str, library: str, header: str, prefix: str, user: str, *compiler: str) -> None:
    soname = re.match(r".*\.so\.\d+", os.path.basename(os.path.realpath(library)))
    members = subprocess.run(["nm", "--undefined-only", user], stdout=subprocess.PIPE, text=True,
                             check=True).stdout
    used = set(members.split()) if soname else set()
    prototype = rf"(?<=[;}}])\s*([\w\s*]+?)\s*\b({prefix}\w+)\s*\(\s*([^().]*?)\s*\)\s*(?=;)"

    with open(output, "w", encoding="utf-8") as file:
        file.write(HEAD.format(header=header, soname=soname[0] if soname else library))
        for result, name, parameters in re.findall(prototype,
                                                   read_declarations(list(compiler), header)):
            if name in used:
                used.remove(name)
                file.write(write_stand_in(result, name, parameters))


if __name__ == "__main__":
    main(*sys.argv[1:])
