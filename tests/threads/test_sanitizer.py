"""What ThreadSanitizer is told about GLib hides no race of ours."""

import subprocess

from places import BUILD


def count_races(*arguments):
    done = subprocess.run([BUILD / "tests/threads/race", *arguments], stderr=subprocess.PIPE)
    return done.stderr.count(b"WARNING: ThreadSanitizer: data race")


def test_a_race_is_found(top):
    assert count_races() == 1


def test_a_lock_is_understood(top):
    assert count_races("lock") == 0
