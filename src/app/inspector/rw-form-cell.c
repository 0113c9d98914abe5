/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-form-cell.h"

#include "app/inspector/rw-editor-private.h"
#include "app/widgets/rw-buttons.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>
#include <string.h>

/* In these, the button that removes the field shows, and the caption makes room for it. */
#define CLEAR_STATES (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)
#define SPACING 6
/* A longer caption is cut short, unless the control is as wide. */
#define MAX_CAPTION_WIDTH 200
/* A switch says nothing without its caption. */
#define LEAST_SWITCH_CAPTION 120
#define NOTE_ALPHA 46000

struct _RwFormCell
{
  GtkWidget parent_instance;

  GtkWidget *caption;
  GtkWidget *control;
  /* (nullable) */
  GtkWidget *add;
  GtkWidget *clear;

  RwCellStyle style;
  const char *help;
  char *label;
  /* What the caption asks for, or -1 to measure it again. */
  int caption_width;
};

G_DEFINE_FINAL_TYPE (RwFormCell, rw_form_cell, GTK_TYPE_WIDGET)

static guint clear_signal;

typedef struct
{
  int least;
  int wanted;
} Size;

/* @child may be NULL. */
static Size
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  Size size = { 0 };

  if (child != NULL && gtk_widget_should_layout (child))
    gtk_widget_measure (child, orientation, for_size, &size.least, &size.wanted, NULL, NULL);
  return size;
}

static int
get_width (GtkWidget *child)
{
  return measure (child, GTK_ORIENTATION_HORIZONTAL, -1).wanted;
}

static int
get_caption_width (RwFormCell *self)
{
  if (self->caption_width < 0)
    self->caption_width = MIN (get_width (self->caption), MAX_CAPTION_WIDTH);
  return self->caption_width;
}

/* In one line, the buttons take room. Above a control, the one that clears lies over the caption's
 * end while it shows. */
static int
get_buttons_width (RwFormCell *self)
{
  return get_width (self->add) + (self->style != RW_CELL_STACKED ? get_width (self->clear) : 0);
}

static int
get_control_width (RwFormCell *self, int width)
{
  Size control = measure (self->control, GTK_ORIENTATION_HORIZONTAL, -1);
  int left = width - get_caption_width (self) - SPACING - get_buttons_width (self);

  if (self->style == RW_CELL_STACKED)
    return MAX (control.least, width);
  return MAX (control.least, self->style == RW_CELL_SWITCH ? control.wanted : left);
}

static int
get_caption_height (RwFormCell *self)
{
  return MAX (measure (self->caption, GTK_ORIENTATION_VERTICAL, -1).least,
              MAX (measure (self->add, GTK_ORIENTATION_VERTICAL, -1).least,
                   measure (self->clear, GTK_ORIENTATION_VERTICAL, -1).least));
}

static GtkSizeRequestMode
rw_form_cell_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rw_form_cell_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  RwFormCell *self = RW_FORM_CELL (widget);
  gboolean stacked = self->style == RW_CELL_STACKED;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      int control = measure (self->control, orientation,
                             for_size < 0 ? -1 : get_control_width (self, for_size))
                        .least;

      *minimum = *natural =
          stacked ? get_caption_height (self) + control : MAX (get_caption_height (self), control);
      return;
    }

  Size control = measure (self->control, orientation, -1);
  int caption = get_caption_width (self) + get_buttons_width (self);
  int least = measure (self->caption, orientation, -1).least + get_buttons_width (self);

  if (self->style == RW_CELL_SWITCH)
    least = MIN (caption, LEAST_SWITCH_CAPTION);
  *minimum = stacked ? MAX (least, control.least) : least + SPACING + control.least;
  *natural =
      MAX (*minimum, stacked ? MAX (caption, control.wanted) : caption + SPACING + control.wanted);
}

