/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-sentence-card.h"

#include "app/games/unciv/rw-unciv-entry.h"
#include "app/games/unciv/rw-unciv-markup.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/uniques/rw-unciv-parameter.h"
#include <glib/gi18n.h>

#define MAX_AMOUNT 9999
#define STATS_PER_ROW 3

static const char *const stats[] = { N_ ("Food"),    N_ ("Production"), N_ ("Gold"), N_ ("Science"),
                                     N_ ("Culture"), N_ ("Happiness"),  N_ ("Faith") };

struct _RwUncivSentenceCard
{
  GtkBox parent_instance;

  char *shape;
  /* The text and the control of each parameter. */
  GPtrArray *values;
  GPtrArray *pickers;
  GtkWidget *first_picker;
};

G_DEFINE_FINAL_TYPE (RwUncivSentenceCard, rw_unciv_sentence_card, GTK_TYPE_BOX)

static guint changed_signal;

static void
take_value (RwUncivSentenceCard *self, gpointer picker, char *text)
{
  guint index = 0;

  g_ptr_array_find (self->pickers, picker, &index);
  g_free (self->values->pdata[index]);
  self->values->pdata[index] = text;
  g_signal_emit (self, changed_signal, 0);
}

/* Yields, as in "+1 Gold, -2 Food" */

static void
amount_changed_cb (RwUncivSentenceCard *self, GtkWidget *changed)
{
  GtkWidget *grid = gtk_widget_get_parent (changed);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (stats); i++)
    {
      GtkWidget *spin =
          gtk_grid_get_child_at (GTK_GRID (grid), i % STATS_PER_ROW * 2 + 1, i / STATS_PER_ROW);
      int amount = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));

      if (amount != 0)
        g_string_append_printf (text, "%s%+d %s", text->len > 0 ? ", " : "", amount, stats[i]);
    }

  take_value (self, grid, g_string_free (text, FALSE));
}

static double
find_amount (const char *value, const char *stat)
{
  g_auto (GStrv) parts = g_strsplit (value, ",", -1);
  double amount = 0;

  for (guint i = 0; parts[i] != NULL; i++)
    if (g_str_has_suffix (parts[i], stat))
      amount += g_ascii_strtod (parts[i], NULL);

  return amount;
}

static GtkWidget *
create_stats_picker (RwUncivSentenceCard *self, const char *value)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (stats); i++)
    {
      GtkWidget *spin = gtk_spin_button_new_with_range (-MAX_AMOUNT, MAX_AMOUNT, 1);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (stats[i]), "xalign", 1.0,
                                       "hexpand", TRUE, NULL);

      gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), find_amount (value, stats[i]));
      gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
      rw_set_accessible_name (spin, _ (stats[i]));
      gtk_grid_attach (grid, label, i % STATS_PER_ROW * 2, i / STATS_PER_ROW, 1, 1);
      gtk_grid_attach (grid, spin, i % STATS_PER_ROW * 2 + 1, i / STATS_PER_ROW, 1, 1);
      g_signal_connect_object (spin, "value-changed", G_CALLBACK (amount_changed_cb), self,
                               G_CONNECT_SWAPPED);
    }

  if (self->first_picker == NULL)
    self->first_picker = gtk_grid_get_child_at (grid, 1, 0);
  return GTK_WIDGET (grid);
}

/* Everything else */

static void
entry_changed_cb (RwUncivSentenceCard *self, RwUncivEntry *entry)
{
  take_value (self, entry, g_strdup (rw_unciv_entry_get_text (entry)));
}

static GtkWidget *
create_entry (RwUncivSentenceCard *self, RwMod *mod, const char *slot, const char *name,
              const char *value)
{
  RwUncivEntry *entry = rw_unciv_entry_new (mod, slot, name);

  rw_unciv_entry_set_text (entry, value);
  g_signal_connect_object (entry, "changed", G_CALLBACK (entry_changed_cb), self,
                           G_CONNECT_SWAPPED);
  if (self->first_picker == NULL)
    self->first_picker = GTK_WIDGET (entry);
  return GTK_WIDGET (entry);
}

