/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-process.h"
#include "base/rw-i18n.h"
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static char farewell[256];
static int farewell_status;

void
rw_process_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  rw_i18n_init (program);
  signal (SIGXFSZ, SIG_IGN);
}

static void
leave (void)
{
  G_GNUC_UNUSED gssize written = write (STDERR_FILENO, farewell, strlen (farewell));

  _exit (farewell_status);
}

static void
fatal_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (strstr (message, "failed to allocate") != NULL)
    leave ();
  g_log_default_handler (domain, level, message, data);
}

/* Any other crash goes on as it would have. */
static void
crash_cb (int number)
{
  if (errno == ENOMEM)
    leave ();
  raise (number);
}

/* Two failures never reach the log. GLib's slice allocator aborts by itself, and where even the
 * message cannot be allocated, GLib reports that in turn until the stack overflows. */
static void
catch_crashes (void)
{
  static char room[1 << 16];
  struct sigaction action = { .sa_handler = crash_cb, .sa_flags = SA_ONSTACK | SA_RESETHAND }, old;

  /* A sanitizer has a handler of its own, and more to tell. */
  if (sigaction (SIGSEGV, NULL, &old) != 0 || old.sa_handler != SIG_DFL)
    return;

  sigaltstack (&(stack_t){ .ss_sp = room, .ss_size = sizeof room }, NULL);
  sigaction (SIGABRT, &action, NULL);
  sigaction (SIGSEGV, &action, NULL);
}

void
rw_process_explain_want_of_memory (const char *message, int status)
{
  g_snprintf (farewell, sizeof farewell, "%s\n", message);
  farewell_status = status;
  g_log_set_handler ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, fatal_cb, NULL);
  catch_crashes ();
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
