/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/rw-encoding.h"
#include "model/rw-game.h"

/* MAPNAMES.STR: a count, and then 20 bytes for each name. A name's ID is its position. */

#define RW_FPGE_NAMES_FILE "MAPNAMES.STR"
/* The base lists the generic names in a text of this name. */
#define RW_FPGE_GENERIC_NAMES_FILE "generic-names.txt"

/* The number of names that FPGE would load from @file, or G_MAXINT for NULL. */
int rw_fpge_names_count (GBytes *file);
/* (transfer full) (nullable): the name @id in @file (nullable), or else the generic one. */
char *rw_fpge_names_dup (GBytes *file, const RwEncoding *encoding, int id);
/* The set that the user has stated for the names, or else Windows-1250. */
const RwEncoding *rw_fpge_get_names_encoding (RwMod *mod);
/* (transfer full): the contents of RW_FPGE_GENERIC_NAMES_FILE. */
GString *rw_fpge_list_generic_names (void);

/* The same as entities of the kind "name". */

void rw_fpge_read_names (RwReader *reader);
void rw_fpge_read_generic_names (RwReader *reader);

gboolean rw_fpge_write_name_value (RwEdit *edit, RwEntity *entity, const RwField *field,
                                   const RwValue *value, GError **error);
gboolean rw_fpge_write_name (RwEdit *edit, const RwValue *record, GError **error);
gboolean rw_fpge_remove_name (RwEdit *edit, RwEntity *entity, GError **error);
