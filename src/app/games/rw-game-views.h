/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/rw-page.h"
#include "app/shell/rw-commands.h"

typedef struct
{
  const char *id;
  GType (*get_type) (void);
} RwEditorInfo;

/**
 * RwGameViews:
 * @game: the game's id
 * @pages: (nullable): its own pages
 * @editors: (nullable): the editors that its schema names with editor="…"
 * @update_banner: (nullable): gives the widget to show above an entity's form, or NULL, whenever
 *   the entity or the mod changes. One that has controls must be @shown again, brought up to date.
 * @uses_section: (nullable): for a game with several sorts of mod, whether one has any use for a
 *   section of the schema
 * @keys: (nullable): the keys of its views, for the shortcuts window
 * @brush_page: (nullable): the page on which one chooses a brush, which Space opens from a map. It
 * is asked to reveal %RW_CHOOSE_BRUSH.
 *
 * The few views that one game needs. The tables end with an entry of zeros.
 */
typedef struct
{
  const char *game;
  const RwPageInfo *pages;
  const RwEditorInfo *editors;
  GtkWidget *(*update_banner) (RwSession *session, RwEntity *entity, GtkWidget *shown);
  const RwAppCommandGroup *keys;
  const char *brush_page;
  gboolean (*uses_section) (RwMod *mod, const RwSection *section);
} RwGameViews;

#define RW_CHOOSE_BRUSH "brush"

/* (nullable) */
const RwGameViews *rw_game_views_find (const RwGame *game);
/* Whether this sort of mod has any use for @section. */
gboolean rw_mod_uses_section (RwMod *mod, const RwSection *section);
