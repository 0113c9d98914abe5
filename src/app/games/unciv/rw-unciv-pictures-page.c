/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-pictures-page.h"

#include "app/dialogs/rw-file-dialogs.h"
#include "app/dialogs/rw-pack.h"
#include "app/widgets/rw-images.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/art/rw-unciv-icons.h"
#include "games/unciv/art/rw-unciv-import.h"
#include "games/unciv/art/rw-unciv-inventory.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "session/rw-picture-actions.h"
#include "util/rw-limits.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define SIDE 64
/* Both white and black pictures show on this. */
#define BACKDROP 0xff8a8f98
#define CREDITS "CREDITS.md"

static const struct
{
  const char *label;
  const char *css_class;
  const char *advice;
} states[RW_UNCIV_N_PICTURE_STATES] = {
  [RW_UNCIV_PICTURE_MISSING] = { N_ ("Missing"), "error",
                                 N_ ("Choose a file, paste a picture or drop one here") },
  [RW_UNCIV_PICTURE_WRONG_CASE] = { N_ ("Wrong case"), "warning",
                                    N_ ("The game does not find it, since letter case counts") },
  [RW_UNCIV_PICTURE_WRONG_SIZE] = { N_ ("Wrong size"), "warning",
                                    N_ ("An icon should be a square of about 100 pixels") },
  [RW_UNCIV_PICTURE_OWN] = { N_ ("Own") },
  [RW_UNCIV_PICTURE_INHERITED] = { N_ ("Inherited"), NULL,
                                   N_ ("It comes from the game or a base") },
  [RW_UNCIV_PICTURE_UNUSED] = { N_ ("Unused"), "warning", N_ ("Nothing has this name") },
};

/* @kind, @entity, @file, @right_path, @image and @texture may be NULL. */
typedef struct
{
  char *name;
  RwUncivPictureState state;
  const RwKind *kind;
  char *entity;
  const RwPictureSlot *slot;
  char *file;
  char *right_path;
  char *caption;
  RwImage *image;
  GdkTexture *texture;
} Picture;

struct _RwUncivPicturesPage
{
  RwUncivRecordPage parent_instance;

  char *query;

  GtkEditable *search;
  GtkDropDown *filter;
  GtkWidget *pack_button;
  GtkStack *stack;
  GtkGridView *grid;
  GtkSingleSelection *selection;
  GtkWidget *details;
  GtkLabel *name_label;
  GtkLabel *advice_label;
  GtkWidget *fix_button;
};

G_DEFINE_FINAL_TYPE (RwUncivPicturesPage, rw_unciv_pictures_page, RW_TYPE_UNCIV_RECORD_PAGE)

/* Finding them */

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  g_free (picture->name);
  g_free (picture->entity);
  g_free (picture->file);
  g_free (picture->right_path);
  g_free (picture->caption);
  g_clear_pointer (&picture->image, rw_image_unref);
  g_clear_object (&picture->texture);
  g_free (picture);
}

static RwImage *
draw (RwMod *mod, const RwUncivInventoryItem *item)
{
  if (item->state == RW_UNCIV_PICTURE_MISSING)
    return NULL;
  if (item->entity != NULL && item->state != RW_UNCIV_PICTURE_WRONG_CASE)
    return rw_unciv_dup_preview (mod, item->entity, &rw_unciv_slots[item->slot], SIDE);

  g_autofree char *name = item->file != NULL ? rw_unciv_dup_sprite_name (item->file, &(int){ 0 })
                                             : g_strdup (item->name);
  g_autoptr (RwImage) image = rw_unciv_art_load (mod, rw_unciv_art_find (mod, "%s", name));

  return image != NULL ? rw_unciv_make_thumbnail (
             image, SIDE, g_str_has_prefix (name, "TileSets/") ? 0 : BACKDROP)
                       : NULL;
}

static char *
dup_caption (const RwUncivInventoryItem *item)
{
  if (item->entity != NULL)
    return g_strdup (item->slot == RW_UNCIV_SLOT_ICON ? rw_entity_get_kind (item->entity)->singular
                                                      : _ (rw_unciv_slots[item->slot].label));

  const char *folder =
      g_str_has_prefix (item->name, "TileSets/") ? strchr (item->name, '/') + 1 : item->name;

  return g_strndup (folder, strcspn (folder, "/"));
}

