/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of bench_everything.py that needs Rulewright's own code.
 *
 *   timing-helper subject MOD          prints what to edit, and what to rename
 *   timing-helper enlarge MOD FACTOR   makes it so many times as large
 *   timing-helper window MOD FOLDER    times the window's actions, and exports into FOLDER
 */

#include "timing.h"

#include "games/rw-games.h"
#include "model/rw-edit.h"
#include <stdio.h>
#include <stdlib.h>

static void
print_entity (RwEntity *entity)
{
  g_autofree char *handle = rw_entity_dup_handle (entity);

  printf ("%s\n%s\n", rw_entity_get_kind (entity)->id, handle);
}

static void
print_subject (RwMod *mod)
{
  Subject subject = choose_subject (mod);

  print_entity (subject.entity);
  printf ("%s\n", subject.field->id);
  if (subject.most_used == NULL)
    return;

  g_autofree char *name = rw_mod_dup_free_name (mod, rw_entity_get_kind (subject.most_used), NULL);

  print_entity (subject.most_used);
  printf ("%s\n", name);
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 3);
  if (g_str_equal (argv[1], "window"))
    {
      time_actions (argv[2], argv[3]);
      return EXIT_SUCCESS;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (RwMod) mod = rw_games_open (argv[2], NULL, NULL, &error);

  g_assert_no_error (error);
  if (g_str_equal (argv[1], "enlarge"))
    enlarge (mod, (int) g_ascii_strtoll (argv[3], NULL, 10));
  else
    print_subject (mod);
  return EXIT_SUCCESS;
}
