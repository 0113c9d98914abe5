/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-layouts.h"

#define WRAP_SPACING 6
#define CAPTION_SPACING 8
/* The part of a line that its controls leave to the caption, if they can. */
#define CAPTION_SHARE 0.4

/* Lays the children out in lines of @width, and returns their height. */
static int
flow (GtkWidget *box, int width, gboolean allocate)
{
  int x = 0, y = 0, line_height = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, wanted, height;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
      wanted = MAX (least, MIN (wanted, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, wanted, &height, NULL, NULL, NULL);
      if (x > 0 && x + wanted > width)
        {
          y += line_height + WRAP_SPACING;
          x = line_height = 0;
        }
      if (allocate)
        gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, wanted, height }, -1);
      x += wanted + WRAP_SPACING;
      line_height = MAX (line_height, height);
    }
  return y + line_height;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wrap_measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = flow (box, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (box); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, wanted;

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted + (*natural > 0 ? WRAP_SPACING : 0);
    }
}

static void
wrap_allocate (GtkWidget *box, int width, int height, int baseline)
{
  flow (box, width, TRUE);
}

GtkWidget *
rw_wrap_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (
      box, gtk_custom_layout_new (get_request_mode, wrap_measure, wrap_allocate));
  return box;
}

static void
measure_width (GtkWidget *widget, int *least, int *wanted)
{
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, least, wanted, NULL, NULL);
}

/* Sums up the widths of the controls, with the spaces before them. */
static void
measure_controls (GtkWidget *caption, int *least, int *wanted)
{
  *least = *wanted = 0;
  for (GtkWidget *control = gtk_widget_get_next_sibling (caption); control != NULL;
       control = gtk_widget_get_next_sibling (control))
    if (gtk_widget_should_layout (control))
      {
        int own_least, own_wanted;

        measure_width (control, &own_least, &own_wanted);
        *least += own_least + CAPTION_SPACING;
        *wanted += own_wanted + CAPTION_SPACING;
      }
}

/* Shares @width out from the end of the line, and returns the height that this takes. With a
 * @height above 0, it also puts the children there. */
static int
share_line (GtkWidget *box, int width, int height)
{
  GtkWidget *caption = gtk_widget_get_first_child (box);
  gboolean mirrored = gtk_widget_get_direction (box) == GTK_TEXT_DIR_RTL;
  int caption_least, controls_least, unused, end = width, needed = 0;

  measure_width (caption, &caption_least, &unused);
  measure_controls (caption, &controls_least, &unused);

  int spare = MAX (0, width - controls_least - MAX (caption_least, (int) (width * CAPTION_SHARE)));
  for (GtkWidget *child = gtk_widget_get_last_child (box); child != NULL;
       child = gtk_widget_get_prev_sibling (child))
    {
      int least, wanted, own_height;

      if (!gtk_widget_should_layout (child))
        continue;
      measure_width (child, &least, &wanted);

      int share = child == caption ? MAX (least, end) : MIN (wanted, least + spare);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, share, &own_height, NULL, NULL, NULL);
      if (height > 0)
        gtk_widget_size_allocate (child,
                                  &(GtkAllocation){ mirrored ? width - end : end - share, 0, share,
                                                    MAX (height, own_height) },
                                  -1);
      needed = MAX (needed, own_height);
      spare -= share - least;
      end -= share + CAPTION_SPACING;
    }
  return needed;
}

static void
caption_measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  int least, wanted;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = share_line (box, for_size < 0 ? G_MAXINT16 : for_size, 0);
      return;
    }

  measure_width (gtk_widget_get_first_child (box), minimum, natural);
  measure_controls (gtk_widget_get_first_child (box), &least, &wanted);
  *minimum += least;
  *natural += wanted;
}

static void
caption_allocate (GtkWidget *box, int width, int height, int baseline)
{
  share_line (box, width, height);
}

GtkWidget *
rw_caption_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (
      box, gtk_custom_layout_new (get_request_mode, caption_measure, caption_allocate));
  return box;
}
