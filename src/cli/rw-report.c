/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rw-report.h"
#include "games/rw-invocation.h"
#include <string.h>
#include <unistd.h>

static gboolean
wants_colour (FILE *stream)
{
  const char *refusal = g_getenv ("NO_COLOR");

  return isatty (fileno (stream)) && (refusal == NULL || *refusal == '\0')
         && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
rw_report_text (FILE *stream, GPtrArray *findings)
{
  static const char *const colours[] = { "\033[1;36m", "\033[1;33m", "\033[1;31m" };
  gboolean coloured = wants_colour (stream);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      RwSeverity severity = rw_finding_get_severity (finding);
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      fprintf (stream, "%s:%u:%u: %s%s%s: %s [%s]\n", rw_finding_get_file (finding), line, column,
               coloured ? colours[severity] : "", rw_severity_to_string (severity),
               coloured ? "\033[0m" : "", rw_finding_get_message (finding),
               rw_finding_get_code (finding));
    }
}

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else
    json_object_set_null_member (object, key);
}

/* These two return the new container, which @parent owns. */
static JsonObject *
add_object (JsonObject *parent, const char *key)
{
  json_object_set_object_member (parent, key, json_object_new ());
  return json_object_get_object_member (parent, key);
}

static JsonArray *
add_array (JsonObject *parent, const char *key)
{
  json_object_set_array_member (parent, key, json_array_new ());
  return json_object_get_array_member (parent, key);
}

static JsonObject *
append_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

static void
print_object (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  rw_print_json (node);
}

static void
set_subject (JsonObject *object, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  const char *const *extras = rw_finding_get_extras (finding);
  g_autofree char *field = rw_finding_dup_field (finding);
  g_autofree char *name = entity == NULL ? NULL
                          : rw_entity_get_kind (entity)->key != NULL
                              ? g_strdup (rw_entity_get_name (entity))
                              : rw_entity_dup_handle (entity);

  set_text (object, "kind", entity != NULL ? rw_entity_get_kind (entity)->id : NULL);
  set_text (object, "name", name);
  set_text (object, "field", field);
  if (rw_finding_get_path (finding) != NULL)
    set_text (object, "path", rw_finding_get_path (finding));
  if (rw_finding_get_fix_label (finding) != NULL)
    set_text (object, "fix", rw_finding_get_fix_label (finding));
  for (guint i = 0; extras != NULL && extras[i] != NULL; i += 2)
    set_text (object, extras[i], extras[i + 1]);
}

void
rw_report_json (GPtrArray *findings)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonArray *list = add_array (root, "findings");

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      JsonObject *object = append_object (list);
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      set_text (object, "severity", rw_severity_to_string (rw_finding_get_severity (finding)));
      set_text (object, "code", rw_finding_get_code (finding));
      set_text (object, "message", rw_finding_get_message (finding));
      set_text (object, "file", rw_finding_get_file (finding));
      json_object_set_int_member (object, "line", line);
      json_object_set_int_member (object, "column", column);
      set_subject (object, finding);
    }
  print_object (root);
}

static void
add_sarif_result (JsonArray *results, RwFinding *finding, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, rw_finding_get_file (finding), NULL);
  g_autofree char *uri = g_uri_escape_string (path, "/", FALSE);
  JsonObject *result = append_object (results);
  guint line, column;

  set_text (result, "ruleId", rw_finding_get_code (finding));
  set_text (result, "level", rw_severity_to_string (rw_finding_get_severity (finding)));
  set_text (add_object (result, "message"), "text", rw_finding_get_message (finding));

  JsonObject *location =
      add_object (append_object (add_array (result, "locations")), "physicalLocation");
  set_text (add_object (location, "artifactLocation"), "uri", uri);

  JsonObject *region = add_object (location, "region");
  rw_finding_locate (finding, &line, &column);
  json_object_set_int_member (region, "startLine", line);
  json_object_set_int_member (region, "startColumn", column);
  set_subject (add_object (result, "properties"), finding);
}

void
rw_report_sarif (GPtrArray *findings, const char *folder)
{
  g_autoptr (JsonObject) root = json_object_new ();
  g_autoptr (GHashTable) codes = g_hash_table_new (g_str_hash, g_str_equal);

  set_text (root, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
  set_text (root, "version", "2.1.0");

  JsonObject *run = append_object (add_array (root, "runs"));
  JsonObject *driver = add_object (add_object (run, "tool"), "driver");
  set_text (driver, "name", "Rulewright");
  set_text (driver, "version", RW_VERSION);
  set_text (run, "columnKind", "unicodeCodePoints");

  JsonArray *rules = add_array (driver, "rules"), *results = add_array (run, "results");
  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);

      if (g_hash_table_add (codes, (gpointer) rw_finding_get_code (finding)))
        set_text (append_object (rules), "id", rw_finding_get_code (finding));
      add_sarif_result (results, finding, folder);
    }
  print_object (root);
}

static char *
escape_for_github (const char *text, const char *special)
{
  GString *escaped = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      if (strchr (special, *p) != NULL)
        g_string_append_printf (escaped, "%%%02X", *p);
      else
        g_string_append_c (escaped, *p);
    }
  return g_string_free (escaped, FALSE);
}

void
rw_report_github (GPtrArray *findings, const char *folder)
{
  static const char *const levels[] = { "notice", "warning", "error" };

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      g_autofree char *path = g_build_filename (folder, rw_finding_get_file (finding), NULL);
      g_autofree char *file = escape_for_github (path, "%\r\n:,");
      g_autofree char *message = escape_for_github (rw_finding_get_message (finding), "%\r\n");
      guint line, column;

      rw_finding_locate (finding, &line, &column);
      printf ("::%s file=%s,line=%u,col=%u,title=%s::%s\n",
              levels[rw_finding_get_severity (finding)], file, line, column,
              rw_finding_get_code (finding), message);
    }
}
