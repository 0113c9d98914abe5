/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/rw-cli.h"
#include "model/rw-value-text.h"
#include <glib/gi18n.h>

static const RwUsage usage = { "dump",
                               "PATH",
                               N_ ("Prints all entities as JSON, in the order of the files."),
                               "my-mod > rules.json",
                               1,
                               1 };

static JsonObject *
dump_entity (RwMod *mod, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  JsonObject *object = json_object_new ();
  JsonNode *fields = rw_value_to_json (rw_entity_get_record (entity), mod);
  g_autofree char *name =
      kind->key != NULL ? g_strdup (rw_entity_get_name (entity)) : rw_entity_dup_handle (entity);

  if (kind->key != NULL && JSON_NODE_HOLDS_OBJECT (fields))
    json_object_remove_member (json_node_get_object (fields), kind->key->id);

  json_object_set_string_member (object, "name", name);
  if (rw_entity_get_parent (entity) != NULL)
    {
      g_autofree char *parent = rw_entity_dup_handle (rw_entity_get_parent (entity));

      json_object_set_string_member (object, "in", parent);
    }
  json_object_set_member (object, "fields", fields);
  return object;
}

int
rw_cli_dump (int argc, char **argv)
{
  g_auto (RwSubject) subject = { 0 };
  g_autoptr (GError) error = NULL;

  if (!rw_subject_open (&subject, RW_SUBJECT_MOD, &usage, NULL, argc, argv, &error))
    return rw_report_error (error);

  const RwSchema *schema = rw_mod_get_schema (subject.mod);
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *kinds = json_object_new ();

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      JsonArray *entities = json_array_new ();

      for (guint i = 0; i < rw_mod_count (subject.mod, kind); i++)
        json_array_add_object_element (
            entities, dump_entity (subject.mod, rw_mod_get_entity (subject.mod, kind, i)));
      json_object_set_array_member (kinds, kind->id, entities);
    }
  json_object_set_string_member (root, "game", rw_mod_get_game (subject.mod)->id);
  json_object_set_object_member (root, "kinds", kinds);

  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), root);
  rw_print_json (node);
  return RW_EXIT_DONE;
}
