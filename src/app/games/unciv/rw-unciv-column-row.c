/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-column-row.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/rules/rw-unciv-write.h"
#include <glib/gi18n.h>

struct _RwUncivColumnRow
{
  GtkBox parent_instance;

  RwSession *session;
  RwEntity *tech;
  GtkDropDown *columns;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (RwUncivColumnRow, rw_unciv_column_row, GTK_TYPE_BOX)

static gboolean
move_tech (RwEdit *edit, gpointer data, GError **error)
{
  RwUncivColumnRow *self = data;
  RwEntity *column =
      rw_mod_get_entity (rw_edit_get_mod (edit), rw_entity_get_kind (self->tech)->parent,
                         gtk_drop_down_get_selected (self->columns));

  return rw_unciv_move_to_column (edit, self->tech, column, error);
}

static void
selected_cb (RwUncivColumnRow *self)
{
  if (!self->updating && rw_entity_get_mod (self->tech) == rw_session_get_mod (self->session))
    rw_session_edit (self->session, _ ("Move to Another Column"), move_tech, self);
}

static void
rw_unciv_column_row_finalize (GObject *object)
{
  RwUncivColumnRow *self = RW_UNCIV_COLUMN_ROW (object);

  g_clear_object (&self->tech);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_unciv_column_row_parent_class)->finalize (object);
}

static void
rw_unciv_column_row_class_init (RwUncivColumnRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_column_row_finalize;
}

static void
rw_unciv_column_row_init (RwUncivColumnRow *self)
{
  self->columns =
      GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL));
  rw_set_accessible_name (self->columns, _ ("Column"));
  g_signal_connect_object (self->columns, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  gtk_box_append (GTK_BOX (self), rw_line_label_new (_ ("Column"), "cell-caption"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->columns));
}

GtkWidget *
rw_unciv_column_row_new (RwSession *session)
{
  RwUncivColumnRow *self = g_object_new (RW_TYPE_UNCIV_COLUMN_ROW, "spacing", 8, NULL);

  self->session = g_object_ref (session);
  return GTK_WIDGET (self);
}

void
rw_unciv_column_row_set_tech (RwUncivColumnRow *self, RwEntity *tech)
{
  RwMod *origin = rw_entity_get_mod (tech);
  const RwKind *kind = rw_entity_get_kind (tech)->parent;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (guint i = 0; i < rw_mod_count (origin, kind); i++)
    {
      const RwValue *record = rw_entity_get_record (rw_mod_get_entity (origin, kind, i));
      const char *era = rw_value_get_text (record, "era");
      g_autofree char *label = g_strdup_printf (
          "%d · %s", (int) rw_value_get_integer (record, "columnNumber"), era != NULL ? era : "");

      g_strv_builder_add (builder, label);
    }

  g_auto (GStrv) labels = g_strv_builder_end (builder);

  g_set_object (&self->tech, tech);
  self->updating = TRUE;
  rw_drop_down_set_labels (self->columns, (const char *const *) labels);
  gtk_drop_down_set_selected (self->columns, rw_entity_get_index (rw_entity_get_parent (tech)));
  self->updating = FALSE;
  rw_set_sensitive (self->columns, origin == rw_session_get_mod (self->session));
}
