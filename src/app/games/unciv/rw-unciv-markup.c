/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-markup.h"

#include "app/widgets/rw-widgets.h"

void
rw_unciv_label_set_phrase (GtkLabel *label, const char *phrase)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  guint start = 0;
  guint depth = 0;

  for (guint i = 0; phrase[i] != '\0'; i++)
    {
      if (phrase[i] == '[' && depth++ == 0)
        start = i + 1;
      if (phrase[i] != ']' || depth == 0 || --depth > 0)
        continue;

      PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

      bold->start_index = start;
      bold->end_index = i;
      pango_attr_list_insert (attributes, bold);
    }

  gtk_label_set_text (label, phrase);
  gtk_label_set_attributes (label, attributes);
}

/* Where a sentence stands, as far as it has been marked up. */
typedef struct
{
  GString *markup;
  guint depth;
  gboolean in_modifier;
} Sentence;

static void
append_words (Sentence *self, const char *text, gsize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, (gssize) length);

  for (const char *at = escaped; *at != '\0'; at++)
    if (self->depth == 0 && g_str_has_prefix (at, self->in_modifier ? "&gt;" : "&lt;"))
      {
        g_string_append (self->markup, self->in_modifier ? "&gt;</i>" : "<i>&lt;");
        self->in_modifier = !self->in_modifier;
        at += strlen ("&lt;") - 1;
      }
    else if (*at == '[' && self->depth++ == 0)
      g_string_append (self->markup, "<span alpha='45%'>[</span><b>");
    else if (*at == ']' && self->depth > 0 && --self->depth == 0)
      g_string_append (self->markup, "</b><span alpha='45%'>]</span>");
    else
      g_string_append_c (self->markup, *at);
}

char *
rw_unciv_mark_up_sentence (RwMod *mod, RwEntity *holder, const RwValue *value)
{
  Sentence self = { .markup = g_string_new (NULL) };
  guint n_references = 0;
  const RwReference *references =
      holder != NULL ? rw_entity_get_references (holder, &n_references) : NULL;
  gsize done = 0;

  for (guint i = 0; i < n_references; i++)
    {
      if (references[i].value != value || references[i].offset < done)
        continue;

      g_autofree char *name = rw_reference_dup_name (&references[i]);
      g_autofree char *escaped = g_markup_escape_text (name, -1);
      RwEntity *target = rw_mod_lookup (mod, references[i].kinds, name);

      if (target == NULL)
        continue;
      append_words (&self, value->text + done, references[i].offset - done);
      g_string_append_printf (self.markup, "<a href='%u/%s'>%s</a>",
                              rw_entity_get_kind (target)->index, escaped, escaped);
      done = references[i].offset + references[i].length;
    }

  append_words (&self, value->text + done, strlen (value->text + done));
  g_string_append (self.markup, self.depth > 0 ? "</b>" : "");
  return g_string_free (g_string_append (self.markup, self.in_modifier ? "</i>" : ""), FALSE);
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                               "max-width-chars", 1, "hexpand", TRUE, NULL));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *phrase = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *label = gtk_list_item_get_child (item);

  rw_unciv_label_set_phrase (GTK_LABEL (label), phrase);
  rw_set_tooltip (label, strlen (phrase) > 50 ? phrase : NULL);
}

GtkListItemFactory *
rw_unciv_phrase_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}

void
rw_unciv_label_set_help (GtkLabel *label, const RwUncivTemplate *template, RwMod *mod)
{
  g_autofree char *help = template != NULL ? rw_unciv_template_dup_help (template, mod) : NULL;

  rw_unciv_label_set_phrase (label, help != NULL ? help : "");
  gtk_widget_set_visible (GTK_WIDGET (label), help != NULL);
}

void
rw_unciv_label_set_problem (GtkLabel *label, const char *message, RwSeverity severity)
{
  gtk_label_set_text (label, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (label), message != NULL);
  rw_set_css_class (label, "error", severity == RW_SEVERITY_ERROR);
  rw_set_css_class (label, "warning", severity == RW_SEVERITY_WARNING);
  rw_set_css_class (label, "dim-label", severity == RW_SEVERITY_NOTE);
}
