/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "timing.h"

#include "app/dialogs/rw-export.h"
#include "app/dialogs/rw-pack.h"
#include "app/maps/rw-map-canvas.h"
#include "app/pages/rw-page.h"
#include "app/pages/rw-pages.h"
#include "app/pane/rw-side-pane.h"
#include "app/widgets/rw-widgets.h"
#include "features/table/rw-table-operation.h"
#include "features/tree/rw-graph.h"
#include "games/unciv/rw-unciv.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "rw-test-window.h"
#include "session/rw-entity-actions.h"

#define N_REPAINTS 5

typedef struct
{
  RwWindow *window;
  RwSession *session;
  RwMod *mod;
  Subject subject;
} Timing;

static void
close_dialogs (Timing *self)
{
  GtkWindow *top;

  if (rw_input_get_window () == GTK_WINDOW (self->window))
    return;

  while ((top = rw_input_get_window ()) != GTK_WINDOW (self->window))
    gtk_window_destroy (top);
  stopwatch_finish (NULL);
}

/* Times @statement, with all that follows from it. */
#define TIME(self, name, statement)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    close_dialogs (self);                                                                          \
    stopwatch_start ();                                                                            \
    statement;                                                                                     \
    stopwatch_finish (name);                                                                       \
  }                                                                                                \
  G_STMT_END

static void
activate (Timing *self, const char *action, const char *target)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (self->window), action,
                                      target != NULL ? g_variant_new_string (target) : NULL);
}

static void
time_action (Timing *self, const char *name, const char *action, const char *target)
{
  TIME (self, name, activate (self, action, target));
}

static void
type_text (const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (rw_input_get_window ())), text);
}

/* A change of size has the whole window laid out and painted. */
static void
time_floor (Timing *self)
{
  for (int i = 0; i < N_REPAINTS; i++)
    TIME (self, "floor",
          gtk_window_set_default_size (GTK_WINDOW (self->window), 1280 - i % 2, 719 + i % 2));
}

static void
time_browsing (Timing *self)
{
  const RwKind *kind = rw_entity_get_kind (self->subject.entity);
  RwSidePane *pane = rw_find_descendant (self->window, RW_TYPE_SIDE_PANE);

  TIME (self, "select",
        rw_session_show_entity (
            self->session, rw_mod_get_entity (self->mod, kind, rw_mod_count (self->mod, kind) / 2),
            NULL));
  if (self->subject.most_used != NULL)
    TIME (self, "select the most used",
          rw_session_show_entity (self->session, self->subject.most_used, NULL));
  TIME (self, NULL, rw_session_show_entity (self->session, self->subject.entity, NULL));

  if (pane != NULL)
    {
      TIME (self, "text pane", g_object_set (pane, "tab", "text", NULL));
      TIME (self, "map pane", g_object_set (pane, "tab", "map", NULL));
      TIME (self, "card pane", g_object_set (pane, "tab", "card", NULL));
    }
  time_action (self, "problems", "mod.show-problems", NULL);
  TIME (self, "filter", (activate (self, "mod.filter", NULL), type_text ("1")));
  TIME (self, "clear the filter", type_text (""));
  TIME (self, "search", (activate (self, "win.search", NULL), type_text ("ar")));
}

static void
change_all (Timing *self)
{
  g_autoptr (RwTable) table = rw_table_new (self->mod, rw_entity_get_kind (self->subject.entity));
  g_autoptr (GPtrArray) rows = rw_table_list_rows (table);
  g_autoptr (RwTableChanges) changes =
      rw_table_operate (rows, rw_table_find_column (table, self->subject.field->id, NULL), "2", 0);

  g_assert_true (rw_session_change_cells (self->session, "Change", changes));
}

static void
time_views (Timing *self)
{
  const RwSchema *schema = rw_mod_get_schema (self->mod);
  const RwKind *chain = NULL;

  time_action (self, "table", "mod.view", "table");
  TIME (self, "change all rows", change_all (self));
  time_action (self, "undo all rows", "win.undo", NULL);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    if (rw_graph_suits (kind)
        && rw_mod_count (self->mod, kind) > (chain != NULL ? rw_mod_count (self->mod, chain) : 0))
      chain = kind;
  if (chain != NULL)
    TIME (self, "tree",
          (activate (self, "win.go", chain->id), activate (self, "mod.view", "tree")));
  time_action (self, NULL, "mod.view", "form");
  TIME (self, NULL, rw_session_show_entity (self->session, self->subject.entity, NULL));
}

