/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/search/rw-clip.h"
#include "formats/rw-json.h"
#include "model/rw-dump.h"
#include "model/rw-game.h"
#include "model/rw-value-text.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

static JsonObject *
companions_to_json (RwMod *mod, RwEntity *entity)
{
  g_autoptr (RwFileSet) files = rw_file_set_new ();
  JsonObject *object = json_object_new ();

  rw_mod_get_game (mod)->editing.copy_companions (mod, entity, files);
  for (guint i = 0; i < rw_file_set_get_size (files); i++)
    {
      GBytes *bytes = rw_file_set_get_bytes (files, i);
      g_autofree char *text =
          g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      json_object_set_string_member (object, rw_file_set_get_path (files, i), text);
    }
  return object;
}

char *
rw_clip_write (RwMod *mod, GPtrArray *entities)
{
  g_autoptr (JsonNode) node = rw_dump (mod, entities);
  g_autoptr (JsonObject) all = json_object_new ();

  for (guint i = 0; rw_mod_get_game (mod)->editing.copy_companions != NULL && i < entities->len;
       i++)
    {
      RwEntity *entity = g_ptr_array_index (entities, i);
      g_autofree char *key =
          g_strjoin ("/", rw_entity_get_kind (entity)->id, rw_entity_get_name (entity), NULL);
      g_autoptr (JsonObject) files = companions_to_json (mod, entity);

      if (json_object_get_size (files) > 0)
        json_object_set_object_member (all, key, g_steal_pointer (&files));
    }
  if (json_object_get_size (all) > 0)
    json_object_set_object_member (json_node_get_object (node), "companions",
                                   g_steal_pointer (&all));
  return rw_json_to_text (node, TRUE);
}

/* (nullable): the member @name of @node, if both have the right type. */
static JsonNode *
get_member (JsonNode *node, const char *name, JsonNodeType type)
{
  JsonNode *member = node != NULL && JSON_NODE_HOLDS_OBJECT (node)
                         ? json_object_get_member (json_node_get_object (node), name)
                         : NULL;

  return member != NULL && JSON_NODE_TYPE (member) == type ? member : NULL;
}

static const char *
get_text (JsonNode *node, const char *name)
{
  JsonNode *member = get_member (node, name, JSON_NODE_VALUE);

  return member != NULL ? json_node_get_string (member) : NULL;
}

static RwEntity *
paste_one (RwEdit *edit, const RwKind *kind, JsonNode *node, GError **error)
{
  RwMod *mod = rw_edit_get_mod (edit);
  JsonNode *fields = get_member (node, "fields", JSON_NODE_OBJECT);
  g_autofree char *text = fields != NULL ? rw_json_to_text (fields, FALSE) : g_strdup ("");
  g_autoptr (RwValue) record = rw_value_parse (kind->record, text, error);
  const char *wanted = get_text (node, "name"), *in = get_text (node, "in");
  RwEntity *existing = rw_mod_lookup (mod, kind->namespace, wanted);
  RwEntity *parent =
      kind->parent != NULL && in != NULL ? rw_mod_find (mod, kind->parent, in, NULL) : NULL;

  if (record == NULL)
    return NULL;
  if (kind->key != NULL)
    {
      /* The name of an entity in a base may be taken, which makes an override. */
      g_autofree char *name =
          wanted != NULL && (existing == NULL || !rw_mod_can_edit (mod, existing))
              ? g_strdup (wanted)
              : rw_mod_dup_free_name (mod, kind, wanted);
      RwValue *key = rw_value_parse (kind->key, name != NULL ? name : "", error);

      if (key == NULL)
        return NULL;
      rw_value_set_member (record, kind->key, key);
    }
  return rw_edit_add_record (edit, kind, record,
                             parent != NULL && rw_entity_get_mod (parent) == mod ? parent : NULL,
                             NULL, error);
}

static void
pasted_clear (gpointer data)
{
  rw_file_set_unref (((RwPasted *) data)->files);
}

/* @from (nullable) is the name that @entity has in @root. */
static void
add_companions (GArray *all, RwEntity *entity, const char *from, JsonNode *root)
{
  g_autofree char *key = g_strjoin ("/", rw_entity_get_kind (entity)->id, from, NULL);
  JsonNode *node =
      get_member (get_member (root, "companions", JSON_NODE_OBJECT), key, JSON_NODE_OBJECT);

  if (node == NULL || from == NULL)
    return;

  g_autoptr (GList) paths = json_object_get_members (json_node_get_object (node));
  RwPasted pasted = { .entity = entity, .from = from, .files = rw_file_set_new () };

  for (GList *path = paths; path != NULL; path = path->next)
    {
      const char *text = get_text (node, path->data);
      gsize size = 0;
      guchar *data = text != NULL ? g_base64_decode (text, &size) : NULL;
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);

      if (size > 0 && rw_path_is_contained (path->data))
        rw_file_set_add (pasted.files, path->data, bytes);
    }
  g_array_append_val (all, pasted);
}

GPtrArray *
rw_edit_paste (RwEdit *self, const char *text, GError **error)
{
  RwMod *mod = rw_edit_get_mod (self);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (JsonNode) root = rw_json_parse (text);
  g_autoptr (GPtrArray) pasted = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean same_game = g_strcmp0 (get_text (root, "game"), rw_mod_get_game (mod)->id) == 0;
  const RwGameEditing *editing = &rw_mod_get_game (mod)->editing;
  g_autoptr (GArray) companions = g_array_new (FALSE, FALSE, sizeof (RwPasted));

  g_array_set_clear_func (companions, pasted_clear);
  for (const RwKind *kind = schema->kinds; same_game && kind < schema->kinds + schema->n_kinds;
       kind++)
    {
      JsonNode *list =
          get_member (get_member (root, "kinds", JSON_NODE_OBJECT), kind->id, JSON_NODE_ARRAY);

      for (guint i = 0; list != NULL && i < json_array_get_length (json_node_get_array (list)); i++)
        {
          JsonNode *node = json_array_get_element (json_node_get_array (list), i);
          RwEntity *entity = paste_one (self, kind, node, error);

          if (entity == NULL)
            return NULL;
          add_companions (companions, entity, get_text (node, "name"), root);
          g_ptr_array_add (pasted, g_object_ref (entity));
        }
    }
  if (companions->len > 0 && editing->paste_companions != NULL
      && !editing->paste_companions (self, companions, error))
    return NULL;
  if (pasted->len > 0)
    return g_steal_pointer (&pasted);

  g_set_error (error, RW_ERROR, RW_ERROR_REFUSED, _ ("The clipboard holds no entities of %s."),
               rw_mod_get_game (mod)->name);
  return NULL;
}

GPtrArray *
rw_clip_describe_dangling (GPtrArray *entities)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < entities->len; i++)
    {
      g_autofree char *title = rw_entity_dup_title (g_ptr_array_index (entities, i));
      guint n_references;
      const RwReference *references =
          rw_entity_get_references (g_ptr_array_index (entities, i), &n_references);

      for (guint j = 0; j < n_references; j++)
        {
          g_autofree char *name = rw_reference_dup_name (&references[j]);

          if ((references[j].flags & RW_REFERENCE_IN_TEXT) == 0
              && rw_reference_get_target (&references[j]) == NULL)
            g_ptr_array_add (lines, g_strdup_printf ("%s · %s: %s", title,
                                                     rw_reference_get_field (&references[j])->label,
                                                     name));
        }
    }
  return lines;
}
