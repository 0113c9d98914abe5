/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/rules/rw-ctp2-set.h"
#include "model/rw-game.h"

/* From a packed tile set to a script and its pictures. */

/* Adds the script @stem.src and its pictures, which compile to exactly @set. @lost (nullable) is
 * what the packed file held that @set does not. */
gboolean rw_ctp2_unpack_set (const RwCtp2Set *set, const char *stem, const char *lost,
                             RwFileSet *files, GError **error);
gboolean rw_ctp2_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error);

/* (transfer full): a rule as an entity's record. */
RwValue *rw_ctp2_rule_to_record (const RwCtp2Rule *rule);
/* (transfer full): TileEdit's name for the picture of an entry, less “.tga”. */
char *rw_ctp2_dup_picture_stem (RwCtp2Section section, const RwValue *record);
/* Sets an integer member of a record. */
void rw_ctp2_record_set (RwValue *record, const char *id, gint64 number);
/* Sets a text member of a record, unless @text is NULL. */
void rw_ctp2_record_set_text (RwValue *record, const char *id, const char *text);
