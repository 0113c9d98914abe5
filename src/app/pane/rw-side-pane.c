/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pane/rw-side-pane.h"

#include "app/maps/rw-preview-pane.h"
#include "app/pane/rw-card-view.h"
#include "app/shell/rw-preferences.h"
#include "app/text/rw-document-view.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"

struct _RwSidePane
{
  GtkBox parent_instance;

  GtkWidget *map_button;
  GtkStack *stack;
  GtkWidget *nothing;

  RwSession *session;
  const RwKind *kind;
  /* An interned string. */
  const char *tab;
};

G_DEFINE_FINAL_TYPE (RwSidePane, rw_side_pane, GTK_TYPE_BOX)

enum
{
  PROP_TAB = 1
};

gboolean
rw_side_pane_shows_map (RwSidePane *self)
{
  return g_str_equal (self->tab, "map");
}

/* Each tab is made when it first shows. */
static gpointer
ensure_tab (RwSidePane *self)
{
  gpointer tab = gtk_stack_get_child_by_name (self->stack, self->tab);

  if (tab != NULL)
    return tab;

  if (rw_side_pane_shows_map (self))
    tab = g_object_new (RW_TYPE_PREVIEW_PANE, "session", self->session, NULL);
  else if (g_str_equal (self->tab, "text"))
    tab = rw_document_view_new (self->session, TRUE);
  else
    tab = rw_card_view_new (self->session);
  gtk_stack_add_named (self->stack, tab, self->tab);
  return tab;
}

static void
update (RwSidePane *self)
{
  if (self->kind == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  RwEntity *entity = rw_session_get_selected (self->session);
  gboolean shows = entity != NULL && rw_entity_get_mod (entity) != NULL
                   && rw_entity_get_kind (entity) == self->kind;
  gpointer tab = ensure_tab (self);

  if (shows && RW_IS_CARD_VIEW (tab))
    rw_card_view_show (tab, entity);
  else if (shows && RW_IS_DOCUMENT_VIEW (tab))
    {
      shows = rw_document_get_encoding (rw_entity_get_document (entity)) != RW_ENCODING_BINARY;
      if (shows)
        rw_document_view_show (tab, rw_entity_get_document (entity), entity);
    }

  /* What is being typed may be no entity for a moment. */
  gtk_stack_set_visible_child (
      self->stack, shows || RW_IS_PREVIEW_PANE (tab) || rw_holds_focus (tab) ? tab : self->nothing);
}

void
rw_side_pane_set_kind (RwSidePane *self, const RwKind *kind)
{
  g_autofree char *chosen = rw_preferences_dup_for_kind ("panes", self->session, kind);
  const char *tab = chosen != NULL ? chosen : kind->on_map ? "map" : "card";

  self->kind = kind;
  self->tab = g_intern_string (
      g_str_equal (tab, "map") && !gtk_widget_get_visible (self->map_button) ? "card" : tab);
  g_object_notify (G_OBJECT (self), "tab");
  update (self);
}

static void
rw_side_pane_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RwSidePane *self = RW_SIDE_PANE (object);

  rw_preferences_set_for_kind ("panes", self->session, self->kind, g_value_get_string (value));
  self->tab = g_intern_string (g_value_get_string (value));
  update (self);
}

static void
rw_side_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, RW_SIDE_PANE (object)->tab);
}

static void
rw_side_pane_finalize (GObject *object)
{
  g_object_unref (RW_SIDE_PANE (object)->session);

  G_OBJECT_CLASS (rw_side_pane_parent_class)->finalize (object);
}

static void
rw_side_pane_class_init (RwSidePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = rw_side_pane_set_property;
  object_class->get_property = rw_side_pane_get_property;
  object_class->finalize = rw_side_pane_finalize;
  g_object_class_install_property (
      object_class, PROP_TAB,
      g_param_spec_string ("tab", NULL, NULL, "card", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "pane.tab", "tab");

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "pane/rw-side-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, RwSidePane, map_button);
  gtk_widget_class_bind_template_child (widget_class, RwSidePane, stack);
  gtk_widget_class_bind_template_child (widget_class, RwSidePane, nothing);
}

static void
rw_side_pane_init (RwSidePane *self)
{
  self->tab = "card";
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

RwSidePane *
rw_side_pane_new (RwSession *session)
{
  RwSidePane *self = g_object_new (RW_TYPE_SIDE_PANE, NULL);
  RwMod *mod = rw_session_get_mod (session);

  self->session = g_object_ref (session);
  gtk_widget_set_visible (self->map_button, rw_preview_pane_suits (mod));
  g_signal_connect_object (session, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mod, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return self;
}
