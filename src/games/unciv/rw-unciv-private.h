/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rw-unciv.h"
#include "model/rw-check.h"
#include "model/rw-external-use.h"
#include "model/rw-reference.h"

/* The members of #rw_game_unciv that nothing else calls. The folders below have them. */

/* For #RwGame.detect. */
gboolean rw_unciv_detect (RwFolder *folder);

/* For #RwGameBases.load. A path may be a mod's folder or zip, a copy of the game, a built-in
 * ruleset within a jar ("Unciv.jar/Civ V - Vanilla"), or just a built-in ruleset's name. What the
 * paths leave open is filled from the user's copy of the game. */
gboolean rw_unciv_load_bases (RwMod *mod, const char *const *paths, GError **error);
/* For #RwGameBases.dup_key. */
char *rw_unciv_dup_bases_key (RwMod *mod);

/* For #RwGameSyntax.scan_text. A field's syntax is "unique", or a slot such as "civFilter". */
void rw_unciv_scan_text (const RwSchema *schema, const RwValue *value, RwScan *scan);
/* For #RwGameEditing.is_requirement and #RwGameEditing.drop_mention. */
gboolean rw_unciv_is_requirement (const RwReference *reference);
char *rw_unciv_drop_mention (const RwReference *reference);

/* The members of Unciv's #RwGameChecks. */
void rw_unciv_check_entity (RwCheck *check, RwEntity *entity, GArray *violations);
void rw_unciv_check_mod (RwCheck *check);
RwEntity *rw_unciv_check_lookup (RwCheck *check, RwKindSet kinds, const char *name);
guint rw_unciv_hash_context (RwMod *mod);
gboolean rw_unciv_is_refuted (RwMod *mod, RwFinding *finding);
extern const RwCodeHarm rw_unciv_harms[];

/* For #RwGameExport: a mod is exported to a folder or a zip, and opened from a zip. */
extern const RwExportTarget rw_unciv_targets[];
gboolean rw_unciv_export (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
                          GError **error);
char *rw_unciv_dup_export_advice (RwMod *mod, const char *target);
gboolean rw_unciv_probe_pack (const char *name, GBytes *bytes);
gboolean rw_unciv_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error);

/* For #RwGameExport.fill_checklist. */
void rw_unciv_fill_checklist (RwMod *mod, GPtrArray *items);

/* For #RwGameEditing. */
void rw_unciv_copy_companions (RwMod *mod, RwEntity *entity, RwFileSet *files);
gboolean rw_unciv_paste_companions (RwEdit *edit, GArray *pasted, GError **error);

/* What goes by an entity's name besides references. */

/* Tags that equal the name, which filters match along with the entity. */
extern const RwUseSource rw_unciv_tag_uses;
/* Entities that the game requires to be named after it. */
extern const RwUseSource rw_unciv_derived_name_uses;
/* Its pictures, their regions in atlases, and its translations. */
extern const RwUseSource rw_unciv_companion_uses;
/* The cells of maps, when it is removed and when it is renamed. */
extern const RwUseSource rw_unciv_map_uses;
extern const RwUseSource rw_unciv_map_name_uses;
/* The settings of tile sets, and the names of its pictures in those and in the Civilopedia. */
extern const RwUseSource rw_unciv_picture_name_uses;

/* For #RwGameEditing.means_another and #RwGameEditing.warn_of_rename. */
gboolean rw_unciv_means_tag (const RwReference *reference, RwEntity *target);
void rw_unciv_warn_of_rename (const RwNameChange *change, GPtrArray *warnings);