/* @child may be NULL. */
static void
place (GtkWidget *child, int x, int y, int width, int height)
{
  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  width = MAX (width, measure (child, GTK_ORIENTATION_HORIZONTAL, -1).least);
  height = MAX (height, measure (child, GTK_ORIENTATION_VERTICAL, width).least);
  if (gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (gtk_widget_get_parent (child)) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
rw_form_cell_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RwFormCell *self = RW_FORM_CELL (widget);
  int control = get_control_width (self, width), end = width - get_buttons_width (self);
  int own = measure (self->control, GTK_ORIENTATION_VERTICAL, control).least;
  int line = self->style == RW_CELL_STACKED ? get_caption_height (self)
                                            : MAX (get_caption_height (self), own);
  /* A switch stands level with the controls beside it, which have a caption above them. */
  int top = self->style == RW_CELL_SWITCH ? MIN (height - line, get_caption_height (self)) : 0;

  if (self->style == RW_CELL_STACKED)
    {
      gboolean shows_clear = (gtk_widget_get_state_flags (widget) & CLEAR_STATES) != 0;

      place (self->caption, 0, 0, end - (shows_clear ? get_width (self->clear) : 0), line);
      place (self->control, 0, line, control, own);
    }
  else if (self->style == RW_CELL_INLINE)
    {
      place (self->caption, 0, 0, end - control - SPACING, line);
      place (self->control, end - control, 0, control, line);
    }
  else
    {
      end = MIN (end, control + SPACING + get_width (self->caption));
      place (self->control, 0, top, control, line);
      place (self->caption, control + SPACING, top, end - control - SPACING, line);
    }

  place (self->add, end, top, 0, line);
  place (self->clear,
         self->style == RW_CELL_STACKED ? end - get_width (self->clear)
                                        : end + get_width (self->add),
         top, 0, line);
}

static void
rw_form_cell_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (rw_form_cell_parent_class)->state_flags_changed (widget, previous);

  if ((gtk_widget_get_state_flags (widget) ^ previous) & CLEAR_STATES)
    gtk_widget_queue_allocate (widget);
}

static gboolean
rw_form_cell_grab_focus (GtkWidget *widget)
{
  RwFormCell *self = RW_FORM_CELL (widget);

  return gtk_widget_grab_focus (self->control)
         || (self->add != NULL && gtk_widget_grab_focus (self->add));
}

static gboolean
rw_form_cell_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip)
{
  RwFormCell *self = RW_FORM_CELL (widget);
  g_autofree char *text =
      g_strjoin ("\n", gtk_label_get_text (GTK_LABEL (self->caption)), self->help, NULL);

  gtk_tooltip_set_text (tooltip, text);
  return !by_keyboard && gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT) == self->caption;
}

static gboolean
clear_cb (RwFormCell *self)
{
  if (self->clear == NULL || !gtk_widget_get_visible (self->clear))
    return FALSE;

  g_signal_emit (self, clear_signal, 0);
  return TRUE;
}

static gboolean
clear_key_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return clear_cb (RW_FORM_CELL (widget));
}

static void
add_cb (RwFormCell *self)
{
  RW_EDITOR_GET_CLASS (self->control)->add (RW_EDITOR (self->control), self->add);
}

static void
rw_form_cell_dispose (GObject *object)
{
  RwFormCell *self = RW_FORM_CELL (object);

  g_clear_pointer (&self->caption, gtk_widget_unparent);
  g_clear_pointer (&self->control, gtk_widget_unparent);
  g_clear_pointer (&self->add, gtk_widget_unparent);
  g_clear_pointer (&self->clear, gtk_widget_unparent);
  g_clear_pointer (&self->label, g_free);

  G_OBJECT_CLASS (rw_form_cell_parent_class)->dispose (object);
}

