/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib.h>

#ifdef G_OS_WIN32

#include "io/rw-windows.h"

char *
rw_with_slashes (char *path)
{
  return path != NULL ? g_strdelimit (path, "\\", '/') : NULL;
}

const char *
rw_peek_path_with_slashes (GFile *file)
{
  if (g_object_get_data (G_OBJECT (file), "rw-path") == NULL)
    g_object_set_data_full (G_OBJECT (file), "rw-path", g_file_get_path (file), g_free);
  return g_object_get_data (G_OBJECT (file), "rw-path");
}

void *
memmem (const void *text, size_t size, const void *part, size_t part_size)
{
  for (size_t i = 0; i + part_size <= size; i++)
    if (memcmp ((const char *) text + i, part, part_size) == 0)
      return (char *) text + i;
  return NULL;
}

void *
memrchr (const void *text, int byte, size_t size)
{
  while (size-- > 0)
    if (((const char *) text)[size] == (char) byte)
      return (char *) text + size;
  return NULL;
}

char *
stpcpy (char *to, const char *from)
{
  size_t length = strlen (from);

  return (char *) memcpy (to, from, length + 1) + length;
}

char *
strchrnul (const char *text, int byte)
{
  return (char *) text + strcspn (text, (char[]){ (char) byte, '\0' });
}

char *
strsep (char **rest, const char *separators)
{
  char *start = *rest;

  *rest = start != NULL ? strpbrk (start, separators) : NULL;
  if (*rest != NULL)
    *(*rest)++ = '\0';
  return start;
}

#endif
