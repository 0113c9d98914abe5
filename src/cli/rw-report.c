/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/rw-invocation.h"
#include "cli/rw-report.h"
#include "cli/rw-rule-help.h"
#include "io/rw-terminal.h"
#include "model/rw-problem.h"
#include <glib/gi18n.h>
#include <string.h>

static void
print_finding (FILE *stream, RwFinding *finding, guint n_more)
{
  static const char *const colours[] = { "1;36", "1;33", "1;31" };
  RwSeverity severity = rw_finding_get_severity (finding);
  g_autoptr (GString) rest = g_string_new (NULL);
  guint line, column;

  rw_finding_locate (finding, &line, &column);

  g_autofree char *place =
      g_strdup_printf ("%s:%u:%u: ", rw_finding_get_file (finding), line, column);

  g_string_printf (rest, ": %s ", rw_finding_get_message (finding));
  if (n_more > 0)
    g_string_append_printf (
        rest, ngettext ("(and %u more place) ", "(and %u more places) ", n_more), n_more);
  g_string_append_printf (rest, "[%s]", rw_finding_get_code (finding));
  rw_print_coloured_line (stream, place, colours[severity], rw_severity_to_string (severity),
                          rest->str);
}

void
rw_report_text (FILE *stream, GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    print_finding (stream, findings->pdata[i], 0);
}

void
rw_report_problems (FILE *stream, GPtrArray *findings, gboolean all_places)
{
  g_autoptr (GPtrArray) problems = rw_problems_group (findings);

  for (guint i = 0; i < problems->len; i++)
    {
      GPtrArray *places = rw_problem_get_findings (problems->pdata[i]);
      guint worst = 0;

      while (rw_finding_get_severity (places->pdata[worst])
             != rw_problem_get_severity (problems->pdata[i]))
        worst++;
      if (all_places)
        rw_report_text (stream, places);
      else
        print_finding (stream, places->pdata[worst], places->len - 1);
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
add_entity_members (JsonObject *object, RwFinding *finding)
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
      add_entity_members (object, finding);
    }
  rw_print_json_object (root);
}

/* Where a finding is for a program that annotates files. Within an archive or a pack, it can only
 * point at that file, so the message starts with the rest. */
typedef struct
{
  char *path;
  char *message;
  gboolean has_region;
  guint line, column, end_line, end_column;
} Annotation;

static void
annotation_clear (Annotation *self)
{
  g_free (self->path);
  g_free (self->message);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Annotation, annotation_clear)

/* The paths from the current folder to a mod and its bases. */
typedef struct
{
  RwMod *mod;
  char *opened;
  /* The folder of each mod that has one. */
  GHashTable *folders;
} Places;

static void
add_folder (Places *self, RwMod *mod)
{
  const char *folder = rw_folder_get_path (rw_mod_get_folder (mod));
  GPtrArray *bases = rw_mod_get_bases (mod);

  if (folder != NULL)
    g_hash_table_insert (self->folders, mod, rw_dup_path_from_here (folder));
  for (guint i = 0; i < bases->len; i++)
    add_folder (self, g_ptr_array_index (bases, i));
}

static Places
find_places (RwMod *mod, const char *opened)
{
  Places self = { mod, rw_dup_path_from_here (opened),
                  g_hash_table_new_full (NULL, NULL, NULL, g_free) };

  add_folder (&self, mod);
  return self;
}

static void
places_clear (Places *self)
{
  g_free (self->opened);
  g_hash_table_unref (self->folders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Places, places_clear)

static Annotation
annotate (const Places *places, RwFinding *finding)
{
  RwEntity *entity = rw_finding_get_entity (finding);
  RwMod *owner = entity != NULL ? rw_entity_get_mod (entity) : places->mod;
  const char *folder = g_hash_table_lookup (places->folders, owner);
  const char *file = rw_finding_get_file (finding), *message = rw_finding_get_message (finding);
  Annotation self = { .has_region = folder != NULL };

  rw_finding_locate (finding, &self.line, &self.column);
  rw_finding_locate_end (finding, &self.end_line, &self.end_column);
  if (folder != NULL)
    {
      g_autofree char *joined = g_build_filename (folder, file, NULL);

      /* The current folder may lie within the mod. */
      self.path = g_str_has_suffix (folder, "..") ? rw_dup_path_from_here (joined)
                                                  : g_steal_pointer (&joined);
      self.message = g_strdup (message);
      return self;
    }

  g_autofree char *placed =
      g_strdup_printf ("%s%s%s:%u:%u: %s", owner != places->mod ? rw_mod_get_name (owner) : "",
                       owner != places->mod ? "/" : "", file, self.line, self.column, message);
  self.path = g_strdup (*places->opened != '\0' ? places->opened : ".");
  self.message = rw_dup_printable (placed);
  return self;
}

/* SARIF */

/* SARIF takes braces for placeholders, and “[text](target)” for a link. */
static void
set_sarif_text (JsonObject *parent, const char *key, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);

  g_string_replace (escaped, "{", "{{", 0);
  g_string_replace (escaped, "}", "}}", 0);
  if (strstr (text, "](") != NULL)
    {
      g_string_replace (escaped, "\\", "\\\\", 0);
      g_string_replace (escaped, "[", "\\[", 0);
      g_string_replace (escaped, "]", "\\]", 0);
    }
  set_text (add_object (parent, key), "text", escaped->str);
}

