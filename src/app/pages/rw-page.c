/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pages/rw-page.h"
#include "app/widgets/rw-focus.h"

typedef struct
{
  RwSession *session;
} RwPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RwPage, rw_page, ADW_TYPE_BIN)

enum
{
  PROP_SESSION = 1
};

static void
rw_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RwPagePrivate *priv = rw_page_get_instance_private (RW_PAGE (object));

  priv->session = g_value_dup_object (value);
}

static void
rw_page_finalize (GObject *object)
{
  RwPagePrivate *priv = rw_page_get_instance_private (RW_PAGE (object));

  g_clear_object (&priv->session);

  G_OBJECT_CLASS (rw_page_parent_class)->finalize (object);
}

static void
commit_cb (RwPage *self)
{
  if (RW_PAGE_GET_CLASS (self)->commit != NULL)
    RW_PAGE_GET_CLASS (self)->commit (self);
}

static void
rw_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_page_get_session (RW_PAGE (object)), "commit", G_CALLBACK (commit_cb),
                           object, G_CONNECT_SWAPPED);
}

static void
rw_page_class_init (RwPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rw_page_set_property;
  object_class->constructed = rw_page_constructed;
  object_class->finalize = rw_page_finalize;
  GTK_WIDGET_CLASS (klass)->focus = rw_focus_in_order;

  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, RW_TYPE_SESSION,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
rw_page_init (RwPage *self)
{
}

RwSession *
rw_page_get_session (RwPage *self)
{
  RwPagePrivate *priv = rw_page_get_instance_private (self);

  return priv->session;
}

RwMod *
rw_page_get_mod (RwPage *self)
{
  return rw_session_get_mod (rw_page_get_session (self));
}
