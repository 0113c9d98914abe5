/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* To find its least width, a label would otherwise put each letter on a line. */
#define LEAST_WRAP_CHARS 8

GtkWidget *
rw_icon_button_new (const char *icon_name, const char *tooltip)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon_name);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  rw_name_button (button, tooltip);
  return button;
}

static GQuark
tooltip_quark (void)
{
  return g_quark_from_static_string ("rw-tooltip");
}

static gboolean
query_tooltip_cb (GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = g_object_get_qdata (widget, tooltip_quark ());

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

/* GTK asks the display server where the pointer is whenever a widget is given a tooltip's text. */
static void
keep_tooltip (GtkWidget *widget, const char *text)
{
  if (text != NULL && !gtk_widget_get_has_tooltip (widget))
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (query_tooltip_cb), NULL);
    }
  g_object_set_qdata_full (G_OBJECT (widget), tooltip_quark (), g_strdup (text), g_free);
}

GtkWidget *
rw_small_button_new (const char *icon_name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "small");
  return button;
}

void
rw_name_button (GtkWidget *button, const char *name)
{
  keep_tooltip (button, name);
  rw_set_accessible_name (button, name);
}

GtkWidget *
rw_fix_button_new (void)
{
  GtkWidget *label = rw_line_label_new (NULL, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 30);
  gtk_widget_add_css_class (button, "fix");
  return button;
}

void
rw_fix_button_set_label (GtkWidget *button, const char *label)
{
  GtkLabel *child = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_widget_set_visible (button, label != NULL);
  if (label == NULL)
    return;

  rw_label_show (child, label);
  gtk_label_set_width_chars (child, (int) MIN (g_utf8_strlen (label, -1), 12));
  rw_name_button (button, label);
}

