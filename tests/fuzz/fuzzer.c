/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The libFuzzer program, which build-aux/fuzz runs. libFuzzer ignores options with two dashes:
 *
 *   --list           prints the targets
 *   --target=NAME    chooses one
 *   --prepare=DIR    writes its seeds into DIR/seeds and its words to DIR/words, and ends
 */

#include "rw-fuzz.h"
#include "rw-test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const RwFuzzTarget *target;

static const char *
find_option (char **argv, const char *option)
{
  for (; *argv != NULL; argv++)
    if (g_str_has_prefix (*argv, option))
      return *argv + strlen (option);

  return NULL;
}

static void
add_word (GString *words, const char *word)
{
  if (word[0] != '\0' && g_str_is_ascii (word) && strpbrk (word, "\"\\") == NULL)
    g_string_append_printf (words, "\"%s\"\n", word);
}

static void
add_field_words (GString *words, const RwField *field, guint depth)
{
  if (field == NULL || depth == 0)
    return;

  if (field->id != NULL)
    add_word (words, field->id);
  for (guint i = 0; i < field->n_choices; i++)
    add_word (words, field->choices[i].value);
  for (guint i = 0; i < field->n_fields; i++)
    add_field_words (words, field->fields[i], depth - 1);
  add_field_words (words, field->item, depth - 1);
}

static GString *
list_words (void)
{
  static const char *const edges[] = { "-1",
                                       "255",
                                       "256",
                                       "32767",
                                       "65535",
                                       "65536",
                                       "2147483647",
                                       "-2147483648",
                                       "4294967295",
                                       "9223372036854775807",
                                       "-9223372036854775808",
                                       "1e308",
                                       "1e-320",
                                       "NaN" };
  GString *words = g_string_new (
      "\"\\x0d\\x0a\"\n\"\\xc3\\xa9\"\n\"\\xc2\\xa0\"\n\"\\xe2\\x80\\x9c\"\n\"\\xef\\xbb\\xbf\"\n");

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
    add_word (words, edges[i]);

  if (target->game != NULL)
    {
      const RwSchema *schema = rw_game_get_schema (rw_games_find (target->game, NULL));

      for (guint i = 0; i < schema->n_kinds; i++)
        add_field_words (words, schema->kinds[i].record, 4);
    }

  return words;
}

static void
prepare (const char *folder)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (RwFileSet) files = rw_file_set_new ();

  target->add_seeds (seeds);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("seeds/%u", i);

      rw_file_set_add (files, path, seeds->pdata[i]);
    }
  rw_file_set_take_string (files, "words", list_words ());

  rw_test_write_files (folder, files);
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  const char *name = find_option (*argv, "--target=");
  const char *folder = find_option (*argv, "--prepare=");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);

  if (find_option (*argv, "--list") != NULL)
    {
      for (target = rw_fuzz_targets; target->name != NULL; target++)
        puts (target->name);
      exit (EXIT_SUCCESS);
    }

  target = rw_fuzz_find_target (name);
  if (target == NULL)
    {
      fputs ("Choose a target with --target=NAME. --list prints them.\n", stderr);
      exit (EXIT_FAILURE);
    }

  if (folder != NULL)
    {
      prepare (folder);
      exit (EXIT_SUCCESS);
    }

  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input);
  return 0;
}
