/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/list/rw-entity-row.h"
#include "app/widgets/rw-accessibility.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-value-text.h"

struct _RwEntityRow
{
  GtkBox parent_instance;

  RwMod *mod;
  RwEntity *entity;
  /* A list view keeps some 200 rows and shows 20, so a row does its work only once it shows. */
  gboolean stale;

  GtkWidget *picture;
  GtkWidget *title;
  GtkWidget *role;
  GtkWidget *severity;
  GtkWidget *summary;
};

G_DEFINE_FINAL_TYPE (RwEntityRow, rw_entity_row, GTK_TYPE_BOX)

int
rw_entity_rate (RwEntity *entity)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);
  int worst = -1;

  for (guint i = 0; i < findings->len; i++)
    worst = MAX (worst, (int) rw_finding_get_severity (g_ptr_array_index (findings, i)));
  return worst;
}

const RwValue *
rw_entity_get_summary (RwEntity *entity)
{
  const RwField *field = rw_entity_get_kind (entity)->summary;

  return field != NULL ? rw_entity_get_value (entity, field->id) : NULL;
}

static void
build (RwEntityRow *self)
{
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  self->picture = g_object_new (GTK_TYPE_IMAGE, "pixel-size", 30, NULL);
  self->title = rw_line_label_new (NULL, NULL);
  self->role = rw_line_label_new (NULL, "role");
  self->severity = gtk_image_new ();
  self->summary = rw_line_label_new (NULL, "help");
  gtk_label_set_max_width_chars (GTK_LABEL (self->summary), 13);

  gtk_box_append (GTK_BOX (words), self->title);
  gtk_box_append (GTK_BOX (words), self->role);
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), words);
  gtk_box_append (GTK_BOX (self), self->severity);
  gtk_box_append (GTK_BOX (self), self->summary);
}

/* (transfer full) (nullable): the line below the title. Nothing but its origin tells apart what
 * each base has one of, and in a stack of bases the origin says whose definition wins. */
static char *
dup_role (RwMod *mod, RwEntity *entity)
{
  const RwGame *game = rw_mod_get_game (mod);
  GPtrArray *bases = rw_mod_get_bases (mod);
  RwMod *origin = rw_entity_get_mod (entity);
  char *role = game->display.dup_role != NULL ? game->display.dup_role (entity) : NULL;

  if (origin == mod
      || (!rw_entity_get_kind (entity)->single && bases->len > 0 && origin == bases->pdata[0]))
    return role;

  g_autofree char *own_role = role;
  return g_strjoin (" · ", rw_mod_get_name (origin), own_role, NULL);
}

static void
show (RwEntityRow *self)
{
  RwEntity *entity = self->entity;

  if (entity == NULL || rw_entity_get_mod (entity) == NULL)
    return;
  if (self->title == NULL)
    build (self);

  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *role = dup_role (self->mod, entity);
  g_autofree char *summary = rw_entity_get_summary (entity) != NULL && role == NULL
                                 ? rw_value_describe (rw_entity_get_summary (entity))
                                 : NULL;
  int worst = rw_entity_rate (entity);

  rw_picture_show (GTK_IMAGE (self->picture), self->mod, entity);
  gtk_label_set_text (GTK_LABEL (self->title), title);
  rw_accessibility_name_row (self, title);
  rw_set_css_class (self->title, "inherited", rw_entity_get_mod (entity) != self->mod);
  g_object_set (self->role, "label", role, "visible", role != NULL, NULL);
  g_object_set (self->summary, "label", summary, "visible", summary != NULL, NULL);
  gtk_widget_set_visible (self->severity, worst >= 0);
  if (worst >= 0)
    rw_severity_show (GTK_IMAGE (self->severity), worst);
  self->stale = FALSE;
}

static void
invalidate (RwEntityRow *self)
{
  self->stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show (self);
}

static void
rw_entity_row_map (GtkWidget *widget)
{
  if (RW_ENTITY_ROW (widget)->stale)
    show (RW_ENTITY_ROW (widget));

  GTK_WIDGET_CLASS (rw_entity_row_parent_class)->map (widget);
}

static void
rw_entity_row_finalize (GObject *object)
{
  g_clear_object (&RW_ENTITY_ROW (object)->entity);
  g_clear_object (&RW_ENTITY_ROW (object)->mod);

  G_OBJECT_CLASS (rw_entity_row_parent_class)->finalize (object);
}

static void
rw_entity_row_class_init (RwEntityRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_entity_row_finalize;
  GTK_WIDGET_CLASS (klass)->map = rw_entity_row_map;
}

static void
rw_entity_row_init (RwEntityRow *self)
{
}

static void
setup_cb (GtkListItemFactory *factory, GtkListItem *item, RwMod *mod)
{
  RwEntityRow *self = g_object_new (RW_TYPE_ENTITY_ROW, "spacing", 6, NULL);

  self->mod = g_object_ref (mod);
  g_signal_connect_object (rw_mod_get_findings (mod), "changed", G_CALLBACK (invalidate), self,
                           G_CONNECT_SWAPPED);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
bind_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  RwEntityRow *self = RW_ENTITY_ROW (gtk_list_item_get_child (item));

  g_set_object (&self->entity, gtk_list_item_get_item (item));
  invalidate (self);
}

GtkListItemFactory *
rw_entity_row_factory_new (RwMod *mod)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_cb), mod, 0);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  return factory;
}
