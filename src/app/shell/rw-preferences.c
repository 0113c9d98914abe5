/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/shell/rw-preferences.h"
#include "io/rw-state.h"
#include "model/rw-game.h"
#include <glib/gstdio.h>
#include <stdlib.h>

#define MAX_RECENT 10
#define SCHEMAS_RESOURCE "/io/github/rulewright/Rulewright/gschemas.compiled"

/* (transfer full) (nullable): the schema that is built into the program, so that it runs wherever
 * it is copied to, and never meets the schema of another version. GLib reads one only from a
 * folder. */
static GSettingsSchemaSource *
load_schemas (GError **error)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (SCHEMAS_RESOURCE, 0, NULL);
  g_autofree char *folder = g_dir_make_tmp ("rulewright-XXXXXX", error);

  if (folder == NULL)
    return NULL;

  g_autofree char *path = g_build_filename (folder, "gschemas.compiled", NULL);
  GSettingsSchemaSource *source =
      rw_write_private_file (path, bytes, error)
          ? g_settings_schema_source_new_from_directory (folder, NULL, TRUE, error)
          : NULL;

  g_remove (path);
  g_rmdir (folder);
  return source;
}

GSettings *
rw_preferences_get (void)
{
  static GSettings *settings;

  if (settings != NULL)
    return settings;

  g_autoptr (GError) error = NULL;
  g_autoptr (GSettingsSchemaSource) source = load_schemas (&error);

  if (source == NULL)
    {
      g_printerr ("rulewright: %s\n", error->message);
      exit (EXIT_FAILURE);
    }

  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, RW_APP_ID, FALSE);
  settings = g_settings_new_full (schema, NULL, NULL);
  return settings;
}

GStrv
rw_preferences_list_recent (void)
{
  g_autoptr (GVariant) value = g_settings_get_value (rw_preferences_get (), "recent-mods");
  g_autofree const char **paths = g_variant_get_bytestring_array (value, NULL);
  g_autoptr (GStrvBuilder) present = g_strv_builder_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    if (g_file_test (paths[i], G_FILE_TEST_EXISTS))
      g_strv_builder_add (present, paths[i]);
  return g_strv_builder_end (present);
}

void
rw_preferences_add_recent (const char *path)
{
  g_auto (GStrv) old = rw_preferences_list_recent ();
  g_autoptr (GPtrArray) paths = g_ptr_array_new ();

  g_ptr_array_add (paths, (gpointer) path);
  for (guint i = 0; old[i] != NULL && paths->len < MAX_RECENT; i++)
    if (!g_str_equal (old[i], path))
      g_ptr_array_add (paths, old[i]);
  g_settings_set_value (
      rw_preferences_get (), "recent-mods",
      g_variant_new_bytestring_array ((const char *const *) paths->pdata, paths->len));
}

static char *
dup_kind_key (RwSession *session, const RwKind *kind)
{
  return g_strjoin ("/", rw_mod_get_game (rw_session_get_mod (session))->id, kind->id, NULL);
}

char *
rw_preferences_dup_for_kind (const char *key, RwSession *session, const RwKind *kind)
{
  g_autoptr (GVariant) choices = g_settings_get_value (rw_preferences_get (), key);
  g_autofree char *name = dup_kind_key (session, kind);
  char *choice = NULL;

  g_variant_lookup (choices, name, "s", &choice);
  return choice;
}

void
rw_preferences_set_for_kind (const char *key, RwSession *session, const RwKind *kind,
                             const char *choice)
{
  g_autoptr (GVariant) old = g_settings_get_value (rw_preferences_get (), key);
  g_autoptr (GVariantDict) choices = g_variant_dict_new (old);
  g_autofree char *name = dup_kind_key (session, kind);

  g_variant_dict_insert (choices, name, "s", choice);
  g_settings_set_value (rw_preferences_get (), key, g_variant_dict_end (choices));
}
