/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-use-list.h"
#include "app/widgets/rw-row-pool.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-external-use.h"
#include <glib/gi18n.h>

#define MAX_USES 60

typedef struct
{
  RwEntity *user;
  const RwField *field;
} Use;

struct _RwUseList
{
  AdwBin parent_instance;

  RwSession *session;
  RwEntity *entity;
  GArray *uses;
  RwRowPool *rows;
};

G_DEFINE_FINAL_TYPE (RwUseList, rw_use_list, ADW_TYPE_BIN)

static void
use_clear (gpointer use)
{
  g_object_unref (((Use *) use)->user);
}

static void show_uses (RwUseList *self, gboolean search_files);

static void
row_activated_cb (RwUseList *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);

  /* The only other row that can be activated is the one that offers the search. */
  if (index >= self->uses->len)
    {
      if (rw_entity_get_mod (self->entity) != NULL)
        show_uses (self, TRUE);
      return;
    }

  /* Showing the user replaces the list. */
  Use use = g_array_index (self->uses, Use, index);
  g_autoptr (RwEntity) user = g_object_ref (use.user);
  rw_session_show_entity (self->session, user, use.field->id);
}

static GtkWidget *
create_row (gpointer self, guint index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *title = rw_line_label_new (NULL, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (box), title);
  gtk_box_append (GTK_BOX (box), rw_line_label_new (NULL, "help"));
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_widget_add_css_class (row, "field-row");
  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (self)), row);
  return row;
}

/* A row without a @detail is a remark, and leads nowhere. */
static void
bind_row (GtkListBoxRow *row, const char *title, const char *detail)
{
  GtkWidget *title_label = gtk_widget_get_first_child (gtk_list_box_row_get_child (row));
  GtkWidget *detail_label = gtk_widget_get_next_sibling (title_label);
  GtkWidget *arrow = gtk_widget_get_next_sibling (detail_label);

  gtk_label_set_text (GTK_LABEL (title_label), title);
  rw_set_css_class (title_label, "dim-label", detail == NULL);
  g_object_set (detail_label, "label", detail, "visible", detail != NULL, NULL);
  gtk_widget_set_visible (arrow, detail != NULL);
  g_object_set (row, "activatable", detail != NULL, "focusable", detail != NULL, NULL);
  rw_set_accessible_name (row, title);
}

static void
rw_use_list_finalize (GObject *object)
{
  RwUseList *self = RW_USE_LIST (object);

  g_object_unref (self->session);
  g_clear_object (&self->entity);
  g_array_unref (self->uses);

  G_OBJECT_CLASS (rw_use_list_parent_class)->finalize (object);
}

static void
rw_use_list_class_init (RwUseListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_use_list_finalize;
}

static void
rw_use_list_init (RwUseList *self)
{
  GtkWidget *list = rw_boxed_list_new ();

  self->uses = g_array_new (FALSE, FALSE, sizeof (Use));
  g_array_set_clear_func (self->uses, use_clear);
  self->rows = rw_row_pool_new (self, create_row);
  rw_set_accessible_name (list, _ ("Used by"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (row_activated_cb), self);
  adw_bin_set_child (ADW_BIN (self), list);
}

RwUseList *
rw_use_list_new (RwSession *session)
{
  RwUseList *self = g_object_new (RW_TYPE_USE_LIST, NULL);

  self->session = g_object_ref (session);
  return self;
}

/* Maps and other files may be large, so they are searched only when the user asks. */
static void
show_uses (RwUseList *self, gboolean search_files)
{
  RwMod *mod = rw_session_get_mod (self->session);
  g_autoptr (GPtrArray) references = rw_mod_list_uses (mod, self->entity);
  g_autoptr (GArray) files =
      search_files ? rw_mod_list_external_uses (mod, self->entity, RW_USE_ANY) : NULL;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  /* Files are searched only for names that they would lose with this entity. */
  gboolean searchable = rw_entity_get_mod (self->entity) == mod
                        && rw_mod_get_overridden (mod, self->entity) == NULL
                        && rw_mod_may_have_external_uses (mod, self->entity, RW_USE_ANY);
  gboolean offers_search = searchable && !search_files;
  guint n_shown = MIN (references->len, MAX_USES);

  if (n_shown == 0)
    g_ptr_array_add (
        remarks, g_strdup (searchable ? _ ("No rule refers to it.") : _ ("Nothing refers to it.")));
  else if (n_shown < references->len)
    g_ptr_array_add (remarks, rw_describe_rest (references->len - n_shown));
  for (guint i = 0; files != NULL && i < MIN (files->len, MAX_USES); i++)
    g_ptr_array_add (remarks, g_strdup (g_array_index (files, RwExternalUse, i).description));
  if (files != NULL && files->len > MAX_USES)
    g_ptr_array_add (remarks, rw_describe_rest (files->len - MAX_USES));
  else if (files != NULL && files->len == 0)
    g_ptr_array_add (remarks, g_strdup (_ ("No other file uses it.")));

  rw_row_pool_set_length (self->rows, n_shown + remarks->len + offers_search);
  g_array_set_size (self->uses, 0);
  for (guint i = 0; i < n_shown; i++)
    {
      const RwReference *reference = g_ptr_array_index (references, i);
      Use use = { g_object_ref (reference->user), rw_reference_get_field (reference) };
      g_autofree char *title = rw_entity_dup_title (use.user);
      g_autofree char *detail =
          g_strdup_printf ("%s · %s", rw_entity_get_kind (use.user)->singular, use.field->label);

      g_array_append_val (self->uses, use);
      bind_row (rw_row_pool_get (self->rows, i), title, detail);
    }
  for (guint i = 0; i < remarks->len; i++)
    bind_row (rw_row_pool_get (self->rows, n_shown + i), g_ptr_array_index (remarks, i), NULL);
  if (offers_search)
    bind_row (rw_row_pool_get (self->rows, n_shown + remarks->len),
              _ ("Search Maps and Other Files"), "");
}

void
rw_use_list_set_entity (RwUseList *self, RwEntity *entity)
{
  g_set_object (&self->entity, entity);
  show_uses (self, FALSE);
}
