/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The small readers of text: encodings, CSV, JSON, numbers, formulas, values and parameters. */

#include "rw-fuzz.h"

#include "formats/rw-csv.h"
#include "formats/rw-json.h"
#include "games/great-nations/rules/rw-gn-formula.h"
#include "map/rw-recipe.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <string.h>

static void
decode (GBytes *input, const RwEncoding *encoding)
{
  g_autoptr (GString) text = rw_encoding_decode (encoding, input);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rw_encoding_encode (encoding, text->str, text->len, &error);

  g_assert_no_error (error);
  g_assert_true (g_utf8_validate_len (text->str, text->len, NULL));
  g_assert_true (g_bytes_equal (bytes, input));
}

static void
read_csv (const char *text, char separator)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rows = rw_csv_parse (text, separator, &error);
  g_autofree char *guarded = rw_csv_guard (text);
  g_autoptr (GString) line = g_string_new (NULL);

  rw_fuzz_expect (rows != NULL, &error);
  g_assert_cmpstr (rw_csv_unguard (guarded), ==, text);

  rw_csv_append_cell (line, text);
  g_string_append_printf (line, "%cend", separator);

  g_autoptr (GPtrArray) again = rw_csv_parse (line->str, separator, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (again->len, ==, 1);
  g_assert_cmpuint (g_strv_length (again->pdata[0]), ==, 2);
}

static void
read_numbers (const char *text, gboolean whole)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *plain = rw_csv_read_number (text, whole, &error);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double real, again;
  gint64 integer;

  rw_fuzz_expect (plain != NULL, &error);
  rw_fuzz_expect (rw_seed_parse (text, &integer, &error), &error);

  if (rw_words_to_real (text, &real))
    g_assert_true (rw_words_to_real (rw_words_from_real (buffer, real), &again) && again == real);
}

static void
read_formula (const char *text)
{
  g_autoptr (GError) error = NULL;
  RwGnFormula formula, again;
  double x = 7;

  if (!rw_fuzz_expect (rw_gn_formula_parse (&formula, text, &error), &error))
    return;

  g_autofree char *canonical = rw_gn_formula_to_text (&formula);

  g_assert_true (rw_gn_formula_parse (&again, canonical, NULL));
  g_assert_true (again.method == formula.method && again.amount == formula.amount);
  g_free (rw_gn_formula_describe (&formula));
  rw_gn_formula_apply (&formula, &x);
}

static void
read_json (const char *text)
{
  g_autoptr (JsonNode) node = rw_json_parse (text);
  g_autofree char *written = node != NULL ? rw_json_to_text (node, TRUE) : NULL;

  rw_fuzz_assert_text (written);
}

static void
read_value (const RwField *field, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwValue) value = rw_value_parse (field, text, &error);

  if (!rw_fuzz_expect (value != NULL, &error))
    return;

  g_autofree char *written = rw_value_to_text (value);
  g_autoptr (RwValue) again = rw_value_parse (field, written, &error);

  g_assert_no_error (error);
  if (!rw_value_equal (value, again))
    g_error ("“%s” does not read back as the same %s", written, field->id);
}

/* (transfer none) (element-type RwField): a field of each sort that the games have. */
static GPtrArray *
get_fields (void)
{
  static GPtrArray *fields;

  if (fields != NULL)
    return fields;

  g_autoptr (GHashTable) sorts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  fields = g_ptr_array_new ();
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      const RwSchema *schema = rw_game_get_schema (*game);

      for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
        for (guint i = 0; i < kind->record->n_fields; i++)
          {
            const RwField *field = kind->record->fields[i];
            const RwField *leaf = field->item != NULL ? field->item : field;

            if (g_hash_table_add (sorts, g_strdup_printf ("%d %d %d %d", field->type, leaf->type,
                                                          leaf->numeric, leaf->n_choices > 0)))
              g_ptr_array_add (fields, (gpointer) field);
          }
    }

  return fields;
}

static void
read_names (const RwGame *game, const char *text, GRand *dice)
{
  const RwSchema *schema = rw_game_get_schema (game);
  const RwKind *kind = &schema->kinds[rw_fuzz_roll (dice, schema->n_kinds)];
  g_autoptr (RwRecipe) recipe = rw_recipe_new (game, game->maps->generators);
  g_autoptr (RwValue) record = rw_value_new_default (kind->record);
  g_autoptr (GError) error = NULL;
  const RwField *field = rw_kind_find_field (kind, text, &error);

  if (rw_fuzz_expect (field != NULL, &error)
      && rw_value_set_path (record, text, rw_value_new_default (field)))
    g_assert_nonnull (rw_value_get_path (record, text));

  rw_fuzz_expect (rw_recipe_assign (recipe, text, &error), &error);
  rw_fuzz_expect (rw_encoding_find (text, &error) != NULL, &error);
}

void
rw_fuzz_text (GBytes *input)
{
  static const RwEncoding *const unmarked[] = { RW_ENCODING_UTF8, RW_ENCODING_CP1252,
                                                RW_ENCODING_CP437, RW_ENCODING_LATIN1,
                                                RW_ENCODING_CP1250 };
  g_autofree char *text = rw_fuzz_dup_text (input);
  g_autoptr (GRand) dice = rw_fuzz_new_dice (input);
  GPtrArray *fields = get_fields ();

  decode (input, rw_encoding_choose (input, RW_ENCODING_UTF8));
  decode (input, unmarked[rw_fuzz_roll (dice, G_N_ELEMENTS (unmarked))]);
  read_csv (text, ",;\t"[rw_fuzz_roll (dice, 3)]);
  read_numbers (text, rw_fuzz_roll (dice, 2) == 0);
  read_formula (text);
  read_json (text);

  for (guint i = 0; i < fields->len; i++)
    read_value (fields->pdata[i], text);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    read_names (*game, text, dice);
}

void
rw_fuzz_seed_text (GPtrArray *seeds)
{
  static const char *const texts[] = { "%-90",
                                       "^1.01",
                                       "1.234,50",
                                       "'=1",
                                       "name,\"a \"\"b\"\"\"\r\nKnight;2\n",
                                       "width=20",
                                       "seed=-4",
                                       "uniques.0",
                                       "civilopediaText.0.text",
                                       "Windows-1252",
                                       "Pottery, The Wheel",
                                       "#ff8000",
                                       "{\"food\": 1, \"Iron\": 2.5}",
                                       "[{\"text\": \"\\u00e9\"}, null, true]" };
  static const char line[] = "Café 3 ; thé\r\n";
  GPtrArray *fields = get_fields ();

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    rw_fuzz_add_text (seeds, texts[i]);

  for (const RwEncoding *encoding = RW_ENCODING_UTF8; encoding <= RW_ENCODING_LATIN1; encoding++)
    g_ptr_array_add (seeds, rw_encoding_encode (encoding, line, strlen (line), NULL));

  for (guint i = 0; i < fields->len; i++)
    {
      g_autoptr (RwValue) value = rw_value_new_default (fields->pdata[i]);
      g_autofree char *text = rw_value_to_text (value);

      rw_fuzz_add_text (seeds, text);
    }
}
