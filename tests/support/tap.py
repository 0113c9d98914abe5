"""Usage: tap.py SCRIPT [WORD...]

Runs the tests of a Python script, or those with one of the words in their names, and reports them
in the Test Anything Protocol, as the GLib test programs do.

A test is a method of a unittest.TestCase, or a function test_NAME(top), which gets an empty folder.
"""

import importlib.util
import os
import sys
import tempfile
import unittest
from pathlib import Path


class FunctionCase(unittest.TestCase):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def id(self):
        return self.function.__name__

    def runTest(self):
        with tempfile.TemporaryDirectory() as top:
            self.function(Path(top))


class Result(unittest.TestResult):
    def __init__(self, stream):
        super().__init__()
        self.stream = stream
        self.count = 0

    def report(self, verdict, test, directive=""):
        self.count += 1
        name = test.id().replace("#", "").replace("\n", " ")
        print(verdict, self.count, name + directive, file=self.stream, flush=True)

    def report_failure(self, test, error):
        print(test.id(), self._exc_info_to_string(error, test), sep="\n", file=sys.stderr)
        self.failures.append((test, error))
        self.report("not ok", test)

    addError = addFailure = report_failure

    def addSubTest(self, test, subtest, error):
        if error is not None:
            self.report_failure(subtest, error)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")


def load(script):
    sys.path.insert(0, str(script.parent))
    specification = importlib.util.spec_from_file_location(script.stem, script)
    module = sys.modules[script.stem] = importlib.util.module_from_spec(specification)
    specification.loader.exec_module(module)

    tests = [test for suite in unittest.defaultTestLoader.loadTestsFromModule(module)
             for test in suite]
    return tests + [FunctionCase(function) for name, function in vars(module).items()
                    if name.startswith("test_")]


def main(script, *words):
    # What the tests and their programs print must not be taken for a result.
    result = Result(os.fdopen(os.dup(1), "w"))
    os.dup2(2, 1)

    tests = [test for test in load(Path(script).resolve())
             if not words or any(word in test.id() for word in words)]
    assert tests, f"{script} has no such test"
    unittest.TestSuite(tests).run(result)
    print(f"1..{result.count}", file=result.stream, flush=True)
    return not result.wasSuccessful()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
