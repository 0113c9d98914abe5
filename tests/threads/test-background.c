/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All the work that the window does in threads, at once and while the mod is being edited. Under
 * ThreadSanitizer this finds state that the copies of a mod share by mistake. */

#include "map/rw-recipe.h"
#include "map/rw-render.h"
#include "model/rw-snapshot.h"
#include "rw-test.h"

#define N_OF_EACH_JOB 2

typedef struct
{
  RwSnapshotFunc work;
  RwProgress progress;
  /* A checksum of what the work has made. */
  guint result;
  gboolean is_done;
} Job;

static gboolean
check (RwMod *copy, gpointer job, RwProgress *progress, GError **error)
{
  rw_mod_check (copy, NULL);

  g_autofree char *findings = rw_test_describe_findings (copy);
  ((Job *) job)->result = g_str_hash (findings);
  return TRUE;
}

static gboolean export(RwMod *copy, gpointer job, RwProgress *progress, GError **error)
{
  g_autoptr (RwFileSet) files = rw_mod_export (copy, NULL, progress, error);

  for (guint i = 0; files != NULL && i < rw_file_set_get_size (files); i++)
    ((Job *) job)->result += g_bytes_hash (rw_file_set_get_bytes (files, i));
  return files != NULL;
}

static gboolean
preview (RwMod *copy, gpointer job, RwProgress *progress, GError **error)
{
  const RwGame *game = rw_mod_get_game (copy);
  g_autoptr (RwRecipe) recipe = rw_recipe_new (game, rw_generator_find (game, NULL, NULL));

  /* The usual sizes take seconds under the sanitizers. A generator refuses the keys of others. */
  for (const char *const *setting = (const char *[]){ "width=50", "height=50", "size=Tiny",
                                                      "land_steps=500", "water_steps=100", NULL };
       *setting != NULL; setting++)
    rw_recipe_assign (recipe, *setting, NULL);

  g_autoptr (RwMap) map = rw_recipe_generate (recipe, copy, progress, error);
  g_autoptr (RwScene) scene = map != NULL ? rw_scene_new (copy, map, progress, error) : NULL;
  g_autoptr (GBytes) png = scene != NULL ? rw_scene_render_png (scene, NULL, 0.2, error) : NULL;

  ((Job *) job)->result = png != NULL ? g_bytes_hash (png) : 0;
  return png != NULL;
}

static void
job_done_cb (GObject *source, GAsyncResult *result, gpointer job)
{
  g_autoptr (GError) error = NULL;

  rw_snapshot_run_finish (result, &error);
  g_assert_no_error (error);
  ((Job *) job)->is_done = TRUE;
}

static void
type_and_undo (RwMod *mod)
{
  GPtrArray *documents = rw_mod_get_documents (mod);
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Type");

  rw_edit_splice (edit, g_ptr_array_index (documents, 0), 0, 0, "x", -1);
  g_assert_true (rw_edit_commit (edit, NULL));
  rw_mod_undo (mod);
}

static void
test_jobs_run_side_by_side (gconstpointer data)
{
  static const RwSnapshotFunc works[] = { check, export, preview };
  const RwGame *game = data;
  /* An extension has no terrains to make a map of, so its base is taken where there is one. */
  const RwExample *base = rw_game_find_example (game, "base", NULL);
  g_autoptr (RwMod) mod = rw_game_open_example (game, base != NULL ? base->id : NULL, NULL);
  Job jobs[N_OF_EACH_JOB * G_N_ELEMENTS (works)];

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      jobs[i] = (Job){ .work = works[i / N_OF_EACH_JOB] };
      rw_snapshot_run_async (mod, jobs[i].work, &jobs[i], &jobs[i].progress, job_done_cb, &jobs[i]);
    }

  rw_mod_check (mod, NULL);
  type_and_undo (mod);
  rw_test_assert_fresh (mod);

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_assert_cmpfloat (rw_progress_get_fraction (&jobs[i].progress), <=, 1);
      while (!jobs[i].is_done)
        g_main_context_iteration (NULL, TRUE);
      g_assert_cmpuint (jobs[i].result, ==, jobs[i - i % N_OF_EACH_JOB].result);
    }
}

static void
test_sampling_in_threads (void)
{
  g_autofree char *one = NULL;
  g_autofree char *three = NULL;

  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (rw_test_run (NULL, i == 0 ? &one : &three, NULL, "regions",
                                  RW_SOURCE_DIR "/data/examples/unciv/base", "--set", "size=Tiny",
                                  "--players", "2", "--samples", "6", "--threads",
                                  i == 0 ? "1" : "3", NULL),
                     ==, 0);
  g_assert_cmpstr (three, ==, one);
}

/* Several threads produce and write the files of a world. */
static void
test_lander_in_threads (void)
{
  g_autofree char *folder = rw_test_make_folder ("world");

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "lander", "-m", "-s", "1", "-x", "200", "-y",
                                "200", "-l", "500", "-w", "100", NULL),
                   ==, 0);

  g_autofree char *last = rw_test_read (folder, "world_103_103");
  g_assert_true (g_str_has_prefix (last, "arch map"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  for (const RwGame *const *game = rw_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/threads/jobs-run-side-by-side/", (*game)->id, NULL);

      g_test_add_data_func (path, *game, test_jobs_run_side_by_side);
    }
  g_test_add_func ("/threads/sampling", test_sampling_in_threads);
  g_test_add_func ("/threads/lander", test_lander_in_threads);
  return g_test_run ();
}
