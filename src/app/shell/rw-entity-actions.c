/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-entity-actions.h"
#include "app/dialogs/rw-dialogs.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-map-links.h"
#include <glib/gi18n.h>

typedef struct
{
  const RwKind *kind;
  const char *name;
  RwEntity *like;
  RwEntity *parent;
  RwEntity *added;
} Addition;

/* An entity with what takes its place, or where it goes. */
typedef struct
{
  RwEntity *entity;
  RwEntity *heir;
  guint index;
} Request;

static gboolean
add (RwEdit *edit, gpointer data, GError **error)
{
  Addition *addition = data;

  addition->added =
      rw_edit_add (edit, addition->kind, addition->name, addition->like, addition->parent, error);
  return addition->added != NULL;
}

static RwEntity *
run_addition (RwWorkspace *workspace, const char *label, Addition addition)
{
  return rw_workspace_edit (workspace, label, add, &addition) ? addition.added : NULL;
}

RwEntity *
rw_entity_action_add (RwWorkspace *workspace, const RwKind *kind, RwEntity *near)
{
  RwMod *mod = rw_workspace_get_mod (workspace);
  g_autofree char *name = rw_mod_dup_free_name (mod, kind, NULL);
  g_autofree char *label = g_strdup_printf (_ ("Add %s"), kind->singular);

  return run_addition (workspace, label,
                       (Addition){ kind, name, NULL,
                                   near != NULL && rw_entity_get_mod (near) == mod
                                       ? rw_entity_get_parent (near)
                                       : NULL });
}

RwEntity *
rw_entity_action_duplicate (RwWorkspace *workspace, RwEntity *entity)
{
  const RwKind *kind = rw_entity_get_kind (entity);
  g_autofree char *name =
      rw_mod_dup_free_name (rw_workspace_get_mod (workspace), kind, rw_entity_get_name (entity));

  return run_addition (workspace, _ ("Duplicate"), (Addition){ kind, name, entity });
}

RwEntity *
rw_entity_action_override (RwWorkspace *workspace, RwEntity *entity)
{
  return run_addition (
      workspace, _ ("Override"),
      (Addition){ rw_entity_get_kind (entity), rw_entity_get_name (entity), entity });
}

static gboolean
move (RwEdit *edit, gpointer request, GError **error)
{
  return rw_edit_move (edit, ((Request *) request)->entity, ((Request *) request)->index, error);
}

void
rw_entity_action_move (RwWorkspace *workspace, RwEntity *entity, int by)
{
  rw_workspace_edit (workspace, C_ ("undo step", "Move"), move,
                     &(Request){ entity, NULL, rw_entity_get_index (entity) + by });
}

static gboolean delete (RwEdit *edit, gpointer data, GError **error)
{
  Request *request = data;

  return rw_edit_retarget (edit, request->entity, request->heir, error)
         && rw_edit_remove (edit, request->entity, error);
}

static void
run_deletion (RwWorkspace *workspace, RwEntity *entity, RwEntity *heir)
{
  g_autoptr (RwEntity) alive = g_object_ref (entity);
  g_autofree char *title = rw_entity_dup_title (alive);
  g_autofree char *label = g_strdup_printf (_ ("Delete “%s”"), title);

  if (rw_workspace_edit (workspace, label, delete, &(Request){ entity, heir }))
    rw_workspace_announce_edit (workspace, _ ("Deleted “%s”. Undo brings it back."), title);
}

static void
delete_cb (GObject *dialog, const char *response, RwWorkspace *workspace)
{
  GPtrArray *heirs = g_object_get_data (dialog, "heirs");
  GtkStringObject *chosen = gtk_drop_down_get_selected_item (g_object_get_data (dialog, "choice"));
  guint index =
      chosen != NULL ? GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (chosen), "heir")) : 0;

  run_deletion (workspace, g_object_get_data (dialog, "entity"),
                index > 0 ? g_ptr_array_index (heirs, index - 1) : NULL);
}

