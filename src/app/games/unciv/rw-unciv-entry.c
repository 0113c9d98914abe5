/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-entry.h"

#include "app/games/unciv/rw-unciv-markup.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/uniques/rw-unciv-parameter.h"
#include "games/unciv/uniques/rw-unciv-review.h"
#include <glib/gi18n.h>

struct _RwUncivEntry
{
  GtkWidget parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkWidget *list_button;
  GtkPopover *popover;
  GtkListView *list;
  GtkStringList *labels;
  GtkSingleSelection *selection;
  GtkLabel *help;

  RwMod *mod;
  char *slot;
  RwUncivTarget holder;
  char *text;
  GPtrArray *proposals;
  GPtrArray *problems;
  gboolean setting;
  /* From choosing a template until the focus leaves, Tab goes through its parameters. */
  gboolean is_filling;
  guint typed_source;
  guint resize_source;
  /* The view's width and the height of its text, when the text was last wrapped. */
  int wrapped_width;
  double wrapped_height;
};

G_DEFINE_FINAL_TYPE (RwUncivEntry, rw_unciv_entry, GTK_TYPE_WIDGET)

static guint changed_signal;
static guint done_signal;

static void
get_iter (RwUncivEntry *self, GtkTextIter *iter, gsize byte)
{
  gtk_text_buffer_get_iter_at_offset (self->buffer, iter,
                                      (int) g_utf8_strlen (self->text, (gssize) byte));
}

static gsize
get_cursor (RwUncivEntry *self)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &iter, gtk_text_buffer_get_insert (self->buffer));
  return (gsize) (g_utf8_offset_to_pointer (self->text, gtk_text_iter_get_offset (&iter))
                  - self->text);
}

/* Marks */

static void
mark (RwUncivEntry *self, const char *tag, gsize offset, gsize length)
{
  GtkTextIter start;
  GtkTextIter end;

  get_iter (self, &start, offset);
  get_iter (self, &end, offset + length);
  gtk_text_buffer_apply_tag_by_name (self->buffer, tag, &start, &end);
}

static void
mark_unique (RwUncivEntry *self)
{
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (self->text);

  for (guint i = 0; i <= unique->n_modifiers; i++)
    {
      const RwUncivUnique *part = i > 0 ? &unique->modifiers[i - 1] : unique;

      if (i > 0)
        mark (self, "modifier", part->offset, strlen (part->text));
      for (guint j = 0; j < part->n_parameters; j++)
        mark (self, "parameter", part->parameters[j].offset, part->parameters[j].length);
    }

  self->problems = rw_unciv_review_unique (self->mod, self->holder, self->text);
  for (guint i = 0; i < self->problems->len; i++)
    {
      const RwUncivProblem *problem = self->problems->pdata[i];

      mark (self, "problem", problem->offset, problem->length);
    }
}

static void
update_marks (RwUncivEntry *self)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_all_tags (self->buffer, &start, &end);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  gtk_widget_set_visible (self->placeholder, self->text[0] == '\0');

  if (self->text[0] == '\0')
    return;

  if (self->slot == NULL)
    mark_unique (self);
  else if (rw_unciv_slot_get_fit (self->slot, self->mod, self->text) != RW_UNCIV_FIT_GOOD)
    mark (self, "problem", 0, strlen (self->text));
}

/* Completion */

static void
hide_proposals (RwUncivEntry *self)
{
  gtk_popover_popdown (self->popover);
}

/* Scrolls the entry into view. One that took the focus before it had a place has not been scrolled
 * to. */
static void
reveal (RwUncivEntry *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  if (viewport == NULL || !gtk_widget_compute_bounds (GTK_WIDGET (self), viewport, &box))
    return;

  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  double top = gtk_adjustment_get_value (scroll) + box.origin.y;

  gtk_adjustment_clamp_page (scroll, top, top + box.size.height);
  rw_allocate_again (viewport);
}

