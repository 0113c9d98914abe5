/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The checks of pictures. In a tile, the pixel values 0 to 3 are codes that make the game show a
 * border there. A stray is such a pixel outside the sides that are cut out. */

#include "formats/rw-png.h"
#include "formats/rw-tga.h"
#include "games/ctp2/checks/rw-ctp2-check.h"
#include "model/rw-edit.h"
#include <glib/gi18n.h>

/* (transfer full): @image with the pixels at the stray codes of @diamond made just brighter. */
static RwImage *
brighten_strays (const RwImage *image, const guint16 *diamond, guint cuts)
{
  RwImage *result = rw_image_new (image->width, image->height, NULL);

  for (int i = 0; i < image->width * image->height; i++)
    result->pixels[i] = rw_image_get_pixel (image, i % image->width, i / image->width);
  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    if (rw_ctp2_is_stray (diamond, i, cuts))
      result->pixels[rw_ctp2_get_diamond ()->in_frame[i]] |= rw_ctp2_to_argb (RW_CTP2_NOT_A_CODE);
  return result;
}

/* Other tiles may share the picture, and need the codes of sides that this one does not cut. */
static gboolean
repair_strays (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  const RwValue *record = rw_entity_get_record (rw_finding_get_entity (finding));
  g_autoptr (RwCtp2Files) files = rw_ctp2_files_new (mod);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) old =
      rw_ctp2_files_read (files, rw_value_get_text (record, "picture"), &path, error);
  g_autoptr (RwCtp2Sprite) sprite = rw_ctp2_read_sprite (mod, record, old, error);

  if (sprite == NULL || !rw_ctp2_sprite_check_size (sprite, TRUE, error))
    return FALSE;

  g_autofree guint16 *diamond = rw_ctp2_sprite_take_diamond (sprite);
  gboolean png = rw_png_probe (old);
  g_autoptr (RwImage) image = png ? rw_png_read (old, error) : rw_tga_read (old, error);
  if (image == NULL)
    return FALSE;

  guint spared = *argument != '\0' ? rw_ctp2_find_cuts (diamond)
                                   : (guint) rw_value_get_integer (record, "cut-outs");
  g_autoptr (RwImage) repaired = brighten_strays (image, diamond, spared);
  g_autoptr (GBytes) bytes =
      png ? rw_png_write (repaired, error) : rw_tga_write (repaired, rw_tga_get_depth (old));
  return bytes != NULL && rw_edit_write_file (edit, path, bytes, error);
}

static void
report_uncut_sides (RwCheck *check, RwEntity *entity, guint cuts, guint coded)
{
  g_autofree char *sides = rw_ctp2_describe_sides (coded & ~cuts);
  g_autofree char *value = g_strdup_printf ("%u", cuts | coded);
  RwFinding *finding = rw_check_report (
      check, RW_SEVERITY_WARNING, "stray-code", entity, "cut-outs",
      _ ("The picture holds the codes 0 to 3 all along sides that are not cut out, and the game "
         "shows borders there all the same: %s. Cut them out, or paint over them."),
      sides);

  rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Cut Them Out"), value);
}

static void
check_codes (RwCheck *check, RwEntity *entity, const RwCtp2Record *tile, const RwCtp2Source *source)
{
  guint cuts = tile->cuts & ((1u << RW_CTP2_N_SIDES) - 1);
  guint n_codes = 0, n_strays = 0, first = 0;

  for (guint i = 0; i < RW_CTP2_DIAMOND_PIXELS; i++)
    n_codes += tile->pixels[i] < RW_CTP2_N_SIDES;

  /* An area of plain black covers a mask too, but with plenty to spare. */
  guint coded = rw_ctp2_find_cuts (tile->pixels) | cuts;
  gboolean whole_sides = n_codes < (guint) __builtin_popcount (coded) * RW_CTP2_STRIP_PIXELS
                                       + RW_CTP2_STRIP_PIXELS / 4;
  if (coded != cuts && whole_sides)
    report_uncut_sides (check, entity, cuts, coded);

  for (guint i = RW_CTP2_DIAMOND_PIXELS; i-- > 0;)
    if (rw_ctp2_is_stray (tile->pixels, i, whole_sides ? coded : cuts))
      {
        first = rw_ctp2_get_diamond ()->in_frame[i];
        n_strays++;
      }
  if (n_strays == 0)
    return;

  RwFinding *finding = rw_check_report (
      check, RW_SEVERITY_WARNING, "stray-code", entity, "picture",
      ngettext ("%u pixel of tile %u, at %u, %u, is so dark that the game takes it for a cut-out "
                "code and shows a border’s colour there.",
                "%u pixels of tile %u, the first at %u, %u, are so dark that the game takes them "
                "for cut-out codes and shows a border’s colours there.",
                n_strays),
      n_strays, (guint) tile->id, first % RW_CTP2_FRAME_WIDTH, first / RW_CTP2_FRAME_WIDTH);
  if (rw_path_is_contained (source->path))
    rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Brighten by One Step"), repair_strays,
                        whole_sides ? "spare-coded-sides" : "");
}

