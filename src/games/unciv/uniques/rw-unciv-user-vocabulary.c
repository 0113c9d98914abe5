/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/uniques/rw-unciv-user-vocabulary.h"
#include "games/unciv/uniques/rw-unciv-vocabulary.h"
#include "io/rw-folder.h"
#include "io/rw-state.h"
#include "util/rw-limits.h"

char *
rw_unciv_find_own_vocabulary (void)
{
  g_autofree char *path = rw_unciv_vocabulary_dup_user_path ();

  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

gboolean
rw_unciv_replace_vocabulary (const char *path, const RwEncoding *encoding, GError **error)
{
  g_autofree char *own = rw_unciv_vocabulary_dup_user_path ();
  g_autoptr (GBytes) given = path != NULL ? rw_read_file (path, RW_MAX_TEXT_BYTES, error) : NULL;
  char *text = given != NULL ? rw_encoding_read (given, encoding, error) : NULL;
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
  g_autoptr (RwUncivVocabulary) vocabulary =
      bytes != NULL ? rw_unciv_vocabulary_parse (bytes, error) : NULL;

  if ((path != NULL && vocabulary == NULL) || !rw_write_private_file (own, bytes, error))
    return FALSE;

  rw_unciv_vocabulary_reload ();
  return TRUE;
}

GBytes *
rw_unciv_dup_built_in_vocabulary (void)
{
  return g_resources_lookup_data (RW_UNCIV_BUILT_IN_VOCABULARY, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
