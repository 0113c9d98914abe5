/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-picture-button.h"

#include "app/dialogs/rw-picture-dialog.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-picture-actions.h"
#include <glib/gi18n.h>

#define SIDE 40

struct _RwPictureButton
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkImage *image;

  RwSession *session;
  /* (nullable): set if it can have pictures. */
  RwEntity *entity;
  const RwPictureSlot *slot;
};

G_DEFINE_FINAL_TYPE (RwPictureButton, rw_picture_button, ADW_TYPE_BIN)

static void
clicked_cb (RwPictureButton *self)
{
  rw_session_commit (self->session);
  if (self->entity != NULL)
    rw_picture_dialog_open (self->session, self->entity);
}

static void
drop_action (GtkWidget *widget, const char *action, GVariant *drop)
{
  RwPictureButton *self = RW_PICTURE_BUTTON (widget);
  g_autoptr (GVariant) path = g_variant_get_child_value (drop, 0);

  if (self->entity != NULL)
    rw_session_set_picture_from_file (self->session, self->entity, self->slot,
                                      g_variant_get_bytestring (path));
}

void
rw_picture_button_set_entity (RwPictureButton *self, RwEntity *entity)
{
  RwMod *mod = rw_session_get_mod (self->session);
  const RwGameArt *art = &rw_mod_get_game (mod)->art;
  g_autoptr (GPtrArray) slots =
      entity != NULL && art->list_slots != NULL ? art->list_slots (entity) : NULL;

  self->slot = slots != NULL && slots->len > 0 ? slots->pdata[0] : NULL;
  g_clear_object (&self->entity);
  if (self->slot != NULL)
    self->entity = g_object_ref (entity);

  rw_image_show (self->image, entity != NULL ? rw_entity_get_icon_or_swatch (entity, mod) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), entity != NULL);
  gtk_widget_set_can_target (self->button, self->slot != NULL);
  gtk_widget_set_focusable (self->button, self->slot != NULL);
}

static void
rw_picture_button_finalize (GObject *object)
{
  RwPictureButton *self = RW_PICTURE_BUTTON (object);

  g_object_unref (self->session);
  g_clear_object (&self->entity);

  G_OBJECT_CLASS (rw_picture_button_parent_class)->finalize (object);
}

static void
rw_picture_button_class_init (RwPictureButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_picture_button_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "drop.file", "(aydd)", drop_action);
}

static void
rw_picture_button_init (RwPictureButton *self)
{
  static const char *const classes[] = { "flat", "picture", NULL };

  self->image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", SIDE, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "child", self->image, "css-classes", classes, NULL);
  rw_name_button (self->button, _ ("Change the Pictures"));
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (clicked_cb), self);
  adw_bin_set_child (ADW_BIN (self), self->button);
}

RwPictureButton *
rw_picture_button_new (RwSession *session)
{
  RwPictureButton *self = g_object_new (RW_TYPE_PICTURE_BUTTON, NULL);

  self->session = g_object_ref (session);
  return self;
}
