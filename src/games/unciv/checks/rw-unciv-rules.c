/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-rules.h"

#define NAMELESS RW_UNCIV_GAME_CHECK_NAMELESS
#define ALONE RW_UNCIV_GAME_CHECK_ALONE
#define UNOWNED RW_UNCIV_GAME_CHECK_UNOWNED

#define MISSING "unknown-name"
#define BAD "bad-value"
#define ABSENT "which does not exist"
#define MISFIT "which does not fit parameter type"

static const RwUncivGameCheck rules[] = {
  [1] = { "E", BAD },
  [2] = { "E", "conflicting-options", ALONE },
  [3] = { "WO", "preselected-map", ALONE | UNOWNED },
  [4] = { "WO", "preselected-map", ALONE | UNOWNED },
  [5] = { "WO", "preselected-map", ALONE | UNOWNED },
  [6] = { "E", "conflicting-options", ALONE },

  [7] = { "E", "no-settler" },
  [8] = { "E", "self-upgrade" },
  [9] = { "E", "replaces-without-owner", 0, 9 },
  [10] = { "E", BAD },
  [11] = { "WO", "redundant-picture" },
  [12] = { "E", MISSING, 0, 12 },
  [13] = { "E", MISSING },
  [14] = { "E", MISSING },
  [15] = { "W", "early-obsolescence", .phrase = "is supposed to automatically upgrade" },
  [16] = { "E", MISSING, 0, 16 },
  [17] = { "E", MISSING, 0, 17 },
  [18] = { "E", MISSING },
  [19] = { "E", MISSING },
  [20] = { "WO", "yieldless-improvement" },
  [21] = { "N", MISSING },

  [22] = { "W", "no-cost" },
  [23] = { "E", "replaces-without-owner", 0, 9 },
  [24] = { "W", MISSING },
  [25] = { "E", MISSING, 0, 12 },
  [26] = { "E", MISSING },
  [27] = { "E", MISSING, 0, 16 },
  [28] = { "E", MISSING, 0, 17 },
  [29] = { "E", MISSING },

  [30] = { "W", MISSING, UNOWNED },
  [31] = { "E", MISSING },
  [32] = { "E", MISSING },
  [33] = { "E", MISSING },

  [34] = { "E", "replaces-without-owner", 0, 9 },
  [35] = { "W", "nowhere-to-build" },
  [36] = { "E", BAD },
  [37] = { "W", "conflicting-uniques" },
  [38] = { "E", MISSING, 0, 12 },
  [39] = { "E", MISSING, 0, 17 },
  [40] = { "E", MISSING },

  [41] = { "E", "no-land" },
  [42] = { "WO", "ignored-value" },
  [43] = { "E", MISSING },
  [44] = { "WO", "wrong-kind" },
  [45] = { "E", MISSING },
  [46] = { "W", "wrong-kind" },

  [47] = { "E", BAD },
  [48] = { "E", MISSING },
  [49] = { "WO", "redundant-prerequisite" },
  [50] = { "E", "cycle" },
  [51] = { "E", MISSING },
  [52] = { "E", "same-place" },
  [53] = { "E", BAD, NAMELESS },
  [54] = { "W", "no-cost", NAMELESS | UNOWNED },
  [55] = { "W", "no-cost", NAMELESS | UNOWNED },

  [56] = { "E", BAD },
  [57] = { "E", BAD },
  [58] = { "WO", "ignored-value" },
  [59] = { "E", "no-eras" },
  [60] = { "E", MISSING },
  [61] = { "E", MISSING },
  [62] = { "E", MISSING },
  [63] = { "E", MISSING },
  [64] = { "E", MISSING },

  [65] = { "E", BAD },
  [66] = { "E", BAD, NAMELESS },
  [67] = { "E", BAD, NAMELESS },
  [68] = { "E", "empty-list" },
  [69] = { "E", BAD, NAMELESS },
  [70] = { "E", BAD, NAMELESS },

  [71] = { "W", MISSING, NAMELESS },
  [72] = { "E", BAD },
  [73] = { "E", "empty-list" },
  [74] = { "E", BAD },
  [75] = { "WO", "low-contrast", .phrase = "colors do not contrast enough" },
  [76] = { "E", MISSING },
  [77] = { "E", MISSING },
  [78] = { "E", MISSING },
  [79] = { "E", MISSING },

  [80] = { "E", MISSING },
  [81] = { "E", MISSING },
  [82] = { "E", "same-place" },
  [83] = { "E", "lost-policy" },

  [84] = { "E", BAD },
  [85] = { "E", MISSING },
  [86] = { "E", "no-ruin-rewards" },
  [87] = { "W", "no-ruins", UNOWNED },

  [88] = { "E", BAD },
  [89] = { "E", BAD },
  [90] = { "E", "same-place" },
  [91] = { "EO", MISSING, .phrase = ABSENT },
  [92] = { "EO", MISSING, .phrase = ABSENT },
  [93] = { "W", "cycle" },
  [94] = { "E", BAD },

  [95] = { "E", "unknown-milestone" },
  [96] = { "W", "same-milestones", UNOWNED },
  [97] = { "W", MISSING, UNOWNED },
  [98] = { "E", MISSING },

  [99] = { "E", BAD },
  [100] = { "W", BAD, UNOWNED },
  [101] = { "E", MISSING },
  [102] = { "W", MISSING, UNOWNED },
  [103] = { "E", MISSING },

  [104] = { "W", "cycle" },
  [105] = { "WO", "shared-name", NAMELESS | UNOWNED },
  [106] = { "E", "no-name" },

  [107] = { .phrase = "is deprecated as of" },
  [110] = { .phrase = "not found in Unciv's unique types, and is not used as a filtering unique" },
  [111] = { .phrase = "is not allowed on its target type" },
  [112] = { .phrase = MISFIT },
  [113] = { .flags = NAMELESS },
  [114] = { .flags = NAMELESS },
  [116] = { .phrase = "which is of an unknown type" },
  [121] = { .phrase = MISFIT },
  [123] = { .flags = NAMELESS },
  [126] = { .phrase = "contains a conditional on a unit movement unique" },

  [127] = { "WO", "pedia-conflict" },
  [128] = { "WO", "bad-link" },
  [129] = { "WO", "bad-link" },
  [130] = { "WO", "pedia-conflict" },
  [131] = { "WO", BAD },
  [132] = { "WO", BAD },
  [133] = { "WO", BAD },
  [134] = { "WO", BAD },
  [135] = { "WO", "ignored-value" },
  [136] = { "WO", "ignored-value" },
  [137] = { "WO", "pedia-conflict" },
  [138] = { "WO", "missing-picture", .phrase = "extraImage not found" },
  [139] = { "WO", "ignored-value" },

  [140] = { "W", "bad-atlas", UNOWNED },
  [141] = { "E", "bad-atlas", UNOWNED },
  [142] = { "E", "bad-atlas", UNOWNED },
  [143] = { "WO", "stray-file", UNOWNED },
  [144] = { "E", "bad-picture", UNOWNED },

  [145] = { "W", "bad-tile-set", ALONE | UNOWNED },
  [146] = { "W", "stray-file", ALONE | UNOWNED },
  [147] = { "W", "bad-tile-set", ALONE | UNOWNED },
  [148] = { "W", "unmatched-tile-set", ALONE | UNOWNED },
  [149] = { "W", "unmatched-tile-set", ALONE | UNOWNED },
  [150] = { "W", "unmatched-tile-set", ALONE | UNOWNED },

  [151] = { "E", "stray-file", ALONE | UNOWNED },
  [152] = { "N", "misspelt-folder", ALONE | UNOWNED },
  [153] = { "N", "stray-file", ALONE | UNOWNED },
  [154] = { "N", "misspelt-folder", ALONE | UNOWNED },
  [155] = { "N", "stray-file", ALONE | UNOWNED },
  [156] = { "WO", "large-atlas", ALONE | UNOWNED },
};

const RwUncivGameCheck *
rw_unciv_game_check_get (guint check)
{
  g_assert (check < G_N_ELEMENTS (rules));

  return &rules[check];
}
