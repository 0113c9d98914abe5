"""A German locale, with its decimal comma, on a system that has none installed."""

import os
import subprocess
import sys

SKIP = 77
CAN_MAKE_LOCALE = os.path.exists("/usr/share/i18n/locales/de_DE")


def make_locale(folder):
    """Compiles the locale into `folder`, and returns the variables that choose it."""
    if not CAN_MAKE_LOCALE:
        print("The sources of the locales are not installed.")
        sys.exit(SKIP)
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8",
                    os.path.join(folder, "de_DE.UTF-8")], check=True)
    variables = {"LOCPATH": folder, "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
    point = subprocess.check_output(["locale", "decimal_point"], env={**os.environ, **variables})
    assert point == b",\n", point
    return variables
