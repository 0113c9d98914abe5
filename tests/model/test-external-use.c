/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv.h"
#include "model/rw-external-use.h"
#include "rw-test.h"

static char *
describe_uses (RwMod *mod, RwEntity *entity, RwUseFlags flags)
{
  g_autoptr (GArray) uses = rw_mod_list_external_uses (mod, entity, flags);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < uses->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (uses, RwExternalUse, i).description);
  return g_string_free (text, FALSE);
}

static void
rename_entity (RwMod *mod, RwEntity *entity, const char *name, gboolean companions)
{
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rename");

  g_assert_true (rw_edit_rename (edit, entity, name, companions, NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
}

static RwMod *
load (const RwGame *game)
{
  return rw_test_load (game, "jsons/Units.json", "[{\"name\": \"Goat\"}, {\"name\": \"Yak\"}]",
                       "jsons/Buildings.json", "[{\"name\": \"Pen\"}]",
                       "jsons/translations/German.properties", "Goat = Ziege\n",
                       "jsons/translations/French.properties", "Goat herd = Troupeau\n",
                       "Images/UnitIcons/Goat.png", "a", "Images/TechIcons/Goat.png", "b",
                       "game.atlas", "game.png\nUnitIcons/Goat\n  xy: 0, 0\n", NULL);
}

static void
test_companions (void)
{
  g_autoptr (RwMod) mod = load (&rw_game_unciv);
  RwEntity *goat = rw_test_entity (mod, "Units", "Goat");
  g_autofree char *blocking = describe_uses (mod, goat, RW_USE_BLOCKS_REMOVAL);
  g_autofree char *before = describe_uses (mod, goat, RW_USE_ANY);

  g_assert_cmpstr (blocking, ==, "");
  g_assert_cmpstr (before, ==,
                   "Images/UnitIcons/Goat.png: its picture\n"
                   "game.atlas: its packed picture\n"
                   "jsons/translations/German.properties: its translation\n");

  rename_entity (mod, goat, "Ibex", FALSE);
  g_autofree char *left_behind = describe_uses (mod, goat, RW_USE_ANY);
  g_assert_cmpstr (left_behind, ==, "");

  rw_mod_undo (mod);
  rename_entity (mod, goat, "Ibex", TRUE);
  g_autofree char *after = describe_uses (mod, goat, RW_USE_ANY);
  g_assert_cmpstr (after, ==,
                   "Images/UnitIcons/Ibex.png: its picture\n"
                   "game.atlas: its packed picture\n"
                   "jsons/translations/German.properties: its translation\n");
}

static void
list_log (RwMod *mod, RwEntity *entity, GArray *uses)
{
  rw_external_uses_add (uses, "log", g_strdup (rw_entity_get_name (entity)));
}

static gboolean
write_log (RwEdit *edit, const RwNameChange *change, GError **error)
{
  char *line = g_strdup_printf ("%s → %s", change->from, change->to != NULL ? change->to : "none");
  g_autoptr (GBytes) bytes = g_bytes_new_take (line, strlen (line));

  return rw_edit_write_file (edit, "log", bytes, error);
}

/* Declaring a source is all that it takes, and its changes are part of the edit. */
static void
test_new_source (void)
{
  const RwUseSource source = {
    .kinds = (const char *const[]){ "Units", NULL },
    .flags = RW_USE_BLOCKS_REMOVAL | RW_USE_FOLLOWS_RENAME,
    .list = list_log,
    .change = write_log,
  };
  RwGame game = rw_game_unciv;

  game.use_sources = (const RwUseSource *const[]){ &source, NULL };

  g_autoptr (RwMod) mod = load (&game);
  RwEntity *goat = rw_test_entity (mod, "Units", "Goat");
  g_autofree char *uses = describe_uses (mod, goat, RW_USE_BLOCKS_REMOVAL);

  g_assert_cmpstr (uses, ==, "Goat\n");
  g_assert_true (rw_mod_may_have_external_uses (mod, goat, RW_USE_ANY));
  g_assert_false (rw_mod_may_have_external_uses (mod, goat, RW_USE_COMPANION));
  g_assert_false (
      rw_mod_may_have_external_uses (mod, rw_test_entity (mod, "Buildings", "Pen"), RW_USE_ANY));

  rename_entity (mod, goat, "Ibex", FALSE);
  g_assert_cmpstr (rw_test_text (mod, "log"), ==, "Goat → Ibex");

  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Remove");
  g_assert_true (rw_edit_retarget (edit, goat, rw_test_entity (mod, "Units", "Yak"), NULL));
  g_assert_cmpstr (rw_test_text (mod, "log"), ==, "Ibex → Yak");
  g_assert_true (rw_edit_retarget (edit, goat, NULL, NULL));
  g_assert_cmpstr (rw_test_text (mod, "log"), ==, "Ibex → none");
  g_clear_pointer (&edit, rw_edit_free);
  g_assert_cmpstr (rw_test_text (mod, "log"), ==, "Goat → Ibex");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/external-use/companions", test_companions);
  g_test_add_func ("/external-use/new-source", test_new_source);
  return g_test_run ();
}
