/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opening a mod in the window. */

#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-new-dialog.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/dialogs/rw-save-as-dialog.h"
#include "app/shell/rw-preferences.h"
#include "app/shell/rw-window-private.h"
#include "games/rw-games.h"
#include <glib/gi18n.h>

/* A mod that is being opened. */
typedef struct
{
  RwWindow *window;
  char *path;
  RwConsent consent;
  GCancellable *cancellable;
  RwMod *mod;
  /* Set if the mod has links that were not followed. */
  GError *links;
} Opening;

static void open_with_consent (RwWindow *self, const char *path, RwConsent consent);

static void
opening_free (Opening *self)
{
  g_object_unref (self->window);
  g_free (self->path);
  g_object_unref (self->cancellable);
  g_clear_object (&self->mod);
  g_clear_error (&self->links);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Opening, opening_free)

static gboolean
has_finding (RwMod *mod, const char *code)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (g_ptr_array_index (findings, i)), code))
      return TRUE;
  return FALSE;
}

static void
load_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Opening *opening = data;
  GError *error = NULL;

  opening->mod = rw_games_open_full (opening->path, NULL,
                                     &(RwModOptions){ .consent = opening->consent }, &error);
  if (opening->mod == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  rw_mod_check (opening->mod, NULL);
  /* The check has walked the folder, and a link that leads out of it is among its errors. */
  if (has_finding (opening->mod, "outside-link"))
    rw_mod_check_links (opening->mod, &opening->links);
  g_task_return_boolean (task, TRUE);
}

static void
show_opened (RwWindow *self, RwMod *mod)
{
  rw_window_leave (self, mod);
  if (rw_window_get_mod (self) == mod && rw_folder_get_path (rw_mod_get_folder (mod)) == NULL)
    rw_save_as_dialog_open_to_unpack (self->session);
}

static void
links_answered_cb (Opening *opening, const char *answer)
{
  if (g_str_equal (answer, "accept"))
    open_with_consent (opening->window, opening->path, RW_CONSENT_FOLLOW_LINKS);
  else
    show_opened (opening->window, opening->mod);
}

/* Takes @data. */
static void
ready_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) opening = data;
  RwWindow *self = opening->window;

  if (g_cancellable_is_cancelled (opening->cancellable))
    return;

  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (opening->links == NULL)
    {
      show_opened (self, opening->mod);
      return;
    }

  RwQuestion *question = rw_question_new_for_consent (opening->links);

  rw_question_set_answer (question, "cancel", _ ("_Do Not Follow"), RW_ANSWER_PLAIN);
  rw_question_connect (question, NULL, G_CALLBACK (links_answered_cb), g_steal_pointer (&opening),
                       (GDestroyNotify) opening_free);
  rw_ask (self, question);
}

static void
loaded_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Opening) opening = data;
  g_autoptr (GError) error = NULL;
  RwWindow *self = opening->window;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    {
      RwMod *mod = opening->mod;

      if (rw_mod_get_game (mod)->art.preload != NULL)
        rw_mod_get_game (mod)->art.preload (mod, ready_cb, g_steal_pointer (&opening));
      else
        ready_cb (NULL, NULL, g_steal_pointer (&opening));
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
      rw_window_welcome (self);
      rw_show_error (self, _ ("Could Not Open"), error);
    }
}

static void
open_with_consent (RwWindow *self, const char *path, RwConsent consent)
{
  Opening *opening = g_new (Opening, 1);

  *opening =
      (Opening){ .window = g_object_ref (self), .path = g_strdup (path), .consent = consent };
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  opening->cancellable = g_object_ref (self->loading);

  g_autoptr (GTask) task = g_task_new (NULL, self->loading, loaded_cb, opening);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  g_task_set_task_data (task, opening, NULL);
  g_task_run_in_thread (task, load_worker);
}

void
rw_window_open (RwWindow *self, const char *path)
{
  open_with_consent (self, path, RW_CONSENT_NONE);
}

void
rw_window_open_example (RwWindow *self, const RwGame *game, const char *id,
                        const char *const *answers)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = rw_game_open_example_with (game, id, answers, &error);

  if (mod != NULL)
    rw_window_leave (self, mod);
  else
    rw_show_error (self, _ ("Could Not Create the Mod"), error);
}

void
rw_window_resume (RwWindow *self)
{
  g_auto (GStrv) recent = rw_preferences_list_recent ();
  g_autofree char *path = NULL;
  g_autoptr (RwSession) recovered = rw_session_recover (&path);

  if (recovered != NULL)
    rw_window_show_session (self, recovered);
  else if (path != NULL || recent[0] != NULL)
    rw_window_open (self, path != NULL ? path : recent[0]);
  else
    rw_window_welcome (self);
}

static void
path_chosen (gpointer self, const char *path)
{
  rw_window_open (self, path);
}

static void
new_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_new_dialog_open (self, NULL);
}

static void
open_example_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *game, *example;

  g_variant_get (parameter, "(&s&s)", &game, &example);
  if (rw_games_find (game, NULL) != NULL)
    rw_window_open_example (self, rw_games_find (game, NULL), example, NULL);
}

static void
open_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_choose_path (self, RW_CHOOSE_FOLDER, _ ("Open a Mod’s Folder"), NULL, path_chosen);
}

static void
open_file_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Open a Rule File or a Packed File"), NULL, path_chosen);
}

static void
open_path_cb (GSimpleAction *action, GVariant *path, gpointer self)
{
  rw_window_open (self, g_variant_get_bytestring (path));
}

void
rw_window_add_open_actions (RwWindow *self)
{
  static const GActionEntry actions[] = {
    { "new", new_cb },
    { "open", open_cb },
    { "open-example", open_example_cb, "(ss)" },
    { "open-file", open_file_cb },
    { "open-path", open_path_cb, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