static gboolean
rename_most_used (RwEdit *edit, gpointer entity, GError **error)
{
  g_autofree char *name =
      rw_mod_dup_free_name (rw_edit_get_mod (edit), rw_entity_get_kind (entity), NULL);

  return rw_edit_rename (edit, entity, name, TRUE, error);
}

static void
time_edits (Timing *self)
{
  RwEntity *entity = self->subject.entity;
  const char *field = self->subject.field->id;
  g_autoptr (RwValue) value =
      rw_value_new_integer (rw_value_get_integer (rw_entity_get_record (entity), field) + 1);

  TIME (self, "edit", rw_session_set_value (self->session, entity, field, value));
  time_action (self, "undo", "win.undo", NULL);
  time_action (self, "redo", "win.redo", NULL);
  time_action (self, "save", "win.save", NULL);
  time_action (self, "duplicate", "mod.duplicate", NULL);
  time_action (self, "ask to delete", "mod.delete", NULL);
  if (self->subject.most_used != NULL)
    TIME (self, "rename",
          rw_session_edit (self->session, "Rename", rename_most_used, self->subject.most_used));
}

static void
paint (GtkWidget *canvas)
{
  GdkRectangle area;

  g_assert_true (rw_input_locate (canvas, &area));
  rw_input_move (area.x + area.width / 2, area.y + area.height / 2);
  rw_input_button (1, TRUE);
  rw_input_move (area.x + area.width / 2 + 30, area.y + area.height / 2 + 30);
  rw_input_button (1, FALSE);
}

static void
time_painting (Timing *self)
{
  GtkWidget *canvas = rw_test_find_widget (self->window, RW_TYPE_MAP_CANVAS, NULL);

  if (canvas == NULL)
    return;

  guint64 revision = rw_mod_get_revision (self->mod);

  gtk_widget_grab_focus (canvas);
  TIME (self, "zoom the map", rw_input_press ("plus", 1));
  rw_input_press ("b", 1);
  TIME (self, "paint", paint (canvas));
  if (rw_mod_get_revision (self->mod) != revision)
    time_action (self, "undo painting", "win.undo", NULL);
}

static void
time_pages (Timing *self)
{
  g_autoptr (GPtrArray) pages = rw_pages_list (self->mod);

  for (guint i = 0; i < pages->len; i++)
    {
      const RwPageInfo *page = pages->pdata[i];
      g_autofree char *name = g_strconcat (page->id, " page", NULL);

      time_action (self, name, "win.go", page->id);
      if (g_str_equal (page->id, "maps"))
        time_painting (self);
    }
}

static gboolean
translate (RwEdit *edit, gpointer language, GError **error)
{
  return rw_unciv_update_language (edit, language, error);
}

static void
time_release (Timing *self, const char *folder)
{
  const RwGame *game = rw_mod_get_game (self->mod);

  if (game == &rw_game_unciv)
    TIME (self, "translate",
          rw_session_edit (self->session, "Translate", translate, (gpointer) "Dutch"));
  if (game->export.pack != NULL)
    TIME (self, "pack", rw_pack_run (self->session));
  TIME (self, "export", rw_export_start (self->session, game->export.targets->id, folder));
}

void
time_actions (const char *path, const char *export_folder)
{
  rw_test_start_application ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
  stopwatch_install ();

  Timing self = { .window = rw_window_new (GTK_APPLICATION (g_application_get_default ())) };

  gtk_window_set_default_size (GTK_WINDOW (self.window), 1280, 720);
  rw_window_welcome (self.window);
  gtk_window_present (GTK_WINDOW (self.window));
  rw_test_draw (self.window);
  stopwatch_finish (NULL);
  TIME (&self, "open", rw_window_open (self.window, path));

  self.session = rw_window_get_session (self.window);
  self.mod = rw_session_get_mod (self.session);
  self.subject = choose_subject (self.mod);
  TIME (&self, "show a kind", rw_session_show_entity (self.session, self.subject.entity, NULL));

  time_floor (&self);
  time_browsing (&self);
  time_views (&self);
  time_edits (&self);
  time_pages (&self);
  time_release (&self, export_folder);
  rw_session_close (self.session);
}