static void
show_proposals (RwUncivEntry *self, gboolean all)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  g_clear_pointer (&self->proposals, g_ptr_array_unref);
  self->proposals =
      self->slot != NULL
          ? rw_unciv_complete_value (self->mod, self->slot, self->text, get_cursor (self), all)
          : rw_unciv_complete_unique (self->mod, self->holder, self->text, get_cursor (self));
  if (self->proposals->len == 0)
    {
      hide_proposals (self);
      return;
    }

  for (guint i = 0; i < self->proposals->len; i++)
    g_ptr_array_add (labels, ((RwUncivProposal *) self->proposals->pdata[i])->label);

  gtk_string_list_splice (self->labels, 0, g_list_model_get_n_items (G_LIST_MODEL (self->labels)),
                          (const char *const *) labels->pdata);
  gtk_single_selection_set_selected (self->selection, GTK_INVALID_LIST_POSITION);
  rw_unciv_label_set_help (self->help, NULL, self->mod);
  gtk_widget_set_size_request (GTK_WIDGET (self->popover), MAX (width, 300), -1);
  reveal (self);
  gtk_popover_popup (self->popover);
}

static void
accept (RwUncivEntry *self, guint position)
{
  const RwUncivProposal *proposal = self->proposals->pdata[position];
  GtkTextIter start;
  GtkTextIter end;

  hide_proposals (self);
  rw_unciv_entry_set_text (self, proposal->text);
  get_iter (self, &start, proposal->select_start);
  get_iter (self, &end, proposal->select_end);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  self->is_filling |= proposal->template != NULL;

  g_signal_emit (self, changed_signal, 0);
  if (self->slot != NULL)
    g_signal_emit (self, done_signal, 0);
}

static gboolean
select_next_parameter (RwUncivEntry *self)
{
  GtkTextTag *tag =
      gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (self->buffer), "parameter");
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_selection_bounds (self->buffer, NULL, &start);
  do
    if (!gtk_text_iter_forward_to_tag_toggle (&start, tag))
      return FALSE;
  while (!gtk_text_iter_starts_tag (&start, tag));

  end = start;
  gtk_text_iter_forward_to_tag_toggle (&end, tag);
  gtk_text_buffer_select_range (self->buffer, &start, &end);
  g_clear_handle_id (&self->typed_source, g_source_remove);
  hide_proposals (self);
  return TRUE;
}

static void
move_selection (RwUncivEntry *self, int step)
{
  guint selected = gtk_single_selection_get_selected (self->selection);
  int count = (int) self->proposals->len;
  int next = selected == GTK_INVALID_LIST_POSITION ? (step > 0 ? 0 : count - 1)
                                                   : ((int) selected + step + count) % count;

  gtk_single_selection_set_selected (self->selection, (guint) next);
  rw_unciv_label_set_help (self->help, ((RwUncivProposal *) self->proposals->pdata[next])->template,
                           self->mod);
  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", (guint) next);
}

/* Events */

static gboolean
typed_cb (gpointer data)
{
  RwUncivEntry *self = data;

  self->typed_source = 0;
  if (gtk_widget_is_focus (GTK_WIDGET (self->view)) && self->text[0] != '\0')
    show_proposals (self, FALSE);
  else
    hide_proposals (self);

  return G_SOURCE_REMOVE;
}

static void
buffer_changed_cb (RwUncivEntry *self)
{
  g_clear_pointer (&self->text, g_free);
  g_object_get (self->buffer, "text", &self->text, NULL);
  if (self->setting)
    return;

  /* A pasted line brings its line break along. */
  g_strdelimit (self->text, "\r\n", ' ');
  update_marks (self);
  g_signal_emit (self, changed_signal, 0);

  /* Proposals wait until the keys that are queued have been shown. */
  if (self->typed_source == 0)
    self->typed_source = g_idle_add (typed_cb, self);
}

