/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-parameter.h"

#include "games/unciv/uniques/rw-unciv-match.h"
#include "util/rw-data.h"
#include <glib/gi18n.h>

RwUncivInput
rw_unciv_slot_get_input (const char *slot)
{
  const RwUncivType *type = rw_unciv_slot_next_type (&slot);
  RwUncivInput input = type != NULL ? type->input : RW_UNCIV_INPUT_TEXT;

  /* Alternatives of different sorts need both a list and free typing. */
  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    if (type->input != input)
      input = RW_UNCIV_INPUT_FILTER;

  return input;
}

char *
rw_unciv_slot_describe (const char *slot)
{
  char *words = NULL;
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    {
      g_autofree char *earlier = words;

      /* Translators: two things that a parameter may be, as in “a policy or a belief”. */
      words = earlier != NULL ? g_strdup_printf (_ ("%s or %s"), earlier, type->label)
                              : g_strdup (type->label);
    }

  return words != NULL ? words : g_strdup ("");
}

typedef struct
{
  RwMod *mod;
  RwUncivContext *context;
  GPtrArray *values;
  GHashTable *seen;
} ValueList;

static void
take_value (ValueList *list, char *value)
{
  if (value[0] == '\0' || g_hash_table_contains (list->seen, value))
    {
      g_free (value);
      return;
    }

  g_hash_table_add (list->seen, value);
  g_ptr_array_add (list->values, value);
}

static void
list_names (ValueList *list, const RwUncivType *type)
{
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    {
      GPtrArray *entities = rw_unciv_ruleset_get (list->mod)->entities[kind];

      for (guint i = 0; i < entities->len && (type->names & RW_UNCIV_BIT (kind)); i++)
        if (rw_unciv_type_admits (type, list->context, entities->pdata[i]))
          take_value (list, g_strdup (rw_entity_get_name (entities->pdata[i])));
    }
}

static void
list_wrapped (ValueList *list, const RwUncivWrapper *wrapper)
{
  GPtrArray *entities = rw_unciv_ruleset_get (list->mod)->entities[wrapper->kind];

  for (guint i = 0; i < entities->len; i++)
    if (wrapper->kind != RW_UNCIV_POLICIES || rw_unciv_is_branch (entities->pdata[i]))
      take_value (list, g_strconcat (wrapper->prefix, rw_entity_get_name (entities->pdata[i]),
                                     wrapper->suffix, NULL));
}

static void
list_links (ValueList *list, const char *category, const char *kind_id)
{
  RwUncivKind kind = rw_schema_find_kind (rw_mod_get_schema (list->mod), kind_id)->index;
  GPtrArray *entities = rw_unciv_ruleset_get (list->mod)->entities[kind];

  for (guint i = 0; i < entities->len; i++)
    {
      const char *name = rw_entity_get_name (entities->pdata[i]);
      gboolean wonder = kind == RW_UNCIV_BUILDINGS && rw_unciv_is_wonder (entities->pdata[i]);

      if (wonder == g_str_equal (category, "Wonder") && name[0] != '\0'
          && strchr (name, '/') == NULL)
        take_value (list, g_strconcat (category, "/", name, NULL));
    }
}

/* Lists a sentence with parameters to start from, if there are any. */
static void
list_sentence (ValueList *list, const RwUncivUnique *sentence)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < sentence->n_parameters; i++)
    g_ptr_array_add (values, rw_unciv_slot_dup_example (sentence->parameters[i].text, list->mod));
  if (!g_ptr_array_find_with_equal_func (values, "", g_str_equal, NULL))
    take_value (list, rw_unciv_shape_fill (sentence->shape, (const char *const *) values->pdata,
                                           values->len));
}

static void
list_type (ValueList *list, const RwUncivType *type)
{
  g_autoptr (GPtrArray) tags = rw_unciv_context_list_tags (list->context, type->tags);

  for (guint i = 0; i < type->keywords->len; i++)
    take_value (list, g_strdup (type->keywords->pdata[i]));
  for (guint i = 0; i < type->sentences->len; i++)
    list_sentence (list, type->sentences->pdata[i]);
  if (type->grammar == RW_UNCIV_GRAMMAR_LINK)
    for (const GStrv *row = rw_data_get_rows ("unciv/words.txt", "categories"); *row != NULL; row++)
      list_links (list, (*row)[0], (*row)[1]);
  list_names (list, type);
  for (guint i = 0; i < type->wrappers->len; i++)
    list_wrapped (list, type->wrappers->pdata[i]);
  for (guint i = 0; i < tags->len; i++)
    take_value (list, g_strdup (tags->pdata[i]));
}

GStrv
rw_unciv_slot_list_values (const char *slot, RwMod *mod)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  ValueList list = { mod, rw_unciv_context_get (mod), g_ptr_array_new (), seen };
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    list_type (&list, type);
  g_ptr_array_add (list.values, NULL);

  return (GStrv) g_ptr_array_free (list.values, FALSE);
}

char *
rw_unciv_slot_dup_example (const char *slot, RwMod *mod)
{
  const char *rest = slot;
  const RwUncivType *type = rw_unciv_slot_next_type (&rest);

  if (type != NULL && type->example != NULL)
    return g_strdup (type->example);
  if (type != NULL && type->keywords->len > 0)
    return g_strdup (type->keywords->pdata[0]);

  g_auto (GStrv) values = rw_unciv_slot_list_values (slot, mod);

  return g_strdup (values[0] != NULL ? values[0] : "");
}

RwUncivFit
rw_unciv_slot_get_fit (const char *slot, RwMod *mod, const char *value)
{
  RwUncivContext *context = rw_unciv_context_get (mod);
  RwUncivSlotMatch match = rw_unciv_match_slot_deeply (context, slot, value);

  return rw_unciv_match_is_allowed_as_tag (&match, context, value) ? RW_UNCIV_FIT_GOOD : match.fit;
}