/* The entities that every one of @uses could name instead, those of the same kind first. */
static GPtrArray *
list_heirs (RwMod *mod, RwEntity *entity, GPtrArray *uses, gboolean on_maps)
{
  const RwSchema *schema = rw_mod_get_schema (mod);
  GPtrArray *heirs = g_ptr_array_new_with_free_func (g_object_unref);
  RwKindSet kinds = on_maps ? rw_entity_get_kind (entity)->bit : ~(RwKindSet) 0;

  for (guint i = 0; i < uses->len; i++)
    kinds &= ((RwReference *) g_ptr_array_index (uses, i))->kinds;

  for (guint k = 0; k < schema->n_kinds; k++)
    {
      const RwKind *kind =
          &schema->kinds[(rw_entity_get_kind (entity)->index + k) % schema->n_kinds];
      g_autoptr (GPtrArray) entities =
          (kinds & kind->bit) != 0 ? rw_mod_list_merged (mod, kind) : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        if (g_ptr_array_index (entities, i) != entity
            && rw_entity_get_parent (g_ptr_array_index (entities, i)) != entity)
          g_ptr_array_add (heirs, g_object_ref (g_ptr_array_index (entities, i)));
    }
  return heirs;
}

static GtkWidget *
create_choice (GPtrArray *heirs)
{
  GListStore *options = g_list_store_new (GTK_TYPE_STRING_OBJECT);

  for (guint i = 0; i <= heirs->len; i++)
    {
      g_autofree char *title =
          i > 0 ? rw_entity_dup_title (g_ptr_array_index (heirs, i - 1)) : NULL;
      g_autofree char *label = i > 0 ? g_strdup_printf (_ ("Point them at “%s”"), title)
                                     : g_strdup (_ ("Drop the references"));
      g_autoptr (GtkStringObject) option = gtk_string_object_new (label);

      g_object_set_data (G_OBJECT (option), "heir", GUINT_TO_POINTER (i));
      g_list_store_append (options, option);
    }

  GtkWidget *choice = gtk_drop_down_new (
      G_LIST_MODEL (options), gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string"));
  rw_set_accessible_name (choice, _ ("What becomes of the references"));
  return choice;
}

void
rw_entity_action_delete (RwWorkspace *workspace, RwEntity *entity)
{
  RwMod *mod = rw_workspace_get_mod (workspace);
  g_autoptr (GPtrArray) uses = rw_mod_list_dependents (mod, entity);
  g_autoptr (GArray) maps = rw_mod_list_map_uses (mod, entity);

  if (uses->len + maps->len == 0)
    {
      run_deletion (workspace, entity, NULL);
      return;
    }

  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < maps->len; i++)
    g_ptr_array_add (lines, rw_map_use_describe (&g_array_index (maps, RwMapUse, i)));
  for (guint i = 0; i < uses->len; i++)
    {
      const RwReference *reference = g_ptr_array_index (uses, i);
      g_autofree char *user = rw_entity_dup_title (reference->user);

      g_ptr_array_add (lines, g_strdup_printf ("%s · %s", user,
                                               (reference->flags & RW_REFERENCE_IN_TEXT) != 0
                                                   ? reference->value->text
                                                   : rw_reference_get_field (reference)->label));
    }

  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), title);
  g_autofree char *body = g_strdup_printf (
      ngettext ("It is used in %u place:", "It is used in %u places:", lines->len), lines->len);
  AdwMessageDialog *dialog =
      rw_question_new (NULL, heading, body, _ ("_Delete"), ADW_RESPONSE_DESTRUCTIVE);
  GPtrArray *heirs = list_heirs (mod, entity, uses, maps->len > 0);
  GtkWidget *choice = create_choice (heirs);

  rw_question_add_lines (dialog, lines);
  gtk_box_append (GTK_BOX (adw_message_dialog_get_extra_child (dialog)), choice);
  g_object_set_data (G_OBJECT (dialog), "choice", choice);
  g_object_set_data_full (G_OBJECT (dialog), "heirs", heirs, (GDestroyNotify) g_ptr_array_unref);
  g_object_set_data_full (G_OBJECT (dialog), "entity", g_object_ref (entity), g_object_unref);
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (delete_cb), workspace, 0);
  rw_workspace_present (workspace, GTK_WINDOW (dialog));
}
