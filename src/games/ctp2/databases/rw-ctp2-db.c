/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/databases/rw-ctp2-db.h"
#include "games/ctp2/rw-ctp2.h"
#include "util/rw-data.h"
#include <string.h>

typedef struct
{
  RwCtp2Database databases[RW_MAX_KINDS];
  const RwKind *strings;
  GHashTable *reserved;
} Facts;

static void
describe (RwCtp2Database *databases, const RwKind *kind)
{
  RwCtp2Database *self = &databases[kind->index];
  const RwField *original = rw_field_find (kind->record, "of");
  const char *slot = rw_field_get_extra (kind->record, "slot");

  self->main = original != NULL ? rw_ctp2_db_get_target (original) : kind;
  self->library = rw_field_get_extra (kind->record, "library");
  self->slot = slot != NULL ? (guint) g_ascii_strtoull (slot, NULL, 10) : 0;
  if (original != NULL)
    {
      self->shape = RW_CTP2_SHAPE_VARIANT;
      self->variants = databases[self->main->index].variants = kind;
    }
  else if (g_str_equal (kind->id, "String"))
    self->shape = RW_CTP2_SHAPE_STRING;
  else if (g_str_equal (kind->id, "Article"))
    self->shape = RW_CTP2_SHAPE_ARTICLE;
  else if (kind->file != NULL)
    self->shape = rw_field_find (kind->record, "Value") != NULL && kind->record->n_fields == 2
                      ? RW_CTP2_SHAPE_PAIR
                      : RW_CTP2_SHAPE_BLOCK;
}

static const Facts *
get_facts (void)
{
  static Facts facts;
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      const RwSchema *schema = rw_game_get_schema (&rw_game_ctp2);

      for (guint i = 0; i < schema->n_kinds; i++)
        describe (facts.databases, &schema->kinds[i]);
      facts.strings = rw_ctp2_db_kind ("String");
      facts.reserved = g_hash_table_new (g_str_hash, g_str_equal);
      for (const GStrv *row = rw_ctp2_db_get_facts ("reserved"); *row != NULL; row++)
        for (char **word = *row; *word != NULL; word++)
          g_hash_table_add (facts.reserved, *word);
      g_once_init_leave (&ready, TRUE);
    }
  return &facts;
}

const RwCtp2Database *
rw_ctp2_db_get (const RwKind *kind)
{
  return &get_facts ()->databases[kind->index];
}

const RwKind *
rw_ctp2_db_kind (const char *id)
{
  const RwKind *kind = rw_schema_find_kind (rw_game_get_schema (&rw_game_ctp2), id);

  g_assert (kind != NULL);
  return kind;
}

const RwKind *
rw_ctp2_db_strings (void)
{
  return get_facts ()->strings;
}

const RwKind *
rw_ctp2_db_get_target (const RwField *field)
{
  return &rw_game_get_schema (&rw_game_ctp2)->kinds[__builtin_ctzll (field->targets)];
}

const GStrv *
rw_ctp2_db_get_facts (const char *section)
{
  return rw_data_get_rows ("ctp2/engine.txt", section);
}

gboolean
rw_ctp2_db_is_reserved (const char *word)
{
  return g_hash_table_contains (get_facts ()->reserved, word);
}

gboolean
rw_ctp2_db_is_word (const char *text)
{
  const char *end = text;

  while (g_ascii_isalnum (*end) || *end == '_')
    end++;
  return g_ascii_isalpha (*text) && *end == '\0';
}

RwFinding *
rw_ctp2_db_number (guint number, RwFinding *finding)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  rw_finding_set_extra (finding, "game_check", text);
  return finding;
}
