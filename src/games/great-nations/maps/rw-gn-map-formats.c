/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/great-nations/maps/rw-gn-map-formats.h"

#include "formats/rw-image-formats.h"
#include "formats/rw-pcx.h"
#include "games/great-nations/maps/rw-gn-map-pack.h"
#include "games/great-nations/maps/rw-gn-picture.h"
#include "games/great-nations/rules/rw-gn-chunks.h"
#include "io/rw-path.h"
#include "map/rw-colour-table.h"
#include "model/rw-edit.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

/* The attachment that keeps the indexed picture file that a map was read from. */
#define SOURCE "picture-file"

RwMap *
rw_gn_map_decode (RwMod *mod, GBytes *bytes, GError **error)
{
  if (rw_gn_form_probe (bytes, RW_GN_MAP_FORM))
    return rw_gn_read_packed_map (bytes, NULL, error);

  g_autoptr (RwImage) picture = rw_image_read (bytes, error);
  if (picture == NULL || !rw_check_map_area (picture->width, picture->height, error))
    return NULL;

  if (picture->indexes == NULL)
    {
      g_autoptr (RwColourTable) table = rw_colour_table_new (mod, picture, error);

      return table != NULL ? rw_colour_table_apply (table, error) : NULL;
    }

  RwMap *map = rw_gn_map_from_picture (mod, picture, error);
  if (map != NULL)
    rw_map_attach (map, SOURCE, bytes);
  return map;
}

static RwMap *
read_picture (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_FILE_BYTES, error);

  return bytes != NULL ? rw_gn_map_decode (mod, bytes, error) : NULL;
}

static RwMap *
read_packed (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress, GError **error)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_FILE_BYTES, error);

  return bytes != NULL ? rw_gn_read_packed_map (bytes, NULL, error) : NULL;
}

/* The author's colours stay, except where a newly painted index had none of its own. */
static void
keep_palette (RwImage *picture, const RwImage *source)
{
  gboolean was_used[RW_PALETTE_SIZE] = { 0 };

  for (gsize at = 0; at < (gsize) source->width * source->height; at++)
    was_used[source->indexes[at]] = TRUE;

  for (guint i = 0; i < source->n_colours; i++)
    if (was_used[i] || (source->palette[i] & 0xffffff) != 0)
      picture->palette[i] = source->palette[i];
}

static gboolean
write_picture (const char *format_id, RwMod *mod, RwMap *map, const char *path, RwFileSet *files,
               GPtrArray *notes, GError **error)
{
  const RwImageFormat *format = rw_image_format_find (format_id);
  GBytes *source_bytes = rw_map_get_attachment (map, SOURCE);
  g_autoptr (RwImage) source = source_bytes != NULL ? rw_image_read (source_bytes, NULL) : NULL;
  g_autoptr (RwImage) picture = rw_gn_map_flatten (map, error);
  g_autoptr (GBytes) bytes = NULL;

  if (picture == NULL)
    return FALSE;

  rw_gn_picture_set_palette (picture, mod);
  if (source != NULL)
    keep_palette (picture, source);

  if (source != NULL && rw_image_format_detect (source_bytes) == format
      && rw_gn_pictures_equal (source, picture))
    bytes = g_bytes_ref (source_bytes);
  else
    bytes = format->write (picture, error);
  if (bytes == NULL)
    return FALSE;

  if (notes != NULL)
    rw_gn_picture_note_losses (picture, mod, map, notes);
  if (notes != NULL && g_str_equal (format_id, "pbm") && picture->width % 2 == 1)
    rw_notes_add (notes, _ ("The width is odd, and the rows are written without the byte of "
                            "padding that Deluxe Paint adds"));
  rw_file_set_add (files, path, bytes);
  return TRUE;
}

