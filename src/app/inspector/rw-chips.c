/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-chips.h"

#include "app/inspector/rw-editor-private.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-layouts.h"
#include "app/widgets/rw-reorder.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define N_AT_FIRST 14
/* How many more show each time that the user asks. */
#define N_MORE 200
#define ICON_SIZE 16
#define MAX_CHARS 32

struct _RwChips
{
  GtkBox parent_instance;

  RwSession *session;
  const char *label;
  const RwChipsDelegate *delegate;
  gpointer owner;

  RwRowPool *chips;
  /* (nullable): these are made when they are first needed. */
  GtkWidget *more;
  GtkWidget *add;
  guint count;
  guint limit;
  RwChipsFlags flags;
};

G_DEFINE_FINAL_TYPE (RwChips, rw_chips, GTK_TYPE_BOX)

static GtkWidget *
find_chip (gpointer data, GtkWidget *widget, guint *index)
{
  RwChips *self = data;

  return rw_row_pool_find (self->chips, widget, index) ? rw_row_pool_get (self->chips, *index)
                                                       : NULL;
}

static void
chip_clicked_cb (RwChips *self, GtkWidget *button)
{
  guint index;

  if (find_chip (self, button, &index) == NULL)
    return;

  RwEntity *entity = self->delegate->describe (self->owner, index).entity;
  if (entity != NULL)
    rw_session_show_entity (self->session, entity, NULL);
  else if (self->delegate->activate != NULL && (self->flags & RW_CHIPS_CAN_ADD))
    self->delegate->activate (self->owner, index, button);
}

static void
cross_clicked_cb (RwChips *self, GtkWidget *button)
{
  guint index;

  if (find_chip (self, button, &index) != NULL)
    self->delegate->remove (self->owner, index);
}

static void
add_clicked_cb (RwChips *self)
{
  self->delegate->add (self->owner, self->add);
}

static void
more_clicked_cb (RwChips *self)
{
  self->limit += N_MORE;
  rw_chips_update (self, self->count, self->flags, FALSE);
}

static void
move (gpointer data, guint from, guint to)
{
  RwChips *self = data;

  if (to >= rw_row_pool_get_length (self->chips) || !(self->flags & RW_CHIPS_CAN_REMOVE))
    return;

  /* The chips stay where they are, so the focus has to follow the value. */
  self->delegate->move (self->owner, from, to);
  if (to < rw_row_pool_get_length (self->chips))
    rw_focus_into (rw_row_pool_get (self->chips, to));
}

static void
text_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwChips) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL && rw_holds_focus (self))
    self->delegate->paste (self->owner, text);
}

static gboolean
key_pressed_cb (RwChips *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  int by = rw_editor_read_move_key (key, modifiers);
  guint index;

  /* A picker's keys pass through here too. */
  if (focus == NULL || gtk_widget_get_native (focus) != gtk_widget_get_native (GTK_WIDGET (self)))
    return GDK_EVENT_PROPAGATE;

  gboolean on_chip = find_chip (self, focus, &index) != NULL;
  if (gdk_keyval_to_lower (key) == GDK_KEY_v && (modifiers & GDK_CONTROL_MASK)
      && self->delegate->paste != NULL && (self->flags & RW_CHIPS_CAN_ADD))
    gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, text_read_cb,
                                   g_object_ref (self));
  else if (on_chip && key == GDK_KEY_Delete && !(modifiers & GDK_ALT_MASK)
           && (self->flags & RW_CHIPS_CAN_REMOVE))
    self->delegate->remove (self->owner, index);
  else if (on_chip && by != 0 && self->delegate->move != NULL)
    move (self, index, index + by);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* A chip is a button with a picture and a label, and a cross that removes it. */
static GtkWidget *
create_chip (gpointer data, guint index)
{
  RwChips *self = data;
  GtkWidget *chip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *label = rw_line_label_new (NULL, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), MAX_CHARS);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, NULL));
  gtk_box_append (GTK_BOX (content), label);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (chip_clicked_cb), self);
  gtk_widget_add_css_class (chip, "chip");
  gtk_box_append (GTK_BOX (chip), button);

  if (self->delegate->remove != NULL)
    {
      GtkWidget *cross = rw_small_button_new ("window-close-symbolic");

      /* The Delete key does the same. */
      gtk_widget_set_focusable (cross, FALSE);
      g_signal_connect_swapped (cross, "clicked", G_CALLBACK (cross_clicked_cb), self);
      gtk_box_append (GTK_BOX (chip), cross);
    }

  gtk_widget_insert_before (chip, GTK_WIDGET (self), self->more != NULL ? self->more : self->add);
  return chip;
}

