/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The .ctp2map file, a text with a block of numbers for each layer. Saving a map that was read
 * changes only the cells that differ. */

#include "games/ctp2/maps/rw-ctp2-map.h"
#include "games/ctp2/rules/rw-ctp2-syntax.h"
#include "games/ctp2/rules/rw-ctp2-terrain.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define SIGNATURE "Rulewright ctp2 map"
#define VERSION 1

/* A layer holds @offset more than the file says, and 0 where the file has a dot. */
static const struct
{
  const char *id;
  int highest;
  int offset;
} layers[] = {
  { "terrain", .highest = RW_CTP2_TERRAINS - 1 },
  { "river", .highest = 1 },
  { "road", .highest = RW_CTP2_N_ROADS },
  { "improvement", .highest = RW_CTP2_IMPROVEMENT_IDS - 1, .offset = 1 },
};

static const char *const wraps[] = { "none", "x", "y", "xy" };

/* The file is made of the same words and comments as a script. */
typedef struct
{
  const char *text;
  GArray *tokens;
  guint at;
  /* The token of each layer's first cell, or 0 if the layer is left out. */
  guint starts[G_N_ELEMENTS (layers)];
} Input;

static const RwCtp2Token *
peek (const Input *in)
{
  return in->at < in->tokens->len ? &g_array_index (in->tokens, RwCtp2Token, in->at) : NULL;
}

static gboolean
expected (const Input *in, const char *what, GError **error)
{
  gsize offset = peek (in) != NULL ? peek (in)->start : strlen (in->text);
  guint line = 1;

  for (gsize at = 0; rw_line_find_end (in->text, at) < offset;
       at = rw_line_find_next (in->text, at))
    line++;
  return rw_fail (error, RW_ERROR_INVALID, _ ("Line %u: expected %s"), line, what);
}

static gboolean
accept (Input *in, const char *word)
{
  const RwCtp2Token *token = peek (in);
  gboolean found = token != NULL && token->end - token->start == strlen (word)
                   && g_ascii_strncasecmp (in->text + token->start, word, strlen (word)) == 0;

  in->at += found;
  return found;
}

static gboolean
take_number (Input *in, int lowest, int highest, int *number, GError **error)
{
  const RwCtp2Token *token = peek (in);

  if (token == NULL || !token->is_number || token->number < lowest || token->number > highest)
    {
      g_autofree char *what = g_strdup_printf (_ ("a number from %d to %d"), lowest, highest);

      return expected (in, what, error);
    }

  in->at++;
  *number = (int) token->number;
  return TRUE;
}

static gboolean
read_layer (Input *in, RwMap *map, guint layer, GError **error)
{
  const RwGrid *grid = rw_map_get_grid (map);

  if (rw_grid_count (grid) > in->tokens->len)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The file is too short for a map of %d × %d"),
                    grid->width, grid->height);

  gint32 *cells = rw_map_ensure_layer (map, layers[layer].id);
  in->starts[layer] = in->at;
  for (gsize i = 0; i < rw_grid_count (grid); i++)
    {
      int number = -layers[layer].offset;

      if (peek (in) != NULL && peek (in)->starts_line != (i % grid->width == 0))
        return expected (in, _ ("as many cells in each row as the map has columns"), error);
      if (!accept (in, ".") && !take_number (in, 0, layers[layer].highest, &number, error))
        return FALSE;
      cells[i] = number + layers[layer].offset;
    }
  return TRUE;
}

static RwMap *
read_head (Input *in, GError **error)
{
  int version = 0, width = 0, height = 0;
  guint wrap = 0;

  if (!(accept (in, "Rulewright") && accept (in, "ctp2") && accept (in, "map"))
      && !expected (in, "“" SIGNATURE "”", error))
    return NULL;
  if (!take_number (in, 1, G_MAXINT, &version, error))
    return NULL;
  if (version > VERSION)
    {
      g_set_error (error, RW_ERROR, RW_ERROR_TOO_NEW,
                   _ ("A later version of Rulewright wrote this map"));
      return NULL;
    }

  if (!(accept (in, "size") || expected (in, "“size”", error))
      || !take_number (in, 1, RW_MAX_SIDE, &width, error)
      || !take_number (in, 1, RW_MAX_SIDE, &height, error))
    return NULL;

  if (accept (in, "wrap"))
    while (wrap < G_N_ELEMENTS (wraps) && !accept (in, wraps[wrap]))
      wrap++;
  if (wrap == G_N_ELEMENTS (wraps) && !expected (in, _ ("“none”, “x”, “y” or “xy”"), error))
    return NULL;
  return rw_ctp2_map_new (width, height, (wrap & 1) != 0, (wrap & 2) != 0, error);
}

static RwMap *
read_map (Input *in, GError **error)
{
  g_autoptr (RwMap) map = read_head (in, error);

  if (map == NULL)
    return NULL;

  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    if (accept (in, layers[layer].id) ? !read_layer (in, map, layer, error)
                                      : layer == 0 && !expected (in, "“terrain”", error))
      return NULL;
  if (peek (in) != NULL
      && !expected (in, _ ("“river”, “road” and “improvement” in that order, or the end"), error))
    return NULL;

  rw_ctp2_map_get_layers (map);
  return g_steal_pointer (&map);
}

gboolean
rw_ctp2_map_probe (const char *path, GBytes *head)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (head, &size);

  return g_str_has_suffix (path, ".ctp2map")
         || (size >= strlen (SIGNATURE) && memcmp (data, SIGNATURE, strlen (SIGNATURE)) == 0);
}

