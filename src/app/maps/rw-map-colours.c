/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-colours.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/maps/rw-map-files.h"
#include "app/widgets/rw-widgets.h"

#include "app/maps/rw-note-row.h"
#include "map/rw-colour-table.h"
#include <glib/gi18n.h>

/* Rarer colours, such as those of soft edges, follow the nearest of these. */
#define MAX_ROWS 64

typedef struct
{
  RwMapView *view;
  char *path;
  RwColourTable *table;
  /* The palette index of each entry in the lists. */
  int indexes[RW_PALETTE_SIZE];
  GtkDropDown *choices[MAX_ROWS];
  guint n_rows;
  RwMap *map;
} Match;

static void
match_free (gpointer data)
{
  Match *self = data;

  g_free (self->path);
  rw_colour_table_free (self->table);
  g_clear_object (&self->map);
  g_free (self);
}

static gboolean
store (RwEdit *edit, gpointer data, GError **error)
{
  Match *self = data;
  RwMod *mod = rw_edit_get_mod (edit);

  self->map = rw_colour_table_apply (self->table, error);
  if (self->map == NULL || !rw_colour_table_remember (self->table, self->n_rows, edit, error))
    return FALSE;
  if (g_path_is_absolute (self->path))
    return TRUE;

  g_autoptr (RwFileSet) files =
      rw_map_write (mod, self->map, rw_map_get_usual_format (rw_mod_get_game (mod)), self->path,
                    NULL, NULL, error);
  return files != NULL
         && rw_edit_write_file (edit, self->path, rw_file_set_lookup (files, self->path), error);
}

static void
accepted (gpointer data)
{
  Match *self = data;

  for (guint i = 0; i < self->table->rows->len; i++)
    g_array_index (self->table->rows, RwColourRow, i).index =
        i < self->n_rows ? self->indexes[gtk_drop_down_get_selected (self->choices[i])] : -1;
  rw_colour_table_guess (self->table);

  if (rw_session_edit (rw_map_view_get_session (self->view), _ ("Match Colours"), store, self)
      && g_path_is_absolute (self->path))
    rw_map_keep (self->view, self->map, _ ("Add the Map to the Mod"));
}

static GListModel *
list_terrains (Match *self)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  guint count = 0;

  for (int index = 0; index < RW_PALETTE_SIZE; index++)
    if (self->table->palette.names[index] != NULL)
      {
        gtk_string_list_append (names, self->table->palette.names[index]);
        self->indexes[count++] = index;
      }
  return G_LIST_MODEL (names);
}

static void
add_row (Match *self, GtkGrid *grid, GListModel *terrains, guint place)
{
  const RwColourRow *row = &g_array_index (self->table->rows, RwColourRow, place);
  g_autofree char *text =
      g_strdup_printf (ngettext ("#%06x, %u tile", "#%06x, %u tiles", row->count),
                       row->colour & 0xffffff, (guint) row->count);
  GtkWidget *swatch = rw_swatch_image_new (row->colour);
  GtkWidget *choice = gtk_drop_down_new (g_object_ref (terrains), NULL);

  for (guint i = 0; i < g_list_model_get_n_items (terrains); i++)
    if (self->indexes[i] == row->index)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), i);
  rw_set_accessible_name (choice, text);
  self->choices[place] = GTK_DROP_DOWN (choice);

  gtk_widget_set_valign (swatch, GTK_ALIGN_CENTER);
  gtk_grid_attach (grid, swatch, 0, place, 1, 1);
  gtk_grid_attach (
      grid, g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, NULL), 1,
      place, 1, 1);
  gtk_grid_attach (grid, choice, 2, place, 1, 1);
}

static GtkWidget *
create_rows (Match *self)
{
  g_autoptr (GListModel) terrains = list_terrains (self);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  self->n_rows =
      g_list_model_get_n_items (terrains) > 0 ? MIN (self->table->rows->len, MAX_ROWS) : 0;
  for (guint i = 0; i < self->n_rows; i++)
    add_row (self, grid, terrains, i);

  return GTK_WIDGET (grid);
}

void
rw_map_match_colours (RwMapView *view, const char *path)
{
  RwMod *mod = rw_session_get_mod (rw_map_view_get_session (view));
  g_auto (RwMapFile) file = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (RwImage) picture =
      rw_map_locate (&file, mod, path, &error) ? rw_map_file_read_picture (&file, mod) : NULL;
  RwColourTable *table = picture != NULL ? rw_colour_table_new (mod, picture, &error) : NULL;

  if (error != NULL)
    rw_show_error (view, _ ("The Colours Cannot Be Matched"), error);
  if (table == NULL)
    return;

  Match *self = g_new (Match, 1);
  *self = (Match){ .view = view, .path = g_strdup (path), .table = table };
  rw_colour_table_guess (table);

  RwQuestionDialog *dialog = rw_map_dialog_ask (
      view, _ ("Match Colours"),
      table->rows->len > MAX_ROWS ? _ ("Choose the terrain that each colour stands for. Rarer "
                                       "colours follow the nearest of these.")
                                  : _ ("Choose the terrain that each colour stands for."),
      _ ("_Apply"), accepted, self, match_free);
  rw_map_dialog_add_scrolled (dialog, create_rows (self));
  gtk_window_present (GTK_WINDOW (dialog));
}
