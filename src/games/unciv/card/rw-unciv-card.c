/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The frame of every card, and the parts that several kinds share. */

#include "games/unciv/card/rw-unciv-card.h"

#include "games/unciv/card/rw-unciv-card-private.h"
#include "games/unciv/uniques/rw-unciv-link.h"
#include <glib/gi18n.h>

/* Relations */

RwEntity *
rw_unciv_card_follow (RwCard *card, RwEntity *entity, const char *id)
{
  const RwValue *value = rw_entity_get_value (entity, id);

  return value != NULL ? rw_card_find_target (card, value) : NULL;
}

static GPtrArray *
list_users_in (RwCard *card, RwEntity *target, RwKindSet kinds, const char *const *ids)
{
  g_autoptr (GPtrArray) uses = rw_mod_list_uses (card->mod, target);
  GPtrArray *users = g_ptr_array_new ();

  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *use = uses->pdata[i];

      if ((rw_entity_get_kind (use->user)->bit & kinds) != 0 && use->user != target
          && g_strv_contains (ids, rw_reference_get_field (use)->id)
          && (users->len == 0 || users->pdata[users->len - 1] != use->user)
          && !rw_unciv_card_is_hidden (use->user))
        g_ptr_array_add (users, use->user);
    }
  return users;
}

GPtrArray *
rw_unciv_card_list_users (RwCard *card, RwEntity *target, RwKindSet kinds, const char *id)
{
  return list_users_in (card, target, kinds, (const char *const[]){ id, NULL });
}

void
rw_unciv_card_add_users (RwCard *card, const char *label, RwKindSet kinds, const char *id)
{
  g_autoptr (GPtrArray) users = rw_unciv_card_list_users (card, card->entity, kinds, id);

  rw_card_add_entities (card, label, users);
}

void
rw_unciv_card_add_see_also (RwCard *card, RwKindSet kinds)
{
  g_autoptr (GPtrArray) users = list_users_in (
      card, card->entity, kinds, (const char *const[]){ "replaces", "uniques", NULL });

  rw_card_add_separator (card);
  rw_card_add_entities (card, _ ("See also"), users);
}

/* Summaries */

const char *
rw_unciv_card_describe_yields (RwCard *card, const RwValue *record, const char *unit)
{
  const RwField *yields = rw_schema_find_record (rw_mod_get_schema (card->mod), "yields");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < yields->n_fields; i++)
    {
      const RwValue *value = rw_value_get (record, yields->fields[i]->id);

      if (value != NULL && value->number != 0)
        g_string_append_printf (text, "%s%s%s %s", text->len > 0 ? ", " : "",
                                rw_card_signed (card, value->number), unit, value->field->label);
    }
  return rw_card_keep (card, g_string_free (text, FALSE));
}

static void
add_part (GStrvBuilder *parts, const char *text)
{
  if (text[0] != '\0')
    g_strv_builder_add (parts, text);
}

const char *
rw_unciv_card_summarize (RwCard *card, RwEntity *entity)
{
  static const char *const strengths[] = { "strength", "rangedStrength" };
  const RwValue *record = rw_entity_get_record (entity);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  add_part (builder, rw_unciv_card_describe_yields (card, record, ""));
  add_part (builder,
            rw_unciv_card_describe_yields (card, rw_value_get (record, "percentStatBonus"), "%"));
  for (gsize i = 0; i < G_N_ELEMENTS (strengths); i++)
    {
      const RwValue *value = rw_value_get (record, strengths[i]);

      if (value != NULL && value->number != 0)
        add_part (builder,
                  rw_card_keep (card, g_strjoin (" ", value->field->label, value->text, NULL)));
    }
  rw_unciv_card_summarize_uniques (card, entity, builder);

  g_auto (GStrv) parts = g_strv_builder_end (builder);
  g_autofree char *joined = g_strjoinv ("; ", parts);

  if (parts[0] == NULL)
    return rw_card_name (card, entity);
  return rw_card_keep (card, g_strdup_printf ("%s (%s)", rw_card_name (card, entity), joined));
}

