/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-dump.h"
#include "model/rw-game.h"
#include "model/rw-value-text.h"

static void
add_entity (JsonObject *kinds, RwMod *mod, RwEntity *entity)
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
  json_array_add_object_element (json_object_get_array_member (kinds, kind->id), object);
}

JsonNode *
rw_dump (RwMod *mod, GPtrArray *entities)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *kinds = json_object_new ();

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      json_object_set_array_member (kinds, kind->id, json_array_new ());
      for (guint i = 0; entities == NULL && i < rw_mod_count (mod, kind); i++)
        add_entity (kinds, mod, rw_mod_get_entity (mod, kind, i));
    }
  for (guint i = 0; entities != NULL && i < entities->len; i++)
    add_entity (kinds, mod, g_ptr_array_index (entities, i));

  json_object_set_string_member (root, "game", rw_mod_get_game (mod)->id);
  json_object_set_object_member (root, "kinds", kinds);
  return json_node_init_object (json_node_alloc (), root);
}
