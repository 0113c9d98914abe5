/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-ledger.h"
#include "io/rw-disk.h"
#include "io/rw-state.h"
#include "util/rw-limits.h"
#include <string.h>

/* The folder, and for each file its path, size, CRC, batch, kind, source and variant. */
#define ENTRY_TYPE "(aytuxayayay)"
#define LEDGER_TYPE "(aya" ENTRY_TYPE ")"
/* Each time that there are this many more records, those of folders that have gone are deleted. */
#define CLEANUP_INTERVAL 256

struct _RwLedger
{
  char *folder;
  char *file;
  GHashTable *entries;
  gboolean was_stored;
  gboolean changed;
};

static void
entry_free (gpointer data)
{
  RwLedgerEntry *entry = data;

  g_free (entry->path);
  g_free (entry->kind);
  g_free (entry->source);
  g_free (entry->variant);
  g_free (entry);
}

/* (transfer full) (nullable): GVariant reads a damaged file as one with empty values. */
static GVariant *
read_record (const char *file)
{
  g_autoptr (GBytes) bytes = rw_read_file (file, RW_MAX_TEXT_BYTES, NULL);

  return bytes != NULL ? g_variant_ref_sink (
             g_variant_new_from_bytes (G_VARIANT_TYPE (LEDGER_TYPE), bytes, FALSE))
                       : NULL;
}

RwLedger *
rw_ledger_load (const char *folder)
{
  RwLedger *self = g_new0 (RwLedger, 1);

  self->folder = rw_disk_resolve (folder);
  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, entry_free);

  g_autofree char *store = rw_state_dup_path ("outputs");
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, self->folder, -1);
  self->file = g_build_filename (store, name, NULL);

  g_autoptr (GVariant) record = read_record (self->file);
  g_autoptr (GVariant) entries = record != NULL ? g_variant_get_child_value (record, 1) : NULL;

  self->was_stored = record != NULL;
  for (gsize i = 0; entries != NULL && i < g_variant_n_children (entries); i++)
    {
      RwLedgerEntry *entry = g_new (RwLedgerEntry, 1);

      g_variant_get_child (entries, i, "(^aytux^ay^ay^ay)", &entry->path, &entry->digest.size,
                           &entry->digest.crc, &entry->batch, &entry->kind, &entry->source,
                           &entry->variant);
      g_hash_table_replace (self->entries, entry->path, entry);
    }
  return self;
}

void
rw_ledger_free (RwLedger *self)
{
  g_hash_table_unref (self->entries);
  g_free (self->file);
  g_free (self->folder);
  g_free (self);
}

const RwLedgerEntry *
rw_ledger_lookup (RwLedger *self, const char *path)
{
  return g_hash_table_lookup (self->entries, path);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(RwLedgerEntry *const *) a)->path, (*(RwLedgerEntry *const *) b)->path);
}

GPtrArray *
rw_ledger_list (RwLedger *self)
{
  GPtrArray *entries = g_ptr_array_sized_new (g_hash_table_size (self->entries));
  GHashTableIter iter;
  gpointer entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, &entry))
    g_ptr_array_add (entries, entry);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

gboolean
rw_ledger_is_intact (RwLedger *self, const RwLedgerEntry *entry)
{
  g_autofree char *path = g_build_filename (self->folder, entry->path, NULL);

  return rw_disk_get_type (path) == RW_DISK_FILE && rw_digest_matches_file (entry->digest, path);
}

void
rw_ledger_set (RwLedger *self, const RwLedgerEntry *entry)
{
  RwLedgerEntry *copy = g_memdup2 (entry, sizeof *entry);

  copy->path = g_strdup (entry->path);
  copy->kind = g_strdup (entry->kind);
  copy->source = g_strdup (entry->source);
  copy->variant = g_strdup (entry->variant);
  g_hash_table_replace (self->entries, copy->path, copy);
  self->changed = TRUE;
}

void
rw_ledger_remove (RwLedger *self, const char *path)
{
  self->changed |= g_hash_table_remove (self->entries, path);
}

static void
collect_name (const char *name, RwDiskType type, gpointer names)
{
  /* Another process's temporary file has a dot in its name. */
  if (strchr (name, '.') == NULL)
    g_ptr_array_add (names, g_strdup (name));
}

static void
remove_obsolete_records (const char *store)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  rw_disk_list (store, collect_name, names, NULL);
  for (guint i = 0; names->len % CLEANUP_INTERVAL == 0 && i < names->len; i++)
    {
      g_autofree char *file = g_build_filename (store, g_ptr_array_index (names, i), NULL);
      g_autoptr (GVariant) record = read_record (file);
      g_autofree char *folder = NULL;

      if (record != NULL)
        g_variant_get_child (record, 0, "^ay", &folder);
      if (folder != NULL && rw_disk_get_type (folder) == RW_DISK_ABSENT)
        rw_write_private_file (file, NULL, NULL);
    }
}

void
rw_ledger_save (RwLedger *self)
{
  if (!self->changed)
    return;

  g_autoptr (GPtrArray) entries = rw_ledger_list (self);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a" ENTRY_TYPE));
  for (guint i = 0; i < entries->len; i++)
    {
      const RwLedgerEntry *entry = g_ptr_array_index (entries, i);

      g_variant_builder_add (&builder, "(^aytux^ay^ay^ay)", entry->path, entry->digest.size,
                             entry->digest.crc, entry->batch, entry->kind, entry->source,
                             entry->variant);
    }

  g_autoptr (GVariant) record =
      g_variant_ref_sink (g_variant_new ("(^aya" ENTRY_TYPE ")", self->folder, &builder));
  g_autoptr (GBytes) bytes = entries->len > 0 ? g_variant_get_data_as_bytes (record) : NULL;
  g_autofree char *store = g_path_get_dirname (self->file);

  if (rw_write_private_file (self->file, bytes, NULL) && !self->was_stored)
    remove_obsolete_records (store);
}
