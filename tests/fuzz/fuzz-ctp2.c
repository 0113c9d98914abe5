/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "games/ctp2/rules/rw-ctp2-til.h"
#include <string.h>

#define GAME "ctp2"
#define SCRIPT_FILE "gtset.src"
#define MAP_FILE "isle.ctp2map"

/* The example is large, so the seeds are its records of each kind, alone and together. */
static const char *const sections[] = {
  "1\n{\n-1 -1 -1\n-1 1 -1\n-1 -1 -1\n1 -1 -1 -1 -1 -1\n}\n",
  "1\n1 2 BORD0102.tga\n",
  "1\n1 1 1111 TILE0001.tga\n",
  "1\n{\n1\n0 0 1\n0 2 0\n0 0 0\nRIVE0001.tga\n}\n",
  "1\n1 TIMP0001.tga // A remark\n",
  "1\n{\n01,0,0001\n01,2,0001\n}\n",
};

#define ALL_SECTIONS G_MAXUINT

static GString *
build_script (guint wanted)
{
  GString *script = g_string_new ("TileEdit Script v.1.1\n$00000000 $00808080\n");

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    g_string_append (script, wanted & 1u << i ? sections[i] : "0\n");
  return script;
}

/* (transfer none) */
static RwFileSet *
get_pictures (void)
{
  static const char *const paths[] = { "gtset/BORD0102.tga", "gtset/TILE0001.tga",
                                       "gtset/RIVE0001.tga", "gtset/TIMP0001.tga" };
  static RwFileSet *pictures;

  if (pictures == NULL)
    {
      pictures = rw_file_set_new ();
      for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
        rw_file_set_add (pictures, paths[i],
                         rw_file_set_lookup (rw_fuzz_get_files (GAME, "isles"), paths[i]));
    }

  return pictures;
}

static RwMod *
load_sections (guint wanted)
{
  g_autoptr (RwFileSet) files = rw_fuzz_copy_files (get_pictures ());

  rw_file_set_take_string (files, SCRIPT_FILE, build_script (wanted));
  return rw_fuzz_load (GAME, files);
}

void
rw_fuzz_ctp2_script (GBytes *input)
{
  rw_fuzz_mod (GAME, input, get_pictures ());
}

static GBytes *
pack_sections (guint wanted)
{
  g_autoptr (RwMod) mod = load_sections (wanted);
  g_autoptr (RwFileSet) files = rw_mod_export (mod, "565", NULL, NULL);

  return files != NULL ? g_bytes_ref (rw_file_set_get_bytes (files, 0)) : NULL;
}

void
rw_fuzz_seed_ctp2_script (GPtrArray *seeds)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_fuzz_add_text (
      seeds,
      "@@@ " SCRIPT_FILE "\nTileEdit Script v.1.1\r\n"
      "// rulewright: green-bits 6\r\n// rulewright: trailer rest.bin\r\n$00000000 "
      "$00808080\r\n0\r\n0\r\n1\r\n"
      "// rulewright: exact-cut-outs true\r\n1 1 1111 TILE0001.tga\r\n0\r\n2\r\n"
      "// rulewright: tint 1,2,3 4,5,6\r\n1 TIMP0001.tga $00FF00FF $00808080\r\n"
      "// rulewright: stored rest.bin\r\n2 \"TIMP0001.tga\"\r\n1\r\n2 $01000001 $01020001\r\n"
      "\n@@@ gtset/rest.bin\nBytes");

  for (guint i = 0; i <= G_N_ELEMENTS (sections); i++)
    {
      rw_file_set_take_string (files, SCRIPT_FILE,
                               build_script (i < G_N_ELEMENTS (sections) ? 1u << i : ALL_SECTIONS));
      rw_fuzz_add_files (seeds, files);
    }

  rw_file_set_add (files, "gtset/TIMP0001.tga",
                   rw_file_set_lookup (get_pictures (), "gtset/TIMP0001.tga"));
  rw_fuzz_add_files (seeds, files);
}

