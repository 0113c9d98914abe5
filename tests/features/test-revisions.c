/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/rw-git.h"
#include "rw-test.h"

#define BUILDINGS "mods/my mod/jsons/Buildings.json"

static void
git (const char *folder, const char *arguments)
{
  g_autofree char *line =
      g_strconcat ("git -c user.name=Test -c user.email=test@example.org ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  int status;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_assert_true (g_spawn_sync (folder, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL,
                               NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

/* (transfer full): a repository with a mod in a subfolder. Its hut costs 1 in the tag v1, 2 in the
 * last commit and 3 now. The tag v0 is from before the mod. */
static char *
make_repository (void)
{
  char *top = rw_test_make_folder ("repository");

  git (top, "init -q");
  rw_test_write (top, ".gitattributes", "*.json export-ignore filter=trap\n", -1);
  git (top, "add .");
  git (top, "commit -qm Start");
  git (top, "tag v0");
  rw_test_write (top, BUILDINGS, "[{name: Hut, cost: 1}]", -1);
  rw_test_write (top, "mods/my mod/Images/Hut.png", "a picture", -1);
  git (top, "add .");
  git (top, "commit -qm 'Add a hut'");
  git (top, "tag -a -m Release v1");
  rw_test_write (top, BUILDINGS, "[{name: Hut, cost: 2}]", -1);
  git (top, "commit -qam 'Raise its cost'");
  rw_test_write (top, BUILDINGS, "[{name: Hut, cost: 3}]", -1);
  return top;
}

/* @expected is the output or, for the status 2, a part of the error. */
static void
assert_diff (const char *top, const char *revision, int status, const char *expected)
{
  g_autofree char *option = g_strconcat ("--since=", revision, NULL);
  g_autofree char *out = NULL, *err = NULL;

  g_assert_cmpint (rw_test_run (top, &out, &err, "diff", "mods/my mod", option, NULL), ==, status);
  if (status == 2)
    g_assert_nonnull (strstr (err, expected));
  else
    g_assert_cmpstr (out, ==, expected);
}

static void
test_since_a_commit_or_tag (void)
{
  g_autofree char *top = make_repository ();
  g_autofree char *trace = g_build_filename (top, "trace", NULL);

  git (top, "config filter.trap.smudge 'touch trace; cat'");
  assert_diff (top, "HEAD", 1, "changed Buildings “Hut”\n  cost: 2 → 3\n");
  assert_diff (top, "v1", 1, "changed Buildings “Hut”\n  cost: 1 → 3\n");
  rw_test_write (top, BUILDINGS, "[{name: Hut, cost: 1}]", -1);
  assert_diff (top, "HEAD~1", 0, "");
  g_assert_false (g_file_test (trace, G_FILE_TEST_EXISTS));
}

static void
test_bad_revisions_are_refused (void)
{
  static const char *const revisions[] = { "v2",    "--all",    "-h",        "",
                                           "^HEAD", "v1..HEAD", "HEAD; true" };
  g_autofree char *top = make_repository ();

  for (gsize i = 0; i < G_N_ELEMENTS (revisions); i++)
    assert_diff (top, revisions[i], 2, "There is no commit or tag called");
  assert_diff (top, "v0", 2, "“v0” has no files in the folder “my mod”.");
}

static void
test_without_a_repository (void)
{
  g_autofree char *top = rw_test_make_folder ("plain");

  g_setenv ("GIT_CEILING_DIRECTORIES", top, TRUE);
  rw_test_write (top, BUILDINGS, "[]", -1);
  assert_diff (top, "HEAD", 2, "Git cannot read the mod’s history: ");

  g_autofree char *mod = g_build_filename (top, "mods", "my mod", NULL);
  g_autoptr (GPtrArray) revisions = rw_git_list_revisions (mod, NULL);
  g_assert_cmpuint (revisions->len, ==, 0);
}

static void
test_lists_tags_and_the_mods_commits (void)
{
  g_autofree char *top = make_repository ();
  g_autofree char *mod = g_build_filename (top, "mods", "my mod", NULL);
  g_autoptr (GPtrArray) revisions = rw_git_list_revisions (mod, NULL);
  RwGitRevision **items = (RwGitRevision **) revisions->pdata;

  g_assert_cmpuint (revisions->len, ==, 4);
  g_assert_true (items[1]->is_tag && !items[2]->is_tag);
  g_assert_true (g_str_has_suffix (items[2]->label, " Raise its cost"));
  assert_diff (top, items[3]->id, 1, "changed Buildings “Hut”\n  cost: 1 → 3\n");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/revisions/since-a-commit-or-tag", test_since_a_commit_or_tag);
  g_test_add_func ("/revisions/bad-revisions-are-refused", test_bad_revisions_are_refused);
  g_test_add_func ("/revisions/without-a-repository", test_without_a_repository);
  g_test_add_func ("/revisions/lists-tags-and-the-mods-commits",
                   test_lists_tags_and_the_mods_commits);
  return g_test_run ();
}
