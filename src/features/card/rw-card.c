/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/card/rw-card-writing.h"

#include "model/rw-effective.h"
#include "model/rw-game.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>

/* Words */

const char *
rw_card_keep (RwCard *self, char *text)
{
  g_ptr_array_add (self->strings, text);
  return text;
}

const char *
rw_card_translate (RwCard *self, const char *text)
{
  const RwGameDisplay *display = &rw_mod_get_game (self->mod)->display;
  g_autofree char *translated =
      self->translate != NULL ? self->translate (text, self->user_data) : NULL;

  if (translated != NULL)
    text = translated;
  return rw_card_keep (self, display->dup_plain_text != NULL ? display->dup_plain_text (text)
                                                             : g_strdup (text));
}

const char *
rw_card_name (RwCard *self, RwEntity *entity)
{
  g_autofree char *title = rw_entity_dup_title (entity);

  return rw_card_translate (self, title);
}

const char *
rw_card_number (RwCard *self, double number)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  /* Two decimals are enough to read, and hide the noise of binary fractions. */
  double rounded = round (number * 100) / 100;

  return rw_card_keep (self, g_strdup (rw_words_from_real (buffer, rounded)));
}

const char *
rw_card_signed (RwCard *self, double number)
{
  return rw_card_keep (self,
                       g_strconcat (number > 0 ? "+" : "", rw_card_number (self, number), NULL));
}

/* Lines */

void
rw_card_add (RwCard *self, RwCardStyle style, RwEntity *link, const char *format, ...)
{
  RwCardLine line = { .style = style, .link = link };
  va_list arguments;

  va_start (arguments, format);
  line.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (line.text[0] != '\0' || style == RW_CARD_SEPARATOR)
    g_array_append_val (self->lines, line);
  else
    g_free (line.text);
}

void
rw_card_add_pair (RwCard *self, RwCardStyle style, RwEntity *link, const char *label,
                  const char *text)
{
  rw_card_add (self, style, link, _ ("%s: %s"), label, text);
}

/* Removes the last line if it has @style. */
static void
drop_last (RwCard *self, RwCardStyle style)
{
  guint length = self->lines->len;

  if (length > 0 && g_array_index (self->lines, RwCardLine, length - 1).style == style)
    g_array_set_size (self->lines, length - 1);
}

void
rw_card_add_separator (RwCard *self)
{
  drop_last (self, RW_CARD_HEADING);
  drop_last (self, RW_CARD_SEPARATOR);
  if (self->lines->len > 0)
    rw_card_add (self, RW_CARD_SEPARATOR, NULL, "%s", "");
}

void
rw_card_add_heading (RwCard *self, RwEntity *link, const char *text)
{
  rw_card_add_separator (self);
  rw_card_add (self, RW_CARD_HEADING, link, "%s", text);
}

gboolean
rw_card_cut_list (RwCard *self, guint index, guint length)
{
  if (index < RW_CARD_MAX_ITEMS)
    return FALSE;

  g_autofree char *rest = rw_words_describe_rest (length - index);
  rw_card_add (self, RW_CARD_DIM, NULL, "%s", rest);
  return TRUE;
}

void
rw_card_add_entities (RwCard *self, const char *label, GPtrArray *entities)
{
  if (entities->len == 1)
    rw_card_add_pair (self, RW_CARD_TEXT, entities->pdata[0], label,
                      rw_card_name (self, entities->pdata[0]));
  if (entities->len <= 1)
    return;

  rw_card_add_heading (self, NULL, label);
  for (guint i = 0; i < entities->len && !rw_card_cut_list (self, i, entities->len); i++)
    rw_card_add (self, RW_CARD_TEXT, entities->pdata[i], "%s",
                 rw_card_name (self, entities->pdata[i]));
  rw_card_add_separator (self);
}

/* The card */

void
rw_card_fill_from_schema (RwCard *self)
{
  rw_card_add_set_fields (self, NULL);
  rw_card_add_users (self);

  RwEntity *overridden = rw_card_start_override (self);
  if (overridden != NULL)
    rw_card_add_differences (self, self->entity, overridden, NULL, NULL);
  rw_card_add_peers (self, NULL);
}

static char *
dup_subtitle (RwCard *self)
{
  const RwGameDisplay *display = &rw_mod_get_game (self->mod)->display;
  const RwKind *kind = rw_entity_get_kind (self->entity);
  g_autofree char *role = display->dup_role != NULL ? display->dup_role (self->entity) : NULL;
  g_autofree char *era = rw_entity_dup_era (self->mod, self->entity, NULL);

  if (kind->single)
    return NULL;
  return g_strjoin (" · ", role != NULL ? role : kind->singular,
                    era != NULL ? rw_card_translate (self, era) : NULL, NULL);
}

static void
clear_line (gpointer data)
{
  g_free (((RwCardLine *) data)->text);
}

static void
clear_peers (gpointer data)
{
  g_array_unref (((RwCardPeers *) data)->values);
}

RwCard *
rw_card_new_translated (RwMod *mod, RwEntity *entity, RwCardTranslateFunc translate,
                        gpointer user_data)
{
  const RwGameDisplay *display = &rw_mod_get_game (mod)->display;
  RwCard *self = g_new0 (RwCard, 1);

  self->mod = mod;
  self->entity = entity;
  self->translate = translate;
  self->user_data = user_data;
  self->strings = g_ptr_array_new_with_free_func (g_free);
  self->lines = g_array_new (FALSE, FALSE, sizeof (RwCardLine));
  self->peers = g_array_new (FALSE, FALSE, sizeof (RwCardPeers));
  g_array_set_clear_func (self->lines, clear_line);
  g_array_set_clear_func (self->peers, clear_peers);
  self->title = g_strdup (rw_card_name (self, entity));

  /* A view may still hold an entity that an edit has removed. */
  if (rw_entity_get_mod (entity) == NULL)
    return self;

  self->subtitle = dup_subtitle (self);
  (display->fill_card != NULL ? display->fill_card : rw_card_fill_from_schema) (self);

  rw_card_add_separator (self);
  if (rw_entity_get_mod (entity) != mod)
    rw_card_add (self, RW_CARD_DIM, NULL, _ ("From %s"),
                 rw_mod_get_name (rw_entity_get_mod (entity)));
  drop_last (self, RW_CARD_SEPARATOR);
  return self;
}

typedef struct
{
  RwMod *mod;
  const char *language;
} Language;

static char *
translate_cb (const char *text, gpointer user_data)
{
  const Language *into = user_data;

  return rw_mod_get_game (into->mod)->texts.dup_translation (into->mod, into->language, text);
}

RwCard *
rw_card_new_in_language (RwMod *mod, RwEntity *entity, const char *language)
{
  RwCard *self = rw_card_new_translated (mod, entity, language != NULL ? translate_cb : NULL,
                                         &(Language){ .mod = mod, .language = language });

  self->translate = NULL;
  self->user_data = NULL;
  return self;
}

RwCard *
rw_card_new (RwMod *mod, RwEntity *entity)
{
  return rw_card_new_translated (mod, entity, NULL, NULL);
}

void
rw_card_free (RwCard *self)
{
  if (self == NULL)
    return;

  g_free (self->title);
  g_free (self->subtitle);
  g_free (self->peers_label);
  g_array_unref (self->lines);
  g_array_unref (self->peers);
  g_ptr_array_unref (self->strings);
  g_free (self);
}
