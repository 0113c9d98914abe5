/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-composer.h"

#include "app/games/unciv/rw-unciv-completion.h"
#include "app/games/unciv/rw-unciv-markup.h"
#include "app/games/unciv/rw-unciv-sentence-card.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/uniques/rw-unciv-review.h"
#include <glib/gi18n.h>

struct _RwUncivComposer
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *cancel_button;
  GtkWidget *apply_button;
  GtkStack *pages;
  GtkEditable *search;
  GtkStack *results;
  GtkListView *list;
  GtkStringList *labels;
  GtkSingleSelection *selection;
  GtkLabel *help;
  GtkLabel *preview;
  GtkBox *problems;
  GtkBox *body_box;
  GtkBox *modifier_box;
  GtkWidget *add_button;

  RwMod *mod;
  RwUncivTarget holder;
  /* The body, and then each modifier. */
  GPtrArray *cards;
  GPtrArray *templates;
  gboolean choosing_modifier;
};

G_DEFINE_FINAL_TYPE (RwUncivComposer, rw_unciv_composer, ADW_TYPE_WINDOW)

static guint composed_signal;

static char *
dup_text (RwUncivComposer *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->cards->len; i++)
    {
      g_autofree char *part = rw_unciv_sentence_card_dup_text (self->cards->pdata[i]);

      g_string_append_printf (text, i == 0 ? "%s" : " <%s>", part);
    }

  return g_string_free (text, FALSE);
}

static void
update_preview (RwUncivComposer *self)
{
  g_autofree char *text = dup_text (self);
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (text);
  g_autoptr (GPtrArray) problems = rw_unciv_review_unique (self->mod, self->holder, text);

  rw_unciv_label_set_phrase (self->preview, text);
  gtk_widget_set_sensitive (self->add_button,
                            unique->type == NULL
                                || (unique->type->flags & RW_UNCIV_FLAG_NO_CONDITIONALS) == 0);

  rw_box_clear (self->problems);
  for (guint i = 0; i < MIN (problems->len, 3); i++)
    {
      const RwUncivProblem *problem = problems->pdata[i];
      GtkWidget *label = rw_label_new ("", "caption");

      rw_unciv_label_set_problem (GTK_LABEL (label), problem->message, problem->severity);
      gtk_box_append (self->problems, label);
    }
}

/* Pages */

static void
show_parts (RwUncivComposer *self)
{
  gtk_stack_set_visible_child_name (self->pages, "parts");
  adw_window_title_set_title (self->title, _ ("Unique"));
  gtk_button_set_label (GTK_BUTTON (self->cancel_button), _ ("Cancel"));
  gtk_widget_set_visible (self->apply_button, TRUE);
  update_preview (self);
}

static void
update_help (RwUncivComposer *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->templates != NULL)
    rw_unciv_label_set_help (
        self->help, position < self->templates->len ? self->templates->pdata[position] : NULL,
        self->mod);
}

static void
search_changed_cb (RwUncivComposer *self)
{
  g_autofree char *text = dup_text (self);
  g_autoptr (RwUncivUnique) host = self->choosing_modifier ? rw_unciv_unique_new (text) : NULL;
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  g_clear_pointer (&self->templates, g_ptr_array_unref);
  self->templates =
      rw_unciv_search_templates (gtk_editable_get_text (self->search), self->holder, host);
  for (guint i = 0; i < self->templates->len; i++)
    g_ptr_array_add (labels,
                     (gpointer) ((const RwUncivTemplate *) self->templates->pdata[i])->text);
  g_ptr_array_add (labels, NULL);

  gtk_string_list_splice (self->labels, 0, g_list_model_get_n_items (G_LIST_MODEL (self->labels)),
                          (const char *const *) labels->pdata);
  gtk_stack_set_visible_child_name (self->results, self->templates->len > 0 ? "list" : "none");
  gtk_single_selection_set_selected (self->selection, 0);
  update_help (self);
}

