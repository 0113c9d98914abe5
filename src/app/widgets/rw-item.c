/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-item.h"
#include "app/widgets/rw-images.h"

enum
{
  PROP_TITLE = 1,
  PROP_WRAPS,
  PROP_SUBTITLE,

  PROP_DETAIL,
  PROP_PROBLEM,
  PROP_SEVERITY,
  PROP_PICTURE,
  N_PROPS
};

struct _RwItem
{
  GObject parent_instance;

  char *id;
  RwEntity *entity;
  /* By property. The item only carries them to its row. */
  GValue values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (RwItem, rw_item, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
rw_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_copy (&RW_ITEM (object)->values[id], value);
}

static void
rw_item_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GValue *stored = &RW_ITEM (object)->values[id];

  if (g_param_values_cmp (pspec, value, stored) == 0)
    return;

  g_value_copy (value, stored);
  g_object_notify_by_pspec (object, pspec);
}

static void
rw_item_finalize (GObject *object)
{
  RwItem *self = RW_ITEM (object);

  for (guint id = 1; id < N_PROPS; id++)
    g_value_unset (&self->values[id]);
  g_clear_object (&self->entity);
  g_free (self->id);

  G_OBJECT_CLASS (rw_item_parent_class)->finalize (object);
}

static void
rw_item_class_init (RwItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rw_item_get_property;
  object_class->set_property = rw_item_set_property;
  object_class->finalize = rw_item_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, RW_PARAM_READWRITE);
  properties[PROP_WRAPS] = g_param_spec_boolean ("wraps", NULL, NULL, FALSE, RW_PARAM_READWRITE);
  properties[PROP_SUBTITLE] =
      g_param_spec_string ("subtitle", NULL, NULL, NULL, RW_PARAM_READWRITE);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, RW_PARAM_READWRITE);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, NULL, RW_PARAM_READWRITE);
  properties[PROP_SEVERITY] =
      g_param_spec_int ("severity", NULL, NULL, RW_SEVERITY_NOTE, RW_SEVERITY_ERROR,
                        RW_SEVERITY_NOTE, RW_PARAM_READWRITE);
  properties[PROP_PICTURE] =
      g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PAINTABLE, RW_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rw_item_init (RwItem *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_value_init (&self->values[id], properties[id]->value_type);
}

RwItem *
rw_item_new (const char *id, RwEntity *entity, const char *title, const char *detail)
{
  RwItem *self = g_object_new (RW_TYPE_ITEM, "title", title, "detail", detail, NULL);

  self->id = g_strdup (id);
  g_set_object (&self->entity, entity);
  return self;
}

const char *
rw_item_get_id (RwItem *self)
{
  return self->id;
}

RwEntity *
rw_item_get_entity (RwItem *self)
{
  return self->entity;
}

const char *
rw_item_get_title (RwItem *self)
{
  return g_value_get_string (&self->values[PROP_TITLE]);
}

const char *
rw_item_get_detail (RwItem *self)
{
  return g_value_get_string (&self->values[PROP_DETAIL]);
}

void
rw_item_set_image (RwItem *self, const RwImage *image)
{
  g_autoptr (GdkTexture) texture = image != NULL ? rw_texture_new (image) : NULL;

  g_object_set (self, "picture", texture, NULL);
}