static void
rw_form_cell_class_init (RwFormCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_form_cell_dispose;
  widget_class->get_request_mode = rw_form_cell_get_request_mode;
  widget_class->measure = rw_form_cell_measure;
  widget_class->size_allocate = rw_form_cell_size_allocate;
  widget_class->state_flags_changed = rw_form_cell_state_flags_changed;
  widget_class->grab_focus = rw_form_cell_grab_focus;
  widget_class->focus = rw_focus_in_order;
  widget_class->query_tooltip = rw_form_cell_query_tooltip;

  clear_signal = g_signal_new ("clear", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, GDK_ALT_MASK, clear_key_cb, NULL);
  gtk_widget_class_set_css_name (widget_class, "formcell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rw_form_cell_init (RwFormCell *self)
{
  self->caption = rw_line_label_new (NULL, "cell-caption");
  gtk_widget_set_parent (self->caption, GTK_WIDGET (self));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

static GtkWidget *
add_button (RwFormCell *self, const char *icon_name, GCallback clicked)
{
  GtkWidget *button = rw_small_button_new (icon_name);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

static void
name_buttons (RwFormCell *self)
{
  g_autofree char *add = g_strdup_printf (_ ("Add to %s"), self->label);
  g_autofree char *clear = g_strdup_printf (_ ("Remove %s"), self->label);

  rw_set_accessible_name (self, self->label);
  if (self->add != NULL)
    rw_name_button (self->add, add);
  if (self->clear != NULL)
    rw_name_button (self->clear, clear);
}

RwFormCell *
rw_form_cell_new (GtkWidget *control, RwCellStyle style, const char *help)
{
  gboolean wide = RW_IS_EDITOR (control) ? rw_editor_is_wide (RW_EDITOR (control))
                                         : gtk_widget_get_hexpand (control);
  RwFormCell *self = g_object_new (RW_TYPE_FORM_CELL, "hexpand", wide, NULL);

  self->control = control;
  self->style = wide ? RW_CELL_STACKED : style;
  self->help = help;
  rw_set_css_class (self, "inline", self->style != RW_CELL_STACKED);
  gtk_widget_set_parent (control, GTK_WIDGET (self));
  if (RW_IS_EDITOR (control) && RW_EDITOR_GET_CLASS (control)->add != NULL)
    self->add = add_button (self, "list-add-symbolic", G_CALLBACK (add_cb));
  return self;
}

gpointer
rw_form_cell_get_control (RwFormCell *self)
{
  return self->control;
}

const char *
rw_form_cell_get_help (RwFormCell *self)
{
  return self->help;
}

void
rw_form_cell_set_caption (RwFormCell *self, const char *label, const char *note, gboolean is_new)
{
  g_autofree char *text = g_strjoin (" · ", label, note, NULL);

  if (is_new && self->caption_width != MIN (get_width (self->caption), MAX_CAPTION_WIDTH))
    {
      self->caption_width = -1;
      gtk_widget_queue_resize (GTK_WIDGET (self));
    }
  if (g_str_equal (text, gtk_label_get_text (GTK_LABEL (self->caption))))
    return;

  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *dim = pango_attr_foreground_alpha_new (NOTE_ALPHA);

  dim->start_index = strlen (label);
  pango_attr_list_insert (attributes, dim);
  gtk_label_set_text (GTK_LABEL (self->caption), text);
  gtk_label_set_attributes (GTK_LABEL (self->caption), attributes);
  if (is_new)
    self->caption_width = -1;

  if (g_strcmp0 (label, self->label) != 0)
    {
      g_free (self->label);
      self->label = g_strdup (label);
      name_buttons (self);
    }
}

void
rw_form_cell_set_clearable (RwFormCell *self, gboolean clearable)
{
  if (clearable && self->clear == NULL)
    {
      self->clear = add_button (self, "window-close-symbolic", G_CALLBACK (clear_cb));
      gtk_widget_add_css_class (self->clear, "on-hover");
      /* It has a key, and so need not be a stop for Tab. */
      gtk_widget_set_focusable (self->clear, FALSE);
      name_buttons (self);
    }
  if (self->clear != NULL)
    gtk_widget_set_visible (self->clear, clearable);
}

char *
rw_field_dup_caption (const RwField *field)
{
  return field->unit != NULL ? g_strdup_printf ("%s (%s)", field->label, field->unit)
                             : g_strdup (field->label);
}

void
rw_form_cell_hide_caption (RwFormCell *self)
{
  gtk_widget_set_visible (self->caption, FALSE);
}
