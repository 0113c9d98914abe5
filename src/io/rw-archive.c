/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-archive.h"

#include "io/rw-path.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>

#define BLOCK_SIZE 16384
/* A day into 1980, the earliest year of a zip, in any time zone. */
#define FIXED_TIME 315619200
/* libarchive loads the whole list of entries before it gives the first. */
#define MAX_LIST_BYTES ((gsize) 32 << 20)
#define MAX_PATH_BYTES 1024
/* Pictures and sounds hardly shrink, so no large mod unpacks to more times its size than this. */
#define MAX_GROWTH 4

#ifdef G_OS_WIN32

/* Our build of libarchive gives and takes names in UTF-8. */
typedef int Utf8Scope;
#define utf8_scope_enter() 0

static void
utf8_scope_leave (Utf8Scope *self)
{
}

#else

/* libarchive gives and takes names in the thread's locale, which is therefore UTF-8 meanwhile. */
typedef struct
{
  locale_t utf8;
  locale_t previous;
} Utf8Scope;

static Utf8Scope
utf8_scope_enter (void)
{
  locale_t utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", (locale_t) 0);

  return (Utf8Scope){ .utf8 = utf8, .previous = uselocale (utf8) };
}

static void
utf8_scope_leave (Utf8Scope *self)
{
  uselocale (self->previous);
  if (self->utf8 != (locale_t) 0)
    freelocale (self->utf8);
}

#endif

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Utf8Scope, utf8_scope_leave)

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_free)

/* Reading */

/* One pass over an archive. */
typedef struct
{
  const char *name;
  GInputStream *stream;
  const char *const *prefixes;
  /* Where the files go, or NULL in the pass that only checks. */
  RwFileSet *files;

  Archive *archive;
  /* Every path so far, and whether it is a file. */
  GHashTable *paths;
  gsize n_entries;
  gsize list_size;
  gsize unpacked_size;
  gsize unpacked_limit;
  char block[BLOCK_SIZE];
} Reader;

gboolean
rw_archive_probe (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= 4 && (memcmp (data, "PK\3\4", 4) == 0 || memcmp (data, "PK\5\6", 4) == 0);
}

static la_ssize_t
read_cb (Archive *archive, void *data, const void **block)
{
  Reader *self = data;
  g_autoptr (GError) error = NULL;
  gssize length = g_input_stream_read (self->stream, self->block, BLOCK_SIZE, NULL, &error);

  if (length < 0)
    archive_set_error (archive, EIO, "%s", error->message);
  else if (self->n_entries == 0)
    self->list_size += length;

  *block = self->block;
  return self->list_size > MAX_LIST_BYTES ? ARCHIVE_FATAL : length;
}

static la_int64_t
seek_cb (Archive *archive, void *data, la_int64_t offset, int whence)
{
  GSeekable *stream = G_SEEKABLE (((Reader *) data)->stream);
  GSeekType type = whence == SEEK_SET ? G_SEEK_SET : whence == SEEK_CUR ? G_SEEK_CUR : G_SEEK_END;

  return g_seekable_seek (stream, offset, type, NULL, NULL) ? g_seekable_tell (stream)
                                                            : ARCHIVE_FATAL;
}

static gboolean
fail_to_read (Reader *self, GError **error)
{
  const char *reason = archive_error_string (self->archive);
  g_autofree char *printable = g_utf8_make_valid (reason != NULL ? reason : "?", -1);

  if (self->list_size > MAX_LIST_BYTES)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("The list of the files in “%s” is larger than the limit of %u MiB"),
                    self->name, (guint) (MAX_LIST_BYTES >> 20));
  return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” is damaged, or is no zip file: %s"), self->name,
                  g_strchomp (printable));
}

/* (transfer full) (nullable): the entry's path, with forward slashes and no "./" in front.
 *
 * A name without the UTF-8 flag is code page 437 by the standard. But macOS and Linux store UTF-8
 * and leave the flag out, and macOS also parts accents from their letters. */
static char *
dup_entry_path (struct archive_entry *entry)
{
  const char *raw = archive_entry_pathname (entry);

  if (raw == NULL)
    return NULL;

  char *path = g_utf8_validate (raw, -1, NULL)
                   ? g_utf8_normalize (raw, -1, G_NORMALIZE_NFC)
                   : g_convert (raw, -1, "UTF-8", "CP437", NULL, NULL, NULL);
  if (path == NULL)
    return NULL;

  const char *start = g_strdelimit (path, "\\", '/');
  while (g_str_has_prefix (start, "./"))
    start += 2;
  return memmove (path, start, strlen (start) + 1);
}

