/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rw-test.h"
#include "util/rw-random.h"

/* The conformance suite holds every registered game to the same promises. It knows a game only by
 * its #RwGame and its schema, so a new game is tested as soon as it is registered. */

/* @mod is open and checked. The test may change it, but must not save it in place. */
typedef void (*ConformanceFunc) (RwMod *mod);

/* Adds "/conformance/@name/GAME/MOD" for each example of each game, and for each real sample: the
 * folder GAME of the samples, or the mods directly inside it. */
void conformance_add (const char *name, ConformanceFunc func);

/* (transfer container) (element-type RwEntity): the mod's own entities of every kind. */
GPtrArray *list_entities (RwMod *mod);
/* (transfer full): the bytes that saving would write, for each document that exists. */
RwFileSet *encode_documents (RwMod *mod);
/* Asserts that the documents which exist are those of @expected, byte for byte. */
void assert_documents (RwMod *mod, RwFileSet *expected);

/* Adds to @leaves the values within @value that hold no others. */
void collect_leaves (const RwValue *value, GPtrArray *leaves);
/* (transfer full) (nullable): a value that differs from @leaf and that its field should accept. */
RwValue *invent_other_value (RwMod *mod, const RwValue *leaf);

/* Commits @edit unless @error is set. Returns FALSE if the game refused the edit, which it may do
 * with a message, and fails the test on any other error. Clears @error. */
gboolean commit_unless_refused (RwEdit *edit, GError **error);
