/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sets.h"
#include "games/ctp2/art/rw-ctp2-picture.h"

static RwMod *
open_files (RwFileSet *files)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "set");
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_mod_load (&rw_game_ctp2, folder, NULL, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

RwMod *
open_packed (const char *name, GBytes *packed)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  rw_game_ctp2.export.unpack (name, packed, files, &error);
  g_assert_no_error (error);
  return open_files (files);
}

GBytes *
read_stock (void)
{
  g_autofree char *path = rw_test_find_sample ("ctp2/gtset565.til");

  return path != NULL ? rw_read_file (path, G_MAXINT, NULL) : NULL;
}

GBytes *
export_set (RwMod *mod, const char *target)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwFileSet) files = rw_mod_export (mod, target, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (rw_file_set_get_size (files), ==, 1);
  return g_bytes_ref (rw_file_set_get_bytes (files, 0));
}

static void
add_picture (RwFileSet *files, const char *path, int width, guint16 colour, guint cuts)
{
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_sprite_new (width, RW_CTP2_FRAME_HEIGHT);
  guint16 diamond[RW_CTP2_DIAMOND_PIXELS];

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    diamond[i] = colour;
  rw_ctp2_cut (diamond, cuts);
  if (width == RW_CTP2_FRAME_WIDTH)
    rw_ctp2_sprite_put_diamond (sprite, diamond);
  else
    sprite->kinds[0] = RW_CTP2_RUN_SHADOW;

  g_autoptr (GBytes) bytes =
      rw_ctp2_sprite_write (sprite, (RwCtp2Keys){ 0, rw_ctp2_key_from_rgb (0x808080) });
  rw_file_set_add (files, path, bytes);
}

RwMod *
load_text (const char *text)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  rw_file_set_take_string (files, "set.src", g_string_new (text));
  add_picture (files, "set/plain.tga", RW_CTP2_FRAME_WIDTH, 0x4c80, 0);
  add_picture (files, "set/black.tga", RW_CTP2_FRAME_WIDTH, 0, 0);
  add_picture (files, "set/south-west.tga", RW_CTP2_FRAME_WIDTH, 0xc800, 1 << RW_CTP2_SOUTH_WEST);
  add_picture (files, "set/narrow.tga", 10, 0, 0);
  return open_files (files);
}

RwMod *
load_script (const char *body)
{
  g_autofree char *text = g_strconcat ("TileEdit Script v.1.1\n$0 $808080\n", body, NULL);

  return load_text (text);
}

char *
list_findings (RwMod *mod, const char *code)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *handles = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
      {
        g_autofree char *handle = rw_entity_dup_handle (rw_finding_get_entity (findings->pdata[i]));

        g_string_append_printf (handles, "%s%s", handles->len > 0 ? " " : "", handle);
      }
  return g_string_free (handles, FALSE);
}
