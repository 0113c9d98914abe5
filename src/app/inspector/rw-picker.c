/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* More than these are found by typing. */
#define MAX_ROWS 60
#define PICTURE_SIZE 28

typedef struct
{
  char *text;
  char *title;
  char *folded;
  const char *detail;
  RwEntity *entity;
} Candidate;

#define RW_TYPE_PICKER (rw_picker_get_type ())
G_DECLARE_FINAL_TYPE (RwPicker, rw_picker, RW, PICKER, GtkPopover)

struct _RwPicker
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkListBox *list;
  GtkScrolledWindow *scroller;

  RwMod *mod;
  RwField field;
  GArray *candidates;
  /* An item's id is the text that it picks. */
  RwObjectList *items;
  RwPickedFunc picked;
  gpointer owner;
  gulong anchor_handler;
};

G_DEFINE_FINAL_TYPE (RwPicker, rw_picker, GTK_TYPE_POPOVER)

static void
candidate_clear (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->text);
  g_free (candidate->title);
  g_free (candidate->folded);
  g_clear_object (&candidate->entity);
}

static void
add_candidate (RwPicker *self, GHashTable *taken, const char *text, const char *title,
               const char *detail, RwEntity *entity)
{
  if (*text == '\0' || g_hash_table_contains (taken, text))
    return;

  Candidate candidate = { g_strdup (text), g_strdup (title), rw_words_fold (title), detail,
                          entity != NULL ? g_object_ref (entity) : NULL };
  g_array_append_val (self->candidates, candidate);
}

static void
gather (RwPicker *self, const RwValue *taken_value)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  const RwSchema *schema = rw_mod_get_schema (self->mod);
  const RwField *field = &self->field;

  for (guint i = 0; taken_value != NULL && i < taken_value->n_children; i++)
    {
      const char *text = taken_value->children[i]->key != NULL ? taken_value->children[i]->key
                                                               : taken_value->children[i]->text;
      RwEntity *target = rw_mod_lookup (self->mod, field->targets, text);

      g_hash_table_add (taken, (gpointer) (target != NULL ? rw_entity_get_name (target) : text));
    }

  for (guint i = 0; i < field->n_fields; i++)
    add_candidate (self, taken, field->fields[i]->id, field->fields[i]->label, NULL, NULL);
  for (guint i = 0; i < field->n_choices; i++)
    add_candidate (self, taken, field->choices[i].value, field->choices[i].label,
                   field->numeric ? field->choices[i].value : NULL, NULL);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) entities =
          (field->targets & kind->bit) != 0 ? rw_mod_list_merged (self->mod, kind) : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        {
          RwEntity *entity = g_ptr_array_index (entities, i);
          g_autofree char *title = rw_entity_dup_title (entity);

          add_candidate (self, taken, rw_entity_get_name (entity), title,
                         field->targets != kind->bit ? kind->singular : NULL, entity);
        }
    }
}

static RwItem *
create_item (RwPicker *self, const Candidate *candidate)
{
  RwItem *item = rw_item_new (candidate->text, NULL, candidate->title, candidate->detail);
  g_autoptr (RwImage) picture = rw_entity_dup_picture (candidate->entity, self->mod);

  rw_item_set_image (item, picture);
  return item;
}

/* How a name matches what has been typed, best first. */
typedef enum
{
  MATCH_EXACT,
  MATCH_START,
  MATCH_INSIDE,
  MATCH_NONE,
} Match;

static Match
match (const Candidate *candidate, const char *typed)
{
  const char *found = strstr (candidate->folded, typed);

  if (g_str_equal (candidate->text, typed) || g_str_equal (candidate->folded, typed))
    return MATCH_EXACT;
  return found == NULL ? MATCH_NONE : found == candidate->folded ? MATCH_START : MATCH_INSIDE;
}

