/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-game.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

const RwSchema *
rw_game_get_schema (const RwGame *self)
{
  return rw_schema_get (self->schema, self->custom_types);
}

void
rw_game_rank_finding (const RwGame *self, RwFinding *finding)
{
  RwSeverity severity = rw_finding_get_severity (finding);
  const RwCodeHarm *each = self->checks.harms;

  while (each != NULL && each->code != NULL
         && !g_str_equal (each->code, rw_finding_get_code (finding)))
    each++;
  if (each != NULL && each->code != NULL
      && (severity != RW_SEVERITY_ERROR || each->harm == RW_HARM_CRASH))
    rw_finding_set_harm (finding, severity == RW_SEVERITY_NOTE ? RW_HARM_DOUBT : each->harm);
}

const RwExportTarget *
rw_game_find_target (const RwGame *self, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwExportTarget *target = self->export.targets; target != NULL && target->id != NULL;
       target++)
    {
      if (id == NULL || g_ascii_strcasecmp (target->id, id) == 0)
        return target;
      rw_words_append_item (ids, target->id);
    }

  if (ids->len == 0)
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("%s has nothing to export."), self->name);
  else
    g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                 _ ("There is no target “%s”. The targets are: %s."), id, ids->str);
  return NULL;
}

const RwExample *
rw_game_find_example (const RwGame *self, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwExample *example = self->examples; example != NULL && example->id != NULL; example++)
    {
      if (id == NULL || g_str_equal (example->id, id))
        return example;
      rw_words_append_item (ids, example->id);
    }
  g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
               _ ("There is no example “%s”. The examples are: %s."), id != NULL ? id : "",
               ids->str);
  return NULL;
}

/* (nullable): the last of @answers (nullable) for the parameter @id. */
static const char *
find_answer (const char *const *answers, const char *id)
{
  const char *found = NULL;

  for (guint i = 0; answers != NULL && answers[i] != NULL; i++)
    if (g_str_has_prefix (answers[i], id) && answers[i][strlen (id)] == '=')
      found = answers[i] + strlen (id) + 1;
  return found;
}

/* (transfer container) (element-type utf8): a value for each parameter. */
static GPtrArray *
list_values (const RwExample *self, const char *const *answers, GError **error)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new ();
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const RwExampleParameter *at = self->parameters; at != NULL && at->id != NULL; at++)
    {
      const char *answer = find_answer (answers, at->id);

      g_ptr_array_add (values, (gpointer) (answer != NULL ? answer : at->value));
      rw_words_append_item (ids, at->id);
    }

  for (guint i = 0; answers != NULL && answers[i] != NULL; i++)
    {
      gboolean is_known = FALSE;

      for (guint j = 0; j < values->len; j++)
        is_known |=
            find_answer ((const char *[]){ answers[i], NULL }, self->parameters[j].id) != NULL;
      if (is_known && g_utf8_validate (answers[i], -1, NULL))
        continue;

      if (values->len == 0)
        g_set_error (error, RW_ERROR, RW_ERROR_USAGE, _ ("The example “%s” asks for nothing."),
                     self->id);
      else
        g_set_error (error, RW_ERROR, RW_ERROR_USAGE,
                     _ ("“%s” does not have the form ID=VALUE with one of these IDs: %s."),
                     answers[i], ids->str);
      return NULL;
    }

  return g_steal_pointer (&values);
}

RwFileSet *
rw_example_build (const RwExample *self, GError **error)
{
  return rw_example_build_with (self, NULL, error);
}

RwFileSet *
rw_example_build_with (const RwExample *self, const char *const *answers, GError **error)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  g_autoptr (GPtrArray) values = list_values (self, answers, error);

  if (values == NULL)
    return NULL;
  if (self->resource != NULL)
    {
      g_autoptr (RwFolder) folder = rw_folder_new_for_resource (self->resource, self->id);
      g_auto (GStrv) paths = rw_folder_walk (folder);

      for (guint i = 0; paths[i] != NULL; i++)
        {
          g_autoptr (GBytes) bytes =
              rw_folder_read (folder, paths[i], RW_MAX_UNPACKED_BYTES, error);

          if (bytes == NULL)
            return NULL;
          rw_file_set_add (files, paths[i], bytes);
        }
    }
  if (self->fill != NULL && !self->fill (files, (const char *const *) values->pdata, error))
    return NULL;
  return self->build == NULL || self->build (files, error) ? g_steal_pointer (&files) : NULL;
}

RwMod *
rw_game_open_example (const RwGame *self, const char *id, GError **error)
{
  return rw_game_open_example_with (self, id, NULL, error);
}

RwMod *
rw_game_open_example_with (const RwGame *self, const char *id, const char *const *answers,
                           GError **error)
{
  const RwExample *example = rw_game_find_example (self, id, error);
  g_autoptr (RwFileSet) files =
      example != NULL ? rw_example_build_with (example, answers, error) : NULL;

  if (files == NULL)
    return NULL;

  const char *name = find_answer (answers, "name");
  g_autoptr (RwFolder) folder =
      rw_folder_new_for_files (files, name != NULL ? name : _ (example->name));
  return rw_mod_load (self, folder, NULL, error);
}
