/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-views.h"

#include "app/games/unciv/rw-unciv-climate-page.h"
#include "app/games/unciv/rw-unciv-column-row.h"
#include "app/games/unciv/rw-unciv-editor.h"
#include "app/games/unciv/rw-unciv-pictures-page.h"
#include "app/games/unciv/rw-unciv-samples-page.h"
#include "app/games/unciv/rw-unciv-setup-page.h"
#include "app/games/unciv/rw-unciv-translations-page.h"
#include "games/unciv/rules/rw-unciv-kinds.h"
#include <glib/gi18n.h>

static GtkWidget *
update_banner (RwSession *session, RwEntity *entity, GtkWidget *shown)
{
  if (rw_unciv_kind_of (entity) != RW_UNCIV_TECHS)
    return NULL;

  GtkWidget *row = shown != NULL ? shown : rw_unciv_column_row_new (session);

  rw_unciv_column_row_set_tech (RW_UNCIV_COLUMN_ROW (row), entity);
  return row;
}

static const RwPageInfo pages[] = {
  { "pictures", N_ ("Pictures"), "image-x-generic-symbolic", rw_unciv_pictures_page_get_type },
  { "translations", N_ ("Translations"), "preferences-desktop-locale-symbolic",
    rw_unciv_translations_page_get_type },
  { "climate", N_ ("Climate"), "weather-few-clouds-symbolic", rw_unciv_climate_page_get_type,
    .section = "maps" },
  { "map-statistics", N_ ("Map Statistics"), "rw-bar-chart-symbolic",
    rw_unciv_samples_page_get_type, .section = "maps" },
  { "unciv-setup", N_ ("Unciv Setup"), "emblem-system-symbolic", rw_unciv_setup_page_get_type },
  { 0 },
};

static const RwEditorInfo editors[] = {
  { "unique", rw_unciv_editor_get_type },
  { "filter", rw_unciv_editor_get_type },
  { 0 },
};

static const RwAppCommand unique_keys[] = {
  { NULL, N_ ("Show proposals"), { "<Control>space" } },
  { NULL, N_ ("Take the selected proposal"), { "Return Tab" } },
  { 0 },
};

static const RwAppCommandGroup keys[] = { { N_ ("Uniques"), unique_keys }, { 0 } };

const RwGameViews rw_unciv_views = {
  .keys = keys,
  .game = "unciv",
  .pages = pages,
  .editors = editors,
  .update_banner = update_banner,
};
