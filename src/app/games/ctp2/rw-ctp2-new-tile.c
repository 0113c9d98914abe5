/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/ctp2/rw-ctp2-new-tile.h"

#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "games/ctp2/art/rw-ctp2-import.h"
#include "games/ctp2/art/rw-ctp2-pixels.h"

#include <glib/gi18n.h>

typedef struct
{
  RwSession *session;
  int terrain;
  char *source;
  gboolean scale;
  RwEntity *tile;
} Request;

static void
request_clear (gpointer data)
{
  Request *self = data;

  g_object_unref (self->session);
  g_free (self->source);
}

static void
request_unref (gpointer self)
{
  g_rc_box_release_full (self, request_clear);
}

static gboolean
add_tile (RwEdit *edit, gpointer data, GError **error)
{
  Request *self = data;

  self->tile = rw_ctp2_add_tile (edit, self->terrain, self->source, self->scale, error);
  return self->tile != NULL;
}

static void
finish (Request *self)
{
  if (rw_session_edit (self->session, _ ("Add Tile"), add_tile, self))
    rw_session_show_entity (self->session, self->tile, NULL);
}

static void
picture_chosen_cb (gpointer data, const char *path)
{
  Request *self = data;
  int width, height;

  self->source = g_strdup (path);
  self->scale = rw_ctp2_measure_picture (path, &width, &height, NULL)
                && (width != RW_CTP2_FRAME_WIDTH || height != RW_CTP2_FRAME_HEIGHT);
  if (!self->scale)
    {
      finish (self);
      return;
    }

  g_autofree char *body =
      g_strdup_printf (_ ("The picture is %d × %d pixels, and a tile is %d × %d."), width, height,
                       RW_CTP2_FRAME_WIDTH, RW_CTP2_FRAME_HEIGHT);
  RwQuestion *question =
      rw_question_new (_ ("Scale the Picture?"), body, _ ("_Scale"), RW_ANSWER_SUGGESTED);
  rw_question_connect (question, "accept", G_CALLBACK (finish), g_rc_box_acquire (self),
                       request_unref);
  rw_session_ask (self->session, question);
}

void
rw_ctp2_ask_for_tile (GtkWidget *parent, RwSession *session, int terrain)
{
  Request *self = g_rc_box_new0 (Request);

  self->session = g_object_ref (session);
  self->terrain = terrain;
  rw_choose_path_full (gtk_widget_get_root (parent), RW_CHOOSE_FILE, _ ("New Tile from Picture"),
                       NULL, picture_chosen_cb, self, request_unref);
}
