/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/dialogs/rw-picture-dialog.h"

#include "app/dialogs/rw-dialog.h"
#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-question-dialog.h"
#include "app/inspector/rw-picker.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "session/rw-picture-actions.h"
#include <glib/gi18n.h>

#define PREVIEW_SIDE 128
#define LIST_WIDTH 480

G_DECLARE_FINAL_TYPE (RwPictureRow, rw_picture_row, RW, PICTURE_ROW, AdwActionRow)

/* One of the pictures. */
struct _RwPictureRow
{
  AdwActionRow parent_instance;

  GtkImage *preview;
  GtkWidget *remove;

  RwSession *session;
  RwEntity *entity;
  const RwPictureSlot *slot;
  /* (nullable): set while its picture is being copied. */
  RwEntity *lender;
};

G_DEFINE_FINAL_TYPE (RwPictureRow, rw_picture_row, ADW_TYPE_ACTION_ROW)

static const RwGameArt *
get_art (RwPictureRow *self)
{
  return &rw_mod_get_game (rw_session_get_mod (self->session))->art;
}

static void
update (RwPictureRow *self)
{
  RwMod *mod = rw_session_get_mod (self->session);

  rw_set_sensitive (self, rw_entity_get_mod (self->entity) != NULL);
  if (rw_entity_get_mod (self->entity) == NULL)
    return;

  g_autoptr (RwImage) image =
      get_art (self)->dup_preview (mod, self->entity, self->slot, PREVIEW_SIDE);
  g_autoptr (GdkTexture) texture = image != NULL ? rw_texture_new (image) : NULL;

  gtk_image_set_from_paintable (self->preview, GDK_PAINTABLE (texture));
  rw_set_sensitive (self->remove,
                    get_art (self)->get_origin (mod, self->entity, self->slot) == RW_PICTURE_OWN);
}

static void
file_chosen (gpointer data, const char *path)
{
  RwPictureRow *self = data;

  rw_session_set_picture_from_file (self->session, self->entity, self->slot, path);
}

static void
choose_cb (RwPictureRow *self)
{
  rw_choose_path (self, RW_CHOOSE_FILE, _ ("Choose a Picture"), NULL, file_chosen);
}

static gboolean
borrow (RwEdit *edit, gpointer data, GError **error)
{
  RwPictureRow *self = data;

  return get_art (self)->borrow_picture (edit, self->entity, self->slot, self->lender, error);
}

static void
lender_picked (gpointer data, const char *const *texts, RwEntity *lender)
{
  RwPictureRow *self = data;

  self->lender = lender;
  rw_session_edit (self->session, _ ("Change Picture"), borrow, self);
  self->lender = NULL;
}

static void
borrow_cb (RwPictureRow *self, GtkWidget *button)
{
  rw_picker_open (button, self->session,
                  &(RwPickerOptions){ .kinds = rw_entity_get_kind (self->entity)->bit,
                                      .prompt = _ ("Whose picture?") },
                  lender_picked, self);
}

static void
remove_cb (RwPictureRow *self)
{
  rw_session_set_picture (self->session, self->entity, self->slot, NULL);
}

static void
rw_picture_row_finalize (GObject *object)
{
  g_object_unref (RW_PICTURE_ROW (object)->session);
  g_object_unref (RW_PICTURE_ROW (object)->entity);

  G_OBJECT_CLASS (rw_picture_row_parent_class)->finalize (object);
}

static void
rw_picture_row_class_init (RwPictureRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_picture_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "dialogs/rw-picture-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RwPictureRow, preview);
  gtk_widget_class_bind_template_child (widget_class, RwPictureRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, choose_cb);
  gtk_widget_class_bind_template_callback (widget_class, borrow_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
rw_picture_row_init (RwPictureRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_row (RwSession *session, RwEntity *entity, const RwPictureSlot *slot)
{
  RwPictureRow *self = g_object_new (rw_picture_row_get_type (), "title", _ (slot->label),
                                     "subtitle", _ (slot->description), NULL);

  self->session = g_object_ref (session);
  self->entity = g_object_ref (entity);
  self->slot = slot;
  g_signal_connect_object (rw_session_get_mod (session), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
rw_picture_dialog_open (RwSession *session, RwEntity *entity)
{
  g_autoptr (GPtrArray) slots =
      rw_mod_get_game (rw_session_get_mod (session))->art.list_slots (entity);
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *heading = g_strdup_printf (_ ("Pictures of “%s”"), title);
  g_autoptr (RwQuestion) notice = rw_question_new_notice (heading, NULL);
  RwQuestionDialog *dialog = rw_question_dialog_new (notice);
  GtkWidget *list = rw_boxed_list_new ();

  for (guint i = 0; i < slots->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), create_row (session, entity, slots->pdata[i]));
  gtk_widget_set_size_request (list, LIST_WIDTH, -1);
  rw_question_dialog_add (dialog, list);
  rw_present_dialog_for_session (dialog, session);
}
