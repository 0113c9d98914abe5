/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "util/rw-i18n.h"
#include <glib/gi18n.h>
#include <locale.h>

/* (transfer full) (nullable): the folder at @path from @program, if it has a catalogue of ours. */
static char *
find_beside (const char *program, const char *path)
{
  g_autofree char *folder = g_canonicalize_filename (path, program);
  g_autoptr (GDir) languages = g_dir_open (folder, 0, NULL);
  const char *language;

  while (languages != NULL && (language = g_dir_read_name (languages)) != NULL)
    {
      g_autofree char *catalogue =
          g_build_filename (folder, language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

      if (g_file_test (catalogue, G_FILE_TEST_IS_REGULAR))
        return g_steal_pointer (&folder);
    }
  return NULL;
}

/* A program in the build folder, or in an installation that was moved, takes its own catalogues. */
static char *
find_catalogues (const char *program)
{
  char *folder = program != NULL ? find_beside (program, "../../../po") : NULL;

  if (folder == NULL && program != NULL && g_str_has_suffix (RW_LOCALE_DIR, "/share/locale"))
    folder = find_beside (program, "../../share/locale");
  return folder != NULL ? folder : g_strdup (RW_LOCALE_DIR);
}

void
rw_i18n_init (const char *program)
{
  g_autofree char *catalogues = find_catalogues (program);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
