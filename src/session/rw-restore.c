/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-restore.h"
#include "model/rw-settings.h"
#include <glib/gi18n.h>

typedef struct
{
  const RwDraft *draft;
  RwEntity *entity;
  gboolean taken;
} Typing;

static void
typing_clear (gpointer typing)
{
  g_clear_object (&((Typing *) typing)->entity);
}

/* A draft may rename an entity, so all are found before any is applied. */
static GArray *
find_entities (RwMod *mod, GArray *drafts)
{
  GArray *typings = g_array_new (FALSE, FALSE, sizeof (Typing));

  g_array_set_clear_func (typings, typing_clear);
  for (guint i = 0; i < drafts->len; i++)
    {
      Typing typing = { &g_array_index (drafts, RwDraft, i) };
      const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), typing.draft->kind);

      if (kind != NULL)
        g_set_object (&typing.entity, rw_mod_find (mod, kind, typing.draft->handle, NULL));
      g_array_append_val (typings, typing);
    }
  return typings;
}

static gboolean
is_setting (const Typing *typing)
{
  return *typing->draft->kind == '\0';
}

static gboolean
set_value (RwEdit *edit, const Typing *typing)
{
  const RwDraft *draft = typing->draft;

  if (is_setting (typing))
    return rw_edit_set_setting (edit, draft->path, *draft->text != '\0' ? draft->text : NULL, NULL);
  return typing->entity != NULL
         && ((*draft->text == '\0' && rw_edit_set (edit, typing->entity, draft->path, NULL, NULL))
             || rw_edit_set_text (edit, typing->entity, draft->path, draft->text, NULL));
}

static gboolean
set_values (RwEdit *edit, gpointer data, GError **error)
{
  GArray *typings = data;

  for (guint i = 0; i < typings->len; i++)
    {
      Typing *typing = &g_array_index (typings, Typing, i);

      typing->taken = set_value (edit, typing);
    }
  return TRUE;
}

static gboolean
return_to_field (RwSession *session, const Typing *typing)
{
  gboolean returned = FALSE;

  if (typing->entity != NULL || is_setting (typing))
    g_signal_emit_by_name (session, "restore-draft", typing->entity, typing->draft->path,
                           typing->draft->text, &returned);
  return returned;
}

gboolean
rw_restore (RwSession *session, const RwRecovery *recovery)
{
  if (!rw_session_write_files (session, _ ("Restore Unsaved Edits"), recovery->changes))
    return FALSE;

  g_autoptr (GArray) typings = find_entities (rw_session_get_mod (session), recovery->drafts);
  gboolean applied = rw_session_edit (session, _ ("Typing"), set_values, typings);

  for (guint i = 0; i < typings->len; i++)
    {
      const Typing *typing = &g_array_index (typings, Typing, i);
      gboolean taken = applied && typing->taken;

      if ((!taken || i == 0) && is_setting (typing))
        rw_session_show_page (session, "settings", typing->draft->path);
      else if (!taken || i == 0)
        rw_session_show_entity (session, typing->entity, typing->draft->path);
      if (!taken && !return_to_field (session, typing))
        rw_session_show_toast (session, _ ("You were typing “%s”, which could not be put back."),
                               typing->draft->text);
    }
  return TRUE;
}
