/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-recovery.h"
#include "model/rw-model-private.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>
#include <string.h>

#define MAGIC "Rulewright recovery\n"
#define ENVELOPE "(uv)"
/* The game, the name, the path, the original files, and the changed ones with their old digests. */
#define CONTENTS_1 "(ssaya(ayay)a(aymays))"
/* The same, and then the drafts. */
#define CONTENTS_2 "(ssaya(ayay)a(aymays)a(ssss))"

struct _RwUnsaved
{
  const char *game;
  char *name;
  char *path;
  RwFolder *folder;
  RwFileSet *changes;
  /* What the changed files held before. */
  RwFileSet *saved;
  GArray *drafts;
};

static void
draft_clear (gpointer data)
{
  RwDraft *self = data;

  g_free (self->kind);
  g_free (self->handle);
  g_free (self->path);
  g_free (self->text);
}

static GArray *
drafts_new (void)
{
  GArray *drafts = g_array_new (FALSE, FALSE, sizeof (RwDraft));

  g_array_set_clear_func (drafts, draft_clear);
  return drafts;
}

static GVariant *
wrap (GBytes *bytes)
{
  return bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE) : NULL;
}

static char *
digest (GBytes *bytes)
{
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : g_strdup ("");
}

static GVariant *
to_little_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? g_variant_ref (value) : g_variant_byteswap (value);
}

static GVariant *
describe_originals (RwFolder *folder)
{
  g_auto (GStrv) paths = rw_folder_get_path (folder) == NULL ? rw_folder_walk (folder) : NULL;
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ayay)"));
  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = rw_folder_read (folder, paths[i], RW_MAX_UNPACKED_BYTES, NULL);

      if (bytes != NULL)
        g_variant_builder_add (&builder, "(^ay@ay)", paths[i], wrap (bytes));
    }
  return g_variant_builder_end (&builder);
}

RwUnsaved *
rw_unsaved_new (RwMod *mod, GError **error)
{
  RwFileSet *changes = rw_mod_dup_changes (mod, error);
  const char *folder = rw_folder_get_path (mod->folder);

  if (changes == NULL)
    return NULL;

  RwUnsaved *self = g_new (RwUnsaved, 1);
  *self = (RwUnsaved){
    .game = mod->game->id,
    .name = g_strdup (rw_mod_get_name (mod)),
    .path = folder != NULL ? g_build_filename (folder, mod->file, NULL) : g_strdup (""),
    .folder = rw_folder_ref (mod->folder),
    .changes = changes,
    .saved = rw_file_set_new (),
    .drafts = drafts_new (),
  };
  for (guint i = 0; i < rw_file_set_get_size (changes); i++)
    {
      const char *path = rw_file_set_get_path (changes, i);

      rw_file_set_add (self->saved, path, rw_document_get_saved (rw_mod_find_document (mod, path)));
    }
  return self;
}

void
rw_unsaved_free (RwUnsaved *self)
{
  g_free (self->name);
  g_free (self->path);
  rw_folder_unref (self->folder);
  rw_file_set_unref (self->changes);
  rw_file_set_unref (self->saved);
  g_array_unref (self->drafts);
  g_free (self);
}

void
rw_unsaved_add_draft (RwUnsaved *self, RwEntity *entity, const char *path, const char *text)
{
  if (entity != NULL && entity->mod == NULL)
    return;

  RwDraft draft = {
    .kind = g_strdup (entity != NULL ? entity->kind->id : ""),
    .handle = entity != NULL ? rw_entity_dup_handle (entity) : g_strdup (""),
    .path = g_strdup (path),
    .text = g_utf8_make_valid (text, -1),
  };
  g_array_append_val (self->drafts, draft);
}

void
rw_unsaved_set_text (RwUnsaved *self, RwDocument *document, const char *text)
{
  const char *path = rw_document_get_path (document);
  const RwEncoding *encoding = rw_document_get_encoding (document);

  /* Only a byte-order mark outranks an encoding that the settings fix. */
  if (rw_encoding_find_lacking (encoding, text, -1) != NULL)
    encoding = RW_ENCODING_UTF8_BOM;

  g_autoptr (GBytes) bytes = rw_encoding_encode (encoding, text, strlen (text), NULL);
  rw_file_set_add (self->changes, path, bytes);
  rw_file_set_add (self->saved, path, rw_document_get_saved (document));
}

gboolean
rw_unsaved_is_empty (const RwUnsaved *self)
{
  return rw_file_set_get_size (self->changes) == 0 && self->drafts->len == 0;
}

static GVariant *
describe_changes (const RwUnsaved *self)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(aymays)"));
  for (guint i = 0; i < rw_file_set_get_size (self->changes); i++)
    {
      const char *path = rw_file_set_get_path (self->changes, i);
      g_autofree char *old = digest (rw_file_set_lookup (self->saved, path));

      g_variant_builder_add (&builder, "(^aym@ays)", path,
                             wrap (rw_file_set_get_bytes (self->changes, i)), old);
    }
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_drafts (GArray *drafts)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(ssss)"));
  for (guint i = 0; i < drafts->len; i++)
    {
      const RwDraft *draft = &g_array_index (drafts, RwDraft, i);

      g_variant_builder_add (&builder, "(ssss)", draft->kind, draft->handle, draft->path,
                             draft->text);
    }
  return g_variant_builder_end (&builder);
}