void
rw_unciv_card_add_differences (RwCard *card, RwEntity *entity, RwEntity *other)
{
  static const char *const costs[] = { "cost",         "maintenance",  "hurryCostModifier",
                                       "turnsToBuild", "movementCost", NULL };
  static const char *const never[] = { "uniques", "replacementTextForUniques", "uniqueText", NULL };
  /* A unique version is bound to differ in these. */
  static const char *const unless_overriding[] = { "uniques",     "replacementTextForUniques",
                                                   "replaces",    "uniqueTo",
                                                   "quote",       "civilopediaText",
                                                   "attackSound", "shortcutKey",
                                                   NULL };
  gboolean overrides = g_str_equal (rw_entity_get_name (entity), rw_entity_get_name (other));

  rw_card_add_differences (card, entity, other, costs, overrides ? never : unless_overriding);
  rw_unciv_card_compare_uniques (card, entity, other);
}

/* The frame */

static void
add_pedia_lines (RwCard *card, const RwValue *lines, guint start, guint end)
{
  for (guint i = start; i < end && !rw_card_cut_list (card, i - start, end - start); i++)
    {
      const RwValue *text = rw_value_get (lines->children[i], "text");
      const RwValue *link = rw_value_get (lines->children[i], "link");
      const RwValue *level = rw_value_get (lines->children[i], "header");
      RwEntity *target = link != NULL ? rw_unciv_link_find_entity (card->mod, link->text) : NULL;

      if (text == NULL || text->text[0] == '\0')
        rw_card_add_separator (card);
      else if (level != NULL && level->number > 0 && i + 1 < end)
        rw_card_add_heading (card, target, rw_card_translate (card, text->text));
      else
        rw_card_add (card, RW_CARD_TEXT, target, "%s", rw_card_translate (card, text->text));
    }
  rw_card_add_separator (card);
}

/* For the kinds whose pages are little more than their fields. */
static void
add_other (RwCard *card)
{
  rw_card_add_set_fields (card, (const char *const[]){ "uniques", "civilopediaText", NULL });
  rw_card_add_separator (card);
  rw_unciv_card_add_uniques (card, card->entity);
  rw_card_add_users (card);
}

static void
add_comparisons (RwCard *card)
{
  RwEntity *replaced = rw_unciv_card_follow (card, card->entity, "replaces");

  if (replaced != NULL)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("Compared with %s"), rw_card_name (card, replaced));

      rw_card_add_heading (card, replaced, heading);
      rw_unciv_card_add_differences (card, card->entity, replaced);
    }

  RwEntity *overridden = rw_card_start_override (card);
  if (overridden != NULL)
    rw_unciv_card_add_differences (card, card->entity, overridden);
  rw_card_add_separator (card);
}

void
rw_unciv_fill_card (RwCard *card)
{
  static void (*const writers[RW_UNCIV_N_KINDS]) (RwCard * card) = {
    [RW_UNCIV_TECHS] = rw_unciv_card_add_tech,
    [RW_UNCIV_BUILDINGS] = rw_unciv_card_add_building,
    [RW_UNCIV_UNITS] = rw_unciv_card_add_unit,
    [RW_UNCIV_PROMOTIONS] = rw_unciv_card_add_promotion,
    [RW_UNCIV_NATIONS] = rw_unciv_card_add_nation,
    [RW_UNCIV_POLICIES] = rw_unciv_card_add_policy,
    [RW_UNCIV_BELIEFS] = rw_unciv_card_add_belief,
    [RW_UNCIV_TERRAINS] = rw_unciv_card_add_terrain,
    [RW_UNCIV_RESOURCES] = rw_unciv_card_add_resource,
    [RW_UNCIV_IMPROVEMENTS] = rw_unciv_card_add_improvement,
  };
  RwUncivKind kind = rw_unciv_kind_of (card->entity);
  const RwValue *record = rw_entity_get_record (card->entity);
  const RwValue *pedia = rw_value_get_list (record, "civilopediaText");
  const RwValue *quote = rw_value_get (record, "quote");
  guint n_first = 0;

  /* The game puts its own lines before the author's first line that has a link. */
  while (n_first < pedia->n_children && rw_value_get (pedia->children[n_first], "link") == NULL)
    n_first++;

  add_pedia_lines (card, pedia, 0, n_first);
  (writers[kind] != NULL ? writers[kind] : add_other) (card);
  rw_card_add_separator (card);
  add_pedia_lines (card, pedia, n_first, pedia->n_children);
  add_comparisons (card);

  if (quote != NULL && quote->text[0] != '\0')
    rw_card_add (card, RW_CARD_QUOTE, NULL, "%s", rw_card_translate (card, quote->text));
  if (rw_unciv_card_is_hidden (card->entity))
    rw_card_add (card, RW_CARD_DIM, NULL, "%s", _ ("Hidden from the Civilopedia"));
}
