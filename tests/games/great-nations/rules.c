/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

#include "model/rw-value-text.h"

RwMod *
load_files (RwFileSet *files)
{
  g_autoptr (RwFolder) folder = rw_folder_new_for_files (files, "rules");
  g_autoptr (GError) error = NULL;
  RwMod *mod = rw_mod_load (&rw_game_great_nations, folder, NULL, &error);

  g_assert_no_error (error);
  rw_mod_check (mod, NULL);
  return mod;
}

RwMod *
load_example (const char *id, ...)
{
  g_autoptr (RwFileSet) files =
      rw_example_build (rw_game_find_example (&rw_game_great_nations, id, NULL), NULL);
  va_list arguments;

  va_start (arguments, id);
  for (const char *path; (path = va_arg (arguments, const char *)) != NULL;)
    {
      GBytes *old = rw_file_set_lookup (files, path);
      GString *text = old != NULL
                          ? g_string_new_len (g_bytes_get_data (old, NULL), g_bytes_get_size (old))
                          : g_string_new (NULL);

      rw_file_set_take_string (files, path,
                               g_string_append (text, va_arg (arguments, const char *)));
    }
  va_end (arguments);

  return load_files (files);
}

RwMod *
load_file (const char *path, const char *text)
{
  return rw_test_load (&rw_game_great_nations, path, text, NULL);
}

char *
describe_data (RwMod *mod)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  GString *data = g_string_new (NULL);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; i < rw_mod_count (mod, kind); i++)
      {
        g_autoptr (JsonNode) node =
            rw_value_to_json (rw_entity_get_record (rw_mod_get_entity (mod, kind, i)), mod);
        g_autofree char *text = json_to_string (node, FALSE);

        g_string_append_printf (data, "%s %s\n", kind->id, text);
      }

  return g_string_free (data, FALSE);
}

void
assert_same_data (RwMod *mod, RwMod *other)
{
  g_autofree char *data = describe_data (mod);
  g_autofree char *other_data = describe_data (other);

  g_assert_cmpstr (data, ==, other_data);
}

void
assert_value (RwMod *mod, const char *kind, const char *handle, const char *id,
              const char *expected)
{
  const RwValue *value = rw_entity_get_value (rw_test_entity (mod, kind, handle), id);
  g_autoptr (GString) text = value != NULL ? g_string_new (value->text) : NULL;

  for (guint i = 0; value != NULL && i < value->n_children; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", value->children[i]->text);

  g_assert_cmpstr (text != NULL ? text->str : NULL, ==, expected);
}

void
assert_places (RwMod *mod, const char *code, const char *expected)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GString) places = g_string_new (NULL);
  guint line, column;

  for (guint i = 0; i < findings->len; i++)
    if (g_str_equal (rw_finding_get_code (findings->pdata[i]), code))
      {
        rw_finding_locate (findings->pdata[i], &line, &column);
        g_string_append_printf (places, "%s%u:%u", places->len > 0 ? " " : "", line, column);
      }

  g_assert_cmpstr (places->str, ==, expected);
}

void
assert_findings (RwMod *mod, const char *expected)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (mod);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      RwEntity *entity = rw_finding_get_entity (findings->pdata[i]);

      g_string_append_printf (
          text, "%s%s:%s", i > 0 ? " " : "", rw_finding_get_code (findings->pdata[i]),
          entity != NULL ? rw_entity_get_name (entity) : rw_finding_get_file (findings->pdata[i]));
    }

  g_assert_cmpstr (text->str, ==, expected);
}