RwMap *
rw_ctp2_map_read (RwMod *mod, RwFolder *folder, const char *path, RwProgress *progress,
                  GError **error)
{
  g_autoptr (GBytes) bytes = rw_folder_read (folder, path, RW_MAX_TEXT_BYTES, error);

  if (bytes == NULL || !rw_check_value_count (bytes, RW_CTP2_SEPARATORS, error))
    return NULL;

  g_autoptr (GString) text = rw_encoding_decode (NULL, bytes);
  g_autoptr (GArray) tokens = rw_ctp2_tokenize (text->str, 0, text->len);
  RwMap *map = read_map (&(Input){ text->str, tokens }, error);
  if (map != NULL)
    rw_map_attach (map, "file", bytes);
  return map;
}

static void
format_cell (GString *out, guint layer, gint32 cell, int width)
{
  if (cell == 0 && layer > 0)
    g_string_append_c (out, '.');
  else
    g_string_append_printf (out, "%*d", layer == 0 ? width : 1, cell - layers[layer].offset);
}

static void
format_layer (GString *out, RwMap *map, guint layer, const char *newline)
{
  const RwGrid *grid = rw_map_get_grid (map);
  const gint32 *cells = rw_map_ensure_layer (map, layers[layer].id);

  g_string_append_printf (out, "%s%s%s", newline, layers[layer].id, newline);
  for (gsize i = 0; i < rw_grid_count (grid); i++)
    {
      format_cell (out, layer, cells[i], 2);
      g_string_append (out, (i + 1) % grid->width == 0 ? newline : " ");
    }
}

static GString *
format_map (RwMap *map)
{
  const RwGrid *grid = rw_map_get_grid (map);
  GString *out = g_string_new (NULL);

  g_string_printf (out, SIGNATURE " %d\nsize %d %d\nwrap %s\n", VERSION, grid->width, grid->height,
                   wraps[(grid->wrap_x ? 1 : 0) + (grid->wrap_y ? 2 : 0)]);
  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    format_layer (out, map, layer, "\n");
  return out;
}

/* Copies the text from @copied on, up to the last cell of @layer that differs from @old. */
static void
update_layer (GString *out, gsize *copied, const Input *in, guint layer, const gint32 *old,
              RwMap *map)
{
  const gint32 *cells = rw_map_ensure_layer (map, layers[layer].id);

  for (gsize i = 0; i < rw_grid_count (rw_map_get_grid (map)); i++)
    {
      const RwCtp2Token *token = &g_array_index (in->tokens, RwCtp2Token, in->starts[layer] + i);
      gsize start = token->start;

      if (cells[i] == old[i])
        continue;

      /* A space that pads a column is part of its cell. */
      if (layer == 0 && token->end - start == 1 && in->text[start - 1] == ' '
          && g_ascii_isspace (in->text[start - 2]))
        start--;
      g_string_append_len (out, in->text + *copied, (gssize) (start - *copied));
      format_cell (out, layer, cells[i], (int) (token->end - start));
      *copied = token->end;
    }
}

/* The text of @in, which holds @original, with only those cells changed in which @map differs. */
static GString *
update_text (const Input *in, RwMap *original, RwMap *map)
{
  gsize count = rw_grid_count (rw_map_get_grid (map)), copied = 0, end = 0;
  const RwCtp2Token *tokens = (const RwCtp2Token *) in->tokens->data;
  gsize first_end = rw_line_find_end (in->text, 0);
  g_autofree char *newline =
      g_strndup (in->text + first_end, rw_line_find_next (in->text, 0) - first_end);
  GString *out = g_string_new (NULL);

  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    {
      const gint32 *old = rw_map_ensure_layer (original, layers[layer].id);
      gsize next = in->starts[layer] + count;

      if (in->starts[layer] > 0)
        {
          update_layer (out, &copied, in, layer, old, map);
          end = next < in->tokens->len && !tokens[next].starts_line
                    ? tokens[next - 1].end
                    : rw_line_find_next (in->text, tokens[next - 1].end);
        }
      else if (memcmp (old, rw_map_ensure_layer (map, layers[layer].id), count * sizeof *old) != 0)
        {
          g_string_append_len (out, in->text + copied, (gssize) (end - copied));
          copied = end;
          format_layer (out, map, layer, newline);
        }
    }
  return g_string_append (out, in->text + copied);
}

/* (nullable): @file with the cells of @map, if that has the same shape. */
static GBytes *
rewrite (GBytes *file, RwMap *map)
{
  const RwEncoding *encoding = rw_encoding_choose (file, RW_ENCODING_UTF8);
  g_autoptr (GString) text = rw_encoding_decode (encoding, file);
  g_autoptr (GArray) tokens = rw_ctp2_tokenize (text->str, 0, text->len);
  Input in = { text->str, tokens };
  g_autoptr (RwMap) original = read_map (&in, NULL);
  const RwGrid *was = original != NULL ? rw_map_get_grid (original) : NULL,
               *now = rw_map_get_grid (map);

  if (was == NULL || was->width != now->width || was->height != now->height
      || was->wrap_x != now->wrap_x || was->wrap_y != now->wrap_y)
    return NULL;

  g_autoptr (GString) changed = update_text (&in, original, map);
  return rw_encoding_encode (encoding, changed->str, changed->len, NULL);
}

gboolean
rw_ctp2_map_write (RwMod *mod, RwMap *map, const char *path, const RwValue *parameters,
                   RwFileSet *files, GPtrArray *notes, GError **error)
{
  GBytes *file = rw_map_get_attachment (map, "file");
  g_autoptr (GBytes) kept = file != NULL ? rewrite (file, map) : NULL;

  if (kept != NULL)
    rw_file_set_add (files, path, kept);
  else
    rw_file_set_take_string (files, path, format_map (map));

  /* A map that could not be read again is not written. */
  return rw_check_value_count (rw_file_set_lookup (files, path), RW_CTP2_SEPARATORS, error);
}
