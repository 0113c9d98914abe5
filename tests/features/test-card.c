/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/card/rw-card-writing.h"
#include "rw-test.h"
#include <json-glib/json-glib.h>

static void
assert_well_formed (RwMod *mod, RwEntity *entity)
{
  g_autoptr (RwCard) card = rw_card_new (mod, entity);
  RwCardStyle previous = RW_CARD_SEPARATOR;

  g_assert_cmpstr (card->title, !=, "");
  for (guint i = 0; i < card->lines->len; i++)
    {
      const RwCardLine *line = &g_array_index (card->lines, RwCardLine, i);

      if (line->style == RW_CARD_SEPARATOR)
        g_assert_true (previous != RW_CARD_SEPARATOR && previous != RW_CARD_HEADING
                       && i + 1 < card->lines->len);
      else
        g_assert_cmpstr (line->text, !=, "");
      previous = line->style;
    }
  g_assert_cmpint (card->peers_label != NULL, ==, card->peers->len > 0);
}

static void
assert_all_well_formed (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      assert_well_formed (mod, rw_mod_get_entity (mod, kind, i));
}

static void
test_every_entity_of_every_example (void)
{
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    for (const RwExample *example = (*game)->examples; example->id != NULL; example++)
      {
        g_autoptr (RwMod) mod = rw_game_open_example (*game, example->id, NULL);

        assert_all_well_formed (mod);
      }
}

static void
test_every_entity_of_real_mods (void)
{
  static const char *const samples[] = { "unciv/gods-and-kings", "unciv/deciv-redux",
                                         "unciv/alpha-frontier", "unciv/brave-new-world",
                                         "unciv/community-civs" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = rw_test_find_sample (samples[i]);

      if (path == NULL)
        return;

      g_autoptr (RwMod) mod = rw_games_open (path, NULL, NULL, NULL);
      assert_all_well_formed (mod);
    }
}

/* Gives each field in turn each sort of value that it should not have. */
static void
test_values_of_the_wrong_type (void)
{
  static const char *const values[] = { "x", "3", "[x, 1]", "{x: y}", "[{x: [1]}, null]", "null" };
  const RwGame *unciv = rw_games_find ("unciv", NULL);
  const RwSchema *schema = rw_game_get_schema (unciv);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (gsize i = 0; kind->key != NULL && i < G_N_ELEMENTS (values); i++)
      {
        g_autoptr (GString) text = g_string_new ("[{name: x, replaces: y");

        for (guint j = 0; j < kind->record->n_fields; j++)
          if (kind->record->fields[j] != kind->key && kind->record->fields[j] != kind->replaces)
            g_string_append_printf (text, ", %s: %s", kind->record->fields[j]->id, values[i]);
        g_string_append (text, "}, {name: y, replaces: x}]");

        g_autoptr (RwMod) mod = rw_test_load (unciv, kind->file, text->str, NULL);
        for (guint j = 0; j < rw_mod_count (mod, kind); j++)
          assert_well_formed (mod, rw_mod_get_entity (mod, kind, j));
      }
}

static void
test_long_list_is_cut (void)
{
  g_autoptr (GString) text = g_string_new ("[{name: Hut, uniques: [");

  for (guint i = 0; i < RW_CARD_MAX_ITEMS + 5; i++)
    g_string_append_printf (text, "Tag %u,", i);
  g_string_append (text, "]}]");

  g_autoptr (RwMod) mod =
      rw_test_load (rw_games_find ("unciv", NULL), "jsons/Buildings.json", text->str, NULL);
  rw_test_assert_card (mod, "Buildings", "Hut", "Tag 39\nand 5 more", NULL);
}

static void
test_override_says_what_it_changes (void)
{
  g_autofree char *top = rw_test_make_folder ("mods");
  g_autofree char *out = NULL;

  rw_test_write (top, "base/jsons/ModOptions.json", "{isBaseRuleset: true}", -1);
  rw_test_write (top, "base/jsons/Units.json", "[{name: Scout, movement: 2, uniques: [Quiet]}]",
                 -1);
  rw_test_write (top, "mod/jsons/Units.json", "[{name: Scout, movement: 3}]", -1);

  g_assert_cmpint (
      rw_test_run (top, &out, NULL, "show", "mod", "Units", "Scout", "--base", "base", NULL), ==,
      0);
  g_assert_cmpstr (out, ==,
                   "Scout\nUnit\n\n  Movement: 3\n\n  Changes from base\n"
                   "    Movement: 3 instead of 2\n    Lost: Quiet\n");
}

static void
test_command_prints_json (void)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (rw_test_run (RW_SOURCE_DIR "/data/examples/great-nations", &out, NULL, "show",
                                "dawn", "invention", "Pottery", "--format", "json", NULL),
                   ==, 0);

  g_autoptr (JsonNode) node = json_from_string (out, NULL);
  g_autofree char *compact = json_to_string (node, FALSE);

  g_assert_true (g_str_has_prefix (
      compact, "{\"title\":\"Pottery\",\"subtitle\":\"Invention\",\"lines\":[{\"text\":"
               "\"Science points: 20\",\"link\":null,\"style\":\"text\"}"));
  g_assert_nonnull (strstr (compact, "{\"text\":\"Granary\",\"link\":\"building/Granary\""));
}

static void
test_command_keeps_text_as_text (void)
{
  g_autofree char *top = rw_test_make_folder ("mod");
  g_autofree char *out = NULL;

  rw_test_write (top, "jsons/Buildings.json",
                 "[{name: Hut, quote: \"%s\\u001b[31m\\n::error::x\"}]", -1);
  g_assert_cmpint (rw_test_run (NULL, &out, NULL, "show", top, "Buildings", "Hut", NULL), ==, 0);
  g_assert_null (strchr (out, '\033'));
  g_assert_null (strstr (out, "\n::error::"));
  g_assert_nonnull (strstr (out, "%s"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/card/every-entity-of-every-example", test_every_entity_of_every_example);
  g_test_add_func ("/card/every-entity-of-real-mods", test_every_entity_of_real_mods);
  g_test_add_func ("/card/values-of-the-wrong-type", test_values_of_the_wrong_type);
  g_test_add_func ("/card/long-list-is-cut", test_long_list_is_cut);
  g_test_add_func ("/card/override-says-what-it-changes", test_override_says_what_it_changes);
  g_test_add_func ("/card/command-prints-json", test_command_prints_json);
  g_test_add_func ("/card/command-keeps-text-as-text", test_command_keeps_text_as_text);
  return g_test_run ();
}
