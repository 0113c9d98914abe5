/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "base/rw-i18n.h"
#include <glib/gi18n.h>
#include <locale.h>

/* A program that runs from the build folder takes the catalogues that were built with it. */
static char *
find_catalogues (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *built = g_canonicalize_filename ("../../../po", program != NULL ? program : "/");

  return g_strdup (g_file_test (built, G_FILE_TEST_IS_DIR) ? built : RW_LOCALE_DIR);
}

void
rw_i18n_init (void)
{
  g_autofree char *catalogues = find_catalogues ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