static gboolean
is_wanted (Reader *self, const char *path)
{
  for (guint i = 0; self->prefixes != NULL && self->prefixes[i] != NULL; i++)
    if (g_str_has_prefix (path, self->prefixes[i]))
      return TRUE;

  return self->prefixes == NULL;
}

static gboolean
check_count (Reader *self, gsize count, GError **error)
{
  return count <= RW_MAX_ARCHIVE_ENTRIES
         || rw_fail (error, RW_ERROR_LIMIT,
                     _ ("“%s” holds more than the limit of %d files and folders"), self->name,
                     RW_MAX_ARCHIVE_ENTRIES);
}

/* Notes the file @path and its folders. No name may be that of two files, or of both kinds. */
static gboolean
claim_path (Reader *self, const char *path, GError **error)
{
  g_autofree char *part = g_strdup (path);
  gpointer was_file;

  for (gboolean is_file = TRUE;; is_file = FALSE)
    {
      if (g_hash_table_lookup_extended (self->paths, part, NULL, &was_file))
        return (!is_file && !was_file)
               || rw_fail (error, RW_ERROR_INVALID,
                           _ ("“%s” holds two entries with the name “%s”. Remove or rename one."),
                           self->name, part);

      g_hash_table_insert (self->paths, g_strdup (part), GINT_TO_POINTER (is_file));

      char *slash = strrchr (part, '/');
      if (slash == NULL)
        return TRUE;
      *slash = '\0';
    }
}

static guint
count_slashes (const char *path)
{
  guint count = 0;

  for (; *path != '\0'; path++)
    count += *path == '/';
  return count;
}

static gboolean
check_path (Reader *self, struct archive_entry *entry, const char *path, GError **error)
{
  if (strlen (path) > MAX_PATH_BYTES || count_slashes (path) > RW_MAX_NESTING)
    return rw_fail (error, RW_ERROR_LIMIT,
                    _ ("A path in “%s” is beyond the limit of %d bytes or %d folders"), self->name,
                    MAX_PATH_BYTES, RW_MAX_NESTING);
  if (!rw_path_check_names (path, error))
    return FALSE;
  if (!rw_path_is_contained (path) || (g_ascii_isalpha (path[0]) && path[1] == ':'))
    return rw_fail (error, RW_ERROR_INVALID, _ ("“%s” names a path outside itself, “%s”"),
                    self->name, path);
  if (archive_entry_filetype (entry) != AE_IFREG)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” holds a link, “%s”, which could lead outside it"), self->name, path);

  return claim_path (self, path, error)
         && check_count (self, g_hash_table_size (self->paths), error);
}

static gboolean
check_size (Reader *self, const char *path, guint64 size, GError **error)
{
  gsize limit = rw_path_has_extension (path, "json") ? RW_MAX_TEXT_BYTES : RW_MAX_FILE_BYTES;

  if (size > limit)
    return rw_fail (error, RW_ERROR_LIMIT, _ ("“%s” in “%s” is larger than the limit of %u MiB"),
                    path, self->name, (guint) (limit >> 20));

  self->unpacked_size += size;
  return self->unpacked_size <= self->unpacked_limit
         || rw_fail (error, RW_ERROR_LIMIT,
                     _ ("“%s” unpacks to more than the limit of %u MiB for an archive of its size"),
                     self->name, (guint) (self->unpacked_limit >> 20));
}

static gboolean
unpack_entry (Reader *self, const char *path, gsize declared, GError **error)
{
  g_autofree char *data = g_malloc (declared + 1);
  gsize size = 0;
  la_ssize_t length = 0;

  while (size <= declared
         && (length = archive_read_data (self->archive, data + size, declared + 1 - size)) > 0)
    size += length;

  if (length < 0)
    return fail_to_read (self, error);
  if (size > declared)
    return rw_fail (error, RW_ERROR_INVALID,
                    _ ("“%s” is damaged: a file in it is bigger than it says"), self->name);

  g_autoptr (GBytes) bytes = g_bytes_new_take (g_steal_pointer (&data), size);
  rw_file_set_add (self->files, path, bytes);
  return TRUE;
}

static gboolean
visit_entry (Reader *self, struct archive_entry *entry, GError **error)
{
  g_autofree char *path = dup_entry_path (entry);
  guint64 size = archive_entry_size (entry);

  if (path == NULL)
    return fail_to_read (self, error);
  if (archive_entry_filetype (entry) == AE_IFDIR || g_str_has_suffix (path, "/")
      || !is_wanted (self, path))
    return TRUE;

  return check_path (self, entry, path, error) && check_size (self, path, size, error)
         && (self->files == NULL || unpack_entry (self, path, size, error));
}