static void
bind_chip (RwChips *self, guint index)
{
  RwChip info = self->delegate->describe (self->owner, index);
  g_autofree char *title =
      info.entity != NULL ? rw_entity_dup_title (info.entity) : g_strdup (info.text);
  GtkWidget *chip = rw_row_pool_get (self->chips, index);
  GtkWidget *button = gtk_widget_get_first_child (chip);
  GtkWidget *cross = gtk_widget_get_next_sibling (button);
  GtkWidget *picture = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  GtkWidget *label = gtk_widget_get_next_sibling (picture);

  rw_image_show (GTK_IMAGE (picture),
                 rw_entity_get_icon (info.entity, rw_session_get_mod (self->session)));
  rw_set_css_class (chip, "dangling", info.dangles);
  rw_set_css_class (chip, "link", info.entity != NULL);
  if (cross != NULL)
    gtk_widget_set_visible (cross, (self->flags & RW_CHIPS_CAN_REMOVE) != 0);
  if (g_str_equal (title, gtk_label_get_text (GTK_LABEL (label))))
    return;

  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);
  gtk_label_set_text (GTK_LABEL (label), title);
  rw_set_accessible_name (button, title);
  if (cross != NULL)
    rw_name_button (cross, remove);
}

static void
update_more (RwChips *self, guint n_hidden)
{
  g_autofree char *text = rw_words_describe_rest (n_hidden);

  if (n_hidden > 0 && self->more == NULL)
    {
      self->more = gtk_button_new ();
      gtk_widget_add_css_class (self->more, "chip-add");
      g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (more_clicked_cb), self);
      gtk_widget_insert_before (self->more, GTK_WIDGET (self), self->add);
    }
  if (n_hidden > 0)
    gtk_button_set_label (GTK_BUTTON (self->more), text);
  if (self->more != NULL)
    gtk_widget_set_visible (self->more, n_hidden > 0);
}

static void
update_add (RwChips *self)
{
  gboolean single = (self->flags & RW_CHIPS_SINGLE) != 0;
  const char *icon_name = single ? "pan-down-symbolic" : "list-add-symbolic";

  if (self->add == NULL && (self->flags & RW_CHIPS_CAN_ADD))
    {
      g_autofree char *name =
          g_strdup_printf (single ? _ ("Choose %s") : _ ("Add to %s"), self->label);

      self->add = rw_small_button_new (icon_name);
      rw_name_button (self->add, name);
      gtk_widget_add_css_class (self->add, "chip-add");
      g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_clicked_cb), self);
      gtk_box_append (GTK_BOX (self), self->add);
    }
  if (self->add != NULL)
    gtk_widget_set_visible (self->add, (self->flags & RW_CHIPS_CAN_ADD) != 0);
}

void
rw_chips_update (RwChips *self, guint count, RwChipsFlags flags, gboolean is_new)
{
  gboolean had_focus = rw_holds_focus (self);

  if (is_new)
    self->limit = N_AT_FIRST;
  else if (count > self->count && had_focus)
    self->limit = MAX (self->limit, MIN (count, N_MORE));

  /* A button for one more would take that one's room. */
  guint n_shown = count > self->limit + 1 ? self->limit : count;
  self->count = count;
  self->flags = flags;
  update_add (self);
  update_more (self, count - n_shown);

  gboolean hid_focus = rw_row_pool_set_length (self->chips, n_shown);
  for (guint i = 0; i < n_shown; i++)
    bind_chip (self, i);
  if (hid_focus && self->add != NULL)
    gtk_widget_grab_focus (self->add);
}

static gboolean
rw_chips_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  RwChips *self = RW_CHIPS (widget);
  guint index;

  if (by_keyboard || !find_chip (self, gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT), &index))
    return FALSE;

  RwChip info = self->delegate->describe (self->owner, index);
  g_autofree char *text =
      info.entity != NULL
          ? g_strjoin (" · ", rw_entity_get_kind (info.entity)->singular, info.tooltip, NULL)
          : g_strdup (info.dangles ? _ ("Not found in the mod or its bases") : info.text);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

/* Coming to a field means changing it, not leaving for another entity. */
static gboolean
rw_chips_grab_focus (GtkWidget *widget)
{
  RwChips *self = RW_CHIPS (widget);

  return (self->add != NULL && gtk_widget_get_visible (self->add)
          && gtk_widget_grab_focus (self->add))
         || rw_focus_in_order (widget, GTK_DIR_TAB_FORWARD);
}

static void
rw_chips_class_init (RwChipsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->query_tooltip = rw_chips_query_tooltip;
  widget_class->grab_focus = rw_chips_grab_focus;
  widget_class->focus = rw_focus_in_order;
}

static void
rw_chips_init (RwChips *self)
{
  self->chips = rw_row_pool_new (self, create_chip);
  self->limit = N_AT_FIRST;
  rw_box_set_wrapping (GTK_BOX (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  rw_add_key_handler (self, G_CALLBACK (key_pressed_cb), self);
}

RwChips *
rw_chips_new (RwSession *session, const char *label, const RwChipsDelegate *delegate,
              gpointer owner)
{
  RwChips *self = g_object_new (RW_TYPE_CHIPS, NULL);

  self->session = session;
  self->label = label;
  self->delegate = delegate;
  self->owner = owner;
  if (delegate->move != NULL)
    rw_allow_reordering (self, find_chip, move, self);
  return self;
}
