/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/ctp2/rules/rw-ctp2-til.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  BORDER_PIXELS = RW_CTP2_N_SIDES * RW_CTP2_STRIP_PIXELS,
  STRIP_BYTES = 2 * RW_CTP2_STRIP_PIXELS,
  DIAMOND_BYTES = 2 * RW_CTP2_DIAMOND_PIXELS,
};

static const guint8 cells_in_file[RW_CTP2_N_CELLS] = {
  RW_CTP2_CELL_W,  RW_CTP2_CELL_NW, RW_CTP2_CELL_N,  RW_CTP2_CELL_SW, RW_CTP2_CELL_CENTRE,
  RW_CTP2_CELL_NE, RW_CTP2_CELL_S,  RW_CTP2_CELL_SE, RW_CTP2_CELL_E,
};

/* The sections, with the size of the count that each starts with. */
static const struct
{
  const char *name;
  gsize count_size;
} sections[RW_CTP2_N_SECTIONS] = {
  { N_ ("Rules"), 2 },  { N_ ("Borders"), 4 },      { N_ ("Tiles"), 4 },
  { N_ ("Rivers"), 2 }, { N_ ("Improvements"), 2 }, { N_ ("Variations"), 2 },
};

/* Reading. After the first failure every read gives zeros, so that only loops need to look. */

typedef struct
{
  const guint8 *data;
  gsize size;
  gsize at;
  RwCtp2Format format;
  /* What is being read, and where the count stands that promised it. */
  const char *section;
  guint record;
  guint count;
  gsize count_at;
  GError *error;
} Input;

G_GNUC_PRINTF (3, 4)
static void
fail (Input *in, gsize offset, const char *format, ...)
{
  if (in->error != NULL)
    return;

  va_list arguments;
  va_start (arguments, format);
  g_autofree char *problem = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (in->record < in->count)
    /* Translators: a byte offset, a problem, a section such as “Tiles”, and a place in that. */
    g_set_error (&in->error, RW_ERROR, RW_ERROR_INVALID,
                 _ ("Byte %zu: %s (%s, record %u of the %u counted at byte %zu)"), offset, problem,
                 in->section, in->record + 1, in->count, in->count_at);
  else
    g_set_error (&in->error, RW_ERROR, RW_ERROR_INVALID, _ ("Byte %zu: %s (%s)"), offset, problem,
                 in->section);
}

static const guint8 *
take (Input *in, gsize length)
{
  if (length > in->size - in->at)
    fail (in, in->at, _ ("The file is cut off at byte %zu, or a count is too high"), in->size);
  if (in->error != NULL)
    return NULL;

  in->at += length;
  return in->data + in->at - length;
}

static guint32
take_number (Input *in, gsize length)
{
  const guint8 *data = take (in, length);
  guint32 number = 0;

  for (gsize i = 0; data != NULL && i < length; i++)
    number |= (guint32) data[i] << 8 * i;
  return number;
}

static guint16
take_id (Input *in, guint limit)
{
  guint id = take_number (in, 2);

  if (id >= limit)
    fail (in, in->at - 2, _ ("The ID %u is out of range; the game has room for 0 to %u"), id,
          limit - 1);
  return id;
}

static void
take_length (Input *in, gsize size, guint expected)
{
  guint32 length = take_number (in, size);

  if (length != expected)
    fail (in, in->at - size, _ ("The length is %u where it must be %u"), length, expected);
}

/* (transfer full) (nullable) */
static guint16 *
take_words (Input *in, gsize length)
{
  const guint8 *data = take (in, length);
  guint16 *words = data != NULL ? g_memdup2 (data, length) : NULL;

  for (gsize i = 0; words != NULL && i < length / 2; i++)
    words[i] = GUINT16_FROM_LE (words[i]);
  return words;
}

static guint16 *
take_pixels (Input *in, gsize count)
{
  guint16 *pixels = take_words (in, 2 * count);

  for (gsize i = 0; pixels != NULL && in->format == RW_CTP2_555 && i < count; i++)
    pixels[i] = rw_ctp2_from_555 (pixels[i]);
  return pixels;
}

