/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The groups and cells of a form, and the ways to bring up a field that does not show. */

#include "app/inspector/rw-editor-private.h"
#include "app/inspector/rw-form-private.h"
#include "app/inspector/rw-link-editor.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-scrolling.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

static RwFormGroup *
get_group (RwForm *self, guint index)
{
  return &g_array_index (self->groups, RwFormGroup, index);
}

static const char *
get_label (const RwFormSlot *slot)
{
  return slot->field != NULL ? slot->field->label : slot->link->label;
}

static void
add_slot (RwForm *self, RwFormSlot slot, const char *title)
{
  if (self->groups->len == 0
      || g_strcmp0 (get_group (self, self->groups->len - 1)->title, title) != 0)
    g_array_append_vals (self->groups, &(RwFormGroup){ .title = title, .first = self->slots->len },
                         1);

  slot.group = self->groups->len - 1;
  g_array_append_val (self->slots, slot);
  get_group (self, slot.group)->end = self->slots->len;
}

void
rw_form_add_slots (RwForm *self, const RwField *record, const RwKind *kind)
{
  const RwField *name = kind != NULL && kind->key != NULL && !kind->key->numeric ? kind->key : NULL;

  if (self->is_name)
    {
      add_slot (self, (RwFormSlot){ .field = name }, NULL);
      return;
    }

  for (guint i = 0, next_link = 0; i <= record->n_fields; i++)
    {
      for (; kind != NULL && next_link < kind->n_links && kind->links[next_link].position == i;
           next_link++)
        add_slot (self, (RwFormSlot){ .link = &kind->links[next_link] },
                  kind->links[next_link].group);
      if (i < record->n_fields && record->fields[i] != name)
        add_slot (self, (RwFormSlot){ .field = record->fields[i] }, record->fields[i]->group);
    }
}

static gboolean
can_be_added (RwForm *self, const RwFormSlot *slot)
{
  return !slot->shown && rw_form_slot_applies (self, slot);
}

/* An item's text is a field's id, or a link's label. */
static void
field_picked (gpointer data, const char *const *texts, RwEntity *entity)
{
  RwForm *self = data;

  for (guint i = 0; i < self->slots->len; i++)
    {
      RwFormSlot *slot = rw_form_get_slot (self, i);

      if (!g_str_equal (texts[0], slot->field != NULL ? slot->field->id : slot->link->label))
        continue;

      slot->shown = TRUE;
      rw_form_bind (self, FALSE);
      if (slot->cell != NULL && gtk_widget_grab_focus (GTK_WIDGET (slot->cell)))
        rw_scroll_into_view (GTK_WIDGET (slot->cell));
      /* To add a yes-or-no field is to say yes. */
      if (slot->cell != NULL && slot->field != NULL && slot->field->type == RW_FIELD_BOOLEAN)
        rw_editor_submit (rw_form_cell_get_control (slot->cell),
                          rw_value_new_boolean (
                              !rw_value_get_boolean (rw_form_get_record (self), slot->field->id)));
      return;
    }
}

static void
pick_field (RwForm *self, GtkWidget *button, guint first, guint end)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (RwPickerItem));

  for (guint i = first; i < end; i++)
    {
      const RwFormSlot *slot = rw_form_get_slot (self, i);
      RwPickerItem item = { slot->field != NULL ? slot->field->id : get_label (slot),
                            get_label (slot),
                            end - first == self->slots->len ? get_group (self, slot->group)->title
                                                            : NULL };

      if (can_be_added (self, slot))
        g_array_append_val (items, item);
    }

  if (items->len == 0)
    rw_session_show_toast (self->session, _ ("All fields are showing"));
  else
    rw_picker_open (button, self->session,
                    &(RwPickerOptions){ .items = items, .prompt = _ ("Search the fields") },
                    field_picked, self);
}

gboolean
rw_form_hides_fields (RwForm *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      const RwFormSlot *slot = rw_form_get_slot (self, i);

      if (slot->field != NULL ? slot->field->optional && !slot->field->pinned : !slot->link->pinned)
        return TRUE;
    }
  return FALSE;
}

void
rw_form_pick_field (RwForm *self, GtkWidget *button)
{
  pick_field (self, button, 0, self->slots->len);
}

static void
group_add_cb (RwForm *self, GtkWidget *button)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (get_group (self, i)->add == button)
      pick_field (self, button, get_group (self, i)->first, get_group (self, i)->end);
}

