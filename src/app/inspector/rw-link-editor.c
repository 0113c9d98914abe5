/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-link-editor.h"

#include "app/inspector/rw-chips.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-focus.h"
#include "features/form/rw-links.h"
#include "util/rw-error.h"
#include <glib/gi18n.h>

struct _RwLinkEditor
{
  AdwBin parent_instance;

  RwSession *session;
  const RwLink *link;
  RwEntity *entity;
  GPtrArray *others;
};

G_DEFINE_FINAL_TYPE (RwLinkEditor, rw_link_editor, ADW_TYPE_BIN)

/* The entities to link, by their @names or as the one @other. */
typedef struct
{
  RwLinkEditor *editor;
  const char *const *names;
  RwEntity *other;
} Request;

static void
run (RwLinkEditor *self, RwEditFunc func, Request request)
{
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), self->link->label);

  request.editor = self;
  if (rw_entity_get_mod (self->entity) != NULL)
    rw_session_edit (self->session, label, func, &request);
}

static gboolean
link_others (RwEdit *edit, gpointer data, GError **error)
{
  Request *request = data;
  RwLinkEditor *self = request->editor;

  if (request->other != NULL)
    return rw_edit_link (edit, self->link, self->entity, request->other, error);

  for (const char *const *name = request->names; *name != NULL; name++)
    {
      RwEntity *other =
          rw_mod_lookup (rw_edit_get_mod (edit), rw_link_get_kinds (self->link), *name);

      if (other == NULL)
        return rw_fail (error, RW_ERROR_REFUSED, _ ("“%s” does not exist."), *name);
      if (!g_ptr_array_find (self->others, other, NULL)
          && !(rw_edit_link (edit, self->link, self->entity, other, error)
               && rw_edit_flush (edit, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
unlink_other (RwEdit *edit, gpointer data, GError **error)
{
  Request *request = data;

  return rw_edit_unlink (edit, request->editor->link, request->editor->entity, request->other,
                         error);
}

static RwChip
describe (gpointer self, guint index)
{
  return (RwChip){ .entity = RW_LINK_EDITOR (self)->others->pdata[index] };
}

static void
picked (gpointer self, const char *const *names, RwEntity *other)
{
  /* The picker has put a new child into its parent already. */
  if (!rw_link_is_of_children (RW_LINK_EDITOR (self)->link))
    run (self, link_others, (Request){ .names = names, .other = other });
}

static void
add (gpointer data, GtkWidget *button)
{
  RwLinkEditor *self = data;
  gboolean of_children = rw_link_is_of_children (self->link);
  g_autoptr (GPtrArray) taken = g_ptr_array_copy (self->others, NULL, NULL);

  g_ptr_array_set_free_func (taken, NULL);
  g_ptr_array_add (taken, self->entity);
  rw_picker_open (button, self->session,
                  &(RwPickerOptions){
                      .link = self->link,
                      .taken_entities = taken,
                      .parent = of_children ? self->entity : NULL,
                      .flags = RW_PICK_NEW | (of_children ? RW_PICK_ONLY_NEW : RW_PICK_MANY),
                  },
                  picked, self);
}

static void
remove_other (gpointer self, guint index)
{
  g_autoptr (RwEntity) other = g_object_ref (RW_LINK_EDITOR (self)->others->pdata[index]);

  run (self, unlink_other, (Request){ .other = other });
}

static void
paste (gpointer self, const char *text)
{
  g_auto (GStrv) names = rw_picker_split (text);

  picked (self, (const char *const *) names, NULL);
}

static gboolean
rw_link_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (widget)));
}

static void
rw_link_editor_finalize (GObject *object)
{
  RwLinkEditor *self = RW_LINK_EDITOR (object);

  g_clear_object (&self->entity);
  g_ptr_array_unref (self->others);
  g_object_unref (self->session);

  G_OBJECT_CLASS (rw_link_editor_parent_class)->finalize (object);
}

static void
rw_link_editor_class_init (RwLinkEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_link_editor_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_link_editor_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = rw_focus_in_order;
}

static void
rw_link_editor_init (RwLinkEditor *self)
{
  self->others = g_ptr_array_new_with_free_func (g_object_unref);
}

RwLinkEditor *
rw_link_editor_new (RwSession *session, const RwLink *link)
{
  static const RwChipsDelegate delegate = {
    .describe = describe, .add = add, .remove = remove_other, .paste = paste
  };
  RwLinkEditor *self = g_object_new (RW_TYPE_LINK_EDITOR, NULL);

  self->session = g_object_ref (session);
  self->link = link;
  adw_bin_set_child (ADW_BIN (self),
                     GTK_WIDGET (rw_chips_new (session, link->label, &delegate, self)));
  return self;
}

void
rw_link_editor_bind (RwLinkEditor *self, RwEntity *entity, GPtrArray *others)
{
  gboolean is_new = g_set_object (&self->entity, entity);

  g_ptr_array_set_size (self->others, 0);
  for (guint i = 0; i < others->len; i++)
    g_ptr_array_add (self->others, g_object_ref (others->pdata[i]));
  rw_chips_update (
      RW_CHIPS (adw_bin_get_child (ADW_BIN (self))), others->len,
      RW_CHIPS_CAN_ADD | (rw_link_is_of_children (self->link) ? 0 : RW_CHIPS_CAN_REMOVE), is_new);
}