static int
compare_items (gconstpointer a, gconstpointer b)
{
  return (int) (*(RwUncivInventoryItem *const *) a)->state
         - (int) (*(RwUncivInventoryItem *const *) b)->state;
}

static void
find_pictures (RwMod *copy, GPtrArray *found, RwProgress *progress)
{
  g_autoptr (GPtrArray) items = rw_unciv_list_inventory (copy);

  g_ptr_array_sort (items, compare_items);
  for (guint i = 0; i < items->len && rw_progress_report (progress, (double) i / items->len, NULL);
       i++)
    {
      const RwUncivInventoryItem *item = items->pdata[i];
      Picture picture = {
        .name = g_utf8_make_valid (item->name, -1),
        .state = item->state,
        .kind = item->entity != NULL ? rw_entity_get_kind (item->entity) : NULL,
        .entity = item->entity != NULL ? g_strdup (rw_entity_get_name (item->entity)) : NULL,
        .slot = &rw_unciv_slots[item->slot],
        .file = g_strdup (item->file),
        .right_path = item->state == RW_UNCIV_PICTURE_WRONG_CASE
                          ? rw_unciv_inventory_item_dup_right_path (item)
                          : NULL,
        .caption = dup_caption (item),
        .image = draw (copy, item),
      };

      g_ptr_array_add (found, g_memdup2 (&picture, sizeof picture));
    }
}

/* Showing them */

static RwSession *
get_session (RwUncivPicturesPage *self)
{
  return rw_page_get_session (RW_PAGE (self));
}

/* (nullable) */
static const Picture *
get_selected (RwUncivPicturesPage *self)
{
  RwUncivRecord *record = gtk_single_selection_get_selected_item (self->selection);

  return record != NULL ? rw_unciv_record_get_data (record) : NULL;
}

/* (nullable): @picture may be NULL too. */
static RwEntity *
find_entity (RwUncivPicturesPage *self, const Picture *picture)
{
  return picture != NULL && picture->kind != NULL
             ? rw_mod_lookup (rw_page_get_mod (RW_PAGE (self)), picture->kind->bit, picture->entity)
             : NULL;
}

static void
show_selected (RwUncivPicturesPage *self)
{
  const Picture *picture = get_selected (self);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_entity = picture != NULL && picture->kind != NULL;
  gboolean is_fixable = picture != NULL
                        && (picture->state == RW_UNCIV_PICTURE_WRONG_CASE
                            || picture->state == RW_UNCIV_PICTURE_WRONG_SIZE);

  gtk_widget_action_set_enabled (widget, "pictures.choose", has_entity);
  gtk_widget_action_set_enabled (widget, "pictures.paste", has_entity);
  gtk_widget_action_set_enabled (widget, "pictures.show", has_entity);
  gtk_widget_action_set_enabled (widget, "pictures.remove",
                                 picture != NULL && picture->state != RW_UNCIV_PICTURE_MISSING
                                     && picture->state != RW_UNCIV_PICTURE_INHERITED);
  gtk_widget_set_visible (self->fix_button, is_fixable);
  gtk_widget_set_visible (self->details, picture != NULL);
  if (picture == NULL)
    return;

  g_autofree char *path =
      g_filename_display_name (picture->file != NULL ? picture->file : picture->name);
  const char *advice = states[picture->state].advice;

  gtk_label_set_text (self->name_label, path);
  gtk_label_set_text (self->advice_label, advice != NULL ? _ (advice)
                                          : has_entity   ? _ (picture->slot->description)
                                                         : "");
}

static void
update (RwUncivRecordPage *page, GPtrArray *records)
{
  RwUncivPicturesPage *self = RW_UNCIV_PICTURES_PAGE (page);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint counts[RW_UNCIV_N_PICTURE_STATES] = { 0 };
  guint selected = gtk_drop_down_get_selected (self->filter);

  for (guint i = 0; i < records->len; i++)
    counts[((Picture *) rw_unciv_record_get_data (records->pdata[i]))->state]++;

  g_strv_builder_add (builder, _ ("All Pictures"));
  for (RwUncivPictureState state = 0; state < RW_UNCIV_N_PICTURE_STATES; state++)
    {
      g_autofree char *label = g_strdup_printf ("%s (%u)", _ (states[state].label), counts[state]);

      g_strv_builder_add (builder, label);
    }

  g_auto (GStrv) labels = g_strv_builder_end (builder);

  rw_drop_down_set_labels (self->filter, (const char *const *) labels);
  gtk_drop_down_set_selected (self->filter, selected);
  show_selected (self);
}

