/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-application.h"
#include "io/rw-process.h"

int
main (int argc, char **argv)
{
  rw_process_init ();

  g_autoptr (RwApplication) application = rw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
