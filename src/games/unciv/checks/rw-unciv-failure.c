/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-failure.h"

#include "games/unciv/rules/rw-unciv-files.h"

void
rw_unciv_finding_set_failure (RwFinding *finding, const char *check)
{
  rw_finding_set_extra (finding, "stops_game", check);
  rw_finding_set_extra (finding, "game_check", check);
  rw_finding_set_extra (finding, "game_severity", "E");
}

/* The game loads file after file, each in stages, and checks only what has loaded. */
static guint
rank (RwFinding *finding, const char *check)
{
  if (check[0] != 'L')
    return G_MAXUINT - 1;

  return rw_unciv_get_read_order (rw_finding_get_file (finding)) * 10
         + (guint) g_ascii_digit_value (check[1]);
}

const char *
rw_unciv_pick_first_failure (RwMod *mod)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  RwFinding *first = NULL;
  guint first_rank = G_MAXUINT;

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = findings->pdata[i];
      const char *check = rw_finding_get_extra (finding, "stops_game");

      if (check == NULL)
        continue;

      rw_finding_set_extra (finding, "game_check", NULL);
      rw_finding_set_extra (finding, "game_severity", NULL);
      if (rank (finding, check) < first_rank)
        {
          first = finding;
          first_rank = rank (finding, check);
        }
    }

  if (first == NULL)
    return NULL;

  const char *check = g_intern_string (rw_finding_get_extra (first, "stops_game"));

  rw_unciv_finding_set_failure (first, check);
  return check;
}
