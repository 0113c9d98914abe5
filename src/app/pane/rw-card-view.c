/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pane/rw-card-view.h"

#include "app/pane/rw-peers-chart.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-menus.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-game.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

/* A longer card ends with a count of the rest. */
#define MAX_LINES 80
#define ICON_SIZE 18

struct _RwCardView
{
  AdwBin parent_instance;

  GtkImage *picture;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkMenuButton *language_button;
  GtkBox *lines;
  GtkBox *peers;
  GtkWidget *peers_label;

  RwSession *session;
  RwEntity *entity;
  /* Empty for the texts as the mod has them. */
  char *language;
  GStrv languages;
  RwRowPool *line_pool;
  RwRowPool *chart_pool;
  /* (element-type RwEntity): where each line leads, or NULL. */
  GPtrArray *links;
};

G_DEFINE_FINAL_TYPE (RwCardView, rw_card_view, ADW_TYPE_BIN)

enum
{
  PROP_LANGUAGE = 1
};

static RwMod *
get_mod (RwCardView *self)
{
  return rw_session_get_mod (self->session);
}

static gboolean
link_cb (RwCardView *self, const char *address, GtkWidget *label)
{
  guint index;

  if (rw_row_pool_find (self->line_pool, label, &index) && index < self->links->len)
    {
      g_autoptr (RwEntity) entity = g_object_ref (self->links->pdata[index]);

      rw_session_show_entity (self->session, entity, NULL);
    }
  return TRUE;
}

/* The icon lies over the margin of the text. In a box, GTK would search for the height by trial. */
static GtkWidget *
create_line (gpointer data, guint index)
{
  RwCardView *self = data;
  GtkWidget *line = gtk_overlay_new ();
  GtkWidget *label = rw_label_new (NULL, NULL);

  /* Without a least width, GTK would find that by setting each letter on a line of its own. */
  g_object_set (label, "use-markup", TRUE, "height-request", ICON_SIZE, "width-chars", 20, NULL);
  rw_label_defer_links (label);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (link_cb), self);
  gtk_overlay_set_child (GTK_OVERLAY (line), label);
  gtk_overlay_add_overlay (
      GTK_OVERLAY (line),
      g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, "halign", GTK_ALIGN_START, "valign",
                    GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (self->lines, line);
  return line;
}

/* The link is the name of its entity, where the line has that, and otherwise all of it. */
static char *
mark_up (const RwCardLine *line)
{
  if (line->link == NULL)
    return g_markup_escape_text (line->text, -1);

  g_autofree char *title = rw_entity_dup_title (line->link);
  const char *name = *title != '\0' ? strstr (line->text, title) : NULL;
  g_autofree char *before = g_strndup (line->text, name != NULL ? name - line->text : 0);

  return g_markup_printf_escaped ("%s<a href='entity'>%s</a>%s", before,
                                  name != NULL ? title : line->text,
                                  name != NULL ? name + strlen (title) : "");
}

static void
bind_line (RwCardView *self, guint index, const RwCardLine *line, gboolean after_gap)
{
  static const char *const classes[] = { [RW_CARD_HEADING] = "heading",
                                         [RW_CARD_DIM] = "dim-label",
                                         [RW_CARD_QUOTE] = "quote",
                                         [RW_CARD_GAIN] = "success",
                                         [RW_CARD_LOSS] = "error" };
  GtkWidget *box = rw_row_pool_get (self->line_pool, index),
            *label = gtk_widget_get_first_child (box);
  GdkPaintable *icon = rw_entity_get_icon (line->link, get_mod (self));
  g_autofree char *markup = mark_up (line);

  for (RwCardStyle style = RW_CARD_HEADING; style < G_N_ELEMENTS (classes); style++)
    rw_set_css_class (label, classes[style], style == line->style);
  gtk_widget_set_margin_top (box, after_gap ? 8 : 0);
  rw_image_show (GTK_IMAGE (gtk_widget_get_last_child (box)), icon);
  gtk_widget_set_margin_start (label, icon != NULL ? ICON_SIZE + 6 : 0);
  rw_label_show (label, markup);
  g_ptr_array_add (self->links, line->link != NULL ? g_object_ref (line->link) : NULL);
}

static void
show_lines (RwCardView *self, const GArray *lines)
{
  guint count = 0, index = 0;

  for (guint i = 0; i < lines->len; i++)
    count += g_array_index (lines, RwCardLine, i).style != RW_CARD_SEPARATOR;

  g_autofree char *rest = count > MAX_LINES ? rw_words_describe_rest (count - MAX_LINES) : NULL;
  rw_row_pool_set_length (self->line_pool, MIN (count, MAX_LINES + 1));
  g_ptr_array_set_size (self->links, 0);
  for (guint i = 0; i < lines->len && index < MAX_LINES; i++)
    if (g_array_index (lines, RwCardLine, i).style != RW_CARD_SEPARATOR)
      bind_line (self, index++, &g_array_index (lines, RwCardLine, i),
                 i > 0 && g_array_index (lines, RwCardLine, i - 1).style == RW_CARD_SEPARATOR);
  if (rest != NULL)
    bind_line (self, index, &(RwCardLine){ RW_CARD_DIM, rest }, TRUE);
}

