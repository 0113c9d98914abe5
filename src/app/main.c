/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/rw-application.h"
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, RW_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A limit on file sizes should fail a save, not kill the program with its edits. */
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (RwApplication) application = rw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
