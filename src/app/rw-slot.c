/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-slot.h"
#include "base/rw-limits.h"
#include "model/rw-mod.h"
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".recovery"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "rulewright", NULL);
}

/* (nullable): NULL if another window holds it. */
static RwSlot *
slot_take (const char *name)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *lock_path = g_strconcat (folder, "/", name, ".lock", NULL);
  int lock = g_mkdir_with_parents (folder, 0700) == 0
                 ? open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                 : -1;

  if (lock >= 0 && flock (lock, LOCK_EX | LOCK_NB) == 0)
    return g_memdup2 (&(RwSlot){ g_build_filename (folder, name, NULL), lock }, sizeof (RwSlot));
  if (lock >= 0)
    close (lock);
  return NULL;
}

RwSlot *
rw_slot_new (void)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%d" SUFFIX, g_get_real_time (), getpid ());

  return slot_take (name);
}

void
rw_slot_free (RwSlot *self)
{
  close (self->lock);
  g_clear_pointer (&self->recovery, rw_recovery_free);
  g_free (self->path);
  g_free (self);
}

void
rw_slot_delete (RwSlot *self)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);

  unlink (self->path);
  unlink (lock_path);
  rw_slot_free (self);
}

RwSlot *
rw_slot_find_abandoned (RwMod *mod)
{
  g_autofree char *path = dup_folder ();
  g_autoptr (RwFolder) folder = rw_folder_new_for_path (path);
  g_auto (GStrv) names = rw_folder_list (folder, "");

  for (guint i = g_strv_length (names); i-- > 0;)
    {
      RwSlot *slot = g_str_has_suffix (names[i], SUFFIX) ? slot_take (names[i]) : NULL;
      g_autoptr (GBytes) bytes =
          slot != NULL ? rw_read_file (slot->path, RW_MAX_UNPACKED_BYTES, NULL) : NULL;
      RwRecovery *recovery =
          bytes != NULL ? (slot->recovery = rw_recovery_read (bytes, NULL)) : NULL;

      if (recovery != NULL
          && (mod == NULL
                  ? recovery->path == NULL || g_file_test (recovery->path, G_FILE_TEST_EXISTS)
                  : rw_recovery_belongs_to (recovery, mod)
                        || g_strcmp0 (g_object_get_data (G_OBJECT (mod), "recovery-file"),
                                      slot->path)
                               == 0))
        return slot;
      g_clear_pointer (&slot, rw_slot_free);
    }
  return NULL;
}
