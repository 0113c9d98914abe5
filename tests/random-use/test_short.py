"""A short run of random use for each game."""

import unittest

import rounds


class RandomUse(unittest.TestCase):
    def test_each_game(self):
        for game in rounds.MODS:
            with self.subTest(game):
                self.assertFalse(rounds.main([game]))
