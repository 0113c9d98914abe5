/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/crossfire/rw-crossfire-output.h"
#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

/* Large enough to make calls to the system rare, and small enough to stay in the cache. */
#define FLUSH_SIZE ((gsize) 128 * 1024)
#define MOST_WRITERS 4

static const int stop_signals[] = { SIGINT, SIGTERM, SIGHUP };

typedef struct
{
  char *name;
  /* A picture has a function for its rows; a map file has none. */
  void (*print_row) (const RwCrossfirePrinter *printer, int row, GString *out);
  RwCrossfireTile tile;
  gboolean displaced_old;
  gboolean placed;
} File;

typedef struct
{
  const RwCrossfireWorld *world;
  const RwCrossfirePrinter *printer;
  /* A hidden folder for the new files until all are whole, and then for the old ones. */
  char stage[sizeof ".lander-XXXXXX"];
  File *files;
  int n_files;
  int next_file;
} Output;

static gboolean
fail (const char *name, GError **error)
{
  int code = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"), name,
               g_strerror (code));
  return FALSE;
}

static char *
dup_staged_path (const Output *self, const File *file, const char *age)
{
  return g_strconcat (self->stage, "/", age, "-", file->name, NULL);
}

static gboolean
is_interrupted (void)
{
  sigset_t pending;

  sigpending (&pending);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    {
      struct sigaction action;

      /* Under nohup a signal is pending while it is blocked, and yet ignored. */
      if (sigismember (&pending, stop_signals[i]) && sigaction (stop_signals[i], NULL, &action) == 0
          && action.sa_handler != SIG_IGN)
        return TRUE;
    }
  return FALSE;
}

static gboolean
flush (int descriptor, GString *buffer)
{
  for (gsize done = 0; done < buffer->len;)
    {
      gssize written = write (descriptor, buffer->str + done, buffer->len - done);

      if (written < 0)
        return FALSE;
      done += written;
    }

  g_string_truncate (buffer, 0);
  errno = EINTR;
  return !is_interrupted ();
}

static gboolean
write_contents (const Output *self, const File *file, int descriptor, GString *buffer)
{
  if (file->print_row == NULL)
    rw_crossfire_print_tile (self->printer, file->tile, buffer);

  for (int row = 0; file->print_row != NULL && row < self->world->rows; row++)
    {
      file->print_row (self->printer, row, buffer);
      if (buffer->len >= FLUSH_SIZE && !flush (descriptor, buffer))
        return FALSE;
    }
  return flush (descriptor, buffer);
}

static gboolean
write_file (const Output *self, const File *file, GString *buffer, GError **error)
{
  g_autofree char *path = dup_staged_path (self, file, "new");
  int descriptor = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

  if (descriptor < 0)
    return fail (file->name, error);

  gboolean written = write_contents (self, file, descriptor, buffer) || fail (file->name, error);
  gboolean closed = close (descriptor) == 0;
  return written && (closed || fail (file->name, error));
}

/* Returns an error, or NULL. */
static gpointer
writer_thread (gpointer data)
{
  Output *self = data;
  g_autoptr (GString) buffer = g_string_new (NULL);
  GError *error = NULL;

  for (int i; (i = g_atomic_int_add (&self->next_file, 1)) < self->n_files;)
    if (!write_file (self, &self->files[i], buffer, &error))
      g_atomic_int_set (&self->next_file, self->n_files);
  return error;
}

/* Most of this time is the system's, copying into its cache, and that goes as fast on each core. */
static gboolean
write_files (Output *self, GError **error)
{
  GThread *others[MOST_WRITERS - 1] = { NULL };

  for (guint i = 0; i + 1 < MIN (g_get_num_processors (), MOST_WRITERS); i++)
    others[i] = g_thread_try_new ("lander", writer_thread, self, NULL);

  GError *first = writer_thread (self);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GError) other = others[i] != NULL ? g_thread_join (others[i]) : NULL;

      if (first == NULL)
        first = g_steal_pointer (&other);
    }

  if (first != NULL)
    g_propagate_error (error, first);
  return first == NULL;
}

static gboolean
place_file (const Output *self, File *file, GError **error)
{
  g_autofree char *new = dup_staged_path (self, file, "new");
  g_autofree char *old = dup_staged_path (self, file, "old");
  GStatBuf status;

  if (g_lstat (file->name, &status) == 0)
    {
      errno = EISDIR;
      if (S_ISDIR (status.st_mode)
          || (S_ISREG (status.st_mode) && g_access (file->name, W_OK) != 0))
        return fail (file->name, error);
      file->displaced_old = g_rename (file->name, old) == 0;
    }

  file->placed = g_rename (new, file->name) == 0;
  return file->placed || fail (file->name, error);
}

static void
tidy_file (const Output *self, const File *file, gboolean keep_new)
{
  g_autofree char *new = dup_staged_path (self, file, "new");
  g_autofree char *old = dup_staged_path (self, file, "old");

  if (!keep_new)
    g_unlink (file->placed ? file->name : new);

  if (file->displaced_old && keep_new)
    g_unlink (old);
  else if (file->displaced_old)
    g_rename (old, file->name);
}

static gboolean
stage_and_place (Output *self, GError **error)
{
  if (g_mkdtemp (self->stage) == NULL)
    return fail (self->files[0].name, error);

  gboolean done = write_files (self, error);
  for (int i = 0; done && i < self->n_files; i++)
    done = place_file (self, &self->files[i], error);

  for (int i = 0; i < self->n_files; i++)
    tidy_file (self, &self->files[i], done);
  g_rmdir (self->stage);
  return done;
}

static void
list_files (Output *self)
{
  const RwCrossfireWorld *world = self->world;

  self->n_files = world->terrain != NULL ? 1 + rw_crossfire_world_count_tiles (world) : 2;
  self->files = g_new0 (File, self->n_files);
  if (world->terrain == NULL)
    {
      self->files[0] = (File){ g_strdup ("pmap"), rw_crossfire_print_altitudes };
      self->files[1] = (File){ g_strdup ("lmap"), rw_crossfire_print_altitude_colours };
      return;
    }

  self->files[0] = (File){ g_strdup ("cmap"), rw_crossfire_print_terrain_colours };
  for (int i = 1; i < self->n_files; i++)
    {
      self->files[i].tile = rw_crossfire_world_get_tile (world, i - 1);
      self->files[i].name = rw_crossfire_tile_dup_name (self->files[i].tile);
    }
}

gboolean
rw_crossfire_write_output (const RwCrossfireWorld *world, GError **error)
{
  g_autoptr (RwCrossfirePrinter) printer = rw_crossfire_printer_new (world);
  Output output = { world, printer, ".lander-XXXXXX" };
  sigset_t blocked;
  sigset_t before;

  /* Ctrl+C takes effect once the half-written files are gone, and a size limit is a plain error. */
  signal (SIGXFSZ, SIG_IGN);
  sigemptyset (&blocked);
  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    sigaddset (&blocked, stop_signals[i]);
  pthread_sigmask (SIG_BLOCK, &blocked, &before);

  list_files (&output);
  gboolean done = stage_and_place (&output, error);
  for (int i = 0; i < output.n_files; i++)
    g_free (output.files[i].name);
  g_free (output.files);

  pthread_sigmask (SIG_SETMASK, &before, NULL);
  return done;
}