static void
create_heading (RwForm *self, RwFormGroup *group)
{
  g_autofree char *name = g_strdup_printf (_ ("Add a Field to %s"), group->title);

  group->heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  group->add = rw_small_button_new ("list-add-symbolic");
  rw_name_button (group->add, name);
  /* Add Field does the same, so Tab goes straight on to the next field. */
  gtk_widget_set_focusable (group->add, FALSE);
  g_signal_connect_swapped (group->add, "clicked", G_CALLBACK (group_add_cb), self);

  gtk_widget_add_css_class (group->heading, "form-heading");
  gtk_box_append (GTK_BOX (group->heading), rw_line_label_new (group->title, NULL));
  gtk_box_append (GTK_BOX (group->heading), g_object_new (GTK_TYPE_SEPARATOR, "hexpand", TRUE,
                                                          "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (group->heading), group->add);
  gtk_box_append (GTK_BOX (group->box), group->heading);
}

/* A group of one field needs no heading besides that field's caption. */
static gboolean
has_heading (const RwFormGroup *group)
{
  return group->title != NULL && group->end - group->first > 1;
}

static RwFormGroup *
ensure_group (RwForm *self, guint index)
{
  RwFormGroup *group = get_group (self, index);
  GtkWidget *previous = NULL;

  if (group->box != NULL)
    return group;

  for (guint i = 0; i < index; i++)
    previous = get_group (self, i)->box != NULL ? get_group (self, i)->box : previous;
  group->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
  group->cells = rw_column_box_new ();
  if (has_heading (group))
    create_heading (self, group);
  gtk_box_append (GTK_BOX (group->box), group->cells);
  gtk_widget_insert_after (group->box, GTK_WIDGET (self), previous);
  return group;
}

static void
clear_cb (RwFormCell *cell, RwForm *self)
{
  RwEditor *editor = rw_form_cell_get_control (cell);

  if (rw_holds_focus (cell) && !gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_BACKWARD))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  rw_editor_reset (editor);
  rw_editor_submit (editor, NULL);

  for (guint i = 0; i < self->slots->len; i++)
    if (rw_form_get_slot (self, i)->cell == cell)
      rw_form_get_slot (self, i)->shown = FALSE;
  rw_form_bind (self, FALSE);
}

static RwFormCell *
create_cell (RwForm *self, const RwFormSlot *slot)
{
  if (slot->link != NULL)
    return rw_form_cell_new (GTK_WIDGET (rw_link_editor_new (self->session, slot->link)),
                             RW_CELL_STACKED, slot->link->help);

  RwEditor *editor = self->compact ? rw_editor_new_compact (self->session, slot->field)
                                   : rw_editor_new (self->session, slot->field);
  gboolean is_switch = G_OBJECT_TYPE (editor) == rw_switch_editor_get_type ();

  rw_editor_set_wide (editor, self->is_name || rw_editor_is_wide (editor));

  RwFormCell *cell = rw_form_cell_new (
      GTK_WIDGET (editor), is_switch ? RW_CELL_SWITCH : RW_CELL_STACKED, slot->field->help);
  if (self->is_name)
    rw_form_cell_hide_caption (cell);
  g_signal_connect (cell, "clear", G_CALLBACK (clear_cb), self);
  return cell;
}

RwFormCell *
rw_form_ensure_cell (RwForm *self, RwFormSlot *slot)
{
  if (slot->cell != NULL)
    return slot->cell;

  RwFormGroup *group = ensure_group (self, slot->group);
  RwFormCell *previous = NULL;

  for (RwFormSlot *other = rw_form_get_slot (self, group->first); other < slot; other++)
    previous = other->cell != NULL ? other->cell : previous;
  slot->cell = create_cell (self, slot);
  rw_set_css_class (slot->cell, "form-heading", group->title != NULL && !has_heading (group));
  gtk_widget_insert_after (GTK_WIDGET (slot->cell), group->cells, GTK_WIDGET (previous));
  return slot->cell;
}

void
rw_form_show_slots (RwForm *self)
{
  for (guint g = 0; g < self->groups->len; g++)
    {
      RwFormGroup *group = get_group (self, g);
      gboolean any_shown = FALSE, any_to_add = FALSE;

      if (group->box == NULL)
        continue;

      for (guint i = group->first; i < group->end; i++)
        {
          const RwFormSlot *slot = rw_form_get_slot (self, i);

          if (slot->cell != NULL)
            gtk_widget_set_visible (GTK_WIDGET (slot->cell), slot->shown);
          any_shown = any_shown || slot->shown;
          any_to_add = any_to_add || can_be_added (self, slot);
        }
      gtk_widget_set_visible (group->box, any_shown);
      if (group->add != NULL)
        gtk_widget_set_visible (group->add, any_to_add);
    }
}
