/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-process.h"
#include "base/rw-i18n.h"
#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

void
rw_process_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  rw_i18n_init (program);
  signal (SIGXFSZ, SIG_IGN);
}

void
rw_process_ask_for_huge_pages (gpointer memory, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize page = sysconf (_SC_PAGESIZE);
  gsize skip = -(guintptr) memory % page;

  if (size > skip + page)
    madvise ((char *) memory + skip, (size - skip) / page * page, MADV_HUGEPAGE);
#endif
}
