/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-process.h"
#include "util/rw-i18n.h"
#include <signal.h>

void
rw_process_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  rw_i18n_init (program);
  signal (SIGXFSZ, SIG_IGN);
}