GtkWidget *
rw_label_new (const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", LEAST_WRAP_CHARS, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static gboolean defer_link_cb (GtkWidget *label, const char *address);

static gboolean
follow_link_cb (gpointer label)
{
  g_autofree char *address = g_object_steal_data (label, "clicked-link");
  gboolean handled;

  if (address == NULL || !gtk_widget_get_mapped (label))
    return G_SOURCE_REMOVE;

  g_signal_handlers_block_by_func (label, defer_link_cb, NULL);
  g_signal_emit_by_name (label, "activate-link", address, &handled);
  g_signal_handlers_unblock_by_func (label, defer_link_cb, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
defer_link_cb (GtkWidget *label, const char *address)
{
  g_object_set_data_full (G_OBJECT (label), "clicked-link", g_strdup (address), g_free);
  g_idle_add_full (G_PRIORITY_HIGH, follow_link_cb, g_object_ref (label), g_object_unref);
  return TRUE;
}

void
rw_label_defer_links (GtkWidget *label)
{
  g_signal_connect (label, "activate-link", G_CALLBACK (defer_link_cb), NULL);
}

GtkWidget *
rw_line_label_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWidget *
rw_boxed_list_new (void)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  /* Its rows have names. Without this, a screen reader would read out the name of its type. */
  rw_set_accessible_name (list, "");
  return list;
}

GtkWidget *
rw_action_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
  return row;
}

void
rw_menu_append_plain (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) plain = g_string_new (label);

  g_string_replace (plain, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static gboolean
unparent_cb (gpointer popover)
{
  gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* The item's action runs after the menu has closed, and still needs its place among the widgets. */
static void
menu_closed_cb (GtkWidget *popover)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, unparent_cb, g_object_ref (popover), g_object_unref);
}

void
rw_pop_up_menu (gpointer widget, GMenuModel *menu, double x, double y)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (menu);

  g_object_set (popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, "pointing-to",
                &(GdkRectangle){ (int) x, (int) y, 1, 1 }, NULL);
  gtk_widget_set_parent (popover, widget);
  g_signal_connect (popover, "closed", G_CALLBACK (menu_closed_cb), NULL);
  g_signal_connect_object (widget, "destroy", G_CALLBACK (gtk_widget_unparent), popover,
                           G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}

char *
rw_describe_rest (guint count)
{
  return g_strdup_printf (ngettext ("and %u more", "and %u more", count), count);
}

GStrv
rw_split_items (const char *text, const char *separators)
{
  g_auto (GStrv) parts = g_strsplit_set (text, separators, -1);
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (guint i = 0; parts[i] != NULL; i++)
    if (*g_strstrip (parts[i]) != '\0')
      g_strv_builder_add (items, parts[i]);
  return g_strv_builder_end (items);
}

gboolean
rw_text_holds (const char *text, const char *folded_part)
{
  g_autofree char *folded = rw_words_fold (text);

  return strstr (folded, folded_part) != NULL;
}

gpointer
rw_find_descendant (gpointer widget, GType type)
{
  gpointer found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      found = G_TYPE_CHECK_INSTANCE_TYPE (child, type) ? child : rw_find_descendant (child, type);
  return found;
}

void
rw_add_key_handler (gpointer widget, GCallback handler, gpointer owner)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", handler, owner, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}

gboolean
rw_holds_focus (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

void
rw_set_sensitive (gpointer widget, gboolean sensitive)
{
  if (!sensitive && rw_holds_focus (widget))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_sensitive (widget, sensitive);
}

gboolean
rw_focus_in_order (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = gtk_widget_get_focus_child (widget);
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return child != NULL && gtk_widget_child_focus (child, direction);

  if (child == NULL)
    child = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

gboolean
rw_focus_into (gpointer widget)
{
  if (gtk_widget_get_root (widget) == NULL)
    return FALSE;
  return gtk_widget_grab_focus (widget) || rw_holds_focus (widget)
         || gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

void
rw_label_show (gpointer label, const char *text)
{
  if (text != NULL && !g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_label (label, text);
  gtk_widget_set_visible (label, text != NULL);
}

void
rw_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
rw_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
rw_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (g_object_get_qdata (widget, tooltip_quark ()), text) == 0)
    return;

  keep_tooltip (widget, text);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

static gboolean
remove_cb (gpointer child)
{
  if (gtk_widget_get_parent (child) != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (child)), child);
  return G_SOURCE_REMOVE;
}

void
rw_box_remove_later (GtkWidget *child)
{
  gtk_widget_set_visible (child, FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, remove_cb, g_object_ref (child), g_object_unref);
}

void
rw_box_clear (GtkBox *box)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    rw_box_remove_later (child);
}

GdkRGBA
rw_widget_get_named_colour (gpointer widget, const char *name)
{
  GdkRGBA colour = { 0, 0, 0, 1 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &colour);
  return colour;
}

void
rw_allocate_again (GtkWidget *widget)
{
  GtkAllocation allocation;

  if (!gtk_widget_get_mapped (widget))
    return;

  gtk_widget_get_allocation (widget, &allocation);
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget, &allocation, -1);
}

void
rw_end_scrolling (GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

const char *
rw_severity_get_icon_name (RwSeverity severity)
{
  static const char *const names[] = { "dialog-information-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return names[severity];
}

void
rw_severity_show (GtkImage *image, RwSeverity severity)
{

  static const char *const names[] = { N_ ("Note"), N_ ("Warning"), N_ ("Error") };

  gtk_image_set_from_icon_name (image, rw_severity_get_icon_name (severity));
  rw_set_accessible_name (image, _ (names[severity]));
  rw_set_css_class (image, "dim-label", severity == RW_SEVERITY_NOTE);
  rw_set_css_class (image, "warning", severity == RW_SEVERITY_WARNING);
  rw_set_css_class (image, "error", severity == RW_SEVERITY_ERROR);
}

void
rw_picture_show_cover (GtkPicture *picture, const RwGame *game)
{
  g_autofree char *path =
      g_strconcat ("/io/github/rulewright/Rulewright/covers/", game->id, ".svg", NULL);

  gtk_picture_set_resource (picture, path);
  gtk_picture_set_alternative_text (picture, game->name);
}

GdkTexture *
rw_texture_new (const RwImage *image)
{
  gsize stride = (gsize) image->width * sizeof (guint32);
  guint32 *pixels = g_malloc_n (image->height, stride), *out = pixels;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      *out++ = GUINT32_TO_LE (rw_image_get_pixel (image, x, y));

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * image->height);
  return gdk_memory_texture_new (image->width, image->height, GDK_MEMORY_B8G8R8A8, bytes, stride);
}

RwImage *
rw_entity_dup_picture (RwEntity *entity, RwMod *mod)
{
  const RwGame *game = rw_mod_get_game (mod);

  return entity != NULL && rw_entity_get_mod (entity) != NULL && game->art.dup_picture != NULL
             ? game->art.dup_picture (mod, entity)
             : NULL;
}

void
rw_image_show (GtkImage *image, GdkPaintable *paintable)
{
  if (gtk_image_get_paintable (image) != paintable)
    gtk_image_set_from_paintable (image, paintable);
  gtk_widget_set_visible (GTK_WIDGET (image), paintable != NULL);
}

void
rw_list_box_follow_entry (GtkListBox *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_focusable (row, FALSE);
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
}

gboolean
rw_list_box_follow_key (GtkListBox *list, guint key)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (list);

  if (row == NULL || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return FALSE;

  row = gtk_list_box_get_row_at_index (
      list, MAX (0, gtk_list_box_row_get_index (row) + (key == GDK_KEY_Up ? -1 : 1)));
  if (row != NULL)
    {
      gtk_list_box_select_row (list, row);
      rw_scroll_into_view (GTK_WIDGET (row));
    }
  return TRUE;
}

static gboolean
scroll_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer frames_left)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  /* A tick comes before its frame's layout, so the second one sees the widget in its place. */
  if (--*(int *) frames_left > 0)
    return G_SOURCE_CONTINUE;

  if (viewport != NULL && gtk_widget_compute_bounds (widget, viewport, &bounds))
    {
      GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
      double top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;

      gtk_adjustment_clamp_page (adjustment, top - 6, top + bounds.size.height + 6);
    }
  return G_SOURCE_REMOVE;
}

void
rw_scroll_into_view (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, scroll_tick_cb, g_memdup2 (&(int){ 2 }, sizeof (int)),
                                g_free);
}

void
rw_drop_down_set_labels (GtkDropDown *drop_down, const char *const *labels)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (drop_down));
  guint i = 0;

  while (labels[i] != NULL && g_strcmp0 (labels[i], gtk_string_list_get_string (list, i)) == 0)
    i++;
  if (labels[i] != NULL || gtk_string_list_get_string (list, i) != NULL)
    gtk_string_list_splice (list, i, g_list_model_get_n_items (G_LIST_MODEL (list)) - i,
                            labels + i);
}