static void
report_reversal (RwCheck *check, RwEntity *entity, const RwCtp2Record *tile)
{
  g_autofree char *sides = rw_ctp2_describe_sides (tile->cuts);
  g_autofree char *value = g_strdup_printf ("%u", tile->cuts);
  RwFinding *finding = rw_check_report (
      check, RW_SEVERITY_WARNING, "reversed-cut-outs", entity, "cut-outs",
      _ ("These cut-out digits are reversed, as TileEdit exports them, and its own import would "
         "damage the tile. They are read as the picture has them: %s."),
      sides);

  rw_finding_set_value_fix (finding, RW_FIX_SAFE, _ ("Turn Them Round"), value);
}

static void
check_overlay (RwCheck *check, RwEntity *entity, GBytes *overlay)
{
  RwCtp2Extent extent = rw_ctp2_overlay_measure (overlay);

  if (rw_ctp2_overlay_is_marker (overlay))
    rw_finding_set_value_fix (
        rw_check_report (check, RW_SEVERITY_WARNING, "blank-marker", entity, "stored",
                         _ ("This blank picture is packed as FF FF FF FF, which the game takes for "
                            "rows. A length of 0 is safe.")),
        RW_FIX_SAFE, _ ("Pack It as Blank"), NULL);
  if (extent.height > 0 && extent.narrowest < RW_CTP2_FRAME_WIDTH)
    rw_check_report (check, RW_SEVERITY_WARNING, "narrow-overlay", entity, "picture",
                     _ ("The picture is %d pixels wide. Zoomed out, the game draws past the end of "
                        "any row under 94."),
                     extent.narrowest);
  if (extent.width > RW_CTP2_PITCH || extent.height > RW_CTP2_FRAME_HEIGHT)
    rw_check_report (check, RW_SEVERITY_WARNING, "large-overlay", entity, "picture",
                     _ ("The picture is %d × %d, but the game reserves only 96 × 72 for it."),
                     extent.width, extent.height);
  if (extent.n_tinted > 0)
    rw_finding_set_value_fix (
        rw_check_report (
            check, RW_SEVERITY_WARNING, "tint-run", entity, "tint",
            ngettext (
                "%u pixel is tinted, and on the map the game shifts the rest of its row.",
                "%u pixels are tinted, and on the map the game shifts the rest of their rows.",
                extent.n_tinted),
            extent.n_tinted),
        RW_FIX_SUGGESTED, _ ("Make Them Transparent"), NULL);
}

static void
check_record (RwCheck *check, RwCtp2Library *library, RwCtp2Section section, guint index)
{
  RwEntity *entity = rw_ctp2_get_entity (rw_check_get_mod (check), section, index);
  const RwCtp2Source *source = rw_ctp2_library_load (library, section, index);
  const RwCtp2Record *record = rw_ctp2_set_get (library->set, section, index);

  if (source->error != NULL)
    {
      if (g_str_equal (source->code, "missing-picture"))
        rw_check_report (check, RW_SEVERITY_ERROR, source->code, entity, source->field,
                         _ ("The picture “%s” is missing."), source->path);
      else
        /* Translators: a file, and what is wrong with it. */
        rw_check_report (check, RW_SEVERITY_ERROR, source->code, entity, source->field,
                         _ ("“%s”: %s."), source->path, source->error->message);
      return;
    }

  if (source->reversed)
    report_reversal (check, entity, record);
  if (section == RW_CTP2_TILES && source->path != NULL)
    check_codes (check, entity, record, source);
  check_overlay (check, entity, record->overlay);
  if (source->stored && !rw_ctp2_overlay_is_marker (record->overlay))
    rw_check_report (
        check, RW_SEVERITY_NOTE, "stored-original", entity, "stored",
        _ ("No picture can give this exactly, so it is packed from its stored original. Changing "
           "the picture, or compiling with TileEdit, loses the difference."));
}

static void
check_trailer (RwCheck *check, RwCtp2Library *library)
{
  g_autoptr (GError) error = NULL;

  if (rw_ctp2_library_load_trailer (library, &error) && library->set->trailer == NULL)
    return;

  RwEntity *script = rw_mod_get_entity (rw_check_get_mod (check), rw_ctp2_get_script_kind (), 0);
  RwFinding *finding =
      error != NULL
          ? rw_check_report (check, RW_SEVERITY_ERROR, "bad-stored", script, "trailer", "%s",
                             error->message)
          : rw_check_report (check, RW_SEVERITY_WARNING, "trailing-bytes", script, "trailer",
                             _ ("The packed set ends in bytes that the game never reads (%zu in "
                                "all). Its count of variations may have been too low."),
                             g_bytes_get_size (library->set->trailer));
  rw_finding_set_value_fix (finding, RW_FIX_SUGGESTED, _ ("Leave Them Out"), NULL);
}

void
rw_ctp2_check_pictures (RwCheck *check, RwCtp2Library *library)
{
  for (RwCtp2Section section = RW_CTP2_BORDERS; section <= RW_CTP2_IMPROVEMENTS; section++)
    for (guint i = 0; i < rw_ctp2_set_count (library->set, section); i++)
      check_record (check, library, section, i);
  check_trailer (check, library);
}
