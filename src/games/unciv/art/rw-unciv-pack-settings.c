/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/art/rw-unciv-pack-settings.h"

#include "games/unciv/art/rw-unciv-atlas.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "io/rw-encoding.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define MAX_PAGE_SIDE 8192
#define AT(member) G_STRUCT_OFFSET (RwUncivPackSettings, member)

static const char *const wraps[] = { "ClampToEdge", "Repeat", "MirroredRepeat", NULL };

/* A setting is one of @words, or a number up to @max, or else true or false. */
static const struct
{
  const char *key;
  glong offset;
  int max;
  const char *const *words;
} fields[] = {
  { "maxWidth", AT (max_size[0]), MAX_PAGE_SIDE },
  { "maxHeight", AT (max_size[1]), MAX_PAGE_SIDE },
  { "minWidth", AT (min_size[0]), MAX_PAGE_SIDE },
  { "minHeight", AT (min_size[1]), MAX_PAGE_SIDE },
  { "paddingX", AT (padding[0]), 256 },
  { "paddingY", AT (padding[1]), 256 },
  { "bleedIterations", AT (bleed_passes), 256 },
  { "square", AT (square) },
  { "edgePadding", AT (pads_edges) },
  { "duplicatePadding", AT (repeats_edges) },
  { "bleed", AT (bleeds) },
  { "alias", AT (shares_duplicates) },
  { "combineSubdirectories", AT (combines_folders) },
  { "flattenPaths", AT (flattens_paths) },
  { "useIndexes", AT (uses_indexes) },
  { "ignore", AT (ignores) },
  { "format", AT (format), .words = rw_unciv_page_formats },
  { "filterMin", AT (filter[0]), .words = rw_unciv_page_filters },
  { "filterMag", AT (filter[1]), .words = rw_unciv_page_filters },
  { "wrapX", AT (wrap[0]), .words = wraps },
  { "wrapY", AT (wrap[1]), .words = wraps },
};

RwUncivPackSettings
rw_unciv_pack_settings_get_default (const char *name)
{
  RwUncivPackSettings self = {
    .max_size = { 1024, 1024 },
    .min_size = { 16, 16 },
    .padding = { 2, 2 },
    .bleed_passes = 2,
    .pads_edges = TRUE,
    .bleeds = TRUE,
    .shares_duplicates = TRUE,
    .uses_indexes = TRUE,
    .format = "RGBA8888",
    .filter = { "Nearest", "Nearest" },
    .wrap = { wraps[0], wraps[0] },
  };

  if (name != NULL)
    {
      self.max_size[0] = self.max_size[1] = 2048;
      self.padding[0] = self.padding[1] = 8;
      self.repeats_edges = self.combines_folders = TRUE;
      self.filter[0] = "MipMapLinearLinear";
      self.filter[1] = g_str_has_suffix (name, "Icons") ? "Linear" : self.filter[0];
    }

  return self;
}

static gboolean
read_field (RwUncivPackSettings *self, gsize index, const char *text)
{
  gpointer member = G_STRUCT_MEMBER_P (self, fields[index].offset);
  gint64 number = 0;

  if (fields[index].words != NULL)
    {
      if (!g_strv_contains (fields[index].words, text))
        return FALSE;
      *(const char **) member = g_intern_string (text);
      return TRUE;
    }
  if (fields[index].max == 0)
    {
      *(gboolean *) member = g_str_equal (text, "true");
      return *(gboolean *) member || g_str_equal (text, "false");
    }
  if (!rw_words_to_integer (text, &number) || number < 0 || number > fields[index].max)
    return FALSE;

  *(int *) member = (int) number;
  return TRUE;
}

gboolean
rw_unciv_pack_settings_read (RwUncivPackSettings *self, GBytes *bytes, GError **error)
{
  if (!rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, error))
    return FALSE;

  g_autoptr (GString) text = rw_encoding_decode (RW_ENCODING_UTF8, bytes);
  const char *start = g_str_has_prefix (text->str, "\xef\xbb\xbf") ? text->str + 3 : text->str;
  g_auto (RwParser) parser = { NULL };

  rw_parser_init (&parser, &rw_unciv_dialect, start, strlen (start));

  const RwNode *root = rw_parser_read (&parser);

  if (root == NULL || root->type != RW_NODE_OBJECT || !root->opened || !root->closed)
    return rw_fail (error, RW_ERROR_INVALID, _ ("The settings must stand between “{” and “}”"));

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      const RwNode *node = rw_node_find (root, fields[i].key);

      if (node != NULL && !read_field (self, i, node->text))
        return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” cannot be “%s”"), node->key, node->text);
    }

  return TRUE;
}

int
rw_unciv_pack_settings_get_margin (const RwUncivPackSettings *self, int axis)
{
  return !self->pads_edges     ? 0
         : self->repeats_edges ? self->padding[axis] / 2
                               : self->padding[axis];
}

int
rw_unciv_pack_settings_get_room (const RwUncivPackSettings *self, int axis)
{
  return self->max_size[axis] - 2 * rw_unciv_pack_settings_get_margin (self, axis);
}
