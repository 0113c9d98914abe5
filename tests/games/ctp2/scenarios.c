/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scenarios.h"

char *
dup_fault_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "games", "ctp2", "faults", name, NULL);
}

RwMod *
open_over (const char *path, const char *base)
{
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_games_open (path, NULL, (const char *const[]){ base, NULL }, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (rw_mod_get_game (mod)->id, ==, "ctp2");
  rw_mod_check (mod, NULL);
  return mod;
}

RwMod *
open_scenario (const char *first_path, ...)
{
  static guint count;
  g_autofree char *name = g_strdup_printf ("scen%04u", count++);
  g_autofree char *folder = rw_test_make_folder (name);
  g_autofree char *base = dup_fault_path ("base");
  va_list arguments;

  rw_test_write (folder, "scenario.txt", "Trial\nFor a test.\n", -1);
  va_start (arguments, first_path);
  for (const char *path = first_path; path != NULL; path = va_arg (arguments, const char *))
    rw_test_write (folder, path, va_arg (arguments, const char *), -1);
  va_end (arguments);
  return open_over (folder, base);
}

char *
describe_checks (RwMod *mod, RwSeverity severity)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  GString *out = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      const char *number = rw_finding_get_extra (finding, "game_check");
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      if (rw_finding_get_severity (finding) >= severity)
        g_string_append_printf (out, "%s%s:%u", out->len > 0 ? " " : "",
                                number != NULL ? number : rw_finding_get_code (finding), line);
    }
  return g_string_free (out, FALSE);
}

guint
count_check (RwMod *mod, const char *number)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  guint count = 0;

  for (guint i = 0; i < findings->len; i++)
    count += g_strcmp0 (rw_finding_get_extra (findings->pdata[i], "game_check"), number) == 0;
  return count;
}
