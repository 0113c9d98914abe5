/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session/rw-picture-actions.h"

#include "util/rw-limits.h"
#include <glib/gi18n.h>

typedef struct
{
  RwSession *session;
  RwEntity *entity;
  const RwPictureSlot *slot;
  GBytes *file;
  gboolean whiten;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->session);
  g_object_unref (request->entity);
  g_bytes_unref (request->file);
  g_free (request);
}

static gboolean
set_picture (RwEdit *edit, gpointer data, GError **error)
{
  const Request *request = data;

  return rw_mod_get_game (rw_edit_get_mod (edit))
      ->art.set_picture (edit, request->entity, request->slot, request->file, request->whiten,
                         error);
}

static void
answered_cb (Request *request, const char *id)
{
  request->whiten = g_str_equal (id, "accept");
  if (!g_str_equal (id, "cancel") && rw_entity_get_mod (request->entity) != NULL)
    rw_session_edit (request->session, _ ("Set Picture"), set_picture, request);
}

void
rw_session_set_picture (RwSession *self, RwEntity *entity, const RwPictureSlot *slot, GBytes *file)
{
  Request request = { .session = self, .entity = entity, .slot = slot, .file = file };

  if (file == NULL
      || !rw_mod_get_game (rw_session_get_mod (self))->art.should_whiten (entity, slot, file))
    {
      rw_session_edit (self, file != NULL ? _ ("Set Picture") : _ ("Remove Picture"), set_picture,
                       &request);
      return;
    }

  RwQuestion *question = rw_question_new (_ ("Turn the Drawing White?"),
                                          _ ("The game colours this icon itself, which works only "
                                             "if it is white on a transparent background."),
                                          _ ("Turn _White"), RW_ANSWER_SUGGESTED);

  g_object_ref (self);
  g_object_ref (entity);
  g_bytes_ref (file);
  rw_question_set_answer (question, "keep", _ ("_Keep as It Is"), RW_ANSWER_PLAIN);
  rw_question_connect (question, NULL, G_CALLBACK (answered_cb),
                       g_memdup2 (&request, sizeof request), request_free);
  rw_session_ask (self, question);
}

void
rw_session_set_picture_from_file (RwSession *self, RwEntity *entity, const RwPictureSlot *slot,
                                  const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = rw_read_file (path, RW_MAX_FILE_BYTES, &error);

  if (file != NULL)
    rw_session_set_picture (self, entity, slot, file);
  else
    rw_session_ask (self,
                    rw_question_new_notice (_ ("Could Not Read the Picture"), error->message));
}