static void
read_tile_set (GBytes *input)
{
  RwCtp2Format format = rw_ctp2_til_guess_format ("set.til", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwCtp2Set) set = rw_ctp2_til_read (input, format, &error);

  if (!rw_fuzz_expect (set != NULL, &error))
    return;

  g_autoptr (GBytes) written = rw_ctp2_til_write (set, format);
  g_autoptr (RwCtp2Set) again = rw_ctp2_til_read (written, format, &error);

  g_assert_no_error (error);
  g_assert_nonnull (again);
  rw_fuzz_pack (GAME, "set.til", input);
}

void
rw_fuzz_ctp2_packs (GBytes *input)
{
  static RwMod *mod;
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);

  if (mod == NULL)
    mod = load_sections (ALL_SECTIONS);

  if (rw_file_set_lookup (files, MAP_FILE) != NULL)
    rw_fuzz_map (mod, files, MAP_FILE);
  else
    read_tile_set (input);
}

void
rw_fuzz_seed_ctp2_packs (GPtrArray *seeds)
{
  static const guint packed[] = { 0,           1 << 1, 1 << 2,
                                  1 << 3,      1 << 4, 1 << 0 | 1 << 2 | 1 << 5,
                                  ALL_SECTIONS };
  RwMod *mod = rw_fuzz_get_mod (GAME, "isles");
  g_autoptr (RwMap) map = rw_fuzz_generate (mod, "width=8 height=16");
  g_autoptr (RwFileSet) files = rw_fuzz_write_map (mod, map, "ctp2map", MAP_FILE);

  rw_fuzz_add_files (seeds, files);
  for (gsize i = 0; i < G_N_ELEMENTS (packed); i++)
    {
      GBytes *til = pack_sections (packed[i]);

      g_assert_nonnull (til);
      g_ptr_array_add (seeds, til);
    }
}

void
rw_fuzz_ctp2_rules (GBytes *input)
{
  rw_fuzz_mod (GAME, input, rw_fuzz_get_files (GAME, "rules"));
}

/* The example's files one by one, and the forms that it lacks. */
void
rw_fuzz_seed_ctp2_rules (GPtrArray *seeds)
{
  static const char *const forms[] = {
    "@@@ default/gamedata/Const.txt\nPERCENT_LAND 40 # a\nMAP_SIZE_SMALL 26 52 2\n",
    "@@@ default/gamedata/map.txt\n2\nMAP_SIZE 24 48 {\n  { MinWidth 1 }\n}\n",
    "@@@ default/gamedata/pollution.txt\nP {\nPOLLUTION_TRIGGER 4 POLLUTION_WARNING\n}\n",
    "@@@ default/gamedata/DiffDB.txt\n{\nADVANCE_CHANCES {\nADVANCE_LAW 1 2\n}\n}\n",
    "@@@ default/gamedata/Pop.txt\nP { EnableAdvance \"law\" }\nP > A, B { Food 1 }\n",
    "@@@ default/gamedata/Units.txt\nU { Size:small CargoData 1 A B /* c */ Attack = 1; }\n",
    "@@@ english/gamedata/Strings.txt\nDoNotImportDefaults\nimport \"scen_str.txt\"\nA \"\\n\"\n",
    ("@@@ default/gamedata/gamefile.txt\nStrings.txt a.txt b.txt\n"
     "@@@ default/gamedata/a.txt\nS \"s\"\n"),
  };
  RwFileSet *example = rw_fuzz_get_files (GAME, "rules");

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    rw_fuzz_add_text (seeds, forms[i]);
  for (guint i = 0; i < rw_file_set_get_size (example); i++)
    {
      g_autoptr (RwFileSet) one = rw_file_set_new ();

      rw_file_set_add (one, rw_file_set_get_path (example, i), rw_file_set_get_bytes (example, i));
      rw_fuzz_add_files (seeds, one);
    }
}