static void
add_sarif_rule (JsonArray *rules, const RwGame *game, const char *code)
{
  g_autoptr (GRegex) markup = g_regex_new ("`|\\[([^]]*)\\]\\([^)]*\\)", 0, 0, NULL);
  g_autofree char *markdown = rw_rule_help_dup (game, code);
  g_autofree char *title = g_strdelimit (g_strdup (code), "-", ' ');
  JsonObject *rule = append_object (rules);

  title[0] = g_ascii_toupper (title[0]);

  g_autofree char *meaning =
      g_regex_replace (markup, markdown != NULL ? markdown : title, -1, 0, "\\1", 0, NULL);
  g_autofree char *help = g_strdup_printf (
      "%s “rulewright-cli check --fix” applies the repairs that are safe, and the window offers "
      "the others. "
      "A warning or note can be hidden with <silence code=\"%s\" reason=\"…\"/> in rulewright.xml.",
      meaning, code);

  set_text (rule, "id", code);
  set_sarif_text (rule, "shortDescription", title);
  set_sarif_text (rule, "fullDescription", meaning);
  set_sarif_text (rule, "help", help);
}

static void
add_sarif_result (JsonArray *results, RwFinding *finding, const Places *places)
{
  g_auto (Annotation) annotation = annotate (places, finding);
  g_autofree char *uri = g_uri_escape_string (annotation.path, "/", FALSE);
  JsonObject *result = append_object (results);

  set_text (result, "ruleId", rw_finding_get_code (finding));
  set_text (result, "level", rw_severity_to_string (rw_finding_get_severity (finding)));
  set_sarif_text (result, "message", annotation.message);

  JsonObject *location =
      add_object (append_object (add_array (result, "locations")), "physicalLocation");
  set_text (add_object (location, "artifactLocation"), "uri", uri);
  if (annotation.has_region)
    {
      JsonObject *region = add_object (location, "region");

      json_object_set_int_member (region, "startLine", annotation.line);
      json_object_set_int_member (region, "startColumn", annotation.column);
      json_object_set_int_member (region, "endLine", annotation.end_line);
      json_object_set_int_member (region, "endColumn", annotation.end_column);
    }
  add_entity_members (add_object (result, "properties"), finding);
}

void
rw_report_sarif (GPtrArray *findings, RwMod *mod, const char *opened)
{
  g_auto (Places) places = find_places (mod, opened);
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
        add_sarif_rule (rules, rw_mod_get_game (mod), rw_finding_get_code (finding));
      add_sarif_result (results, finding, &places);
    }
  rw_print_json_object (root);
}

/* GitHub */

/* GitHub undoes these escapes, and no others. */
static char *
escape_for_github (const char *text, const char *special)
{
  g_autoptr (GString) escaped = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      if (strchr (special, *p) != NULL)
        g_string_append_printf (escaped, "%%%02X", *p);
      else
        g_string_append_c (escaped, *p);
    }
  return rw_dup_printable (escaped->str);
}

void
rw_report_github (GPtrArray *findings, RwMod *mod, const char *opened)
{
  static const char *const levels[] = { "notice", "warning", "error" };
  g_auto (Places) places = find_places (mod, opened);

  for (guint i = 0; i < findings->len; i++)
    {
      RwFinding *finding = g_ptr_array_index (findings, i);
      g_auto (Annotation) annotation = annotate (&places, finding);
      g_autofree char *file = escape_for_github (annotation.path, "%\r\n:,");
      g_autofree char *message = escape_for_github (annotation.message, "%\r\n");
      g_autoptr (GString) line = g_string_new (NULL);

      g_string_printf (line, "::%s file=%s", levels[rw_finding_get_severity (finding)], file);
      if (annotation.has_region)
        g_string_append_printf (line, ",line=%u,col=%u", annotation.line, annotation.column);
      g_string_append_printf (line, ",title=%s::%s\n", rw_finding_get_code (finding), message);
      rw_print_data (line->str);
    }
}
