#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints one line that counts the test cases which passed, failed and were skipped, and says why.

Usage: summarize-tests.py BUILD-FOLDER...

A case that runs in several builds counts once. It has failed if it failed in any, and is skipped
only if no build ran it. The exit status is 1 if a case has failed.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

RESULT = re.compile(r"^(ok|not ok) \d+ ?(.*?)(?: ?# SKIP (.*))?$", re.M)


def read_cases(build: Path) -> Iterator[tuple[str, bool, str]]:
    """Yields each case's name, whether it is fine, and the reason if it was skipped."""
    log = build / "meson-logs/testlog.json"
    if not log.exists():
        yield f"{build} ran no tests", False, ""
        return

    for line in log.read_text("utf-8").splitlines():
        test = json.loads(line)
        name = test["name"].split(" / ")[-1]
        results = RESULT.findall(test.get("stdout", ""))
        for verdict, case, reason in results:
            yield f"{name} {case}", verdict == "ok", reason

        # A program that crashes, or that runs nothing, reports no failure of its own.
        ended_well = test["result"] in ("OK", "SKIP") and results
        if not ended_well and all(verdict == "ok" for verdict, _, _ in results):
            yield name, False, ""


def main(builds: list[str]) -> int:
    cases = [case for build in builds for case in read_cases(Path(build))]
    failed = {name for name, is_fine, _ in cases if not is_fine}
    ran = failed | {name for name, _, reason in cases if not reason}
    skipped = {name: reason for name, _, reason in cases if name not in ran}

    reasons = "; ".join(f"{count} because {reason}"
                        for reason, count in Counter(skipped.values()).most_common())
    print(f"{len(ran - failed)} passed, {len(failed)} failed, {len(skipped)} skipped"
          + (f" ({reasons})" if reasons else ""))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
