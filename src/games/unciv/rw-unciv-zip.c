/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv-zip.h"

#include "base/rw-error.h"
#include "base/rw-limits.h"
#include "games/unciv/rw-unciv-files.h"
#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <gmodule.h>
#include <locale.h>

#define LIBRARY "libarchive.so.13"
#define CHUNK_SIZE 65536
/* A day into 1980, the earliest year of a zip, in any time zone. */
#define FIXED_TIME 315619200

/* libarchive brings seven more libraries, which would slow the start of every command. So it is
 * loaded only when an archive is met. */
/* clang-format off */
#define FOR_EACH_FUNCTION(DO) \
  DO (entry_filetype) DO (entry_free) DO (entry_new) DO (entry_pathname) DO (entry_set_mode) \
  DO (entry_set_mtime) DO (entry_set_pathname) DO (entry_set_size) DO (entry_size) \
  DO (error_string) DO (read_data) DO (read_free) DO (read_new) DO (read_next_header) \
  DO (read_open_memory) DO (read_support_format_zip_seekable) DO (write_close) DO (write_data) \
  DO (write_free) DO (write_header) DO (write_new) DO (write_open) \
  DO (write_set_bytes_in_last_block) DO (write_set_format_zip)
/* clang-format on */

static struct
{
#define DECLARE(name) __typeof__ (&archive_##name) name; // NOLINT(bugprone-macro-parentheses)
  FOR_EACH_FUNCTION (DECLARE)
} lib;

static gpointer
load_once (gpointer unused)
{
#define DESCRIBE(name) { "archive_" #name, (gpointer *) &lib.name },
  static const struct
  {
    const char *name;
    gpointer *address;
  } functions[] = { FOR_EACH_FUNCTION (DESCRIBE) };
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  for (gsize i = 0; module != NULL && i < G_N_ELEMENTS (functions); i++)
    if (!g_module_symbol (module, functions[i].name, functions[i].address))
      return NULL;

  return module;
}

/* An open archive. libarchive spells names in the thread's locale, so that is UTF-8 meanwhile. */
typedef struct
{
  struct archive *handle;
  int (*free) (struct archive *handle);
  locale_t utf8;
  locale_t previous;
} Archive;

static void
close_archive (Archive *self)
{
  if (self->handle != NULL)
    self->free (self->handle);

  if (self->utf8 != (locale_t) 0)
    {
      uselocale (self->previous);
      freelocale (self->utf8);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Archive, close_archive)

static gboolean
open_archive (Archive *self, gboolean for_writing, GError **error)
{
  static GOnce once = G_ONCE_INIT;

  if (g_once (&once, load_once, NULL) == NULL)
    return rw_fail (error, RW_ERROR_USAGE,
                    _ ("Zip and jar files need the library %s, which is not installed"), LIBRARY);

  self->utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);
  if (self->utf8 != (locale_t) 0)
    self->previous = uselocale (self->utf8);

  self->handle = for_writing ? lib.write_new () : lib.read_new ();
  self->free = for_writing ? lib.write_free : lib.read_free;
  return TRUE;
}

/* Reading */

gboolean
rw_unciv_zip_probe (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static gboolean
fail_damaged (Archive *self, const char *name, GError **error)
{
  const char *reason = lib.error_string (self->handle);
  g_autofree char *printable = g_utf8_make_valid (reason != NULL ? reason : "?", -1);

  return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is damaged, or is no zip file: %s"), name,
                  printable);
}

static gboolean
fail_too_big (const char *name, GError **error)
{
  return rw_fail (error, RW_ERROR_LIMIT, _ ("“%s” unpacks to more than the limit of %u GiB"), name,
                  (guint) (RW_MAX_UNPACKED_BYTES >> 30));
}

