/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-recovery-file.h"
#include "io/rw-state.h"
#include "model/rw-mod.h"
#include "util/rw-limits.h"

#define SUFFIX ".recovery"

/* (nullable): NULL if another session holds its lock. */
static RwRecoveryFile *
lock_file (const char *name)
{
  g_autofree char *path = rw_state_dup_path (name);
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
  RwLock *lock = rw_lock_try_file (lock_path);

  if (lock == NULL)
    return NULL;

  RwRecoveryFile *self = g_new (RwRecoveryFile, 1);
  *self = (RwRecoveryFile){ .path = g_steal_pointer (&path), .lock = lock };
  return self;
}

RwRecoveryFile *
rw_recovery_file_new (void)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%u" SUFFIX, g_get_real_time (), g_random_int ());

  return lock_file (name);
}

void
rw_recovery_file_free (RwRecoveryFile *self)
{
  rw_lock_free (self->lock);
  g_clear_pointer (&self->recovery, rw_recovery_free);
  g_free (self->path);
  g_free (self);
}

void
rw_recovery_file_delete (RwRecoveryFile *self)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);

  /* Windows cannot delete a file that is open, so the lock goes first. */
  rw_write_private_file (self->path, NULL, NULL);
  rw_recovery_file_free (self);
  rw_write_private_file (lock_path, NULL, NULL);
}

static gboolean
can_be_opened (const RwRecovery *recovery)
{
  return recovery->path == NULL || g_file_test (recovery->path, G_FILE_TEST_EXISTS);
}

RwRecoveryFile *
rw_recovery_file_find_abandoned (RwMod *mod)
{
  g_autofree char *path = rw_state_dup_path (NULL);
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (guint i = g_strv_length (names); i-- > 0;)
    {
      g_autoptr (RwRecoveryFile) file =
          g_str_has_suffix (names[i], SUFFIX) ? lock_file (names[i]) : NULL;
      g_autoptr (GBytes) bytes =
          file != NULL ? rw_read_file (file->path, RW_MAX_UNPACKED_BYTES, NULL) : NULL;

      if (bytes == NULL || (file->recovery = rw_recovery_read (bytes, NULL)) == NULL)
        continue;
      if (mod != NULL ? rw_recovery_belongs_to (file->recovery, mod)
                      : can_be_opened (file->recovery))
        return g_steal_pointer (&file);
    }
  return NULL;
}
