/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-delete-dialog.h"
#include "app/dialogs/rw-dialog.h"
#include "app/widgets/rw-listing.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-external-use.h"
#include "session/rw-entity-actions.h"
#include <glib/gi18n.h>

#define RW_TYPE_DELETE_DIALOG (rw_delete_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RwDeleteDialog, rw_delete_dialog, RW, DELETE_DIALOG, RwDialog)

struct _RwDeleteDialog
{
  RwDialog parent_instance;

  RwListing *places;
  GtkDropDown *choice;
  /* The first option drops the references, and each other stands for one of @replacements. */
  GtkStringList *options;

  RwSession *session;
  GPtrArray *entities;
  GPtrArray *replacements;
};

G_DEFINE_FINAL_TYPE (RwDeleteDialog, rw_delete_dialog, RW_TYPE_DIALOG)

static void
rw_delete_dialog_response (AdwMessageDialog *dialog, const char *response)
{
  RwDeleteDialog *self = RW_DELETE_DIALOG (dialog);

  if (!g_str_equal (response, "accept"))
    return;

  guint option = gtk_drop_down_get_selected (self->choice);
  rw_entity_action_delete (self->session, self->entities,
                           option > 0 ? g_ptr_array_index (self->replacements, option - 1) : NULL);
}

static void
rw_delete_dialog_finalize (GObject *object)
{
  RwDeleteDialog *self = RW_DELETE_DIALOG (object);

  g_object_unref (self->session);
  g_ptr_array_unref (self->entities);
  g_ptr_array_unref (self->replacements);

  G_OBJECT_CLASS (rw_delete_dialog_parent_class)->finalize (object);
}

static void
rw_delete_dialog_class_init (RwDeleteDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_delete_dialog_finalize;
  ADW_MESSAGE_DIALOG_CLASS (klass)->response = rw_delete_dialog_response;

  g_type_ensure (RW_TYPE_LISTING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-delete-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RwDeleteDialog, places);
  gtk_widget_class_bind_template_child (widget_class, RwDeleteDialog, choice);
  gtk_widget_class_bind_template_child (widget_class, RwDeleteDialog, options);
}

static void
rw_delete_dialog_init (RwDeleteDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
is_removed (RwEntity *entity, GHashTable *removing)
{
  return g_hash_table_contains (removing, entity)
         || g_hash_table_contains (removing, rw_entity_get_parent (entity));
}

/* The entities that every one of @uses could name instead, those of the same kind first. */
static GPtrArray *
list_replacements (RwMod *mod, RwEntity *entity, GHashTable *removing, GPtrArray *uses,
                   gboolean on_maps)
{

  const RwSchema *schema = rw_mod_get_schema (mod);
  GPtrArray *replacements = g_ptr_array_new_with_free_func (g_object_unref);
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
        if (!is_removed (entities->pdata[i], removing))
          g_ptr_array_add (replacements, g_object_ref (g_ptr_array_index (entities, i)));
    }
  return replacements;
}

/* Adds the references to @entity that would be left to @uses, and a line for each of those and for
 * each map to @lines. Returns whether there is such a map. */
static gboolean
find_uses (RwMod *mod, RwEntity *entity, GHashTable *removing, GPtrArray *uses, GPtrArray *lines)
{
  g_autoptr (GPtrArray) references = rw_mod_list_dependents (mod, entity);
  g_autoptr (GArray) maps = rw_mod_list_external_uses (mod, entity, RW_USE_BLOCKS_REMOVAL);

  for (guint i = 0; i < maps->len; i++)
    g_ptr_array_add (lines, g_strdup (g_array_index (maps, RwExternalUse, i).description));

  for (guint i = 0; i < references->len; i++)
    {
      RwReference *reference = references->pdata[i];

      if (is_removed (reference->user, removing))
        continue;

      g_autofree char *user = rw_entity_dup_title (reference->user);

      g_ptr_array_add (uses, reference);
      g_ptr_array_add (lines, g_strdup_printf ("%s · %s", user,
                                               (reference->flags & RW_REFERENCE_IN_TEXT) != 0
                                                   ? reference->value->text
                                                   : rw_reference_get_field (reference)->label));
    }
  return maps->len > 0;
}

void
rw_confirm_deletion (RwSession *session, GPtrArray *entities)
{
  RwMod *mod = rw_session_get_mod (session);
  g_autoptr (GPtrArray) editable = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) removing = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) uses = g_ptr_array_new ();
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  gboolean on_maps = FALSE;

  for (guint i = 0; i < entities->len; i++)
    if (rw_mod_can_edit (mod, entities->pdata[i]))
      {
        g_ptr_array_add (editable, g_object_ref (entities->pdata[i]));
        g_hash_table_add (removing, entities->pdata[i]);
      }
  for (guint i = 0; i < editable->len; i++)
    on_maps |= find_uses (mod, editable->pdata[i], removing, uses, lines);

  if (lines->len == 0)
    {
      if (editable->len > 0)
        rw_entity_action_delete (session, editable, NULL);
      return;
    }

  g_autofree char *title = rw_entities_dup_title (editable);
  g_autofree char *heading = g_strdup_printf (_ ("Delete %s?"), title);
  g_autofree char *body = g_strdup_printf (
      ngettext ("Used in %u place:", "Used in %u places:", lines->len), lines->len);
  RwDeleteDialog *self =
      g_object_new (RW_TYPE_DELETE_DIALOG, "heading", heading, "body", body, NULL);

  self->session = g_object_ref (session);
  self->entities = g_ptr_array_ref (editable);
  self->replacements = list_replacements (mod, editable->pdata[0], removing, uses, on_maps);
  rw_listing_set_lines (self->places, lines);

  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < self->replacements->len; i++)
    {
      g_autofree char *other = rw_entity_dup_title (g_ptr_array_index (self->replacements, i));

      g_ptr_array_add (labels, g_strdup_printf (_ ("Point them at “%s”"), other));
    }
  gtk_string_list_splice (self->options, 1, 0, (const char *const *) labels->pdata);
  rw_present_dialog_for_session (self, session);
}
