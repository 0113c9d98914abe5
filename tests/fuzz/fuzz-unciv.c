/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "formats/rw-png.h"
#include "games/unciv/maps/rw-unciv-map-packing.h"
#include "games/unciv/uniques/rw-unciv-expression.h"
#include "games/unciv/uniques/rw-unciv-review.h"
#include "games/unciv/uniques/rw-unciv-unique.h"
#include "games/unciv/uniques/rw-unciv-update.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "io/rw-archive.h"
#include "model/rw-value-text.h"
#include <string.h>

#define GAME "unciv"
#define VOCABULARY_FILE "uniques.tsv"
#define MAP_FILE "maps/Isle"
#define SMALL_MAP "size=Custom radius=2 players=1 cityStates=0"

void
rw_fuzz_unciv_json (GBytes *input)
{
  rw_fuzz_mod (GAME, input, NULL);
}

/* The examples lack some kinds and most fields, so this writes a file that has them all. */
static void
add_kind (GPtrArray *seeds, const RwKind *kind)
{
  g_autoptr (RwValue) record = rw_value_new_container (kind->record);

  for (guint i = 0; i < kind->record->n_fields; i++)
    {
      const RwField *field = kind->record->fields[i];
      RwValue *value = rw_value_new_default (field);

      if (field->type == RW_FIELD_LIST)
        rw_value_append (value, rw_value_new_default (field->item));
      rw_value_set_member (record, field, value);
    }

  g_autofree char *members = rw_value_to_text (record);
  g_autofree char *seed =
      g_strdup_printf (kind->single ? "@@@ %s\n%s" : "@@@ %s\n[%s]", kind->file, members);

  rw_fuzz_add_text (seeds, seed);
}

void
rw_fuzz_seed_unciv_json (GPtrArray *seeds)
{
  const RwSchema *schema = rw_game_get_schema (rw_games_find (GAME, NULL));

  rw_fuzz_add_each (seeds, rw_fuzz_get_files (GAME, "base"));
  rw_fuzz_add_files (seeds, rw_fuzz_get_files (GAME, "base"));
  rw_fuzz_add_files (seeds, rw_fuzz_get_files (GAME, "extension"));
  rw_fuzz_add_text (seeds, "@@@ jsons/Units.json\n[ // Loose\r\n{name: Raft /* c */\r\ncost: '3', "
                           "uniques: [\"\\u00e9\",],},]");

  for (guint i = 0; i < schema->n_kinds; i++)
    if (schema->kinds[i].file != NULL && schema->kinds[i].parent == NULL)
      add_kind (seeds, &schema->kinds[i]);
}

static void
review (const char *text, RwUncivTarget holder)
{
  g_autoptr (GPtrArray) problems =
      rw_unciv_review_unique (rw_fuzz_get_mod (GAME, "base"), holder, text);

  for (guint i = 0; i < problems->len; i++)
    {
      const RwUncivProblem *problem = problems->pdata[i];

      g_assert_cmpuint ((gsize) problem->offset + problem->length, <=, strlen (text));
      rw_fuzz_assert_text (problem->message);
      rw_fuzz_assert_text (problem->repair);
      rw_fuzz_assert_text (problem->subject);
    }
}

/* In a mod it is also searched for names, and compiled into rules for maps. */
static void
give_to_terrain (const char *text)
{
  RwMod *mod = rw_fuzz_get_mod (GAME, "base");
  RwEntity *terrain =
      rw_mod_get_entity (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "Terrains"), 0);
  g_autoptr (RwValue) unique = rw_value_new_text (text, -1);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");
  g_autoptr (GError) error = NULL;

  if (rw_fuzz_expect (rw_edit_set (edit, terrain, "uniques.0", unique, &error)
                          && rw_edit_commit (edit, &error),
                      &error))
    rw_mod_check (mod, NULL);

  g_clear_pointer (&edit, rw_edit_free);
  rw_fuzz_undo (mod);
}

void
rw_fuzz_unciv_uniques (GBytes *input)
{
  g_autofree char *text = rw_fuzz_dup_text (input);
  g_autoptr (GRand) dice = rw_fuzz_new_dice (input);
  g_autoptr (RwUncivUnique) unique = rw_unciv_unique_new (text);
  g_auto (GStrv) updates = rw_unciv_list_updates (text);
  guint fault = 0;
  g_autoptr (GArray) spans = rw_unciv_expression_parse (text, &fault);

  g_assert_true (spans != NULL || fault <= strlen (text));
  for (guint i = 0; i < unique->n_parameters; i++)
    g_assert_cmpuint ((gsize) unique->parameters[i].offset + unique->parameters[i].length, <=,
                      strlen (text));
  for (guint i = 0; updates[i] != NULL; i++)
    rw_fuzz_assert_text (updates[i]);

  review (text, rw_fuzz_roll (dice, RW_UNCIV_TARGET_CONDITIONAL));
  if (rw_fuzz_roll (dice, 64) == 0)
    give_to_terrain (text);
}