static gboolean
read_stream (const char *name, GInputStream *stream, const char *const *prefixes, RwFileSet *files,
             GError **error)
{
  g_auto (Utf8Scope) scope G_GNUC_UNUSED = utf8_scope_enter ();
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree Reader *self = g_new (Reader, 1);
  g_autoptr (Archive) archive = archive_read_new ();
  struct archive_entry *entry;
  int status;

  if (!g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_END, NULL, error))
    return FALSE;

  guint64 size = g_seekable_tell (G_SEEKABLE (stream));
  if (!g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_SET, NULL, error))
    return FALSE;

  *self = (Reader){
    .name = shown,
    .stream = stream,
    .prefixes = prefixes,
    .files = files,
    .archive = archive,
    .paths = paths,
    .unpacked_limit = prefixes == NULL
                          ? CLAMP (size * MAX_GROWTH, RW_MAX_FILE_BYTES, RW_MAX_UNPACKED_BYTES)
                          : RW_MAX_FILE_BYTES,
  };
  archive_read_support_format_zip_seekable (archive);
  archive_read_set_read_callback (archive, read_cb);
  archive_read_set_seek_callback (archive, seek_cb);
  archive_read_set_callback_data (archive, self);
  if (archive_read_open1 (archive) != ARCHIVE_OK)
    return fail_to_read (self, error);

  while ((status = archive_read_next_header (archive, &entry)) == ARCHIVE_OK
         || status == ARCHIVE_WARN)
    if (!check_count (self, ++self->n_entries, error) || !visit_entry (self, entry, error))
      return FALSE;

  return status == ARCHIVE_EOF || fail_to_read (self, error);
}

static RwFileSet *
check_and_unpack (const char *name, GInputStream *stream, const char *const *prefixes,
                  GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  /* A jar has thousands of entries and few that are wanted, so it is checked as it is unpacked. */
  if (prefixes == NULL && !read_stream (name, stream, NULL, NULL, error))
    return NULL;
  return read_stream (name, stream, prefixes, files, error) ? g_steal_pointer (&files) : NULL;
}

RwFileSet *
rw_archive_read (const char *name, GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return check_and_unpack (name, stream, NULL, error);
}

static GInputStream *
open_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

RwFileSet *
rw_archive_read_file (const char *path, const char *const *prefixes, GError **error)
{
  g_autoptr (GInputStream) stream = open_file (path, error);

  return stream != NULL ? check_and_unpack (path, stream, prefixes, error) : NULL;
}

gboolean
rw_archive_check_file (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = open_file (path, error);

  return stream != NULL && read_stream (path, stream, NULL, NULL, error);
}

/* Writing */

static la_ssize_t
write_cb (Archive *archive, void *data, const void *buffer, size_t length)
{
  g_byte_array_append (data, buffer, (guint) length);
  return (la_ssize_t) length;
}

static gboolean
write_entry (Archive *archive, const char *path, GBytes *bytes)
{
  struct archive_entry *entry = archive_entry_new ();
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  archive_entry_set_pathname (entry, path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_mtime (entry, FIXED_TIME, 0);
  archive_entry_set_size (entry, (la_int64_t) size);

  int status = archive_write_header (archive, entry);

  archive_entry_free (entry);
  return status >= ARCHIVE_WARN
         && (size == 0 || archive_write_data (archive, data, size) == (la_ssize_t) size);
}

GBytes *
rw_archive_write (RwFileSet *files, const char *top, GError **error)
{
  g_auto (Utf8Scope) scope G_GNUC_UNUSED = utf8_scope_enter ();
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autoptr (Archive) archive = archive_write_new ();

  archive_write_set_format_zip (archive);
#ifdef G_OS_WIN32
  archive_write_set_options (archive, "hdrcharset=UTF-8");
#endif
  archive_write_set_bytes_in_last_block (archive, 1);

  gboolean written = archive_write_open (archive, data, NULL, write_cb, NULL) == ARCHIVE_OK;

  for (guint i = 0; written && i < rw_file_set_get_size (files); i++)
    {
      g_autofree char *path = g_strconcat (top, "/", rw_file_set_get_path (files, i), NULL);

      if (!g_utf8_validate (path, -1, NULL))
        {
          g_autofree char *shown = g_filename_display_name (path);

          g_set_error (error, RW_ERROR, RW_ERROR_INVALID,
                       _ ("The name “%s” is not UTF-8, so a zip file cannot hold it. Rename it."),
                       shown);
          return NULL;
        }
      written = write_entry (archive, path, rw_file_set_get_bytes (files, i));
    }

  if (!written || archive_write_close (archive) != ARCHIVE_OK)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The zip file could not be made: %s"),
                   archive_error_string (archive));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}
