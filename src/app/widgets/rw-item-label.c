/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-item-label.h"

#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-item.h"
#include "app/widgets/rw-lazy-label.h"

#define RW_TYPE_ITEM_LABEL (rw_item_label_get_type ())
G_DECLARE_FINAL_TYPE (RwItemLabel, rw_item_label, RW, ITEM_LABEL, RwLazyLabel)

struct _RwItemLabel
{
  RwLazyLabel parent_instance;

  RwMod *mod;
  GtkListItem *row;
};

G_DEFINE_FINAL_TYPE (RwItemLabel, rw_item_label, RW_TYPE_LAZY_LABEL)

static void
rw_item_label_fill (RwLazyLabel *label, RwLazyContent *content)
{
  RwItemLabel *self = RW_ITEM_LABEL (label);
  RwItem *item = gtk_list_item_get_item (self->row);
  RwEntity *entity = item != NULL ? rw_item_get_entity (item) : NULL;

  if (item == NULL)
    return;

  content->text = g_strdup (rw_item_get_title (item));
  content->detail = g_strdup (rw_item_get_detail (item));
  if (entity != NULL && rw_entity_get_mod (entity) != NULL)
    content->icon = rw_entity_get_icon_or_swatch (entity, self->mod);
}

static void
rw_item_label_class_init (RwItemLabelClass *klass)
{
  RW_LAZY_LABEL_CLASS (klass)->fill = rw_item_label_fill;
}

static void
rw_item_label_init (RwItemLabel *self)
{
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *row, RwMod *mod)
{
  RwItemLabel *self = g_object_new (RW_TYPE_ITEM_LABEL, NULL);

  self->mod = mod;
  self->row = row;
  gtk_list_item_set_child (row, GTK_WIDGET (self));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *row)
{
  rw_lazy_label_invalidate (RW_LAZY_LABEL (gtk_list_item_get_child (row)));
  rw_accessibility_name_row (gtk_list_item_get_child (row),
                             rw_item_get_title (gtk_list_item_get_item (row)));
}

GtkListItemFactory *
rw_item_label_factory_new (RwMod *mod)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_cb), mod, 0);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}
