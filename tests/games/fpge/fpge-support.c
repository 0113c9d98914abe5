/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fpge-support.h"

#include "games/fpge/rules/rw-fpge-rules.h"

GBytes *
fpge_encode (const char *rows)
{
  g_autofree char *text = g_strdelimit (g_strdup (rows), "|", '\t');

  return rw_encoding_encode (RW_ENCODING_UTF16LE_BOM, text, strlen (text), NULL);
}

RwFpgeTiles *
fpge_load_tiles (const char *rows)
{
  g_autoptr (GBytes) file = fpge_encode (rows);
  RwFpgeTiles *tiles = rw_fpge_tiles_new (RW_FPGE_MAX_TILES);

  rw_fpge_tiles_load (tiles, file);
  return tiles;
}

RwMod *
fpge_load_files (RwFileSet *files)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Test");
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_mod_load (&rw_game_fpge, folder, NULL, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

RwMod *
fpge_load (const char *rows)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GBytes) file = fpge_encode (rows);

  rw_file_set_add (files, "tiles.txt", file);
  return fpge_load_files (files);
}

char *
fpge_dup_rows (RwMod *mod)
{
  return g_strdelimit (g_strdup (rw_document_get_text (rw_fpge_get_tiles_document (mod))), "\t",
                       '|');
}

char *
fpge_dup_codes (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *codes = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    if (rw_finding_get_severity (findings->pdata[i]) != RW_SEVERITY_NOTE)
      g_string_append_printf (codes, "%s%s", codes->len > 0 ? " " : "",
                              rw_finding_get_code (findings->pdata[i]));

  return g_string_free (codes, FALSE);
}

RwFinding *
fpge_find (RwMod *mod, const char *code)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
      return findings->pdata[i];

  return NULL;
}

void
fpge_repair (RwMod *mod, const char *code)
{
  g_autoptr (RwFinding) finding = g_object_ref (fpge_find (mod, code));
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Repair");
  g_autoptr (GError) error = NULL;

  if (rw_finding_apply_fix (finding, edit, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
}

RwMap *
fpge_sketch (int width, int height, gint64 seed)
{
  g_autoptr (RwValue) parameters =
      rw_value_new_container (rw_schema_find_record (rw_game_get_schema (&rw_game_fpge), "sketch"));

  rw_value_set_path (parameters, "width", rw_value_new_integer (width));
  rw_value_set_path (parameters, "height", rw_value_new_integer (height));
  return rw_fpge_sketch_generate (parameters, seed, NULL, NULL);
}
