/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/rw-application.h"
#include "base/rw-i18n.h"
#include <signal.h>

int
main (int argc, char **argv)
{
  rw_i18n_init ();

  /* A limit on file sizes should fail a save, not kill the program with its edits. */
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (RwApplication) application = rw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
