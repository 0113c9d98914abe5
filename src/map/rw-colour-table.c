/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/rw-colour-table.h"

#include "formats/rw-image-formats.h"
#include "model/rw-settings.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define OPAQUE 0xff000000u
/* More than any painted map has, even with soft brushes. */
#define MAX_COLOURS 65536
/* How many assigned colours a guess goes by. */
#define MAX_EXAMPLES 256

static RwColourRow *
get_row (const RwColourTable *self, guint index)
{
  return &g_array_index (self->rows, RwColourRow, index);
}

static gpointer
get_key (const RwImage *image, int x, int y)
{
  return GUINT_TO_POINTER (rw_image_get_pixel (image, x, y) | OPAQUE);
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  const RwColourRow *first = a;
  const RwColourRow *second = b;

  return (first->count < second->count) - (first->count > second->count);
}

static gboolean
count_colours (RwColourTable *self, GError **error)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);

  for (int y = 0; y < self->image->height; y++)
    for (int x = 0; x < self->image->width; x++)
      {
        gpointer key = get_key (self->image, x, y);
        guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, key));

        if (place == 0)
          {
            RwColourRow row = { .colour = GPOINTER_TO_UINT (key), .first = { x, y }, .index = -1 };

            place = g_array_append_val (self->rows, row)->len;
            g_hash_table_insert (places, key, GUINT_TO_POINTER (place));
          }
        if (place > MAX_COLOURS)
          return rw_fail (error, RW_ERROR_LIMIT,
                          _ ("The picture has more than %d colours, too many for a map"),
                          MAX_COLOURS);

        get_row (self, place - 1)->count++;
      }

  g_array_sort (self->rows, compare_counts);
  return TRUE;
}

static gboolean
parse_colour (const char *text, guint32 *colour)
{
  guint64 number;

  if (text == NULL)
    return FALSE;

  text += text[0] == '#';
  if (strlen (text) != 6 || !g_ascii_string_to_unsigned (text, 16, 0, 0xffffff, &number, NULL))
    return FALSE;

  *colour = OPAQUE | number;
  return TRUE;
}

static int
find_terrain (const RwColourTable *self, const char *name)
{
  g_autofree char *wanted = rw_words_fold (name != NULL ? name : "");

  for (int i = 0; i < RW_PALETTE_SIZE; i++)
    {
      g_autofree char *folded =
          self->palette.names[i] != NULL ? rw_words_fold (self->palette.names[i]) : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return i;
    }

  return -1;
}

/* (nullable) */
static RwColourRow *
find_row (const RwColourTable *self, guint32 colour)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (get_row (self, i)->colour == colour)
      return get_row (self, i);

  return NULL;
}

/* The first index whose terrain has just @colour, or -1. */
static int
find_terrain_of_colour (const RwColourTable *self, guint32 colour)
{
  for (int i = 0; i < RW_PALETTE_SIZE; i++)
    if (self->palette.names[i] != NULL && self->palette.colours[i] == colour)
      return i;

  return -1;
}

static void
assign (RwColourTable *self, guint32 colour, int index)
{
  RwColourRow *row = find_row (self, colour);

  if (row != NULL)
    row->index = index;
}

void
rw_colour_table_set_palette (RwColourTable *self, const RwMapPalette *palette)
{
  g_autoptr (GPtrArray) entries = rw_mod_list_entries (self->mod, RW_COLOUR_ENTRY);
  guint32 colour;

  rw_map_palette_clear (&self->palette);
  self->palette = *palette;
  for (int i = 0; i < RW_PALETTE_SIZE; i++)
    self->palette.names[i] = g_strdup (palette->names[i]);
  for (guint i = 0; i < self->rows->len; i++)
    get_row (self, i)->index = find_terrain_of_colour (self, get_row (self, i)->colour);

  /* What rulewright.xml remembers wins. If it names a terrain that is gone, the colour is left
   * without one, even if it is the very colour of another terrain. */
  for (guint i = 0; i < entries->len; i++)
    if (parse_colour (g_hash_table_lookup (entries->pdata[i], "value"), &colour))
      assign (self, colour,
              find_terrain (self, g_hash_table_lookup (entries->pdata[i], "terrain")));
}

RwColourTable *
rw_colour_table_new (RwMod *mod, RwImage *image, GError **error)
{
  const RwGame *game = rw_mod_get_game (mod);
  g_autoptr (RwColourTable) self = g_new0 (RwColourTable, 1);
  g_auto (RwMapPalette) palette = { 0 };

  self->mod = g_object_ref (mod);
  self->image = rw_image_ref (image);
  self->rows = g_array_new (FALSE, FALSE, sizeof (RwColourRow));

  if (game->maps == NULL || game->maps->get_palette == NULL)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has no maps that are pictures"),
                   game->name);
      return NULL;
    }
  if (!count_colours (self, error))
    return NULL;

  game->maps->get_palette (mod, &palette);
  rw_colour_table_set_palette (self, &palette);
  return g_steal_pointer (&self);
}

void
rw_map_palette_clear (RwMapPalette *self)
{
  for (int i = 0; i < RW_PALETTE_SIZE; i++)
    g_clear_pointer (&self->names[i], g_free);
}

RwImage *
rw_map_file_read_picture (const RwMapFile *file, RwMod *mod)
{
  if (file->game != rw_mod_get_game (mod) || file->game->maps->get_palette == NULL)
    return NULL;

  g_autoptr (GBytes) bytes = rw_folder_read (file->folder, file->path, RW_MAX_FILE_BYTES, NULL);
  return bytes != NULL ? rw_image_read (bytes, NULL) : NULL;
}