/* (transfer full): the bytes of the current entry, which must be no more than it declares. */
static GBytes *
read_entry (Archive *self, const char *name, gsize declared, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  la_ssize_t length;

  while ((length = lib.read_data (self->handle, chunk, CHUNK_SIZE)) > 0)
    {
      if (data->len + (gsize) length > declared)
        {
          g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("“%s” is damaged: a file in it is bigger than it says"), name);
          return NULL;
        }
      g_byte_array_append (data, chunk, (guint) length);
    }

  if (length < 0)
    {
      fail_damaged (self, name, error);
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

/* (transfer full): the entry's path, with forward slashes and no "./" in front. */
static char *
dup_entry_path (struct archive_entry *entry)
{
  const char *raw = lib.entry_pathname (entry);

  while (raw != NULL && g_str_has_prefix (raw, "./"))
    raw += 2;

  return g_strdelimit (g_utf8_make_valid (raw != NULL ? raw : "", -1), "\\", '/');
}

static gboolean
is_wanted (const char *path, const char *const *prefixes)
{
  for (guint i = 0; prefixes != NULL && prefixes[i] != NULL; i++)
    if (g_str_has_prefix (path, prefixes[i]))
      return TRUE;

  return prefixes == NULL;
}

/* Vets every entry that is wanted, and with @files (nullable) also unpacks it. */
static gboolean
walk (const char *name, GBytes *bytes, const char *const *prefixes, RwFileSet *files,
      GError **error)
{
  g_auto (Archive) archive = { 0 };
  struct archive_entry *entry;
  gsize total = 0;
  int status;

  if (!open_archive (&archive, FALSE, error))
    return FALSE;

  lib.read_support_format_zip_seekable (archive.handle);
  if (lib.read_open_memory (archive.handle, g_bytes_get_data (bytes, NULL),
                            g_bytes_get_size (bytes))
      != ARCHIVE_OK)
    return fail_damaged (&archive, name, error);

  while ((status = lib.read_next_header (archive.handle, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    {
      g_autofree char *path = dup_entry_path (entry);
      la_int64_t size = lib.entry_size (entry);

      if (lib.entry_filetype (entry) == AE_IFDIR || !is_wanted (path, prefixes))
        continue;
      if (!rw_path_is_contained (path) || (g_ascii_isalpha (path[0]) && path[1] == ':'))
        return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” names a path outside itself, “%s”"), name,
                        path);
      if (lib.entry_filetype (entry) != AE_IFREG)
        return rw_fail (error, RW_ERROR_INVALID,
                        _ ("“%s” holds a link, “%s”, which could lead outside it"), name, path);
      if (size < 0 || (guint64) size > RW_MAX_UNPACKED_BYTES - total)
        return fail_too_big (name, error);

      total += (gsize) size;
      if (rw_unciv_is_json (path) && (gsize) size > RW_MAX_TEXT_BYTES)
        return rw_fail (error, RW_ERROR_LIMIT,
                        _ ("“%s” in “%s” is above the limit of %u MiB for a text file"), path, name,
                        (guint) (RW_MAX_TEXT_BYTES >> 20));
      if (files == NULL)
        continue;

      g_autoptr (GBytes) contents = read_entry (&archive, name, (gsize) size, error);

      if (contents == NULL)
        return FALSE;
      rw_file_set_add (files, path, contents);
    }

  return status == ARCHIVE_EOF || fail_damaged (&archive, name, error);
}

RwFileSet *
rw_unciv_zip_read (const char *name, GBytes *bytes, const char *const *prefixes, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  /* The first walk refuses a bad archive before anything is unpacked. The jar has thousands of
   * entries and few that are wanted, so it is spared that. */
  if ((prefixes == NULL && !walk (name, bytes, NULL, NULL, error))
      || !walk (name, bytes, prefixes, files, error))
    return NULL;

  return g_steal_pointer (&files);
}

/* Writing */

static la_ssize_t
collect (struct archive *handle, void *data, const void *buffer, size_t length)
{
  g_byte_array_append (data, buffer, (guint) length);
  return (la_ssize_t) length;
}

static gboolean
write_entry (Archive *self, const char *path, GBytes *bytes)
{
  struct archive_entry *entry = lib.entry_new ();
  gsize size = g_bytes_get_size (bytes);

  lib.entry_set_pathname (entry, path);
  lib.entry_set_mode (entry, AE_IFREG | 0644);
  lib.entry_set_mtime (entry, FIXED_TIME, 0);
  lib.entry_set_size (entry, (la_int64_t) size);

  int status = lib.write_header (self->handle, entry);

  lib.entry_free (entry);
  return status >= ARCHIVE_WARN
         && (size == 0
             || lib.write_data (self->handle, g_bytes_get_data (bytes, NULL), size)
                    == (la_ssize_t) size);
}

GBytes *
rw_unciv_zip_write (RwFileSet *files, const char *top, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_auto (Archive) archive = { 0 };

  if (!open_archive (&archive, TRUE, error))
    return NULL;

  lib.write_set_format_zip (archive.handle);
  lib.write_set_bytes_in_last_block (archive.handle, 1);

  gboolean written = lib.write_open (archive.handle, data, NULL, collect, NULL) == ARCHIVE_OK;

  for (guint i = 0; written && i < rw_file_set_get_size (files); i++)
    {
      g_autofree char *path = g_strconcat (top, "/", rw_file_set_get_path (files, i), NULL);

      written = write_entry (&archive, path, rw_file_set_get_bytes (files, i));
    }

  if (!written || lib.write_close (archive.handle) != ARCHIVE_OK)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The zip file could not be made: %s"),
                   lib.error_string (archive.handle));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}
