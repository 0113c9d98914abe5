/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/**
 * RwMapNumbering:
 * @dup_numbering: records the order before the first change to the rule file @changing, or returns
 *   NULL if that file has no part in it. @earlier (nullable) is what the last @renumber in the
 *   history returned.
 * @renumber: makes the maps mean what they meant under @before, and returns the new numbering. It
 *   changes nothing if it fails.
 * @list_files: the files that @renumber follows
 *
 * For a game whose maps name entities by their order. Any edit may change that, even one that is
 * typed, so the maps follow when the edit commits. A numbering is opaque to the model.
 */
typedef struct _RwMapNumbering
{
  GBytes *(*dup_numbering) (RwMod *mod, RwDocument *changing, GBytes *earlier);
  GBytes *(*renumber) (RwEdit *edit, GBytes *before, GError **error);
  GStrv (*list_files) (RwMod *mod);
} RwMapNumbering;

/* Opens the maps that name entities by their order, so that a reload can tell whether the program
 * that changed the rules has changed them too. */
void rw_mod_open_numbered_maps (RwMod *self);

/* For the functions of an #RwMapNumbering. */

/* Whether the edit gave a rule file new text, as typing does, rather than changing entities. Such
 * text may be half finished. */
gboolean rw_edit_is_textual (RwEdit *self);
/* Whether the file at @path came together with the new rules, as in a reload or a recovery. */
gboolean rw_edit_brings_file (RwEdit *self, const char *path);
/* Whether the map at @path still goes by the numbering from before this edit. */
gboolean rw_edit_may_renumber (RwEdit *self, const char *path);
