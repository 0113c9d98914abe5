/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-process.h"
#include "util/rw-i18n.h"

#ifdef G_OS_WIN32

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static UINT console_code_page;

static void
restore_console (void)
{
  fflush (NULL);
  SetConsoleOutputCP (console_code_page);
}

/* The manifest makes the arguments and the C library's paths UTF-8. */
void
rw_process_init (void)
{
  g_autofree char *top = g_win32_get_package_installation_directory_of_module (NULL);
  g_autofree char *program = g_build_filename (top, "bin", "rulewright.exe", NULL);

  rw_i18n_init (program);
  _setmode (fileno (stdout), O_BINARY);
  _setmode (fileno (stderr), O_BINARY);

  console_code_page = GetConsoleOutputCP ();
  if (SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
  /* Asking makes the console obey the codes for colours. */
  g_log_writer_supports_color (fileno (stdout));
  g_log_writer_supports_color (fileno (stderr));
}

#else

#include <signal.h>

void
rw_process_init (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  rw_i18n_init (program);
  signal (SIGXFSZ, SIG_IGN);
}

#endif
