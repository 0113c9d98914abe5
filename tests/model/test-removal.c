/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What removing and renaming do to the users of an entity, and what the commands say of it. */

#include "rw-test.h"
#include <string.h>

/* Removes Shrine from an Unciv mod that also has Hall, which needs Shrine, and this Temple. */
typedef struct
{
  const char *temple;
  /* (nullable): NULL for --force. */
  const char *replacement;
  /* (nullable): Temple afterwards, or NULL for a refusal. */
  const char *after;
  const char *printed;
} Case;

#define UNIQUES(texts) "\"uniques\": [\"" texts "\"]"

/* clang-format off */
static const Case cases[] = {
  { UNIQUES ("Only available <if [Shrine] is constructed> <after discovering [Writing]>"), NULL,
    UNIQUES ("Only available <after discovering [Writing]>"), "is now “Only available <after" },
  { UNIQUES ("Only available <when at war> <if [Shrine] is constructed>"), NULL,
    UNIQUES ("Only available <when at war>"), "Hall, Required building: “Shrine” is dropped." },
  { UNIQUES ("Unsellable\", \"Only available <if [Shrine] is constructed>"), NULL,
    UNIQUES ("Unsellable"), "is constructed>” is dropped." },
  { UNIQUES ("Unsellable\", \"[+1 Gold] from every [Shrine]"), NULL, UNIQUES ("Unsellable"), "is dropped" },
  { UNIQUES ("[+1 Gold] <if [Shrine] is constructed>"), NULL, NULL, "cannot be dropped" },
  { UNIQUES ("Unavailable <if [Shrine] is constructed> <when at war>"), NULL, NULL, "cannot be dropped" },
  { UNIQUES ("[+1 Gold] from every [Shrine] <when at war>"), NULL, NULL, "cannot be dropped" },
  { UNIQUES ("[+1 Gold] from every [{Shrine} {Wonder}]"), NULL, NULL, "cannot be dropped" },
  { UNIQUES ("[+1 Gold] from every [non-[Shrine]]"), NULL, NULL, "cannot be dropped" },

  { UNIQUES ("Only available <if [Shrine] is constructed>"), "Hall",
    UNIQUES ("Only available <if [Hall] is constructed>"), "Hall, Required building: “Shrine” is dropped." },
  { UNIQUES ("[+1 Gold] from every [Hall]\", \"[+1 Gold] from every [Shrine]"), "Hall",
    UNIQUES ("[+1 Gold] from every [Hall]"), "is there already" },
  { UNIQUES ("Only available <if [Shrine] is constructed> <if [Hall] is not constructed>"), "Hall", NULL, "twice" },
  { UNIQUES ("Only available <if [Shrine] is constructed>"), "Temple", NULL, "refer to itself" },
  { "\"requiredBuilding\": \"Hall\"", "Temple", NULL, "circle" },
  { UNIQUES ("Only available <if [Hall] is constructed>"), "Temple", NULL, "circle" },
  { "\"cost\": 1", "Shrine", NULL, "removed too" },
};
/* clang-format on */

static char *
dup_buildings (gboolean with_shrine, const char *temple)
{
  return g_strdup_printf ("[\n%s\t{\"name\": \"Temple\", %s},\n\t{\"name\": \"Hall\"%s}\n]\n",
                          with_shrine ? "\t{\"name\": \"Shrine\"},\n" : "", temple,
                          with_shrine ? ", \"requiredBuilding\": \"Shrine\"" : "");
}

static void
test_only_the_mention_goes (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++)
    {
      g_autofree char *before = dup_buildings (TRUE, each->temple);
      g_autofree char *expected =
          each->after != NULL ? dup_buildings (FALSE, each->after) : g_strdup (before);
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;

      rw_test_write (folder, "jsons/Buildings.json", before, -1);

      int status = rw_test_run (folder, &out, &err, "remove", ".", "Buildings", "Shrine",
                                each->replacement != NULL ? "--replace-with" : "--force",
                                each->replacement, NULL);
      g_autofree char *after = rw_test_read (folder, "jsons/Buildings.json");

      g_test_message ("%s: %s", each->temple, err);
      g_assert_cmpstr (after, ==, expected);
      g_assert_cmpint (status, ==, each->after != NULL ? 0 : 1);
      g_assert_cmpstr (out, ==, "");
      g_assert_nonnull (strstr (err, each->printed));
    }
}

