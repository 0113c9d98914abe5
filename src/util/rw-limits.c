/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "util/rw-limits.h"

#include "util/rw-error.h"
#include <glib/gi18n.h>

enum
{
  BLANK = 1 << 0,
  SEPARATOR = 1 << 1,
};

gsize
rw_count_values (GBytes *text, const char *separators)
{
  guint8 classes[256] = {
    [0] = BLANK, ['\t'] = BLANK, ['\n'] = BLANK, ['\r'] = BLANK, [' '] = BLANK
  };
  gsize size;
  const guchar *data = g_bytes_get_data (text, &size);
  gboolean after_word = FALSE;
  gsize count = 0, n_feeds = 0, n_returns = 0;

  for (const char *separator = separators; *separator != '\0'; separator++)
    classes[(guchar) *separator] |= SEPARATOR;

  for (gsize i = 0; i < size; i++)
    {
      guint class = classes[data[i]];

      count += class == SEPARATOR || (class == (SEPARATOR | BLANK) && after_word);
      after_word = class == 0 || (class == BLANK && after_word);
      n_feeds += data[i] == '\n';
      n_returns += data[i] == '\r';
    }
  return MAX (count, MAX (n_feeds, n_returns));
}

gboolean
rw_check_value_count (GBytes *text, const char *separators, GError **error)
{
  return g_bytes_get_size (text) <= RW_MAX_VALUES
         || rw_count_values (text, separators) <= RW_MAX_VALUES
         || rw_fail (error, RW_ERROR_LIMIT, _ ("The file holds more than the limit of %d values"),
                     RW_MAX_VALUES);
}

gboolean
rw_check_map_area (int width, int height, GError **error)
{
  return (gint64) width * height <= (gint64) RW_MAX_CELLS
         || rw_fail (error, RW_ERROR_LIMIT,
                     _ ("The map is %d × %d, which is more than the limit of %d cells"), width,
                     height, RW_MAX_CELLS);
}