gboolean
rw_picture_has_terrains (const RwImage *picture, RwMod *mod)
{
  g_auto (RwMapPalette) palette = { 0 };

  rw_mod_get_game (mod)->maps->get_palette (mod, &palette);
  for (gsize at = 0; at < (gsize) picture->width * picture->height; at++)
    if (picture->indexes == NULL || palette.names[picture->indexes[at]] == NULL)
      return FALSE;

  return TRUE;
}

void
rw_colour_table_free (RwColourTable *self)
{
  rw_map_palette_clear (&self->palette);
  g_array_unref (self->rows);
  rw_image_unref (self->image);
  g_object_unref (self->mod);
  g_free (self);
}

gboolean
rw_colour_table_assign (RwColourTable *self, const char *assignment, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (assignment, -1);
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  guint32 colour;
  int index;

  if (!parse_colour (parts[0], &colour) || parts[1] == NULL)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("“%s” should be a colour and a terrain, as in 40a040=Grassland"), text);

  index = find_terrain (self, parts[1]);
  if (index < 0)
    return rw_fail (error, RW_ERROR_USAGE, _ ("“%s” is no terrain that a map picture can hold"),
                    parts[1]);

  assign (self, colour, index);
  return TRUE;
}

static int
measure_distance (guint32 a, guint32 b)
{
  int sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      int difference = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);

      sum += difference * difference;
    }

  return sum;
}

void
rw_colour_table_guess (RwColourTable *self)
{
  g_autoptr (GArray) examples = g_array_new (FALSE, FALSE, sizeof (RwColourRow));

  for (guint i = 0; i < self->rows->len && examples->len < MAX_EXAMPLES; i++)
    if (get_row (self, i)->index >= 0)
      g_array_append_vals (examples, get_row (self, i), 1);
  for (int i = 0; i < RW_PALETTE_SIZE; i++)
    if (self->palette.names[i] != NULL)
      g_array_append_vals (examples,
                           &(RwColourRow){ .colour = self->palette.colours[i], .index = i }, 1);

  for (guint i = 0; i < self->rows->len; i++)
    {
      RwColourRow *row = get_row (self, i);
      int best = row->index >= 0 ? 0 : G_MAXINT;

      for (guint j = 0; j < examples->len && best > 0; j++)
        {
          const RwColourRow *example = &g_array_index (examples, RwColourRow, j);
          int distance = measure_distance (row->colour, example->colour);

          if (distance < best)
            {
              best = distance;
              row->index = example->index;
            }
        }
    }
}

static gboolean
check_complete (const RwColourTable *self, GError **error)
{
  const RwColourRow *commonest = NULL;
  guint count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    if (get_row (self, i)->index < 0 && count++ == 0)
      commonest = get_row (self, i);

  return commonest == NULL
         || rw_fail (
             error, RW_ERROR_INVALID,
             ngettext ("%u colour of the picture stands for no terrain: #%06x, first at %d, %d. "
                       "Use “Match Colours” on the Maps page, or “map convert --by-colour”.",
                       "%u colours of the picture stand for no terrain, such as #%06x at %d, %d. "
                       "Use “Match Colours” on the Maps page, or “map convert --by-colour”.",
                       count),
             count, commonest->colour & ~OPAQUE, commonest->first.x, commonest->first.y);
}

RwImage *
rw_colour_table_dup_indexed (const RwColourTable *self, GError **error)
{
  g_autoptr (GHashTable) indexes = g_hash_table_new (NULL, NULL);
  g_autoptr (RwImage) indexed =
      check_complete (self, error)
          ? rw_image_new_indexed (self->image->width, self->image->height, error)
          : NULL;
  gsize at = 0;

  if (indexed == NULL)
    return NULL;

  for (guint i = 0; i < self->rows->len; i++)
    g_hash_table_insert (indexes, GUINT_TO_POINTER (get_row (self, i)->colour),
                         GINT_TO_POINTER (get_row (self, i)->index));

  for (int y = 0; y < indexed->height; y++)
    for (int x = 0; x < indexed->width; x++)
      indexed->indexes[at++] =
          GPOINTER_TO_INT (g_hash_table_lookup (indexes, get_key (self->image, x, y)));

  return g_steal_pointer (&indexed);
}

RwMap *
rw_colour_table_apply (const RwColourTable *self, GError **error)
{
  g_autoptr (RwImage) indexed = rw_colour_table_dup_indexed (self, error);

  return indexed != NULL
             ? rw_mod_get_game (self->mod)->maps->from_picture (self->mod, indexed, error)
             : NULL;
}

gboolean
rw_colour_table_remember (const RwColourTable *self, guint n_rows, RwEdit *edit, GError **error)
{
  g_autoptr (GPtrArray) old = rw_mod_list_entries (self->mod, RW_COLOUR_ENTRY);
  g_autoptr (GPtrArray) entries =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  guint32 colour;

  for (guint i = 0; i < old->len; i++)
    if (!parse_colour (g_hash_table_lookup (old->pdata[i], "value"), &colour)
        || find_row (self, colour) == NULL)
      g_ptr_array_add (entries, g_hash_table_ref (old->pdata[i]));

  for (guint i = 0; i < MIN (n_rows, self->rows->len); i++)
    {
      const RwColourRow *row = get_row (self, i);
      g_autofree char *value = g_strdup_printf ("#%06x", row->colour & ~OPAQUE);

      if (row->index >= 0 && row->index != find_terrain_of_colour (self, row->colour))
        g_ptr_array_add (entries, rw_entry_new ("value", value, "terrain",
                                                self->palette.names[row->index], NULL));
    }

  return rw_edit_set_entries (edit, RW_COLOUR_ENTRY, entries, error);
}