static void
show_templates (RwUncivComposer *self, gboolean for_modifier, const char *query)
{
  self->choosing_modifier = for_modifier;
  gtk_editable_set_text (self->search, query);
  search_changed_cb (self);

  gtk_stack_set_visible_child_name (self->pages, "templates");
  adw_window_title_set_title (self->title,
                              for_modifier ? _ ("Choose a Condition") : _ ("Choose an Effect"));
  gtk_button_set_label (GTK_BUTTON (self->cancel_button),
                        self->cards->len > 0 ? _ ("Back") : _ ("Cancel"));
  gtk_widget_set_visible (self->apply_button, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Cards */

static void
change_body_cb (RwUncivComposer *self)
{
  show_templates (self, FALSE, "");
}

static void
add_modifier_cb (RwUncivComposer *self)
{
  show_templates (self, TRUE, "");
}

static void
remove_modifier_cb (RwUncivComposer *self, GtkWidget *button)
{
  GtkWidget *card = gtk_widget_get_ancestor (button, RW_TYPE_UNCIV_SENTENCE_CARD);

  gtk_widget_grab_focus (self->apply_button);
  g_ptr_array_remove (self->cards, card);
  rw_box_remove_later (gtk_widget_get_parent (card));
  update_preview (self);
}

static RwUncivSentenceCard *
add_card (RwUncivComposer *self, const char *text, gboolean is_modifier)
{
  GtkWidget *button = is_modifier
                          ? rw_icon_button_new ("user-trash-symbolic", _ ("Remove Condition"))
                          : gtk_button_new_with_label (_ ("Change…"));
  RwUncivSentenceCard *card = rw_unciv_sentence_card_new (self->mod, text, button);
  GtkWidget *frame = g_object_new (ADW_TYPE_BIN, "child", card, NULL);

  if (!is_modifier && self->cards->len > 0)
    {
      g_ptr_array_remove_index (self->cards, 0);
      rw_box_clear (self->body_box);
    }

  gtk_widget_add_css_class (frame, "card");
  gtk_box_append (is_modifier ? self->modifier_box : self->body_box, frame);
  g_ptr_array_insert (self->cards, is_modifier ? -1 : 0, card);
  g_signal_connect_object (button, "clicked",
                           is_modifier ? G_CALLBACK (remove_modifier_cb)
                                       : G_CALLBACK (change_body_cb),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "changed", G_CALLBACK (update_preview), self, G_CONNECT_SWAPPED);
  return card;
}

static void
choose (RwUncivComposer *self, guint position)
{
  g_autofree char *old_text = dup_text (self);
  g_autoptr (RwUncivUnique) old = self->choosing_modifier ? NULL : rw_unciv_unique_new (old_text);
  g_autofree char *text = rw_unciv_template_fill (self->templates->pdata[position], self->mod, old);
  RwUncivSentenceCard *card = add_card (self, text, self->choosing_modifier);

  show_parts (self);
  if (!rw_unciv_sentence_card_focus (card))
    gtk_widget_grab_focus (self->apply_button);
}

static void
search_activated_cb (RwUncivComposer *self)
{
  if (self->templates->len > 0)
    choose (self,
            MIN (gtk_single_selection_get_selected (self->selection), self->templates->len - 1));
}

static gboolean
search_key_pressed_cb (RwUncivComposer *self, guint key)
{
  guint next =
      gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Down ? 1 : (guint) -1);

  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return GDK_EVENT_PROPAGATE;

  if (next < self->templates->len)
    {
      gtk_single_selection_set_selected (self->selection, next);
      gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", next);
    }

  return GDK_EVENT_STOP;
}

/* The dialog */

static void
cancel_cb (RwUncivComposer *self)
{
  if (self->cards->len > 0 && !gtk_widget_get_visible (self->apply_button))
    show_parts (self);
  else
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  cancel_cb (RW_UNCIV_COMPOSER (widget));
  return GDK_EVENT_STOP;
}

static void
apply_cb (RwUncivComposer *self)
{
  /* A spin button takes what was typed only when it loses the focus. */
  gtk_widget_grab_focus (self->apply_button);

  g_autofree char *text = dup_text (self);

  g_signal_emit (self, composed_signal, 0, text);
  gtk_window_close (GTK_WINDOW (self));
}

static void
rw_unciv_composer_finalize (GObject *object)
{
  RwUncivComposer *self = RW_UNCIV_COMPOSER (object);

  g_object_unref (self->mod);
  g_ptr_array_unref (self->cards);
  g_clear_pointer (&self->templates, g_ptr_array_unref);

  G_OBJECT_CLASS (rw_unciv_composer_parent_class)->finalize (object);
}

static void
rw_unciv_composer_class_init (RwUncivComposerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_unciv_composer_finalize;
  composed_signal = g_signal_new ("composed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-composer.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, title);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, apply_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, pages);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, search);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, results);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, list);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, labels);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, selection);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, help);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, preview);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, problems);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, body_box);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, modifier_box);
  gtk_widget_class_bind_template_child (widget_class, RwUncivComposer, add_button);
  gtk_widget_class_bind_template_callback (widget_class, add_modifier_cb);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, update_help);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_key_pressed_cb);
}

static void
rw_unciv_composer_init (RwUncivComposer *self)
{
  g_autoptr (GtkListItemFactory) factory = rw_unciv_phrase_factory_new ();

  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_factory (self->list, factory);
}

RwUncivComposer *
rw_unciv_composer_new (GtkWindow *parent, RwMod *mod, RwUncivTarget holder, const char *text)
{
  RwUncivComposer *self = g_object_new (RW_TYPE_UNCIV_COMPOSER, "transient-for", parent, NULL);
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (text);

  self->mod = g_object_ref (mod);
  self->holder = holder;

  if (unique->type == NULL && unique->n_parameters == 0 && unique->n_modifiers == 0)
    {
      show_templates (self, FALSE, text);
      return self;
    }

  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < unique->n_parameters; i++)
    g_ptr_array_add (values,
                     g_strndup (text + unique->parameters[i].offset, unique->parameters[i].length));

  g_autofree char *body =
      rw_unciv_shape_fill (unique->shape, (const char *const *) values->pdata, values->len);

  add_card (self, body, FALSE);
  for (guint i = 0; i < unique->n_modifiers; i++)
    add_card (self, unique->modifiers[i].text, TRUE);

  show_parts (self);
  return self;
}