/* One call in a mod's folder, its exit status, and a part of what it prints on either stream. With
 * "!" in front, that part must be absent. */
typedef struct
{
  const char *arguments[9];
  int status;
  const char *printed;
} Call;

/* clang-format off */
static const Call great_nations[] = {
  { { "new", "great-nations", "." }, 0, "" },
  { { "rename", ".", "building", "Granary", "Barn" }, 0, "tech.txt:25: Pottery, Unlocks: “Granary” is now “Barn”." },
  { { "unset", ".", "invention", "Pottery", "unlocks.3" }, 0, "“Barn”" },
  { { "set", ".", "invention", "Pottery", "points", "21" }, 0, "![unreachable]" },
  { { "table", ".", "invention", "--filter=Writing", "--set=unlocks=", "--dry-run" }, 0, "[unreachable]" },
  { { "remove", ".", "invention", "Pottery", "--force" }, 0, "!“Barn”" },
  { { "map", "generate", "-o", "ISLE.MAP" }, 0, "" },
  { { "add", ".", "terrain", "Steppe", "--like", "Plains" }, 0, "ISLE.MAP: It is renumbered" },
  { { "remove", ".", "terrain", "Deep Water" }, 1, "ISLE.MAP: " },
  { { "remove", ".", "terrain", "Deep Water", "--replace-with", "Hills" }, 1, "cannot take the place" },
  { { "table", ".", "terrain", "--filter=Hills", "--set=type=1" }, 0, "ISLE.MAP: It is renumbered" },
  { { "remove", ".", "terrain", "Deep Water", "--force" }, 0, "[map-terrain]" },
  { { NULL } },
};

static const Call fpge[] = {
  { { "new", "fpge", "." }, 0, "" },
  { { "remove", ".", "tile", "237" }, 1, "MAP01.SET: 7 cells" },
  { { "rename", ".", "tile", "237", "300" }, 0, "MAP01.SET: 7 cells of “237” are now “300”." },
  { { "uses", ".", "tile", "300" }, 0, "MAP01.SET: 7 cells" },
  { { "remove", ".", "tile", "300", "--replace-with", "238" }, 0, "are now “238”" },
  { { "remove", ".", "tile", "238", "--force" }, 0, "MAP01.SET: 8 cells held “238”" },
  { { "add", ".", "name", "500" }, 0, "" },
  { { "map", "apply", "MAP01.SET", "-o", "MAP01.SET", "--step=name", "--set=name-id=500", "--force" }, 0, "" },
  { { "remove", ".", "name", "500" }, 1, "MAP01.SET: " },
  { { "remove", ".", "name", "500", "--force" }, 0, "lost “500”" },
  { { "check", "." }, 0, "!500" },
  { { NULL } },
};

static const Call ctp2[] = {
  { { "new", "ctp2", "." }, 0, "" },
  { { "add", ".", "improvement", "77", "--like", "#1" }, 0, "" },
  { { "remove", ".", "improvement", "77" }, 1, "isle.ctp2map: 2 cells" },
  { { "set", ".", "improvement", "77", "id", "78" }, 0, "2 cells of “77” are now “78”." },
  { { "remove", ".", "improvement", "78", "--force" }, 0, "2 cells have lost “78”" },
  { { "add", ".", "improvement", "78", "--like", "#1" }, 0, "" },
  { { "remove", ".", "improvement", "78" }, 0, "!isle" },
  { { NULL } },
};