static void
finish (RwUncivEntry *self)
{
  g_clear_handle_id (&self->typed_source, g_source_remove);
  hide_proposals (self);
  self->is_filling = FALSE;
  g_signal_emit (self, done_signal, 0);
}

static gboolean
key_pressed_cb (RwUncivEntry *self, guint key, guint code, GdkModifierType state)
{
  gboolean vertical = key == GDK_KEY_Down || key == GDK_KEY_Up;
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (vertical && self->typed_source != 0)
    {
      g_source_remove (self->typed_source);
      typed_cb (self);
    }

  gboolean open = gtk_widget_get_visible (GTK_WIDGET (self->popover));
  guint selected = open && self->typed_source == 0
                       ? gtk_single_selection_get_selected (self->selection)
                       : GTK_INVALID_LIST_POSITION;

  if (open && vertical)
    move_selection (self, key == GDK_KEY_Down ? 1 : -1);
  else if (open && key == GDK_KEY_Escape)
    hide_proposals (self);
  else if ((enter || key == GDK_KEY_Tab) && selected != GTK_INVALID_LIST_POSITION)
    accept (self, selected);
  else if (enter)
    finish (self);
  else if ((key == GDK_KEY_space && (state & GDK_CONTROL_MASK) != 0)
           || (key == GDK_KEY_Down && self->slot != NULL))
    show_proposals (self, TRUE);
  else
    return key == GDK_KEY_Tab && self->is_filling && select_next_parameter (self);

  return GDK_EVENT_STOP;
}

static void
list_clicked_cb (RwUncivEntry *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    hide_proposals (self);
  else
    show_proposals (self, TRUE);
}

/* The widget */

static gboolean
resize_cb (gpointer data)
{
  RwUncivEntry *self = data;

  self->resize_source = 0;
  gtk_widget_queue_resize (GTK_WIDGET (self->view));
  if (gtk_widget_is_focus (GTK_WIDGET (self->view)))
    reveal (self);

  return G_SOURCE_REMOVE;
}

/* A text view wraps its lines only while it is given its size, and cannot ask for another then. Its
 * adjustment reports a change at every layout, the one that this asks for included. */
static void
height_changed_cb (RwUncivEntry *self, GtkAdjustment *adjustment)
{
  if (self->mod == NULL
      || (self->wrapped_width == gtk_widget_get_width (GTK_WIDGET (self->view))
          && self->wrapped_height == gtk_adjustment_get_upper (adjustment)))
    return;

  self->wrapped_width = gtk_widget_get_width (GTK_WIDGET (self->view));
  self->wrapped_height = gtk_adjustment_get_upper (adjustment);
  if (self->resize_source == 0)
    self->resize_source = g_idle_add (resize_cb, self);
}

static gboolean
rw_unciv_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RW_UNCIV_ENTRY (widget)->view));
}

static void
rw_unciv_entry_unmap (GtkWidget *widget)
{
  hide_proposals (RW_UNCIV_ENTRY (widget));
  GTK_WIDGET_CLASS (rw_unciv_entry_parent_class)->unmap (widget);
}

static void
rw_unciv_entry_dispose (GObject *object)
{
  RwUncivEntry *self = RW_UNCIV_ENTRY (object);

  g_clear_handle_id (&self->typed_source, g_source_remove);
  g_clear_handle_id (&self->resize_source, g_source_remove);
  g_clear_object (&self->mod);
  gtk_widget_dispose_template (GTK_WIDGET (self), RW_TYPE_UNCIV_ENTRY);
  while (gtk_widget_get_first_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));

  G_OBJECT_CLASS (rw_unciv_entry_parent_class)->dispose (object);
}

static void
rw_unciv_entry_finalize (GObject *object)
{
  RwUncivEntry *self = RW_UNCIV_ENTRY (object);

  g_free (self->slot);
  g_free (self->text);
  g_clear_pointer (&self->proposals, g_ptr_array_unref);
  g_clear_pointer (&self->problems, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_unciv_entry_parent_class)->finalize (object);
}

