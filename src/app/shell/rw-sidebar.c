/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-sidebar.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

#define MANY_KINDS 10

typedef struct
{
  const char *id;
  GtkListBoxRow *row;
  GtkWidget *badge;
  GtkWidget *count;
} Item;

struct _RwSidebar
{
  GtkBox parent_instance;

  GtkListBox *kinds;
  GtkListBox *pages;

  RwSession *session;
  /* The kinds in the schema's order, and then the pages. */
  GArray *items;
  guint selected;
  gboolean selecting;
};

G_DEFINE_FINAL_TYPE (RwSidebar, rw_sidebar, GTK_TYPE_BOX)

static void
update (RwSidebar *self)
{
  RwMod *mod = rw_session_get_mod (self->session);
  const RwSchema *schema = rw_mod_get_schema (mod);
  GListModel *findings = rw_findings_get_model (rw_mod_get_findings (mod));
  guint tally[RW_MAX_KINDS][RW_N_SEVERITIES] = { 0 };

  for (guint i = 0; i < g_list_model_get_n_items (findings); i++)
    {
      g_autoptr (RwFinding) finding = g_list_model_get_item (findings, i);

      if (rw_finding_get_entity (finding) != NULL)
        tally[rw_entity_get_kind (rw_finding_get_entity (finding))->index]
             [rw_finding_get_severity (finding)]++;
    }

  for (guint i = 0; i < schema->n_kinds; i++)
    {
      Item *item = &g_array_index (self->items, Item, i);
      guint n_errors = tally[i][RW_SEVERITY_ERROR],
            n_problems = n_errors + tally[i][RW_SEVERITY_WARNING];
      g_autofree char *count = g_strdup_printf ("%u", rw_mod_count (mod, &schema->kinds[i]));
      g_autofree char *badge = g_strdup_printf ("%u", n_problems);
      g_autofree char *tooltip =
          g_strdup_printf (ngettext ("%u problem", "%u problems", n_problems), n_problems);

      gtk_label_set_text (GTK_LABEL (item->count), count);
      g_object_set (item->badge, "label", badge, "tooltip-text", tooltip, "visible", n_problems > 0,
                    NULL);
      rw_set_css_class (item->badge, "error", n_errors > 0);
      rw_set_css_class (item->badge, "warning", n_errors == 0);
    }
}

static void
row_selected_cb (RwSidebar *self, GtkListBoxRow *row)
{
  for (guint i = 0; !self->selecting && i < self->items->len; i++)
    if (g_array_index (self->items, Item, i).row == row)
      rw_session_show_page (self->session, g_array_index (self->items, Item, i).id, NULL);
}

static void
row_activated_cb (RwSidebar *self, GtkListBoxRow *row)
{
  row_selected_cb (self, row);
  g_signal_emit_by_name (self, "activated");
}

/* The arrows run on from one list into the other. */
static gboolean
keynav_failed_cb (RwSidebar *self, GtkDirectionType direction, GtkListBox *list)
{
  gboolean among_kinds = list == self->kinds;

  if (direction == (among_kinds ? GTK_DIR_DOWN : GTK_DIR_UP))
    rw_sidebar_step (self, among_kinds ? 1 : -1);
  return TRUE;
}

static gboolean
rw_sidebar_grab_focus (GtkWidget *widget)
{
  RwSidebar *self = RW_SIDEBAR (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (g_array_index (self->items, Item, self->selected).row));
}

/* It is one stop for Tab, which would otherwise open every kind and page on its way. */
static gboolean
rw_sidebar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !rw_holds_focus (widget) && rw_sidebar_grab_focus (widget);
}

void
rw_sidebar_select (RwSidebar *self, const char *id)
{
  for (guint i = 0; i < self->items->len; i++)
    if (g_str_equal (g_array_index (self->items, Item, i).id, id))
      self->selected = i;

  GtkListBoxRow *row = g_array_index (self->items, Item, self->selected).row;
  gboolean is_kind = gtk_widget_is_ancestor (GTK_WIDGET (row), GTK_WIDGET (self->kinds));

  self->selecting = TRUE;
  gtk_list_box_select_row (self->kinds, is_kind ? row : NULL);
  gtk_list_box_select_row (self->pages, is_kind ? NULL : row);
  self->selecting = FALSE;
  rw_scroll_into_view (GTK_WIDGET (row));
}

void
rw_sidebar_step (RwSidebar *self, int by)
{
  rw_session_show_page (
      self->session,
      g_array_index (self->items, Item, (self->selected + self->items->len + by) % self->items->len)
          .id,
      NULL);
}

static void
rw_sidebar_finalize (GObject *object)
{
  g_array_unref (RW_SIDEBAR (object)->items);
  g_object_unref (RW_SIDEBAR (object)->session);

  G_OBJECT_CLASS (rw_sidebar_parent_class)->finalize (object);
}

static void
rw_sidebar_class_init (RwSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_sidebar_finalize;
  widget_class->grab_focus = rw_sidebar_grab_focus;
  widget_class->focus = rw_sidebar_focus;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSidebar, kinds);
  gtk_widget_class_bind_template_child (widget_class, RwSidebar, pages);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, keynav_failed_cb);

  g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
rw_sidebar_init (RwSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
}

/* A page has an icon, and a kind has none. */
static void
add_item (RwSidebar *self, const char *id, const char *title, const char *icon_name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8),
            *label = rw_line_label_new (title, NULL);
  Item item = { id, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL) };

  if (icon_name != NULL)
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (icon_name));
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  if (icon_name == NULL)
    {
      item.badge = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
      item.count = gtk_label_new (NULL);
      gtk_widget_add_css_class (item.badge, "badge");
      gtk_widget_add_css_class (item.count, "help");
      gtk_box_append (GTK_BOX (box), item.badge);
      gtk_box_append (GTK_BOX (box), item.count);
    }
  rw_set_accessible_name (item.row, title);
  gtk_list_box_append (icon_name != NULL ? self->pages : self->kinds, GTK_WIDGET (item.row));
  g_array_append_val (self->items, item);
}

RwSidebar *
rw_sidebar_new (RwSession *session, GPtrArray *pages)
{
  RwSidebar *self = g_object_new (RW_TYPE_SIDEBAR, NULL);
  RwMod *mod = rw_session_get_mod (session);
  const RwSchema *schema = rw_mod_get_schema (mod);

  self->session = g_object_ref (session);
  for (guint i = 0; i < schema->n_kinds; i++)
    add_item (self, schema->kinds[i].id, schema->kinds[i].label, NULL);
  for (guint i = 0; i < pages->len; i++)
    {
      const RwPageInfo *info = g_ptr_array_index (pages, i);

      add_item (self, info->id, _ (info->label),
                info->icon_name != NULL ? info->icon_name : "view-grid-symbolic");
    }

  rw_set_css_class (self, "crowded", schema->n_kinds > MANY_KINDS);

  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