static GtkWidget *
create_chart (gpointer self, guint index)
{
  GtkWidget *chart = g_object_new (RW_TYPE_PEERS_CHART, NULL);

  gtk_box_append (RW_CARD_VIEW (self)->peers, chart);
  return chart;
}

static char *
translate (const char *text, gpointer data)
{
  RwCardView *self = data;

  return rw_mod_get_game (get_mod (self))
      ->texts.dup_translation (get_mod (self), self->language, text);
}

void
rw_card_view_show (RwCardView *self, RwEntity *entity)
{
  g_autoptr (RwCard) card = rw_card_new_translated (
      get_mod (self), entity, *self->language != '\0' ? translate : NULL, self);

  g_set_object (&self->entity, entity);
  rw_image_show (self->picture, rw_entity_get_icon (entity, get_mod (self)));
  rw_label_show (self->title, card->title);
  rw_label_show (self->subtitle, card->subtitle);
  show_lines (self, card->lines);

  rw_label_show (self->peers_label, card->peers_label);
  rw_row_pool_set_length (self->chart_pool, card->peers->len);
  for (guint i = 0; i < card->peers->len; i++)
    rw_peers_chart_set_peers (rw_row_pool_get (self->chart_pool, i),
                              &g_array_index (card->peers, RwCardPeers, i));
}

/* The mod's files are looked through only when the user asks. */
static void
create_language_menu (GtkMenuButton *button, gpointer data)
{
  RwCardView *self = data;
  g_auto (GStrv) languages =
      rw_mod_get_game (get_mod (self))->texts.list_languages (get_mod (self));
  g_autoptr (GMenu) menu = g_menu_new ();

  if (self->languages != NULL
      && g_strv_equal ((const char *const *) languages, (const char *const *) self->languages))
    return;

  rw_menu_append_plain (menu, _ ("As Written"), "card.language", g_variant_new_string (""));
  for (guint i = 0; languages[i] != NULL; i++)
    {
      g_autofree char *valid = g_utf8_make_valid (languages[i], -1);
      g_autofree char *label = g_strdelimit (g_strdup (valid), "_", ' ');

      rw_menu_append_plain (menu, label, "card.language", g_variant_new_string (valid));
    }
  g_strfreev (self->languages);
  self->languages = g_steal_pointer (&languages);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
rw_card_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RwCardView *self = RW_CARD_VIEW (object);

  g_free (self->language);
  self->language = g_value_dup_string (value);
  if (self->entity != NULL && rw_entity_get_mod (self->entity) != NULL)
    rw_card_view_show (self, self->entity);
}

static void
rw_card_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, RW_CARD_VIEW (object)->language);
}

static void
rw_card_view_finalize (GObject *object)
{
  RwCardView *self = RW_CARD_VIEW (object);

  g_ptr_array_unref (self->links);
  g_clear_object (&self->entity);
  g_object_unref (self->session);
  g_strfreev (self->languages);
  g_free (self->language);

  G_OBJECT_CLASS (rw_card_view_parent_class)->finalize (object);
}

static void
rw_card_view_class_init (RwCardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rw_card_view_set_property;
  object_class->get_property = rw_card_view_get_property;
  object_class->finalize = rw_card_view_finalize;
  g_object_class_install_property (
      object_class, PROP_LANGUAGE,
      g_param_spec_string ("language", NULL, NULL, "",
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "card.language", "language");

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pane/rw-card-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwCardView, picture);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, title);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, language_button);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, lines);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, peers);
  gtk_widget_class_bind_template_child (widget_class, RwCardView, peers_label);
}

static void
clear_link (gpointer entity)
{
  g_clear_object (&entity);
}

static void
rw_card_view_init (RwCardView *self)
{
  self->links = g_ptr_array_new_with_free_func (clear_link);
  self->line_pool = rw_row_pool_new (self, create_line);
  self->chart_pool = rw_row_pool_new (self, create_chart);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->language_button, create_language_menu, self, NULL);
}

RwCardView *
rw_card_view_new (RwSession *session)
{
  RwCardView *self = g_object_new (RW_TYPE_CARD_VIEW, NULL);

  self->session = g_object_ref (session);
  gtk_widget_set_visible (GTK_WIDGET (self->language_button),
                          rw_mod_get_game (get_mod (self))->texts.list_languages != NULL);
  return self;
}