/* (transfer full) (nullable): an overlay after its length, which takes @size bytes. */
static GBytes *
take_overlay (Input *in, gsize size)
{
  guint32 length = take_number (in, size);
  gsize start = in->at;

  if (length > in->size - start)
    fail (in, start - size, _ ("A length of %u reaches past the end of the file at byte %zu"),
          length, in->size);
  if (length == 0 || in->error != NULL)
    return NULL;

  g_autoptr (GBytes) overlay = g_bytes_new_take (take_words (in, length), length);
  gsize fault = 0;
  const char *problem = rw_ctp2_overlay_walk (overlay, NULL, NULL, &fault);

  if (problem != NULL)
    fail (in, start + fault, "%s", problem);
  return in->format == RW_CTP2_555 ? rw_ctp2_overlay_convert (overlay, rw_ctp2_from_555)
                                   : g_steal_pointer (&overlay);
}

static void
take_cells (Input *in, gint16 *cells)
{
  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    cells[cells_in_file[i]] = (gint16) take_number (in, 2);
}

static void
read_record (Input *in, RwCtp2Section section, RwCtp2Record *record)
{
  switch (section)
    {
    case RW_CTP2_RULES:
      take_cells (in, record->cells);
      record->main = (gint16) take_number (in, 2);
      for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
        record->alternates[i] = (gint16) take_number (in, 2);
      break;
    case RW_CTP2_BORDERS:
      record->terrain = take_id (in, RW_CTP2_BORDER_TERRAINS);
      record->neighbour = take_id (in, RW_CTP2_BORDER_TERRAINS);
      record->pixels = take_pixels (in, BORDER_PIXELS);
      break;
    case RW_CTP2_TILES:
      record->id = take_id (in, RW_CTP2_TILE_IDS);
      record->terrain = (int) take_number (in, 1);
      record->cuts = take_number (in, 1);
      take_length (in, 2, DIAMOND_BYTES);
      record->pixels = take_pixels (in, RW_CTP2_DIAMOND_PIXELS);
      record->overlay = take_overlay (in, 2);
      break;
    case RW_CTP2_RIVERS:
      take_cells (in, record->cells);
      record->id = (gint16) take_number (in, 2);
      record->overlay = take_overlay (in, 4);
      break;
    case RW_CTP2_IMPROVEMENTS:
      record->id = take_id (in, RW_CTP2_IMPROVEMENT_IDS);
      record->overlay = take_overlay (in, 4);
      break;
    default:
      record->n_steps = take_number (in, 2);
      record->steps = g_new0 (RwCtp2Step, record->n_steps);
      for (guint i = 0; i < record->n_steps; i++)
        record->steps[i] = rw_ctp2_step_unpack (take_number (in, 4));
    }
}

static void
read_section (Input *in, RwCtp2Section section, RwCtp2Set *set)
{
  in->section = _ (sections[section].name);
  in->record = in->count = 0;
  in->count_at = in->at;

  guint count = take_number (in, sections[section].count_size);
  if (section == RW_CTP2_BORDERS)
    take_length (in, 4, STRIP_BYTES);

  for (in->count = count; in->record < count && in->error == NULL; in->record++)
    read_record (in, section, rw_ctp2_set_add (set, section));
}

RwCtp2Set *
rw_ctp2_til_read (GBytes *bytes, RwCtp2Format format, GError **error)
{
  g_autoptr (RwCtp2Set) set = rw_ctp2_set_new ();
  Input in = { .data = g_bytes_get_data (bytes, NULL),
               .size = g_bytes_get_size (bytes),
               .format = format };

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    read_section (&in, section, set);
  if (in.error != NULL)
    {
      g_propagate_error (error, in.error);
      return NULL;
    }

  if (in.at < in.size)
    set->trailer = g_bytes_new (in.data + in.at, in.size - in.at);
  return g_steal_pointer (&set);
}

/* Writing */

typedef struct
{
  GByteArray *bytes;
  RwCtp2Format format;
} Output;

static void
put_number (Output *out, gsize size, guint32 number)
{
  guint32 stored = GUINT32_TO_LE (number);

  g_byte_array_append (out->bytes, (const guint8 *) &stored, size);
}

static void
put_words (Output *out, const guint16 *words, gsize length)
{
  gsize swapped = G_BYTE_ORDER == G_LITTLE_ENDIAN ? 0 : length / 2;

  for (gsize i = 0; i < swapped; i++)
    put_number (out, 2, words[i]);
  g_byte_array_append (out->bytes, (const guint8 *) (words + swapped), length - 2 * swapped);
}