static void
refill (RwPicker *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *typed = rw_words_fold (text);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean has_exact = FALSE;

  for (Match wanted = MATCH_EXACT; wanted < MATCH_NONE; wanted++)
    for (guint i = 0; i < self->candidates->len && items->len < MAX_ROWS; i++)
      {
        const Candidate *candidate = &g_array_index (self->candidates, Candidate, i);

        if (match (candidate, typed) != wanted)
          continue;
        g_ptr_array_add (items, create_item (self, candidate));
        has_exact = has_exact || wanted == MATCH_EXACT;
      }

  if (*text != '\0' && !has_exact && self->field.type != RW_FIELD_RECORD)
    {
      g_autofree char *title = g_strdup_printf (_ ("Use “%s”"), text);
      gboolean dangles =
          self->field.targets != 0 && rw_mod_lookup (self->mod, self->field.targets, text) == NULL;

      g_ptr_array_add (items,
                       rw_item_new (text, NULL, title, dangles ? _ ("does not exist") : NULL));
    }

  rw_object_list_set (self->items, items);
  rw_list_box_follow_entry (self->list);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), items->len > 0 || self->candidates->len > 0);
}

static void
row_activated_cb (RwPicker *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autofree char *text = g_strdup (rw_item_get_id (rw_list_box_row_get_item (row)));

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));
  self->picked (self->owner, text);
}

static void
entry_activate_cb (RwPicker *self)
{
  row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
}

static gboolean
key_pressed_cb (RwPicker *self, guint key)
{
  if (key == GDK_KEY_Escape)
    gtk_popover_popdown (GTK_POPOVER (self));
  return key == GDK_KEY_Escape || rw_list_box_follow_key (self->list, key);
}

static void
detach (RwPicker *self)
{
  GtkWidget *anchor = gtk_widget_get_parent (GTK_WIDGET (self));

  if (anchor == NULL)
    return;
  g_clear_signal_handler (&self->anchor_handler, anchor);
  gtk_widget_unparent (GTK_WIDGET (self));
}

static void
detach_later (gpointer self)
{
  detach (self);
  g_object_unref (self);
}

static void
rw_picker_closed (GtkPopover *popover)
{
  g_idle_add_once (detach_later, g_object_ref (popover));
}

static void
rw_picker_finalize (GObject *object)
{
  g_array_unref (RW_PICKER (object)->candidates);
  g_object_unref (RW_PICKER (object)->items);
  g_clear_object (&RW_PICKER (object)->mod);

  G_OBJECT_CLASS (rw_picker_parent_class)->finalize (object);
}

static void
rw_picker_class_init (RwPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_picker_finalize;
  GTK_POPOVER_CLASS (klass)->closed = rw_picker_closed;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "inspector/rw-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RwPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, RwPicker, list);
  gtk_widget_class_bind_template_child (widget_class, RwPicker, scroller);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rw_picker_init (RwPicker *self)
{
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (self->candidates, candidate_clear);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = rw_list_box_bind_items (self->list, PICTURE_SIZE);
}

void
rw_picker_open (GtkWidget *anchor, RwSession *session, const RwField *field, const RwValue *taken,
                const char *text, RwPickedFunc picked, gpointer owner)
{
  static const RwField any_text = { .id = "", .label = "", .type = RW_FIELD_TEXT };
  RwPicker *self = g_object_new (RW_TYPE_PICKER, NULL);

  self->mod = g_object_ref (rw_session_get_mod (session));
  self->field = field != NULL ? *field : any_text;
  self->picked = picked;
  self->owner = owner;
  gather (self, taken);

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), self->candidates->len > 0
                                                               ? _ ("Type to search")
                                                               : _ ("Type, then press Enter"));
  gtk_editable_set_text (self->entry, text != NULL ? text : "");
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (refill), self);
  refill (self);

  gtk_widget_set_parent (GTK_WIDGET (self), anchor);
  self->anchor_handler = g_signal_connect_swapped (anchor, "destroy", G_CALLBACK (detach), self);
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}
