/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Uniques as players read them. */

#include "games/unciv/card/rw-unciv-card-private.h"

#include "games/unciv/card/rw-unciv-card.h"
#include "games/unciv/rules/rw-unciv-derived.h"
#include "games/unciv/uniques/rw-unciv-link.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include <glib/gi18n.h>

/* The kinds whose names a unique never means. */
#define UNLINKED                                                                                   \
  (RW_UNCIV_BIT (RW_UNCIV_TUTORIALS) | RW_UNCIV_BIT (RW_UNCIV_QUESTS)                              \
   | RW_UNCIV_BIT (RW_UNCIV_PERSONALITIES))

gboolean
rw_unciv_card_is_hidden (RwEntity *entity)
{
  return rw_unciv_always_has (entity, "Will not be displayed in Civilopedia");
}

static gboolean
is_hidden (const RwUncivUnique *unique)
{
  return (unique->type != NULL && (unique->type->flags & RW_UNCIV_FLAG_HIDDEN) != 0)
         || rw_unciv_unique_find_modifier (unique, "hidden from users") != NULL;
}

static char *
dup_without_hidden_modifiers (const RwUncivUnique *unique)
{
  GString *text = g_string_new (unique->text);

  for (guint i = unique->n_modifiers; i-- > 0;)
    if (is_hidden (&unique->modifiers[i]))
      {
        gsize start = unique->modifiers[i].offset - 1;
        gsize end = unique->modifiers[i].offset + strlen (unique->modifiers[i].text) + 1;

        start -= start > 0 && text->str[start - 1] == ' ';
        g_string_erase (text, (gssize) start, (gssize) (end - start));
      }
  return g_string_free (text, FALSE);
}

static char *
dup_without_brackets (const char *text)
{
  const char *last_close = strrchr (text, '>');
  GString *plain = g_string_new (NULL);
  gboolean is_in_modifier = FALSE;

  if (g_str_has_prefix (text, "Comment ["))
    text += strlen ("Comment ");

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '<' && last_close != NULL && at < last_close)
      is_in_modifier = TRUE;
    else if (*at == '>' && is_in_modifier)
      is_in_modifier = FALSE;
    else if (strchr ("[]{}", *at) == NULL)
      g_string_append_c (plain, *at);
  return g_string_free (plain, FALSE);
}

char *
rw_unciv_dup_plain_text (const char *text)
{
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (text);
  g_autofree char *shown = dup_without_hidden_modifiers (unique);

  return dup_without_brackets (is_hidden (unique) ? "" : shown);
}

/* Translations know a unique by the modifiers that players see. */
static const char *
describe (RwCard *card, const RwUncivUnique *unique)
{
  g_autofree char *shown = dup_without_hidden_modifiers (unique);

  return rw_card_translate (card, shown);
}

/* (nullable): the first entity that a parameter names, other than the card's own. */
static RwEntity *
find_named (RwCard *card, const RwUncivUnique *unique)
{
  for (guint i = 0; i <= unique->n_modifiers; i++)
    {
      const RwUncivUnique *part = i == 0 ? unique : &unique->modifiers[i - 1];

      for (guint j = 0; j < part->n_parameters; j++)
        {
          RwEntity *entity = rw_mod_lookup (card->mod, ~UNLINKED, part->parameters[j].text);

          if (entity != NULL && entity != card->entity)
            return entity;
        }
    }
  return NULL;
}

static RwEntity *
find_link (RwCard *card, const RwUncivUnique *unique)
{
  const RwUncivUnique *link = rw_unciv_unique_find_modifier (unique, "Civilopedia link []");

  return link != NULL ? rw_unciv_link_find_entity (card->mod, link->parameters[0].text)
                      : find_named (card, unique);
}

static const RwValue *
get_uniques (RwEntity *entity)
{
  return rw_value_get_list (rw_entity_get_record (entity), "uniques");
}

/* (transfer full) (element-type RwUncivUnique): those of @list that players see and that @except
 * (nullable) lacks. */
static GPtrArray *
list_shown (const RwValue *list, const RwValue *except)
{
  GPtrArray *shown = g_ptr_array_new_with_free_func ((GDestroyNotify) rw_unciv_unique_free);
  g_autoptr (GHashTable) skipped = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; except != NULL && i < except->n_children; i++)
    g_hash_table_add (skipped, (gpointer) except->children[i]->text);

  for (guint i = 0; i < list->n_children; i++)
    if (!g_hash_table_contains (skipped, list->children[i]->text))
      {
        g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (list->children[i]->text);

        if (unique->text[0] != '\0' && !is_hidden (unique))
          g_ptr_array_add (shown, g_steal_pointer (&unique));
      }
  return shown;
}

static void
add_shown (RwCard *card, RwCardStyle style, const RwValue *list, const RwValue *except)
{
  g_autoptr (GPtrArray) shown = list_shown (list, except);

  for (guint i = 0; i < shown->len && !rw_card_cut_list (card, i, shown->len); i++)
    rw_card_add (card, style, find_link (card, shown->pdata[i]),
                 style == RW_CARD_LOSS ? _ ("Lost: %s") : "%s", describe (card, shown->pdata[i]));
}

void
rw_unciv_card_add_unique_list (RwCard *card, const RwValue *list)
{
  add_shown (card, RW_CARD_TEXT, list, NULL);
}

/* (nullable): the text that players read in place of the entity's uniques. */
static const char *
get_replacement (RwCard *card, RwEntity *entity)
{
  const RwValue *text = rw_entity_get_value (entity, rw_unciv_kind_of (entity) == RW_UNCIV_NATIONS
                                                         ? "uniqueText"
                                                         : "replacementTextForUniques");

  return text != NULL && text->text[0] != '\0' ? rw_card_translate (card, text->text) : NULL;
}

void
rw_unciv_card_add_uniques (RwCard *card, RwEntity *entity)
{
  const char *replacement = get_replacement (card, entity);

  if (replacement != NULL)
    rw_card_add (card, RW_CARD_TEXT, NULL, "%s", replacement);
  else
    add_shown (card, RW_CARD_TEXT, get_uniques (entity), NULL);
}

void
rw_unciv_card_compare_uniques (RwCard *card, RwEntity *entity, RwEntity *other)
{
  const char *replacement = get_replacement (card, entity);

  if (replacement != NULL && g_strcmp0 (replacement, get_replacement (card, other)) != 0)
    rw_card_add (card, RW_CARD_GAIN, NULL, "%s", replacement);
  else
    add_shown (card, RW_CARD_GAIN, get_uniques (entity), get_uniques (other));
  add_shown (card, RW_CARD_LOSS, get_uniques (other), get_uniques (entity));
}

void
rw_unciv_card_summarize_uniques (RwCard *card, RwEntity *entity, GStrvBuilder *parts)
{
  const char *replacement = get_replacement (card, entity);

  if (replacement != NULL)
    {
      g_strv_builder_add (parts, replacement);
      return;
    }

  g_autoptr (GPtrArray) shown = list_shown (get_uniques (entity), NULL);
  for (guint i = 0; i < MIN (shown->len, RW_CARD_MAX_ITEMS); i++)
    g_strv_builder_add (parts, describe (card, shown->pdata[i]));
}