static gboolean
matches (RwUncivRecordPage *page, gpointer data, gboolean was_shown)
{
  RwUncivPicturesPage *self = RW_UNCIV_PICTURES_PAGE (page);
  const Picture *picture = data;
  guint filter = gtk_drop_down_get_selected (self->filter);

  return (filter == 0 || filter - 1 == picture->state)
         && (self->query == NULL || rw_words_hold (picture->name, self->query));
}

static void
filter_cb (RwUncivPicturesPage *self)
{
  g_free (self->query);
  self->query = rw_words_fold (gtk_editable_get_text (self->search));
  rw_unciv_record_page_filter (RW_UNCIV_RECORD_PAGE (self));
}

static void
findings_changed_cb (RwUncivPicturesPage *self)
{
  g_autoptr (GPtrArray) findings = rw_mod_list_findings (rw_page_get_mod (RW_PAGE (self)));
  gboolean is_stale = FALSE;

  for (guint i = 0; i < findings->len; i++)
    is_stale |= g_str_equal (rw_finding_get_code (findings->pdata[i]), "stale-atlas");
  rw_set_css_class (self->pack_button, "suggested-action", is_stale);
}

/* A file goes to the picture that it is dropped on, or else to the selected one. */
static void
drop_action (GtkWidget *widget, const char *action, GVariant *drop)
{
  RwUncivPicturesPage *self = RW_UNCIV_PICTURES_PAGE (widget);
  const char *path;
  double x, y;

  g_variant_get (drop, "(^&aydd)", &path, &x, &y);

  GtkWidget *cell =
      gtk_widget_pick (GTK_WIDGET (gtk_widget_get_root (widget)), x, y, GTK_PICK_DEFAULT);
  RwUncivRecord *record = rw_unciv_record_page_find_record (
      RW_UNCIV_RECORD_PAGE (self), gtk_widget_get_ancestor (cell, GTK_TYPE_BOX));
  const Picture *picture = record != NULL ? rw_unciv_record_get_data (record) : get_selected (self);
  RwEntity *entity = find_entity (self, picture);

  if (entity != NULL)
    rw_session_set_picture_from_file (get_session (self), entity, picture->slot, path);
}

static GtkWidget *
create_cell (RwUncivRecordPage *page)
{
  GtkBox *cell = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top",
                               6, "margin-bottom", 6, NULL);

  gtk_box_append (cell,
                  g_object_new (GTK_TYPE_IMAGE, "pixel-size", SIDE, "margin-bottom", 6, NULL));
  for (guint i = 0; i < 3; i++)
    gtk_box_append (cell, g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 13, "nat-chars", 13,
                                        "xalign", 0.5, "text-overflow",
                                        GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  return GTK_WIDGET (cell);
}

static void
fill_cell (RwUncivRecordPage *page, GtkWidget *cell, RwUncivRecord *record)
{
  Picture *picture = rw_unciv_record_get_data (record);
  GtkWidget *image = gtk_widget_get_first_child (cell);
  GtkWidget *title = gtk_widget_get_next_sibling (image);
  GtkWidget *caption = gtk_widget_get_next_sibling (title);
  GtkWidget *status = gtk_widget_get_last_child (cell);
  const char *css_class = states[picture->state].css_class;
  const char *state = _ (states[picture->state].label);
  g_autofree char *description =
      g_strjoin (", ", rw_path_get_name (picture->name), picture->caption, state, NULL);

  if (picture->image != NULL && picture->texture == NULL)
    picture->texture = rw_texture_new (picture->image);
  if (picture->texture != NULL)
    gtk_image_set_from_paintable (GTK_IMAGE (image), GDK_PAINTABLE (picture->texture));
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (image), "image-x-generic-symbolic");
  rw_set_css_class (image, "dim-label", picture->texture == NULL);

  gtk_inscription_set_text (GTK_INSCRIPTION (title), rw_path_get_name (picture->name));
  gtk_inscription_set_text (GTK_INSCRIPTION (caption), picture->caption);
  gtk_inscription_set_text (GTK_INSCRIPTION (status),
                            picture->state != RW_UNCIV_PICTURE_OWN ? state : "");
  gtk_widget_set_css_classes (caption, (const char *[]){ "caption", "dim-label", NULL });
  gtk_widget_set_css_classes (
      status, (const char *[]){ "caption", css_class != NULL ? css_class : "dim-label", NULL });
  if (gtk_widget_get_parent (cell) != NULL)
    rw_set_accessible_name (gtk_widget_get_parent (cell), description);
}

