/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#include "formats/rw-image-formats.h"
#include "formats/rw-tga.h"
#include "map/rw-colour-table.h"
#include <string.h>

#define GAME "great-nations"
#define FORM_HEADER_SIZE 8
#define DIGEST_SIZE 32
#define SMALL_MAP "width=6 height=5"

void
rw_fuzz_gn_rules (GBytes *input)
{
  rw_fuzz_mod (GAME, input, rw_fuzz_get_files (GAME, "empty"));
}

void
rw_fuzz_seed_gn_rules (GPtrArray *seeds)
{
  rw_fuzz_add_each (seeds, rw_fuzz_get_files (GAME, "empty"));
  rw_fuzz_add_each (seeds, rw_fuzz_get_files (GAME, "dawn"));
  rw_fuzz_add_files (seeds, rw_fuzz_get_files (GAME, "empty"));
  rw_fuzz_add_files (seeds, rw_fuzz_get_files (GAME, "dawn"));
}

/* Gives a packed file its right length and checksum, so that its chunks are read. */
static GBytes *
seal (GBytes *pack)
{
  gsize size = g_bytes_get_size (pack);

  if (size < FORM_HEADER_SIZE + DIGEST_SIZE)
    return g_bytes_ref (pack);

  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 *data = g_memdup2 (g_bytes_get_data (pack, NULL), size);
  guint32 length = GUINT32_TO_BE (size - FORM_HEADER_SIZE);
  gsize digest_size = DIGEST_SIZE;

  memcpy (data + FORM_HEADER_SIZE - sizeof length, &length, sizeof length);
  g_checksum_update (checksum, data, (gssize) (size - DIGEST_SIZE));
  g_checksum_get_digest (checksum, data + size - DIGEST_SIZE, &digest_size);
  return g_bytes_new_take (data, size);
}

/* Packing again reads the packs that are there. */
static void
pack_again (RwMod *mod, RwFileSet *files, const char *path)
{
  const RwMapSupport *maps = rw_mod_get_game (mod)->maps;
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Packs");
  g_autoptr (RwFileSet) packed = rw_file_set_new ();
  g_autoptr (RwMap) map =
      rw_map_format_find (rw_mod_get_game (mod), "gnm", NULL)->read (mod, folder, path, NULL, NULL);
  g_autofree char *name = maps->dup_packed_name (folder, path);
  g_autoptr (GError) error = NULL;

  rw_fuzz_assert_text (name);
  if (map != NULL)
    rw_fuzz_expect (maps->pack (mod, map, folder, path, NULL, RW_CONSENT_NONE, packed, &error),
                    &error);
}

void
rw_fuzz_gn_packs (GBytes *input)
{
  RwMod *mod = rw_fuzz_get_mod (GAME, "dawn");
  g_autoptr (RwFileSet) given = rw_fuzz_split (input, NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  for (guint i = 0; i < rw_file_set_get_size (given); i++)
    {
      g_autoptr (GBytes) sealed = seal (rw_file_set_get_bytes (given, i));

      rw_file_set_add (files, rw_file_set_get_path (given, i), sealed);
    }

  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      const char *path = rw_file_set_get_path (files, i);
      g_autofree char *name = g_path_get_basename (path);

      rw_fuzz_pack (GAME, name, rw_file_set_get_bytes (files, i));
      rw_fuzz_map (mod, files, path);
      pack_again (mod, files, path);
    }
}

void
rw_fuzz_seed_gn_packs (GPtrArray *seeds)
{
  RwMod *mod = rw_fuzz_get_mod (GAME, "dawn");
  g_autoptr (RwFileSet) small = rw_mod_export (rw_fuzz_get_mod (GAME, "empty"), NULL, NULL, NULL);
  g_autoptr (RwFileSet) large = rw_mod_export (mod, NULL, NULL, NULL);
  g_autoptr (RwMap) map = rw_fuzz_generate (mod, SMALL_MAP);
  g_autoptr (RwFileSet) packed = rw_fuzz_write_map (mod, map, "gnm", "ISLE.gnm");

  rw_fuzz_add_file (seeds, "rules.gnr", rw_file_set_lookup (small, "rules.gnr"));
  rw_fuzz_add_file (seeds, "rules.gnr", rw_file_set_lookup (large, "rules.gnr"));
  rw_fuzz_add_each (seeds, packed);
  rw_fuzz_add_files (seeds, packed);
}

static void
assign_colours (RwMod *mod, GBytes *picture, GBytes *assignment)
{
  g_autoptr (RwImage) image = rw_image_read (picture, NULL);
  g_autofree char *text = rw_fuzz_dup_text (assignment);
  g_autoptr (GError) error = NULL;

  if (image == NULL)
    return;

  g_autoptr (RwColourTable) table = rw_colour_table_new (mod, image, &error);

  if (!rw_fuzz_expect (table != NULL, &error))
    return;

  rw_fuzz_expect (rw_colour_table_assign (table, text, &error), &error);
  rw_colour_table_guess (table);

  g_autoptr (RwMap) map = rw_colour_table_apply (table, &error);

  rw_fuzz_expect (map != NULL, &error);
}

void
rw_fuzz_gn_maps (GBytes *input)
{
  RwMod *mod = rw_fuzz_get_mod (GAME, "dawn");
  g_autoptr (RwFileSet) files = rw_fuzz_split (input, NULL);
  GBytes *assignment = rw_file_set_lookup (files, "colour");

  if (rw_file_set_get_size (files) == 0)
    return;

  if (assignment != NULL)
    assign_colours (mod, rw_file_set_get_bytes (files, 0), assignment);
  else
    rw_fuzz_map (mod, files, rw_file_set_get_path (files, 0));

  /* The checks read a mod's maps, and moving a terrain renumbers them. */
  if (g_bytes_hash (input) % 4 == 0)
    rw_fuzz_gn_rules (input);
}

void
rw_fuzz_seed_gn_maps (GPtrArray *seeds)
{
  static const char *const formats[] = { "pcx", "iff", "pbm", "png" };
  RwMod *mod = rw_fuzz_get_mod (GAME, "dawn");
  g_autoptr (RwMap) map = rw_fuzz_generate (mod, SMALL_MAP);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (RwFileSet) files = rw_fuzz_write_map (mod, map, formats[i], "ISLE.MAP");
      g_autoptr (RwImage) image = rw_image_read (rw_file_set_get_bytes (files, 0), NULL);
      g_autoptr (GBytes) tga = rw_tga_write (image, 24);
      g_autoptr (RwImage) direct = rw_image_read (tga, NULL);
      g_autoptr (GBytes) painted = rw_image_format_find (formats[i])->write (direct, NULL);

      rw_fuzz_add_files (seeds, files);
      if (painted == NULL)
        continue;

      rw_file_set_add (files, "ISLE.MAP", painted);
      rw_fuzz_add_files (seeds, files);
      rw_file_set_take_string (files, "colour", g_string_new ("#2050a0=Ocean"));
      rw_fuzz_add_files (seeds, files);
    }
}
