/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A reference, or a list of references or short texts, as chips. */

#include "app/inspector/rw-chips.h"
#include "app/inspector/rw-editor-type.h"
#include "app/inspector/rw-picker.h"
#include "util/rw-words.h"
#include <string.h>

typedef struct
{
  RwEditor parent_instance;

  RwChips *chips;
  const RwField *item;
  gboolean is_list;
  /* The item that the open picker replaces; the list's length appends. */
  guint replacing;
  /* Only ever compared. */
  gconstpointer last_entity;
} RwChipsEditor;

static guint
count_items (RwChipsEditor *self)
{
  const RwValue *value = rw_editor_get_effective (RW_EDITOR (self));

  if (value == NULL)
    return 0;
  /* A reference that is required, and yet to be chosen, is an empty text. */
  return value->type == RW_VALUE_LIST ? value->n_children : *value->text != '\0';
}

static const RwValue *
get_item (RwChipsEditor *self, guint index)
{
  const RwValue *value = rw_editor_get_effective (RW_EDITOR (self));

  return value->type == RW_VALUE_LIST ? value->children[index] : value;
}

static RwChip
describe (gpointer data, guint index)
{
  RwChipsEditor *self = data;
  const RwValue *item = get_item (self, index);
  const RwChoice *choice = rw_field_find_choice (self->item, item->text);
  RwMod *mod = rw_session_get_mod (rw_editor_get_session (data));
  RwEntity *target = choice == NULL ? rw_mod_lookup (mod, self->item->targets, item->text) : NULL;

  return (RwChip){
    .entity = target,
    .text = choice != NULL ? choice->label : item->text,
    .dangles = item->type == RW_VALUE_INVALID
               || (target == NULL && choice == NULL && self->item->targets != 0),
  };
}

static void
picked (gpointer data, const char *const *texts, RwEntity *entity)
{
  RwChipsEditor *self = data;

  if (self->is_list)
    rw_editor_splice_texts (data, self->replacing, texts);
  else
    rw_editor_submit_text (data, texts[0]);
}

static void
open_picker (gpointer data, guint index, GtkWidget *button)
{
  RwChipsEditor *self = data;
  RwEditor *editor = data;
  /* The operands of a calculator may repeat, and are no reason to make an entity. */
  gboolean in_mod = rw_editor_get_entity (editor) != NULL;

  self->replacing = index;
  rw_picker_open (button, rw_editor_get_session (editor),
                  &(RwPickerOptions){
                      .field = self->item,
                      .taken = self->is_list && in_mod ? rw_editor_get_value (editor) : NULL,
                      .text = index < count_items (self) ? get_item (self, index)->text : NULL,
                      .flags = RW_PICK_ANY_TEXT | (self->is_list ? RW_PICK_MANY : 0)
                               | (in_mod ? RW_PICK_NEW : 0),
                  },
                  picked, self);
}

static void
add (gpointer self, GtkWidget *button)
{
  open_picker (self, count_items (self), button);
}

static void
remove_item (gpointer data, guint index)
{
  if (((RwChipsEditor *) data)->is_list)
    rw_editor_splice_texts (data, index, NULL);
  else
    rw_editor_submit (data, NULL);
}

static void
move (gpointer self, guint from, guint to)
{
  rw_editor_move_item (self, from, to);
}

static void
paste (gpointer data, const char *text)
{
  RwChipsEditor *self = data;
  g_auto (GStrv) texts =
      self->is_list ? rw_picker_split (text) : rw_words_split_items (text, "\r\n");

  self->replacing = count_items (self);
  if (texts[0] != NULL)
    picked (self, (const char *const *) texts, NULL);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwChipsEditor *self = (RwChipsEditor *) editor;
  gboolean removable = self->is_list || (value != NULL && rw_editor_get_field (editor)->optional);
  RwChipsFlags flags = self->is_list ? 0 : RW_CHIPS_SINGLE;

  if (rw_editor_is_writable (editor))
    flags |= RW_CHIPS_CAN_ADD | (removable ? RW_CHIPS_CAN_REMOVE : 0);
  rw_chips_update (self->chips, count_items (self), flags,
                   self->last_entity != rw_editor_get_entity (editor));
  self->last_entity = rw_editor_get_entity (editor);
}

static GtkWidget *
build (RwChipsEditor *self, const RwField *field)
{
  static const RwChipsDelegate delegate = { .describe = describe,
                                            .activate = open_picker,
                                            .add = add,
                                            .remove = remove_item,
                                            .move = move,
                                            .paste = paste };

  self->is_list = field->type == RW_FIELD_LIST;
  self->item = self->is_list ? field->item : field;
  self->chips =
      rw_chips_new (rw_editor_get_session (RW_EDITOR (self)), field->label, &delegate, self);
  return GTK_WIDGET (self->chips);
}

RW_DEFINE_EDITOR (RwChipsEditor, rw_chips_editor, editor_class->wide = FALSE)
