/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/rw-preferences.h"

#define MAX_RECENT 10

static GSettingsSchema *
find_schema (void)
{
  /* From the program's folder: where it is installed, and where it is built. */
  static const char *const places[] = { "../share/rulewright", "../../data", "../data" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
          g_settings_schema_source_new_from_directory (path, NULL, TRUE, NULL);
      GSettingsSchema *schema =
          source != NULL ? g_settings_schema_source_lookup (source, RW_APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }
  return NULL;
}

GSettings *
rw_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings =
          schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (RW_APP_ID);
    }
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
