/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a schema alone gives a field. Each test runs the command line on a changed copy of a game's
 * schema, which GIO lays over the built-in one. */

#include "rw-test.h"

#define SCHEMAS "/io/github/rulewright/Rulewright/schemas"

/* Runs a command on the mod in the variable `folder`, and asserts its status and part of its
 * output. */
#define assert_run(status, part, command, ...)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *out = NULL;                                                                   \
    g_autofree char *err = NULL;                                                                   \
    int got = rw_test_run (folder, &out, &err, command, "mod", __VA_ARGS__, NULL);                 \
    g_autofree char *all = g_strconcat (out, err, NULL);                                           \
                                                                                                   \
    if (got != (status) || strstr (all, part) == NULL)                                             \
      g_error ("%s:%d: expected status %d and “%s”, but got %d and:\n%s", __FILE__, __LINE__,      \
               status, part, got, all);                                                            \
  }                                                                                                \
  G_STMT_END

/* (transfer full): a folder with the first example of @game in "mod". From now on, commands see the
 * game's schema with @new_text in place of the first @old_text. */
static char *
start (const char *game, const char *old_text, const char *new_text)
{
  char *folder = rw_test_make_folder ("schema");
  g_autofree char *file = g_strconcat (game, ".xml", NULL);
  g_autofree char *resource = g_strconcat (SCHEMAS "/", file, NULL);
  g_autofree char *overlay = g_strconcat (SCHEMAS "=", folder, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource, 0, NULL);
  g_autoptr (GString) schema = g_string_new (g_bytes_get_data (bytes, NULL));
  const char *example = g_str_equal (game, "unciv") ? "--example=base" : NULL;

  g_assert_cmpuint (g_string_replace (schema, old_text, new_text, 1), ==, 1);
  rw_test_write (folder, file, schema->str, -1);
  g_setenv ("G_RESOURCE_OVERLAYS", overlay, TRUE);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "new", game, "mod", example, NULL), ==, 0);
  return folder;
}

/* A reference labelled “Mascot”, and three names for it: to add, to rename that to, and of nothing.
 */
typedef struct
{
  const char *game;
  const char *old_text;
  const char *new_text;
  const char *user_kind;
  const char *field;
  const char *target_kind;
  const char *name;
  const char *new_name;
  const char *missing_name;
} NewReference;

static const NewReference new_references[] = {
  { "unciv", "<field id=\"leaderName\"",
    "<field id=\"mascot\" label=\"Mascot\" type=\"reference\" to=\"Units\"/><field "
    "id=\"leaderName\"",
    "Nations", "mascot", "Units", "Goat", "Ibex", "Yeti" },
  /* A script has no room for another token, but a note can stand above an entry. */
  { "ctp2", "<field id=\"trailer\"",
    "<field id=\"mascot\" label=\"Mascot\" type=\"reference\" to=\"tile\" optional=\"yes\" "
    "x-note=\"yes\"/><field id=\"trailer\"",
    "script", "mascot", "tile", "2001", "2002", "2003" },
  /* The game refuses to add or rename a map file. */
  { "crossfire", "<field id=\"region\"",
    "<field id=\"mascot\" label=\"Mascot\" type=\"reference\" to=\"tile\"/><field id=\"region\"",
    "tile", "mascot", "tile", "world_101_101", NULL, "nowhere" },
  /* These two formats have fixed lines and columns, so a plain field becomes a reference. */
  { "great-nations", "<field id=\"leader\" label=\"Leader\" type=\"text\"",
    "<field id=\"leader\" label=\"Mascot\" type=\"reference\" to=\"unit\"", "nation", "leader",
    "unit", "Goat", "Ibex", "Yeti" },
  { "fpge", "<field id=\"random-group\" label=\"Random Group\" type=\"choice\"",
    "<field id=\"random-group\" label=\"Mascot\" type=\"reference\" to=\"tile\"", "tile",
    "random-group", "tile", "2001", "2002", "2003" },
};

static void
test_new_reference (gconstpointer data)
{
  const NewReference *self = data;
  g_autofree char *folder = start (self->game, self->old_text, self->new_text);

  if (self->new_name != NULL)
    assert_run (0, "", "add", self->target_kind, self->name);
  assert_run (0, "", "set", self->user_kind, "#1", self->field, self->name);
  assert_run (0, self->field, "uses", self->target_kind, self->name);
  assert_run (1, "is in use", "remove", self->target_kind, self->name);

  if (self->new_name != NULL)
    {
      assert_run (0, "Mascot", "rename", self->target_kind, self->name, self->new_name);
      assert_run (0, self->field, "uses", self->target_kind, self->new_name);
    }

  g_autofree char *quoted = g_strdup_printf ("“%s”", self->missing_name);
  assert_run (0, "", "set", self->user_kind, "#1", self->field, self->missing_name);
  assert_run (1, quoted, "check", "--strict");
  assert_run (1, "unknown-name", "check", "--strict");
}

/* Unciv words these itself, and Crossfire leaves them to the model. */
static void
test_constraints (gconstpointer game)
{
  gboolean unciv = g_str_equal (game, "unciv");
  const char *kind = unciv ? "Nations" : "tile";
  const char *anchor = unciv ? "<field id=\"leaderName\"" : "<field id=\"region\"";
  g_autofree char *fields =
      g_strconcat ("<field id=\"luck\" label=\"Luck\" type=\"integer\" default=\"1\">"
                   "  <choice value=\"-1\"/>"
                   "  <constraint type=\"range\" min=\"1\" max=\"6\" severity=\"warning\" "
                   "code=\"odd-luck\" game-check=\"900\" game-severity=\"W\""
                   "              message=\"{label} {value} is not from {min} to {max}.\"/>"
                   "</field>"
                   "<field id=\"motto\" label=\"Motto\" type=\"text\"><constraint "
                   "type=\"required\" severity=\"note\"/></field>",
                   anchor, NULL);
  g_autofree char *folder = start (game, anchor, fields);

  assert_run (0, "“Motto” cannot be left out.", "check", "--strict");
  assert_run (0, "", "set", kind, "#1", "luck", "-1");
  assert_run (0, "", "check", "--strict");
  assert_run (0, "", "set", kind, "#1", "luck", "7");
  assert_run (0, "Luck 7 is not from 1 to 6. [odd-luck]", "check", "--format=text");
  assert_run (1, "\"900\"", "check", "--strict", "--format=json");
}

/* Unciv turns validation off, since its reader does that. A field's own bounds still count. */
static void
test_bounds_without_validation (void)
{
  g_autofree char *folder =
      start ("unciv", "id=\"maintenance\"", "id=\"maintenance\" max=\"0\" min=\"-5\"");

  assert_run (1, "but must be from -5 to 0. [bad-value]", "check", "--format=text");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (new_references); i++)
    {
      g_autofree char *path = g_strconcat ("/schema/new-reference/", new_references[i].game, NULL);

      g_test_add_data_func (path, &new_references[i], test_new_reference);
    }
  g_test_add_data_func ("/schema/constraints/unciv", "unciv", test_constraints);
  g_test_add_data_func ("/schema/constraints/crossfire", "crossfire", test_constraints);
  g_test_add_func ("/schema/bounds-without-validation", test_bounds_without_validation);
  return g_test_run ();
}
