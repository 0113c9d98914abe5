/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/rules/rw-gn-export.h"

#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-mod-maps.h"
#include "games/great-nations/rules/rw-gn-chunks.h"
#include "games/great-nations/rules/rw-gn-encoding.h"
#include "games/great-nations/rules/rw-gn-plain.h"
#include "games/great-nations/rules/rw-gn-rules-pack.h"
#include "io/rw-path.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

const RwExportTarget rw_gn_targets[] = {
  { "dos", N_ ("DOS"),
    N_ ("Rule files and maps for DOS. The packed files are in Rulewright’s own format, which the "
        "original game can’t read: pack each .MAP with the game’s GNPAK.") },
  { "amiga", N_ ("Amiga"),
    N_ ("Rule files and maps for the Amiga. The packed files are in Rulewright’s own format, which "
        "the "
        "original game can’t read: pack each .MAP with the game’s GNPAK.") },
  { 0 },
};

const RwEncoding *
rw_gn_get_export_encoding (const char *target)
{
  return g_strcmp0 (target, "amiga") == 0 ? RW_ENCODING_LATIN1 : RW_ENCODING_CP437;
}

/* Sets *@misread if a guess at the file's encoding would give other text. */
static gboolean
export_kind (RwMod *mod, const RwKind *kind, const RwEncoding *encoding, RwFileSet *files,
             gboolean *misread, GError **error)
{
  const char *newline = encoding == RW_ENCODING_CP437 ? "\r\n" : "\n";
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) guessed = NULL;
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < rw_mod_count (mod, kind); i++)
    rw_gn_plain_append_record (text, kind, rw_entity_get_record (rw_mod_get_entity (mod, kind, i)),
                               mod, newline);

  bytes = rw_encoding_encode (encoding, text->str, text->len, error);
  if (bytes == NULL)
    return FALSE;

  guessed = rw_encoding_decode (rw_encoding_choose (bytes, rw_gn_choose_system (bytes)), bytes);
  *misread = *misread || !g_string_equal (guessed, text);
  rw_file_set_add (files, kind->file, bytes);
  return TRUE;
}

gboolean
rw_gn_export (RwMod *mod, const char *target, RwFileSet *files, RwProgress *progress,
              GError **error)
{
  const RwEncoding *encoding = rw_gn_get_export_encoding (target);
  g_autoptr (RwValue) settings = rw_value_copy (rw_mod_get_settings (mod));

  rw_value_set_path (settings, "tile-picture", NULL);
  rw_value_set_path (settings, "tile-size", NULL);
  g_autoptr (GBytes) rules = rw_gn_pack_rules (mod);
  gboolean misread = FALSE;

  for (RwGnKind kind = 0; kind < RW_GN_N_KINDS; kind++)
    if (!rw_progress_report (progress, kind / (2.0 * RW_GN_N_KINDS), error)
        || !export_kind (mod, rw_gn_get_kind (mod, kind), encoding, files, &misread, error))
      return FALSE;
  rw_file_set_add (files, RW_GN_RULES_FILE, rules);

  /* The export must open again as the same data. */
  rw_value_set_path (
      settings, "encoding",
      misread ? rw_value_new_text (encoding == RW_ENCODING_CP437 ? "cp437" : "latin-1", -1) : NULL);
  return rw_gn_add_settings (files, settings, error)
         && rw_gn_export_maps (mod, files, progress, error);
}

static gboolean
is_packed_map (const char *name, GBytes *bytes)
{
  return rw_gn_form_probe (bytes, RW_GN_MAP_FORM) || rw_gn_form_probe (bytes, RW_GN_THUMBNAIL_FORM)
         || rw_path_has_extension (name, "gnm") || rw_path_has_extension (name, "gfx");
}

gboolean
rw_gn_probe_pack (const char *name, GBytes *bytes)
{
  return rw_gn_form_probe (bytes, RW_GN_RULES_FORM) || rw_path_has_extension (name, "gnr")
         || is_packed_map (name, bytes);
}

gboolean
rw_gn_unpack (const char *name, GBytes *bytes, RwFileSet *files, GError **error)
{
  if (!rw_gn_form_probe (bytes, RW_GN_RULES_FORM) && is_packed_map (name, bytes))
    return rw_gn_unpack_map (name, bytes, files, error);

  return rw_gn_unpack_rules (bytes, files, error);
}