#define DEFINE_PICTURE_FORMAT(id)                                                                  \
  static gboolean probe_##id (const char *path, GBytes *head)                                      \
  {                                                                                                \
    return rw_image_format_detect (head) == rw_image_format_find (#id);                            \
  }                                                                                                \
                                                                                                   \
  static gboolean write_##id (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters, \
                              RwFileSet *files, GPtrArray *notes, GError **error)                  \
  {                                                                                                \
    return write_picture (#id, mod, map, path, files, notes, error);                               \
  }

DEFINE_PICTURE_FORMAT (pcx);
DEFINE_PICTURE_FORMAT (iff);
DEFINE_PICTURE_FORMAT (pbm);
DEFINE_PICTURE_FORMAT (png);

/* Appends the pixels from @first to before @end of row @y in their packed form. Fails where the
 * palette would have to change too. */
static gboolean
pack_pixels (const RwGnLayers *layers, int y, int first, int end, const RwPcxRows *rows,
             const guint8 *file, GByteArray *out)
{
  int width = rw_map_get_grid (layers->map)->width;
  g_autofree guint8 *pixels = g_malloc0 (end - first);

  for (int x = first; x < MIN (end, width); x++)
    {
      int index = rw_gn_get_top_index (layers, (gsize) y * width + x);

      if (index < 0 || rw_pcx_rows_is_black (rows, file, index))
        return FALSE;
      pixels[x - first] = index;
    }
  rw_pcx_pack (pixels, end - first, out);
  return TRUE;
}

/* What takes the place of some runs of a file: @length bytes. */
typedef struct
{
  gsize from;
  gsize to;
  gsize length;
} Piece;

/* Adds a piece for each row of @box, and its bytes to @packed. */
static gboolean
pack_box (RwMap *map, RwCellRange box, const RwPcxRows *rows, const guint8 *file, Piece *pieces,
          GByteArray *packed)
{
  RwGnLayers layers;

  rw_gn_layers_init (&layers, map);
  for (int y = box.y0; y <= box.y1; y++, pieces++)
    {
      int first = box.x0, end = box.x1 + 1;
      gsize before = packed->len;

      rw_pcx_rows_find_runs (rows, file, y, &first, &end, &pieces->from, &pieces->to);
      if (!pack_pixels (&layers, y, first, end, rows, file, packed))
        return FALSE;
      pieces->length = packed->len - before;
    }
  return TRUE;
}

/* Replaces the runs within the box around a stroke. */
static gboolean
patch_pcx (RwEdit *edit, RwMap *map, const char *path, const GArray *cells, GBytes **index)
{
  RwDocument *document = rw_mod_open_document (rw_edit_get_mod (edit), path, TRUE, NULL);
  const guint8 *file = document != NULL ? (const guint8 *) rw_document_get_text (document) : NULL;
  RwCellRange box = { .x0 = G_MAXINT, .y0 = G_MAXINT };

  if (*index == NULL && file != NULL)
    *index = rw_pcx_index_rows (file, rw_document_get_length (document));
  if (*index == NULL || file == NULL || cells->len == 0)
    return FALSE;

  for (const RwCell *cell = (RwCell *) cells->data; cell < (RwCell *) cells->data + cells->len;
       cell++)
    box = (RwCellRange){ .x0 = MIN (box.x0, cell->x),
                         .y0 = MIN (box.y0, cell->y),
                         .x1 = MAX (box.x1, cell->x),
                         .y1 = MAX (box.y1, cell->y) };

  gsize size = g_bytes_get_size (*index);
  g_autofree RwPcxRows *rows = g_memdup2 (g_bytes_get_data (*index, NULL), size);
  g_autofree Piece *pieces = g_new0 (Piece, box.y1 - box.y0 + 1);
  g_autoptr (GByteArray) packed = g_byte_array_new ();
  if (!pack_box (map, box, rows, file, pieces, packed))
    return FALSE;

  const guint8 *bytes = packed->data;
  guint32 growth = 0;
  for (int y = box.y0; y <= box.y1; y++)
    {
      const Piece *piece = &pieces[y - box.y0];
      gsize old = piece->to - piece->from;

      if (old != piece->length || memcmp (file + piece->from, bytes, old) != 0)
        rw_edit_splice (edit, document, piece->from, old, (const char *) bytes,
                        (gssize) piece->length);
      bytes += piece->length;
      growth += piece->length - old;
      rows->starts[y + 1] += growth;
    }
  for (int y = box.y1 + 2; y <= rows->height; y++)
    rows->starts[y] += growth;

  g_bytes_unref (*index);
  *index = g_bytes_new_take (g_steal_pointer (&rows), size);
  return TRUE;
}

static gboolean
probe_packed (const char *path, GBytes *head)
{
  return rw_gn_form_probe (head, RW_GN_MAP_FORM) || rw_path_has_extension (path, "gnm");
}

static gboolean
write_packed (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters, RwFileSet *files,
              GPtrArray *notes, GError **error)
{
  return rw_gn_pack_map (mod, map, NULL, path, NULL, RW_CONSENT_NONE, files, error);
}

const RwMapFormat rw_gn_map_formats[] = {
  { "pcx", N_ ("Map picture (PCX)"), "map pcx", NULL, probe_pcx, read_picture, write_pcx,
    .patch = patch_pcx },
  { "iff", N_ ("Map picture (IFF ILBM)"), "iff ilbm lbm", NULL, probe_iff, read_picture,
    write_iff },
  { "pbm", N_ ("Map picture (Deluxe Paint PBM)"), "bbm pbm", NULL, probe_pbm, read_picture,
    write_pbm },
  { "png", N_ ("Map picture (indexed PNG)"), "png", NULL, probe_png, read_picture, write_png },
  { "gnm", N_ ("Packed map"), "gnm", NULL, probe_packed, read_packed, write_packed,
    .has_companions = TRUE },
  { 0 },
};
