/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-pages.h"
#include "app/games/rw-game-views.h"
#include "app/maps/rw-maps-page.h"
#include "app/pages/rw-diff-page.h"
#include <glib/gi18n.h>

static gboolean
has_calculators (RwMod *mod)
{
  return rw_mod_get_game (mod)->calculators != NULL;
}

/* A game's own pages stand between these two tables. */
static const RwPageInfo first_pages[] = {
  { "overview", N_ ("Overview"), "go-home-symbolic", rw_overview_page_get_type,
    .section = RW_SECTION_TOP },
  { "maps", N_ ("Maps"), "rw-map-symbolic", rw_maps_page_get_type, rw_maps_page_suits },
  { "calculator", N_ ("Calculator"), "accessories-calculator-symbolic", rw_calculator_page_get_type,
    has_calculators },
  { NULL },
};

static const RwPageInfo last_pages[] = {
  { "changes", N_ ("Changes"), "rw-compare-symbolic", rw_diff_page_get_type },
  { "files", N_ ("Files"), "text-x-generic-symbolic", rw_files_page_get_type },
  { "settings", N_ ("Mod Settings"), "emblem-system-symbolic", rw_settings_page_get_type },
  { NULL },
};

static void
add_suitable (GPtrArray *pages, const RwPageInfo *table, RwMod *mod)
{
  for (const RwPageInfo *info = table; info != NULL && info->id != NULL; info++)
    if (info->suits == NULL || info->suits (mod))
      g_ptr_array_add (pages, (gpointer) info);
}

GPtrArray *
rw_pages_list (RwMod *mod)
{
  const RwGameViews *views = rw_game_views_find (rw_mod_get_game (mod));
  GPtrArray *pages = g_ptr_array_new ();

  add_suitable (pages, first_pages, mod);
  add_suitable (pages, views != NULL ? views->pages : NULL, mod);
  add_suitable (pages, last_pages, mod);
  return pages;
}
