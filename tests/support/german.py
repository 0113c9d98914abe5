"""A German locale, with its decimal comma, on a system that has none installed."""

import os
import subprocess
import unittest


def make_locale(folder):
    """Compiles the locale into `folder`, and returns the variables that choose it."""
    if not os.path.exists("/usr/share/i18n/locales/de_DE"):
        raise unittest.SkipTest("locales is not installed")
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8",
                    os.path.join(folder, "de_DE.UTF-8")], check=True)
    variables = {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}
    point = subprocess.check_output(["locale", "decimal_point"], env={**os.environ, **variables})
    assert point == b",\n", point
    return variables
