/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db.h"

#define RW_CTP2_N_SLOTS 65
#define RW_CTP2_SCENARIO_FILE "scenario.txt"

/**
 * RwCtp2Root:
 * @language: the name of the folder whose strings are read
 * @files: from a name in lower case to the path of that file, for all of gamedata and aidata
 * @gamefile: (nullable): the path of the list of file names that is in force
 * @n_slots: how many names that has
 * @paths: for each main kind, where its file is or would be
 * @strings: (element-type utf8): the paths of its string files, in the order of their imports
 *
 * Where one folder has its rule files: a data root, a scenario, or loose files.
 */
typedef struct
{
  char *language;
  GHashTable *files;
  const char *gamefile;
  guint n_slots;
  char *paths[RW_MAX_KINDS];
  GPtrArray *strings;
} RwCtp2Root;

/* It is worked out once for each mod. */
const RwCtp2Root *rw_ctp2_root_get (RwMod *mod);
/* (nullable): the path of the file @name, in any letter case. */
const char *rw_ctp2_root_find (const RwCtp2Root *self, const char *name);
/* (transfer full): where the string file @name is or would be. */
char *rw_ctp2_root_dup_string_path (const RwCtp2Root *self, const char *name);
/* (nullable): the main kind of the file at @path, if the game reads that. */
const RwKind *rw_ctp2_root_find_kind (const RwCtp2Root *self, const char *path);

/* Whether @folder holds rules of this game. This does not load the schema. */
gboolean rw_ctp2_db_detect (RwFolder *folder);
/* How many folders above @folder its data root or scenario starts. */
guint rw_ctp2_db_count_depth (RwFolder *folder);
/* Adds the rule files that @folder has. The others become documents when an edit needs them. */
void rw_ctp2_db_list_documents (RwFolder *folder, const char *file, GStrvBuilder *paths);
gboolean rw_ctp2_db_is_rule_file (const char *path);
const RwEncoding *rw_ctp2_db_choose_encoding (RwMod *mod, const char *path, GBytes *bytes,
                                              const RwEncoding *found);
