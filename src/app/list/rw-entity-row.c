/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-entity-row.h"

#include "app/list/rw-entity-order.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-lazy-label.h"
#include "model/rw-game.h"
#include "model/rw-value-text.h"

struct _RwEntityRow
{
  GtkBox parent_instance;

  RwMod *mod;
  GtkListItem *item;
  /* (nullable) */
  GtkWidget *heading;
  RwLazyLabel *label;
};

G_DEFINE_FINAL_TYPE (RwEntityRow, rw_entity_row, GTK_TYPE_BOX)

#define RW_TYPE_ENTITY_LABEL (rw_entity_label_get_type ())
G_DECLARE_FINAL_TYPE (RwEntityLabel, rw_entity_label, RW, ENTITY_LABEL, RwLazyLabel)

struct _RwEntityLabel
{
  RwLazyLabel parent_instance;
};

G_DEFINE_FINAL_TYPE (RwEntityLabel, rw_entity_label, RW_TYPE_LAZY_LABEL)

/* Nothing but its origin tells apart what each base has one of. */
static char *
dup_detail (RwMod *mod, RwEntity *entity)
{
  g_autoptr (RwValue) summary = rw_entity_dup_summary (entity, mod);

  if (rw_entity_get_kind (entity)->single && rw_entity_get_mod (entity) != mod)
    return g_strdup (rw_mod_get_name (rw_entity_get_mod (entity)));
  return summary != NULL ? rw_value_describe (summary) : NULL;
}

static void
rw_entity_label_fill (RwLazyLabel *label, RwLazyContent *content)
{
  RwEntityRow *row = RW_ENTITY_ROW (gtk_widget_get_parent (GTK_WIDGET (label)));
  RwEntity *entity = gtk_list_item_get_item (row->item);

  if (entity == NULL || rw_entity_get_mod (entity) == NULL)
    return;

  const RwGameDisplay *display = &rw_mod_get_game (row->mod)->display;
  g_autofree char *role = display->dup_role != NULL ? display->dup_role (entity) : NULL;

  content->icon = rw_entity_get_icon_or_swatch (entity, row->mod);
  content->text = rw_entity_dup_title (entity);
  content->detail = dup_detail (row->mod, entity);
  content->tooltip = role != NULL ? g_strjoin (" · ", content->text, role, NULL) : NULL;
  content->severity = rw_entity_rate (entity);
  content->dimmed = rw_entity_get_mod (entity) != row->mod;
}

static void
rw_entity_label_class_init (RwEntityLabelClass *klass)
{
  RW_LAZY_LABEL_CLASS (klass)->fill = rw_entity_label_fill;
}

static void
rw_entity_label_init (RwEntityLabel *self)
{
}

static void
rw_entity_row_class_init (RwEntityRowClass *klass)
{
}

static void
rw_entity_row_init (RwEntityRow *self)
{
  self->label = g_object_new (RW_TYPE_ENTITY_LABEL, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
}

RwEntityRow *
rw_entity_row_new (RwMod *mod, GtkListItem *item)
{
  RwEntityRow *self = g_object_new (RW_TYPE_ENTITY_ROW, NULL);

  self->mod = mod;
  self->item = item;
  gtk_list_item_set_child (item, GTK_WIDGET (self));
  return self;
}

GtkListItem *
rw_entity_row_get_item (RwEntityRow *self)
{
  return self->item;
}

void
rw_entity_row_update (RwEntityRow *self, const char *heading)
{
  g_autofree char *title = rw_entity_dup_title (gtk_list_item_get_item (self->item));

  if (heading != NULL && self->heading == NULL)
    {
      self->heading = rw_line_label_new (NULL, "list-heading");
      gtk_box_prepend (GTK_BOX (self), self->heading);
    }
  if (self->heading != NULL)
    rw_label_show (self->heading, heading);
  rw_accessibility_name_row (self, title);
  rw_lazy_label_invalidate (self->label);
}