GBytes *
rw_unsaved_write (const RwUnsaved *self)
{
  GVariant *contents = g_variant_new ("(ss^ay@a(ayay)@a(aymays)@a(ssss))", self->game, self->name,
                                      self->path, describe_originals (self->folder),
                                      describe_changes (self), describe_drafts (self->drafts));
  g_autoptr (GVariant) native =
      g_variant_ref_sink (g_variant_new (ENVELOPE, RW_RECOVERY_VERSION, contents));
  g_autoptr (GVariant) envelope = to_little_endian (native);
  GString *out = g_string_new (MAGIC);

  g_string_append_len (out, g_variant_get_data (envelope), (gssize) g_variant_get_size (envelope));
  return g_string_free_to_bytes (out);
}

/* Takes @contents (nullable). */
static void
add_file (RwFileSet *files, const char *path, GVariant *contents)
{
  g_autoptr (GVariant) owned = contents;
  g_autoptr (GBytes) bytes = owned != NULL ? g_variant_get_data_as_bytes (owned) : NULL;

  rw_file_set_add (files, path, bytes);
}

static GArray *
unwrap_drafts (GVariant *contents)
{
  GArray *drafts = drafts_new ();
  g_autoptr (GVariantIter) iter = NULL;
  RwDraft draft;

  if (g_variant_is_of_type (contents, G_VARIANT_TYPE (CONTENTS_1)))
    return drafts;

  g_variant_get_child (contents, 5, "a(ssss)", &iter);
  while (g_variant_iter_next (iter, "(ssss)", &draft.kind, &draft.handle, &draft.path, &draft.text))
    g_array_append_val (drafts, draft);
  return drafts;
}

static RwRecovery *
unwrap (GVariant *contents)
{
  RwRecovery *self = g_new0 (RwRecovery, 1);
  g_autoptr (GVariantIter) originals = NULL;
  g_autoptr (GVariantIter) changes = NULL;
  const char *path, *old;
  GVariant *bytes;

  g_variant_get_child (contents, 0, "s", &self->game);
  g_variant_get_child (contents, 1, "s", &self->name);
  g_variant_get_child (contents, 2, "^ay", &self->path);
  g_variant_get_child (contents, 3, "a(ayay)", &originals);
  g_variant_get_child (contents, 4, "a(aymays)", &changes);
  self->drafts = unwrap_drafts (contents);
  if (*self->path == '\0')
    g_clear_pointer (&self->path, g_free);

  self->originals = rw_file_set_new ();
  while (g_variant_iter_next (originals, "(^&ay@ay)", &path, &bytes))
    add_file (self->originals, path, bytes);

  self->changes = rw_file_set_new ();
  self->digests = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  while (g_variant_iter_next (changes, "(^&aym@ay&s)", &path, &bytes, &old))
    {
      add_file (self->changes, path, bytes);
      g_hash_table_insert (self->digests, g_strdup (path), g_strdup (old));
    }
  return self;
}

RwRecovery *
rw_recovery_read (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean is_ours = size > strlen (MAGIC) && memcmp (data, MAGIC, strlen (MAGIC)) == 0;
  /* A copy, which is aligned as GVariant needs. */
  g_autoptr (GBytes) body =
      g_bytes_new (is_ours ? data + strlen (MAGIC) : NULL, is_ours ? size - strlen (MAGIC) : 0);
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENVELOPE), body, FALSE));
  g_autoptr (GVariant) envelope = to_little_endian (stored);
  g_autoptr (GVariant) contents = NULL;
  guint32 version;

  g_variant_get (envelope, ENVELOPE, &version, &contents);
  if (version > RW_RECOVERY_VERSION)
    g_set_error (error, RW_ERROR, RW_ERROR_TOO_NEW,
                 _ ("A newer version of Rulewright wrote this recovery file."));
  else if (!g_variant_is_of_type (contents,
                                  G_VARIANT_TYPE (version == 1 ? CONTENTS_1 : CONTENTS_2)))
    g_set_error (error, RW_ERROR, RW_ERROR_INVALID, _ ("The recovery file is damaged."));
  else
    return unwrap (contents);
  return NULL;
}

void
rw_recovery_free (RwRecovery *self)
{
  g_free (self->game);
  g_free (self->name);
  g_free (self->path);
  rw_file_set_unref (self->originals);
  rw_file_set_unref (self->changes);
  g_array_unref (self->drafts);
  g_hash_table_unref (self->digests);
  g_free (self);
}

gboolean
rw_recovery_belongs_to (const RwRecovery *self, RwMod *mod)
{
  const char *folder = rw_folder_get_path (mod->folder);

  if (self->path == NULL || folder == NULL || !g_str_equal (self->game, mod->game->id)
      || !g_str_has_prefix (self->path, folder))
    return FALSE;
  return self->path[strlen (folder)] == '\0'
         || (self->path[strlen (folder)] == '/' && g_str_equal (self->name, rw_mod_get_name (mod)));
}

const char *
rw_recovery_find_outdated (const RwRecovery *self, RwMod *mod)
{
  for (guint i = 0; i < rw_file_set_get_size (self->changes); i++)
    {
      const char *path = rw_file_set_get_path (self->changes, i);
      g_autoptr (GBytes) now = rw_folder_read (mod->folder, path, RW_MAX_UNPACKED_BYTES, NULL);
      g_autofree char *current = digest (now);

      if (!g_str_equal (current, g_hash_table_lookup (self->digests, path)))
        return path;
    }
  return NULL;
}
