/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an Unciv mod has besides its rules: pictures and translations. */

#include "rw-fuzz.h"

#include "features/card/rw-card.h"
#include "formats/rw-png.h"
#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/art/rw-unciv-inventory.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-tile-set.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "games/unciv/translations/rw-unciv-translation-csv.h"
#include "games/unciv/uniques/rw-unciv-page.h"
#include "rw-test.h"

#define GAME "unciv"
#define LANGUAGE "German"
#define PAGE_FILE "uniques.md"
#define TABLE_FILE "table.csv"

/* (transfer full) (nullable): a mod of one unit and its icon, with the files of @bundle. */
static RwMod *
load_raft (GBytes *bundle)
{
  g_autoptr (RwFileSet) raft = rw_file_set_new ();
  g_autoptr (RwImage) image = rw_image_new (4, 4, NULL);
  g_autoptr (GBytes) png = rw_png_write (image, NULL);

  rw_file_set_take_string (raft, "jsons/Units.json",
                           g_string_new ("[{name: Raft, uniques: [\"Floats on [Sea]\"]}]"));
  rw_file_set_add (raft, "Images/UnitIcons/Raft.png", png);
  rw_file_set_add (raft, "game.png", png);

  g_autoptr (RwFileSet) files = rw_fuzz_split (bundle, raft);

  return rw_fuzz_load (GAME, files);
}

static gboolean
has_raft (RwMod *mod)
{
  return rw_mod_lookup (mod, rw_schema_find_kind (rw_mod_get_schema (mod), "Units")->bit, "Raft")
         != NULL;
}

void
rw_fuzz_unciv_art (GBytes *input)
{
  g_autoptr (RwMod) mod = load_raft (input);

  if (mod == NULL)
    return;

  g_autoptr (GPtrArray) pictures = rw_unciv_art_list (mod, "");
  g_autoptr (GArray) layers = g_array_new (FALSE, FALSE, sizeof (RwUncivTileLayer));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < pictures->len; i++)
    {
      RwImage *image = rw_unciv_art_load (mod, pictures->pdata[i]);

      g_clear_pointer (&image, rw_image_unref);
    }
  g_ptr_array_unref (rw_unciv_list_inventory (mod));
  rw_unciv_tile_set_stack (
      rw_unciv_tile_set_get (mod),
      &(RwUncivTileContents){ .base = "Sea", .features = (const char *[]){ "Ice", NULL } }, layers);
  rw_fuzz_expect (rw_unciv_restore_sources (edit, &error) && rw_unciv_pack_in_edit (edit, &error)
                      && rw_edit_commit (edit, &error),
                  &error);
  g_clear_pointer (&edit, rw_edit_free);
  rw_fuzz_undo (mod);
}

void
rw_fuzz_seed_unciv_art (GPtrArray *seeds)
{
  rw_fuzz_add_text (
      seeds,
      "@@@ Atlases.json\n[game, Icons]\n@@@ game.atlas\n\ngame.png\nsize: 4, 4\n"
      "format: RGBA8888\nfilter: Linear, Linear\nrepeat: none\nOtherIcons/Oar\n  rotate: true\n"
      "  xy: 1, 0\n  size: 2, 3\n  split: 0, 1, 0, 1\n  pad: 0, 0, 1, 0\n  index: -1\n");
  rw_fuzz_add_text (
      seeds, "@@@ game.atlas\ngame.png\r\nsize:4,4\r\nsources:0\r\nTileSets/Flat/Tiles/Sea\r\n"
             "bounds:0,0,2,2\r\nrotate:90\r\nindex:2\r\n");
  rw_fuzz_add_text (seeds,
                    "@@@ Images/TexturePacker.settings\n{maxWidth: 64, maxHeight: 64, minWidth: 8, "
                    "paddingX: 2, paddingY: 1, bleed: true, bleedIterations: 2, square: true, "
                    "duplicatePadding: true, filterMin: Linear, wrapX: Repeat}\n"
                    "@@@ Images/UnitIcons/pack.json\n{flattenPaths: true, useIndexes: false}");
  rw_fuzz_add_text (
      seeds,
      "@@@ jsons/ModOptions.json\n{tileset: Flat, unitset: Flat}\n"
      "@@@ jsons/TileSets/Flat.json\n{useColorAsBaseTerrain: true, tileScale: 1.5, "
      "tileScales: {Sea: 2}, fallbackTileSet: Flat, ruleVariants: {\"Sea+Ice\": [Sea, Ice]}}");
}

static void
read_page (GBytes *page)
{
  g_autoptr (RwUncivVocabulary) vocabulary = rw_unciv_vocabulary_new ();
  g_autofree char *text = rw_fuzz_dup_text (page);
  guint n_templates;

  rw_unciv_read_page (vocabulary, text);

  const RwUncivTemplate *templates = rw_unciv_vocabulary_list (vocabulary, &n_templates);

  for (guint i = 0; i < n_templates; i++)
    {
      rw_fuzz_assert_text (templates[i].description);
      rw_fuzz_assert_text (templates[i].example);
    }
}

static void
translate (RwMod *mod, GBytes *table)
{
  g_autofree char *written =
      rw_unciv_write_translation_table (mod, (const char *[]){ LANGUAGE, NULL });
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Fuzz");
  g_autoptr (GError) error = NULL;
  guint n_changed = 0;

  rw_fuzz_assert_text (written);
  if (has_raft (mod))
    rw_card_free (rw_card_new_in_language (mod, rw_test_entity (mod, "Units", "Raft"), LANGUAGE));
  rw_fuzz_expect ((table != NULL
                       ? rw_unciv_import_translation_table (edit, table, NULL, &n_changed, &error)
                       : rw_unciv_update_language (edit, LANGUAGE, &error)
                             && rw_unciv_rename_key (edit, "Raft", "Boat", &error))
                      && rw_edit_commit (edit, &error),
                  &error);
}

void
rw_fuzz_unciv_texts (GBytes *input)
{
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);
  GBytes *page = rw_file_set_lookup (files, PAGE_FILE);
  g_autoptr (RwMod) mod = page == NULL ? load_raft (input) : NULL;

  if (page != NULL)
    read_page (page);
  if (mod == NULL)
    return;

  translate (mod, rw_file_set_lookup (files, TABLE_FILE));
  rw_fuzz_undo (mod);
}

void
rw_fuzz_seed_unciv_texts (GPtrArray *seeds)
{
  rw_fuzz_add_text (
      seeds,
      "@@@ jsons/translations/" LANGUAGE ".properties\n# Units\r\nRaft = Floß\r\n"
      " # Requires translation!\nSea = \nFloats on [Sea] = Schwimmt auf [Sea]\\n{Raft}\nStray");
  rw_fuzz_add_text (seeds,
                    "@@@ " TABLE_FILE "\nKey," LANGUAGE ",French\r\nRaft,\"Flo\"\"ß\",'=Radeau\r\n"
                    "Floats on [Sea],Auf [Sea],\r\n");
  rw_fuzz_add_text (
      seeds,
      "@@@ " PAGE_FILE "\n## Global\n?\?? example  \"Floats on [tileFilter]\"\n\tIt floats.\n"
      "\tExample: \"Floats on [Sea]\"\n\n\tApplicable to: Global, Unit\n"
      "?\?? example  \"&lt;when afloat&gt;\"\n\tApplicable to: Conditional\n## Deprecated\n");
}
