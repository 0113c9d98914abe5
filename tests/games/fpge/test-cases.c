/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Results that were recorded from FPGE. A cell such as 0|1|2 lists every tile that FPGE put there:
 * each run must give one of them, and many runs all of them. */

#include "fpge-support.h"
#include "games/fpge/maps/rw-fpge-map.h"
#include "map/rw-recipe.h"

#define N_SEEDS 80

static const char *const layers[] = { RW_FPGE_LAYER_TILES, RW_FPGE_LAYER_ROADS,
                                      RW_FPGE_LAYER_TERRAIN, RW_FPGE_LAYER_NAMES };

static GStrv
split_words (const char *text)
{
  g_autofree char *copy = g_strstrip (g_strdup (text));

  return g_regex_split_simple ("\\s+", copy, 0, 0);
}

/* (nullable): the words of a section. */
static GStrv
read_section (const char *text, const char *kind, const char *layer)
{
  g_autofree char *heading = g_strdup_printf ("[%s %s]", kind, layer);
  const char *start = strstr (text, heading);

  if (start == NULL)
    return NULL;

  start += strlen (heading);
  g_autofree char *body = g_strndup (start, strcspn (start, "["));
  return split_words (body);
}

static int
to_number (const char *word)
{
  return (int) g_ascii_strtoll (word, NULL, 10);
}

static RwMap *
read_input (const char *text)
{
  char *rest;
  int width = (int) g_ascii_strtoll (strstr (text, "\nsize ") + strlen ("\nsize "), &rest, 10);
  RwMap *map = rw_fpge_map_new (width, to_number (rest), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_auto (GStrv) cells = read_section (text, "input", layers[i]);

      for (guint at = 0; cells != NULL && cells[at] != NULL; at++)
        rw_map_get_layer (map, layers[i])[at] = to_number (cells[at]);
    }

  return map;
}

static void
run_step (RwMod *mod, RwMap *map, const char *const *words, gboolean fault, int seed)
{
  const RwMapTool *tool = rw_game_fpge.maps->tools;
  g_autoptr (GPtrArray) notes = rw_notes_new ();

  while (!g_str_equal (tool->id, words[0]))
    tool++;

  g_autoptr (RwValue) parameters = rw_parameters_new (&rw_game_fpge, tool->parameters);
  for (guint i = 0; i < parameters->field->n_fields; i++)
    {
      const RwField *field = parameters->field->fields[i];

      if (field->type == RW_FIELD_BOOLEAN)
        rw_value_set_member (parameters, field,
                             rw_value_new_boolean (g_strv_contains (words + 1, field->id)));
      else if (fault)
        g_assert_true (rw_parameters_assign (parameters, "low-byte-fault=yes", NULL));
    }

  g_assert_true (tool->apply (mod, map, parameters, seed, notes, NULL));
}

static RwMap *
run_steps (RwMod *mod, RwMap *input, const char *text, gboolean fault, int seed)
{
  RwMap *map = rw_map_copy (input);

  for (const char *step = text; (step = strstr (step, "\nstep ")) != NULL;)
    {
      step += strlen ("\nstep ");
      g_autofree char *line = g_strndup (step, strcspn (step, "\n"));
      g_auto (GStrv) words = g_strsplit (line, " ", -1);

      run_step (mod, map, (const char *const *) words, fault, seed);
    }

  return map;
}

/* Whether the values of a hex in all @results are exactly those that @cell lists. */
static gboolean
cell_matches (GPtrArray *results, const char *layer, guint at, const char *cell)
{
  g_auto (GStrv) options = g_strsplit (cell, "|", -1);
  guint n_matched = 0;

  for (char **option = options; *option != NULL; option++)
    {
      guint before = n_matched;

      for (guint run = 0; run < results->len; run++)
        n_matched +=
            rw_map_get_layer (results->pdata[run], layer)[at] == to_number (*option) ? 1 : 0;
      if (n_matched == before)
        return FALSE;
    }

  return n_matched == results->len;
}

static guint
count_mismatches (RwMod *mod, const char *text, gboolean fault)
{
  g_autoptr (RwMap) input = read_input (text);
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func (g_object_unref);
  guint count = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    g_ptr_array_add (results, run_steps (mod, input, text, fault, seed));

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_auto (GStrv) expected = read_section (text, "expected", layers[i]);

      for (guint at = 0; at < rw_grid_count (rw_map_get_grid (input)); at++)
        {
          g_autofree char *unchanged =
              g_strdup_printf ("%d", rw_map_get_layer (input, layers[i])[at]);

          count +=
              cell_matches (results, layers[i], at, expected != NULL ? expected[at] : unchanged)
                  ? 0
                  : 1;
        }
    }

  return count;
}

static void
test_case (gconstpointer name)
{
  g_autofree char *folder = rw_test_find_sample ("fpge");

  if (folder == NULL)
    return;

  g_autofree char *path = g_strdup_printf ("cases/%s.txt", (const char *) name);
  g_autofree char *text = rw_test_read (folder, path);
  g_autofree char *release = g_build_filename (folder, "tiles.txt", NULL);
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GBytes) tiles = strstr (text, "tiles-txt release") != NULL
                                 ? rw_read_file (release, G_MAXINT, NULL)
                                 : fpge_encode ("");

  rw_file_set_add (files, "tiles.txt", tiles);
  g_autoptr (RwMod) mod = fpge_load_files (files);

  g_assert_cmpuint (count_mismatches (mod, text, TRUE), ==, 0);
  g_assert_cmpint (count_mismatches (mod, text, FALSE) > 0, ==,
                   strstr (text, "low-byte-fault yes") != NULL);
}

int
main (int argc, char **argv)
{
  static const char *const cases[] = {
    "01-coast",         "02-coast-custom",     "03-road",     "04-river", "05-low-byte",
    "06-poland-layers", "07-torch-resketched", "08-randomize"
  };

  rw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/fpge/cases/", cases[i], NULL);

      g_test_add_data_func (path, cases[i], test_case);
    }

  return g_test_run ();
}