static const Call unciv[] = {
  { { "map", "generate", "--rules=.", "--generator=map-editor", "-o", "maps/Isle" }, 0, "" },
  { { "uses", ".", "Terrains", "Meadow" }, 0, "maps/Isle: " },
  { { "add", ".", "Terrains", "Lawn", "--like", "Meadow" }, 0, "" },
  { { "remove", ".", "Terrains", "Meadow" }, 1, "maps/Isle: " },
  { { "remove", ".", "Terrains", "Meadow", "--replace-with", "Thicket" }, 1, "cannot take the place" },
  { { "remove", ".", "Terrains", "Meadow", "--replace-with", "Lawn" }, 0, "of “Meadow” are now “Lawn”." },
  { { "map", "stats", "maps/Isle" }, 0, "!Meadow" },
  { { "remove", ".", "Terrains", "Thicket", "--force" }, 0, "lost “Thicket”" },
  { { "map", "stats", "maps/Isle" }, 0, "!Thicket" },
  { { NULL } },
};
/* clang-format on */

static void
test_calls (gconstpointer calls)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  if (calls == ctp2)
    rw_test_write (folder, "isle.ctp2map",
                   "Rulewright ctp2 map 1\nsize 3 2\nterrain\n4 4 4\n4 4 4\n"
                   "improvement\n77 . .\n. 77 .\n",
                   -1);
  if (calls == unciv)
    {
      rw_test_write (folder, "jsons/ModOptions.json", "{\"isBaseRuleset\": true}", -1);
      rw_test_write (folder, "jsons/Terrains.json",
                     "[{\"name\": \"Ocean\", \"type\": \"Water\"},\n"
                     "{\"name\": \"Meadow\", \"type\": \"Land\"},\n"
                     "{\"name\": \"Thicket\", \"type\": \"TerrainFeature\", \"occursOn\": "
                     "[\"Meadow\"], \"uniques\": [\"Vegetation\"]}]",
                     -1);
    }

  for (const Call *call = calls; call->arguments[0] != NULL; call++)
    {
      const char *const *a = call->arguments;
      gboolean absent = call->printed[0] == '!';
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;
      int status =
          rw_test_run (folder, &out, &err, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], NULL);
      g_autofree char *both = g_strconcat (out, err, NULL);

      g_test_message ("%s %s %s: %s", a[0], a[1], a[2], both);
      g_assert_cmpint (status, ==, call->status);
      g_assert_cmpint (strstr (both, call->printed + absent) == NULL, ==, absent);
    }
}

static void
test_children_and_companions_are_told (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  g_autofree char *renamed = NULL;
  g_autofree char *removed = NULL;

  rw_test_write (folder, "jsons/Policies.json",
                 "[{\"name\": \"Lore\", \"policies\": [{\"name\": \"Lore Complete\"}]}]", -1);
  rw_test_write (folder, "jsons/translations/German.properties", "Lore = Kunde\n", -1);
  rw_test_run (folder, NULL, &renamed, "rename", ".", "Policies", "Lore", "Wit", "--companions",
               NULL);
  g_assert_nonnull (strstr (renamed, "“Lore Complete” is now “Wit Complete”."));
  g_assert_nonnull (strstr (renamed, "German.properties: "));

  rw_test_run (folder, NULL, &removed, "remove", ".", "Policies", "Wit", NULL);
  g_assert_nonnull (strstr (removed, "“Wit Complete” was in “Wit”, and is removed with it."));
}

static void
test_repairs_tell_what_they_reveal (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");
  g_autofree char *err = NULL;

  rw_test_write (folder, "jsons/Buildings.json",
                 "[{\"name\": \"Hall\", \"Uniques\": [\"[+1] Movment\"]}]", -1);
  rw_test_run (folder, NULL, &err, "check", ".", "--fix", NULL);
  g_assert_nonnull (strstr (err, "to light:\n"));
  g_assert_nonnull (strstr (strstr (err, "to light:\n"), "Movment"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/removal/only-the-mention-goes", test_only_the_mention_goes);
  g_test_add_data_func ("/removal/great-nations", great_nations, test_calls);
  g_test_add_data_func ("/removal/fpge", fpge, test_calls);
  g_test_add_data_func ("/removal/ctp2", ctp2, test_calls);
  g_test_add_data_func ("/removal/unciv", unciv, test_calls);
  g_test_add_func ("/removal/children-and-companions-are-told",
                   test_children_and_companions_are_told);
  g_test_add_func ("/removal/repairs-tell-what-they-reveal", test_repairs_tell_what_they_reveal);
  return g_test_run ();
}
