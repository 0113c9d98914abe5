/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/ctp2/databases/rw-ctp2-db.h"

/* (nullable): the Icon record of @entity, as @mod sees it. */
RwEntity *rw_ctp2_db_find_icon (RwMod *mod, RwEntity *entity);
/* (nullable): the field of @kind that names its icon. */
const RwField *rw_ctp2_db_get_icon_field (const RwKind *kind);

/* (transfer full): a display name made of the ID, as “Steam Power” is of ADVANCE_STEAM_POWER. */
char *rw_ctp2_db_dup_likely_name (RwEntity *entity);

/* For #RwGameDisplay, #RwGameArt and #RwGameExport. */

char *rw_ctp2_db_dup_title (RwEntity *entity);
gboolean rw_ctp2_db_has_field (RwEntity *entity, const RwField *field);
void rw_ctp2_db_fill_card (struct _RwCard *card);
RwImage *rw_ctp2_db_dup_picture (RwMod *mod, RwEntity *entity);
gboolean rw_ctp2_db_export (RwMod *mod, RwFileSet *files, RwProgress *progress, GError **error);
