/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-pack.h"

#include "app/dialogs/rw-job.h"
#include <glib/gi18n.h>

static gboolean
pack (RwMod *copy, gpointer changes, RwProgress *progress, GError **error)
{
  return rw_mod_get_game (copy)->export.pack (copy, changes, progress, error);
}

static void
packed (RwSession *session, gpointer changes, const GError *error)
{
  if (error != NULL)
    rw_session_ask (session,
                    rw_question_new_notice (_ ("Could Not Pack the Pictures"), error->message));
  else if (rw_file_set_get_size (changes) == 0)
    rw_session_show_toast (session, "%s", _ ("The pictures are packed already"));
  else if (rw_session_write_files (session, _ ("Pack Pictures"), changes))
    rw_session_show_toast (session, "%s", _ ("Pictures packed"));
}

void
rw_pack_run (RwSession *session)
{
  static const RwJob job = { .heading = N_ ("Packing Pictures"),
                             .work = pack,
                             .done = packed,
                             .free = (GDestroyNotify) rw_file_set_unref };

  rw_job_run (&job, session, rw_file_set_new ());
}
