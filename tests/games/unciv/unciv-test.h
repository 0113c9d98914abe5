/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/unciv/rw-unciv.h"
#include "support/rw-test.h"

/* (transfer full): loads without checking, so that the findings are the reader's alone. */
static inline RwMod *
load_file (const char *path, const char *contents, gssize length)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GError) error = NULL;

  rw_file_set_take_string (files, path, g_string_new_len (contents, length));

  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "Test");
  RwMod *mod = rw_mod_load (&rw_game_unciv, folder, NULL, &error);

  g_assert_no_error (error);
  return mod;
}

static inline const RwKind *
find_kind (const char *id)
{
  return rw_schema_find_kind (rw_game_get_schema (&rw_game_unciv), id);
}

/* Sets one value from text, or leaves it out for NULL. */
static inline void
set_or_unset (RwMod *mod, RwEntity *entity, const char *path, const char *text)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Set");
  g_autoptr (GError) error = NULL;

  if (text != NULL ? rw_edit_set_text (edit, entity, path, text, &error)
                   : rw_edit_set (edit, entity, path, NULL, &error))
    rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}

static inline void
commit (RwEdit *edit)
{
  g_autoptr (GError) error = NULL;

  rw_edit_commit (edit, &error);
  g_assert_no_error (error);
}