/* (transfer full): what @slot takes, as a label. */
static char *
dup_label (const char *slot)
{
  g_autofree char *words = rw_unciv_slot_describe (slot);
  char first[8] = { 0 };

  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (words)), first);
  return g_strconcat (first, words[0] != '\0' ? g_utf8_next_char (words) : "", NULL);
}

static void
add_parameter (RwUncivSentenceCard *self, RwMod *mod, const char *slot, const char *value)
{
  g_autofree char *name = dup_label (slot);
  GtkWidget *picker;

  if (rw_unciv_slot_get_input (slot) == RW_UNCIV_INPUT_STATS)
    {
      picker = create_stats_picker (self, value);
      gtk_box_append (GTK_BOX (self), picker);
    }
  else
    {
      GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
      GtkWidget *label = rw_label_new (name, "dim-label");

      picker = create_entry (self, mod, slot, name, value);
      g_object_set (label, "width-chars", 24, "max-width-chars", 24, NULL);
      gtk_widget_set_valign (picker, GTK_ALIGN_CENTER);
      gtk_box_append (GTK_BOX (row), label);
      gtk_box_append (GTK_BOX (row), picker);
      gtk_box_append (GTK_BOX (self), row);
    }

  g_ptr_array_add (self->pickers, picker);
  g_ptr_array_add (self->values, g_strdup (value));
}

static void
rw_unciv_sentence_card_finalize (GObject *object)
{
  RwUncivSentenceCard *self = RW_UNCIV_SENTENCE_CARD (object);

  g_free (self->shape);
  g_ptr_array_unref (self->values);
  g_ptr_array_unref (self->pickers);

  G_OBJECT_CLASS (rw_unciv_sentence_card_parent_class)->finalize (object);
}

static void
rw_unciv_sentence_card_class_init (RwUncivSentenceCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_sentence_card_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rw_unciv_sentence_card_init (RwUncivSentenceCard *self)
{
  self->values = g_ptr_array_new_with_free_func (g_free);
  self->pickers = g_ptr_array_new ();
}

RwUncivSentenceCard *
rw_unciv_sentence_card_new (RwMod *mod, const char *text, GtkWidget *button)
{
  RwUncivSentenceCard *self = g_object_new (
      RW_TYPE_UNCIV_SENTENCE_CARD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
      "margin-start", 12, "margin-end", 12, "margin-top", 8, "margin-bottom", 8, NULL);
  g_autoptr (RwUncivUnique) sentence = rw_unciv_unique_new (text);
  const RwUncivTemplate *type = sentence->type != NULL ? sentence->type : sentence->removed;
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = rw_label_new ("", NULL);
  GtkWidget *help = rw_label_new ("", "caption");

  self->shape = g_strdup (sentence->shape);
  rw_unciv_label_set_phrase (GTK_LABEL (title), type != NULL ? type->text : text);
  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (header), title);
  gtk_box_append (GTK_BOX (header), button);
  gtk_box_append (GTK_BOX (self), header);
  gtk_widget_add_css_class (help, "dim-label");
  rw_unciv_label_set_help (GTK_LABEL (help), type, mod);
  gtk_box_append (GTK_BOX (self), help);

  for (guint i = 0; i < sentence->n_parameters; i++)
    add_parameter (self, mod, type != NULL ? type->slots[i] : "comment",
                   sentence->parameters[i].text);

  return self;
}

char *
rw_unciv_sentence_card_dup_text (RwUncivSentenceCard *self)
{
  return rw_unciv_shape_fill (self->shape, (const char *const *) self->values->pdata,
                              self->values->len);
}

gboolean
rw_unciv_sentence_card_focus (RwUncivSentenceCard *self)
{
  return self->first_picker != NULL && gtk_widget_grab_focus (self->first_picker);
}
