/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-views.h"

#include "app/games/unciv/maps/rw-unciv-climate-page.h"
#include "app/games/unciv/maps/rw-unciv-samples-page.h"
#include "app/games/unciv/rw-unciv-editor.h"
#include "app/games/unciv/rw-unciv-setup-page.h"
#include "app/rw-widgets.h"
#include "games/unciv/json/rw-unciv-write.h"
#include "games/unciv/rw-unciv-kinds.h"
#include <glib/gi18n.h>

/* A tech's column is where it stands in the file and no field, so it has a row of its own. */

typedef struct
{
  RwWorkspace *workspace;
  RwEntity *tech;
  RwEntity *column;
} Move;

static void
move_free (gpointer data)
{
  Move *move = data;

  g_object_unref (move->workspace);
  g_object_unref (move->tech);
  g_object_unref (move->column);
  g_free (move);
}

static gboolean
move_tech (RwEdit *edit, gpointer data, GError **error)
{
  const Move *move = data;

  return rw_unciv_move_to_column (edit, move->tech, move->column, error);
}

static gboolean
move_idle_cb (gpointer data)
{
  Move *move = data;

  if (rw_entity_get_mod (move->tech) != NULL && rw_entity_get_mod (move->column) != NULL)
    rw_workspace_edit (move->workspace, _ ("Move to Another Column"), move_tech, move);

  return G_SOURCE_REMOVE;
}

static void
column_selected_cb (GtkDropDown *list, GParamSpec *pspec, RwWorkspace *workspace)
{
  RwEntity *tech = g_object_get_data (G_OBJECT (list), "tech");
  RwEntity *column =
      rw_mod_get_entity (rw_workspace_get_mod (workspace), rw_entity_get_kind (tech)->parent,
                         gtk_drop_down_get_selected (list));
  Move move = { g_object_ref (workspace), g_object_ref (tech), g_object_ref (column) };

  /* The edit replaces this banner, so it waits until the list has closed. */
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, move_idle_cb, g_memdup2 (&move, sizeof move),
                   move_free);
}

static GtkStringList *
list_columns (RwMod *mod, const RwKind *kind)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    {
      const RwValue *record = rw_entity_get_record (rw_mod_get_entity (mod, kind, i));
      const char *era = rw_value_get_text (record, "era");

      gtk_string_list_take (
          labels, g_strdup_printf ("%d · %s", (int) rw_value_get_integer (record, "columnNumber"),
                                   era != NULL ? era : ""));
    }

  return labels;
}

static GtkWidget *
create_banner (RwWorkspace *workspace, RwEntity *entity)
{
  if (rw_unciv_kind_of (entity) != RW_UNCIV_TECHS)
    return NULL;

  RwMod *origin = rw_entity_get_mod (entity);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *list = gtk_drop_down_new (
      G_LIST_MODEL (list_columns (origin, rw_entity_get_kind (entity)->parent)), NULL);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (list),
                              rw_entity_get_index (rw_entity_get_parent (entity)));
  gtk_widget_set_sensitive (list, origin == rw_workspace_get_mod (workspace));
  rw_set_accessible_name (list, _ ("Column"));
  g_object_set_data_full (G_OBJECT (list), "tech", g_object_ref (entity), g_object_unref);
  g_signal_connect_object (list, "notify::selected", G_CALLBACK (column_selected_cb), workspace, 0);

  gtk_box_append (GTK_BOX (row), gtk_label_new (_ ("Column")));
  gtk_box_append (GTK_BOX (row), list);
  return row;
}

static const RwPageInfo pages[] = {
  { "climate", N_ ("Climate"), "weather-few-clouds-symbolic", rw_unciv_climate_page_get_type },
  { "map-statistics", N_ ("Map Statistics"), "rw-bar-chart-symbolic",
    rw_unciv_samples_page_get_type },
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
  .create_banner = create_banner,
};
