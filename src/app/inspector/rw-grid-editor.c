/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A 3 × 3 neighbourhood, laid out as it lies on the map. */

#include "app/inspector/rw-editor-type.h"
#include "app/widgets/rw-widgets.h"

typedef struct
{
  RwEditor parent_instance;

  RwEditor *cells[9];
} RwGridEditor;

static void
update (RwEditor *editor, const RwValue *value)
{
  value = rw_editor_get_effective (editor);
  for (guint i = 0; i < 9; i++)
    {
      const char key[] = { (char) ('0' + i), '\0' };

      rw_editor_bind_child (editor, ((RwGridEditor *) editor)->cells[i], key,
                            value != NULL && i < value->n_children ? value->children[i] : NULL);
    }
}

static GtkWidget *
build (RwGridEditor *self, const RwField *field)
{
  static const char *const names[] = { N_ ("North-west"), N_ ("North"),  N_ ("North-east"),
                                       N_ ("West"),       N_ ("Centre"), N_ ("East"),
                                       N_ ("South-west"), N_ ("South"),  N_ ("South-east") };
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, NULL);

  for (int i = 0; i < 9; i++)
    {
      self->cells[i] = rw_editor_new (rw_editor_get_session (RW_EDITOR (self)), field->item);
      rw_set_accessible_name (adw_bin_get_child (ADW_BIN (self->cells[i])), _ (names[i]));
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->cells[i]), i % 3, i / 3, 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (self->cells[4]), "centre-cell");
  return grid;
}

RW_DEFINE_EDITOR (RwGridEditor, rw_grid_editor, editor_class->wide = TRUE)
