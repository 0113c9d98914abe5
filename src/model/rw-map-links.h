/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-edit.h"

/* How a mod's maps depend on its entities, so that edits can take the maps along. */

/* A map that holds an entity. */
typedef struct
{
  char *path;
  gsize n_cells;
} RwMapUse;

/**
 * RwMapLinks:
 * @kinds: the ids of the kinds that maps can hold, ending in NULL
 * @list_uses: adds an #RwMapUse for each map that would miss @entity
 * @replace: gives the cells of @entity to @replacement or, for NULL, takes it off them
 * @dup_numbering: (nullable): for maps that name entities by their order. It records the order
 *   before the first change to the rule file @changing, or returns NULL if that file has no part in
 *   it. @earlier (nullable) is what the last @renumber in the history returned.
 * @renumber: (nullable): makes the maps mean what they meant under @before, and returns the new
 *   numbering. It changes nothing if it fails.
 * @list_numbered_files: (nullable): the files that @renumber follows
 *
 * A numbering is opaque to the model.
 */
typedef struct _RwMapLinks
{
  const char *const *kinds;
  void (*list_uses) (RwMod *mod, RwEntity *entity, GArray *uses);
  gboolean (*replace) (RwEdit *edit, RwEntity *entity, RwEntity *replacement, GError **error);
  GBytes *(*dup_numbering) (RwMod *mod, RwDocument *changing, GBytes *earlier);
  GBytes *(*renumber) (RwEdit *edit, GBytes *before, GError **error);
  GStrv (*list_numbered_files) (RwMod *mod);
} RwMapLinks;

/* (transfer full) (element-type RwMapUse): the mod's maps that hold @entity. This reads them. */
GArray *rw_mod_list_map_uses (RwMod *self, RwEntity *entity);
/* (transfer full): as in “ISLE.MAP: 12 cells”. */
char *rw_map_use_describe (const RwMapUse *self);
/* Opens the maps that name entities by their order, so that a reload can tell whether the program
 * that changed the rules has changed them too. */
void rw_mod_open_numbered_maps (RwMod *self);

/* For the functions of an #RwMapLinks. */

/* Whether the edit gave a rule file new text, as typing does, rather than changing entities. Such
 * text may be half finished. */
gboolean rw_edit_is_textual (RwEdit *self);
/* Whether the file at @path came together with the new rules, as in a reload or a recovery. */
gboolean rw_edit_brings_file (RwEdit *self, const char *path);
/* Whether the map at @path still goes by the numbering from before this edit. */
gboolean rw_edit_may_renumber (RwEdit *self, const char *path);
/* Notes that @n_cells of the map at @path went from @from to @to, or lost @from for NULL. */
void rw_edit_note_cells (RwEdit *self, const char *path, gsize n_cells, const char *from,
                         const char *to);
/* Notes that @n_cells of the map at @path hold @name, which is gone. */
void rw_edit_note_lost_cells (RwEdit *self, const char *path, gsize n_cells, const char *name);