void
rw_fuzz_seed_unciv_uniques (GPtrArray *seeds)
{
  static const char *const values[] = { "2", "{Land} {non-[Water]}", "+1 Gold, -2 Food",
                                        "max([Cities], 2) * 3 ^ -[[Melee] Units]", "Grassland" };
  guint n_templates;
  const RwUncivTemplate *templates =
      rw_unciv_vocabulary_list (rw_unciv_vocabulary_get (), &n_templates);

  rw_fuzz_add_text (seeds, values[3]);
  for (guint i = 0; i < n_templates; i++)
    {
      gboolean is_modifier = (templates[i].targets & RW_UNCIV_MODIFIER_TARGETS) != 0;
      g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

      for (guint j = 0; j < templates[i].n_slots; j++)
        g_ptr_array_add (chosen, (gpointer) values[(i + j) % G_N_ELEMENTS (values)]);

      g_autofree char *filled = rw_unciv_shape_fill (
          templates[i].shape, (const char *const *) chosen->pdata, chosen->len);
      g_autofree char *text =
          g_strdup_printf (is_modifier ? "[+15]%% Strength <%s>" : "%s", filled);

      rw_fuzz_add_text (seeds, text);
    }
}

void
rw_fuzz_unciv_files (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);
  GBytes *table = rw_file_set_lookup (files, VOCABULARY_FILE);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwUncivVocabulary) vocabulary =
      table != NULL ? rw_unciv_vocabulary_parse (table, &error) : NULL;

  if (table != NULL)
    rw_fuzz_expect (vocabulary != NULL, &error);
  else if (rw_archive_probe (input))
    rw_fuzz_pack (GAME, "Mod.zip", input);
  else
    rw_fuzz_mod (GAME, input, NULL);
}

void
rw_fuzz_seed_unciv_files (GPtrArray *seeds)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (RwImage) image = rw_image_new (2, 2, NULL);
  g_autoptr (GBytes) png = rw_png_write (image, NULL);

  rw_file_set_take_string (
      files, "jsons/Units.json",
      g_string_new (
          "[{name: Raft, civilopediaText: [{link: \"Unit/Raft\", extraImage: Raft}], "
          "uniques: [\"Only available <when number of [[[Raft] Units] + 1] is equal to [2]>\"]}]"));
  g_ptr_array_add (seeds, rw_archive_write (files, "Mod", NULL));

  rw_file_set_add (files, "Images/UnitIcons/Raft.png", png);
  rw_fuzz_add_files (seeds, files);

  rw_file_set_take_string (files, "Atlases.json", g_string_new ("[game, Icons]"));
  rw_file_set_take_string (
      files, "game.atlas",
      g_string_new ("\ngame.png\nsize: 2, 2\nUnitIcons/Raft\n  xy: 0, 0\n  size: 2, 2\n"));
  rw_file_set_add (files, "game.png", png);
  rw_file_set_take_string (files, "jsons/translations/German.properties",
                           g_string_new ("# Units\nRaft = Floß\n[a] b = [a] c\n"));
  rw_file_set_take_string (
      files, "jsons/TileSets/Flat.json",
      g_string_new ("{fallbackTileSet: null, ruleVariants: {\"Sea\": [\"Sea\"]}}"));
  rw_fuzz_add_files (seeds, files);
  g_ptr_array_add (seeds, rw_archive_write (files, "Mod", NULL));

  rw_fuzz_add_text (seeds,
                    "@@@ " VOCABULARY_FILE "\n# A remark\n"
                    "status\ttemplate\ttargets\tflags\tdeprecated_since\tlevel\treplacement\n"
                    "live\t[stats] [cityFilter/tileFilter]\tGlobal,Terrain\tHiddenToUsers\n"
                    "deprecated\tOld [amount]\tUnit\t\t4.1\tWARNING\tNew [amount] || A && B\n"
                    "removed\tGone\tConditional\t\t3.0\tERROR\t\n");
}

void
rw_fuzz_unciv_maps (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_copy_files (rw_fuzz_get_files (GAME, "base"));

  rw_file_set_add (files, MAP_FILE, input);
  rw_fuzz_map (rw_fuzz_get_mod (GAME, "base"), files, MAP_FILE);

  /* The checks read a mod's maps too. */
  if (g_bytes_hash (input) % 64 == 0)
    g_object_unref (rw_fuzz_load (GAME, files));
}

void
rw_fuzz_seed_unciv_maps (GPtrArray *seeds)
{
  static const char *const settings[] = { SMALL_MAP,
                                          SMALL_MAP " shape=Rectangular width=6 height=5" };
  RwMod *mod = rw_fuzz_get_mod (GAME, "base");

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (RwMap) map = rw_fuzz_generate (mod, settings[i]);
      g_autoptr (RwFileSet) files = rw_fuzz_write_map (mod, map, "unciv", MAP_FILE);
      GBytes *packed = rw_file_set_lookup (files, MAP_FILE);
      RwUncivPacking packing;

      g_ptr_array_add (seeds, g_bytes_ref (packed));
      g_ptr_array_add (seeds,
                       g_string_free_to_bytes (rw_unciv_map_unpack (packed, &packing, NULL)));
    }
}