/* Actions */

static void
chosen_cb (gpointer owner, const char *path)
{
  const Picture *picture = get_selected (owner);
  RwEntity *entity = find_entity (owner, picture);

  if (entity != NULL)
    rw_session_set_picture_from_file (get_session (owner), entity, picture->slot, path);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_choose_path (widget, RW_CHOOSE_FILE, _ ("Choose a Picture"), NULL, chosen_cb);
}

static void
activate_cb (GtkWidget *widget)
{
  gtk_widget_activate_action (widget, "pictures.choose", NULL);
}

static void
texture_read_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (RwUncivPicturesPage) self = data;
  g_autoptr (GdkTexture) texture =
      gdk_clipboard_read_texture_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const Picture *picture = gtk_widget_get_mapped (data) ? get_selected (self) : NULL;
  RwEntity *entity = find_entity (self, picture);
  g_autoptr (GBytes) png = texture != NULL ? gdk_texture_save_to_png_bytes (texture) : NULL;

  if (entity != NULL && png != NULL)
    rw_session_set_picture (get_session (self), entity, picture->slot, png);
  else if (entity != NULL)
    rw_session_show_toast (get_session (self), "%s", _ ("The clipboard holds no picture"));
}

static void
paste_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_read_texture_async (gtk_widget_get_clipboard (widget), NULL, texture_read_cb,
                                    g_object_ref (widget));
}

static void
show_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RwUncivPicturesPage *self = RW_UNCIV_PICTURES_PAGE (widget);
  RwEntity *entity = find_entity (self, get_selected (self));

  if (entity != NULL)
    rw_session_show_entity (get_session (self), entity, NULL);
}

static gboolean
remove_picture (RwEdit *edit, gpointer data, GError **error)
{
  const Picture *picture = data;
  g_autofree char *name = picture->file != NULL
                              ? rw_unciv_dup_sprite_name (picture->file, &(int){ 0 })
                              : g_strdup (picture->name);

  return rw_unciv_store_picture (edit, name, NULL, "png", error);
}

static void
remove_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RwUncivPicturesPage *self = RW_UNCIV_PICTURES_PAGE (widget);

  if (get_selected (self) != NULL)
    rw_session_edit (get_session (self), _ ("Remove Picture"), remove_picture,
                     (gpointer) get_selected (self));
}

static gboolean
fix_picture (RwEdit *edit, gpointer data, GError **error)
{
  const Picture *picture = get_selected (data);
  RwEntity *entity = find_entity (data, picture);

  if (entity == NULL)
    return TRUE;

  RwMod *mod = rw_edit_get_mod (edit);
  const RwUncivPicture *own = rw_unciv_art_find (mod, "%s", picture->name);
  const char *extension;
  g_autoptr (GBytes) file = own != NULL ? rw_unciv_art_dup_file (mod, own, &extension) : NULL;

  if (picture->right_path != NULL)
    return rw_unciv_move_file (edit, picture->file, picture->right_path, error);
  return file == NULL || rw_unciv_set_picture (edit, entity, picture->slot, file, FALSE, error);
}

static void
fix_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_session_edit (get_session (RW_UNCIV_PICTURES_PAGE (widget)), _ ("Fix Picture"), fix_picture,
                   widget);
}

static void
pack_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_pack_run (get_session (RW_UNCIV_PICTURES_PAGE (widget)));
}

static gboolean
set_preview (RwEdit *edit, gpointer path, GError **error)
{
  g_autoptr (GBytes) file = rw_read_file (path, RW_MAX_FILE_BYTES, error);

  return file != NULL && rw_unciv_set_preview (edit, file, error);
}