static void
put_pixels (Output *out, const guint16 *pixels, gsize count, gboolean has_codes)
{
  guint16 narrowed[RW_CTP2_DIAMOND_PIXELS];

  for (gsize i = 0; out->format == RW_CTP2_555 && i < count; i++)
    {
      narrowed[i] = rw_ctp2_to_555 (pixels[i]);

      /* Rounding its green down would turn one of the darkest colours into a code. */
      if (has_codes && narrowed[i] < RW_CTP2_N_SIDES && pixels[i] >= RW_CTP2_N_SIDES)
        narrowed[i] = pixels[i];
    }
  put_words (out, out->format == RW_CTP2_555 ? narrowed : pixels, 2 * count);
}

static void
put_overlay (Output *out, gsize size, GBytes *overlay)
{
  gsize length = overlay != NULL ? g_bytes_get_size (overlay) : 0;
  g_autoptr (GBytes) narrowed = length > 0 && out->format == RW_CTP2_555
                                    ? rw_ctp2_overlay_convert (overlay, rw_ctp2_to_555)
                                    : NULL;

  put_number (out, size, length);
  if (length > 0)
    put_words (out, g_bytes_get_data (narrowed != NULL ? narrowed : overlay, NULL), length);
}

static void
put_cells (Output *out, const gint16 *cells)
{
  for (guint i = 0; i < RW_CTP2_N_CELLS; i++)
    put_number (out, 2, cells[cells_in_file[i]]);
}

static void
write_record (Output *out, RwCtp2Section section, const RwCtp2Record *record)
{
  switch (section)
    {
    case RW_CTP2_RULES:
      put_cells (out, record->cells);
      put_number (out, 2, record->main);
      for (guint i = 0; i < RW_CTP2_N_ALTERNATES; i++)
        put_number (out, 2, record->alternates[i]);
      break;
    case RW_CTP2_BORDERS:
      put_number (out, 2, record->terrain);
      put_number (out, 2, record->neighbour);
      put_pixels (out, record->pixels, BORDER_PIXELS, FALSE);
      break;
    case RW_CTP2_TILES:
      put_number (out, 2, record->id);
      put_number (out, 1, record->terrain);
      put_number (out, 1, record->cuts);
      put_number (out, 2, DIAMOND_BYTES);
      put_pixels (out, record->pixels, RW_CTP2_DIAMOND_PIXELS, TRUE);
      put_overlay (out, 2, record->overlay);
      break;
    case RW_CTP2_RIVERS:
    case RW_CTP2_IMPROVEMENTS:
      if (section == RW_CTP2_RIVERS)
        put_cells (out, record->cells);
      put_number (out, 2, record->id);
      put_overlay (out, 4, record->overlay);
      break;
    default:
      put_number (out, 2, record->n_steps);
      for (guint i = 0; i < record->n_steps; i++)
        put_number (out, 4, rw_ctp2_step_pack (record->steps[i]));
    }
}

GBytes *
rw_ctp2_til_write (const RwCtp2Set *set, RwCtp2Format format)
{
  Output out = { g_byte_array_new (), format };

  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    {
      put_number (&out, sections[section].count_size, rw_ctp2_set_count (set, section));
      if (section == RW_CTP2_BORDERS)
        put_number (&out, 4, STRIP_BYTES);
      for (guint i = 0; i < rw_ctp2_set_count (set, section); i++)
        write_record (&out, section, rw_ctp2_set_get (set, section, i));
    }

  if (set->trailer != NULL)
    g_byte_array_append (out.bytes, g_bytes_get_data (set->trailer, NULL),
                         g_bytes_get_size (set->trailer));
  return g_byte_array_free_to_bytes (out.bytes);
}

RwCtp2Format
rw_ctp2_til_guess_format (const char *name, GBytes *bytes)
{
  gboolean says_565 = strstr (name, "565") != NULL;
  gboolean says_555 = strstr (name, "555") != NULL;

  if (says_565 != says_555)
    return says_565 ? RW_CTP2_565 : RW_CTP2_555;

  /* Read as 555, a file comes back changed exactly if one of its colours uses bit 15. */
  g_autoptr (RwCtp2Set) set = rw_ctp2_til_read (bytes, RW_CTP2_555, NULL);
  g_autoptr (GBytes) again = set != NULL ? rw_ctp2_til_write (set, RW_CTP2_555) : NULL;
  return again != NULL && g_bytes_equal (again, bytes) ? RW_CTP2_555 : RW_CTP2_565;
}