static void
rw_unciv_entry_class_init (RwUncivEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rw_unciv_entry_dispose;
  object_class->finalize = rw_unciv_entry_finalize;
  widget_class->grab_focus = rw_unciv_entry_grab_focus;
  widget_class->focus = rw_focus_in_order;
  widget_class->unmap = rw_unciv_entry_unmap;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  done_signal = g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "entry");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, view);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, placeholder);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, list_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, popover);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, list);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, labels);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, selection);
  gtk_widget_class_bind_template_child (widget_class, RwUncivEntry, help);
  gtk_widget_class_bind_template_callback (widget_class, accept);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, list_clicked_cb);
}

static void
rw_unciv_entry_init (RwUncivEntry *self)
{
  g_autoptr (GtkListItemFactory) factory = rw_unciv_phrase_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  rw_watch_window_clicks (self, G_CALLBACK (hide_proposals));
  gtk_list_view_set_factory (self->list, factory);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed",
                           G_CALLBACK (height_changed_cb), self, G_CONNECT_SWAPPED);

  self->text = g_strdup ("");
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_create_tag (self->buffer, "parameter", "weight", PANGO_WEIGHT_BOLD, NULL);
  gtk_text_buffer_create_tag (self->buffer, "modifier", "style", PANGO_STYLE_ITALIC, NULL);
  gtk_text_buffer_create_tag (self->buffer, "problem", "underline", PANGO_UNDERLINE_ERROR,
                              "underline-rgba", &(GdkRGBA){ 0.93F, 0.2F, 0.23F, 1 }, NULL);
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (buffer_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

RwUncivEntry *
rw_unciv_entry_new (RwMod *mod, const char *slot, const char *name)
{
  RwUncivEntry *self = g_object_new (RW_TYPE_UNCIV_ENTRY, NULL);
  RwUncivInput input = slot != NULL ? rw_unciv_slot_get_input (slot) : RW_UNCIV_INPUT_TEXT;
  g_autofree char *hint =
      slot != NULL ? rw_unciv_slot_describe (slot) : g_strdup (_ ("Type a few words of a unique"));

  self->mod = g_object_ref (mod);
  self->slot = g_strdup (slot);
  gtk_label_set_text (GTK_LABEL (self->placeholder), hint);
  gtk_widget_set_visible (self->list_button,
                          input == RW_UNCIV_INPUT_CHOICE || input == RW_UNCIV_INPUT_FILTER);
  rw_set_accessible_name (self->view, name);
  return self;
}

void
rw_unciv_entry_set_holder (RwUncivEntry *self, RwUncivTarget holder)
{
  self->holder = holder;
}

void
rw_unciv_entry_set_text (RwUncivEntry *self, const char *text)
{
  if (!g_str_equal (self->text, text))
    {
      self->setting = TRUE;
      gtk_text_buffer_set_text (self->buffer, text, -1);
      self->setting = FALSE;
    }

  update_marks (self);
}

const char *
rw_unciv_entry_get_text (RwUncivEntry *self)
{
  return self->text;
}

char *
rw_unciv_entry_dup_lines (RwUncivEntry *self)
{
  char *lines;

  g_object_get (self->buffer, "text", &lines, NULL);
  return lines;
}

const char *
rw_unciv_entry_get_problem (RwUncivEntry *self, RwSeverity *severity)
{
  const RwUncivProblem *worst = NULL;

  for (guint i = 0; self->problems != NULL && i < self->problems->len; i++)
    if (worst == NULL || ((RwUncivProblem *) self->problems->pdata[i])->severity > worst->severity)
      worst = self->problems->pdata[i];

  *severity = worst != NULL ? worst->severity : RW_SEVERITY_NOTE;
  return worst != NULL ? worst->message : NULL;
}