static void
preview_chosen_cb (gpointer owner, const char *path)
{
  if (rw_session_edit (get_session (owner), _ ("Set Preview Picture"), set_preview,
                       (gpointer) path))
    rw_session_show_toast (get_session (owner), "%s", _ ("Preview picture set"));
}

static void
preview_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_choose_path (widget, RW_CHOOSE_FILE, _ ("Choose a Preview Picture"), NULL, preview_chosen_cb);
}

static gboolean
start_credits (RwEdit *edit, gpointer document, GError **error)
{
  rw_edit_splice (edit, document, 0, 0, "# Credits\n\n", -1);
  return TRUE;
}

static void
credits_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RwSession *session = get_session (RW_UNCIV_PICTURES_PAGE (widget));
  RwMod *mod = rw_session_get_mod (session);
  g_autofree char *found = rw_folder_find (rw_mod_get_folder (mod), CREDITS);
  RwDocument *document = rw_mod_open_document (mod, found != NULL ? found : CREDITS, FALSE, NULL);

  if (document != NULL
      && (rw_document_exists (document)
          || rw_session_edit (session, _ ("Add Credits"), start_credits, document)))
    rw_session_show_text (session, document, rw_document_get_length (document));
}

/* The page */

static void
rw_unciv_pictures_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (rw_unciv_pictures_page_parent_class)->constructed (object);

  g_signal_connect_object (rw_mod_get_findings (rw_page_get_mod (RW_PAGE (object))), "changed",
                           G_CALLBACK (findings_changed_cb), object, G_CONNECT_SWAPPED);
  findings_changed_cb (RW_UNCIV_PICTURES_PAGE (object));
}

static void
rw_unciv_pictures_page_finalize (GObject *object)
{
  g_free (RW_UNCIV_PICTURES_PAGE (object)->query);

  G_OBJECT_CLASS (rw_unciv_pictures_page_parent_class)->finalize (object);
}

static void
rw_unciv_pictures_page_class_init (RwUncivPicturesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RwUncivRecordPageClass *page_class = RW_UNCIV_RECORD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_unciv_pictures_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_pictures_page_finalize;
  page_class->free_data = picture_free;
  page_class->find = find_pictures;
  page_class->matches = matches;
  page_class->update = update;
  page_class->create_cell = create_cell;
  page_class->fill_cell = fill_cell;

  gtk_widget_class_install_action (widget_class, "pictures.choose", NULL, choose_cb);
  gtk_widget_class_install_action (widget_class, "pictures.paste", NULL, paste_cb);
  gtk_widget_class_install_action (widget_class, "pictures.show", NULL, show_cb);
  gtk_widget_class_install_action (widget_class, "pictures.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "pictures.fix", NULL, fix_cb);
  gtk_widget_class_install_action (widget_class, "pictures.pack", NULL, pack_cb);
  gtk_widget_class_install_action (widget_class, "pictures.preview", NULL, preview_cb);
  gtk_widget_class_install_action (widget_class, "pictures.credits", NULL, credits_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "pictures.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "pictures.remove", NULL);

  g_type_ensure (RW_TYPE_TAB_STOP);
  gtk_widget_class_install_action (widget_class, "drop.file", "(aydd)", drop_action);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-pictures-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, search);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, pack_button);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, grid);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, selection);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, details);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, advice_label);
  gtk_widget_class_bind_template_child (widget_class, RwUncivPicturesPage, fix_button);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, filter_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
}

static void
rw_unciv_pictures_page_init (RwUncivPicturesPage *self)
{
  RwUncivRecordPage *page = RW_UNCIV_RECORD_PAGE (self);
  g_autoptr (GtkListItemFactory) factory = rw_unciv_record_page_create_factory (page);

  gtk_widget_init_template (GTK_WIDGET (self));
  rw_drop_down_set_labels (self->filter, (const char *[]){ _ ("All Pictures"), NULL });
  rw_unciv_record_page_set_stack (page, self->stack);
  gtk_single_selection_set_model (self->selection,
                                  rw_list_for_view (rw_unciv_record_page_get_model (page)));
  gtk_grid_view_set_factory (self->grid, factory);
}
