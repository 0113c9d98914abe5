/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-tools.h"
#include "app/inspector/rw-form.h"
#include "app/maps/rw-note-list.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

struct _RwMapTools
{
  AdwBin parent_instance;
  const RwMapTool *tools;

  GtkDropDown *chooser;
  GtkLabel *description;
  /* A form, or an empty bin, for each tool by its id. */
  GtkStack *forms;
  GtkSpinButton *seed;
  RwNoteList *notes;
};

G_DEFINE_FINAL_TYPE (RwMapTools, rw_map_tools, ADW_TYPE_BIN)

static const RwMapTool *
get_tool (RwMapTools *self)
{
  return &self->tools[gtk_drop_down_get_selected (self->chooser)];
}

static void
tool_selected_cb (RwMapTools *self)
{
  if (gtk_drop_down_get_selected (self->chooser) == GTK_INVALID_LIST_POSITION)
    return;

  const RwMapTool *tool = get_tool (self);
  gtk_label_set_text (self->description, tool->description != NULL ? _ (tool->description) : "");
  gtk_stack_set_visible_child_name (self->forms, tool->id);
}

static void
apply_cb (RwMapTools *self)
{
  GtkWidget *form = gtk_stack_get_visible_child (self->forms);

  gtk_spin_button_update (self->seed);
  if (RW_IS_FORM (form))
    rw_form_commit (RW_FORM (form));
  g_signal_emit_by_name (self, "apply", get_tool (self),
                         RW_IS_FORM (form) ? rw_form_get_record (RW_FORM (form)) : NULL,
                         gtk_spin_button_get_value_as_int (self->seed));
}

static void
rw_map_tools_class_init (RwMapToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("apply", RW_TYPE_MAP_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_INT);

  g_type_ensure (RW_TYPE_NOTE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "maps/rw-map-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, RwMapTools, chooser);
  gtk_widget_class_bind_template_child (widget_class, RwMapTools, description);
  gtk_widget_class_bind_template_child (widget_class, RwMapTools, forms);
  gtk_widget_class_bind_template_child (widget_class, RwMapTools, seed);
  gtk_widget_class_bind_template_child (widget_class, RwMapTools, notes);
  gtk_widget_class_bind_template_callback (widget_class, tool_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
rw_map_tools_init (RwMapTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rw_map_tools_set_view (RwMapTools *self, RwMapView *view)
{
  RwSession *session = rw_map_view_get_session (view);
  RwMod *mod = rw_session_get_mod (session);

  self->tools = rw_mod_get_game (mod)->maps->tools;
  rw_note_list_set_view (self->notes, view);

  for (const RwMapTool *tool = self->tools; tool->id != NULL; tool++)
    {
      GtkWidget *form =
          tool->parameters != NULL ? GTK_WIDGET (rw_form_new (
              session, rw_schema_find_record (rw_mod_get_schema (mod), tool->parameters), TRUE))
                                   : adw_bin_new ();

      gtk_stack_add_named (self->forms, form, tool->id);
      gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->chooser)),
                              _ (tool->label));
    }
  tool_selected_cb (self);
}

void
rw_map_tools_set_notes (RwMapTools *self, GPtrArray *notes)
{
  rw_note_list_set_notes (self->notes, notes);
}
