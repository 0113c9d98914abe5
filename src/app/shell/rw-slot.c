/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-slot.h"
#include "io/rw-state.h"
#include "model/rw-mod.h"
#include "util/rw-limits.h"

#define SUFFIX ".recovery"

/* (nullable): NULL if another window holds it. */
static RwSlot *
slot_take (const char *name)
{
  g_autofree char *path = rw_state_dup_path (name);
  g_autofree char *lock_path = g_strconcat (path, ".lock", NULL);
  RwLock *lock = rw_lock_try_file (lock_path);

  return lock != NULL ? g_memdup2 (&(RwSlot){ g_steal_pointer (&path), lock }, sizeof (RwSlot))
                      : NULL;
}

RwSlot *
rw_slot_new (void)
{
  g_autofree char *name =
      g_strdup_printf ("%" G_GINT64_FORMAT "-%u" SUFFIX, g_get_real_time (), g_random_int ());

  return slot_take (name);
}

void
rw_slot_free (RwSlot *self)
{
  rw_lock_free (self->lock);
  g_clear_pointer (&self->recovery, rw_recovery_free);
  g_free (self->path);
  g_free (self);
}

void
rw_slot_delete (RwSlot *self)
{
  g_autofree char *lock_path = g_strconcat (self->path, ".lock", NULL);

  /* Windows cannot delete a file that is open, so the lock goes first. */
  rw_write_private_file (self->path, NULL, NULL);
  rw_slot_free (self);
  rw_write_private_file (lock_path, NULL, NULL);
}

RwSlot *
rw_slot_find_abandoned (RwMod *mod)
{
  g_autofree char *path = rw_state_dup_path (NULL);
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
