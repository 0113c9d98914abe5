/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-layouts.h"

#define WRAP_SPACING 3
#define LINE_SPACING 2
/* Room for a number of seven digits, or a short label. */
#define COLUMN_WIDTH 98
#define COLUMN_SPACING 10
#define ROW_SPACING 3

/* One layout of a box. Without @pitch, a child starts where the last one ends. */
typedef struct
{
  int width;
  int spacing;
  int line_spacing;
  double pitch;
  gboolean allocates;
} Flow;

/* (nullable): @child itself, or else the next one that is laid out. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

/* Where @child ends if it starts at @x. */
static int
find_end (const Flow *flow, GtkWidget *child, int x)
{
  int least, wanted;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
  wanted = gtk_widget_get_hexpand (child) ? flow->width : MIN (wanted, flow->width);
  if (flow->pitch == 0)
    return x + MAX (least, wanted);

  int columns = (int) ((x + wanted + flow->spacing - 0.5) / flow->pitch) + 1;
  return MAX (x + least, (int) (columns * flow->pitch + 0.5) - flow->spacing);
}

static int
measure_height (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* Whether a cell that wants more than the rest of its line, from @x on, should make do with that.
 */
static gboolean
can_squeeze (const Flow *flow, GtkWidget *child, int x, int line_height)
{
  int least, alone = find_end (flow, child, 0), rest = flow->width - x;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return flow->pitch > 0 && !gtk_widget_get_hexpand (child) && rest >= least
         && 2 * rest + flow->spacing >= alone
         && measure_height (child, rest) < measure_height (child, alone) + line_height;
}

/* Goes through the line that starts with @first, and returns its height. With a @height above 0, it
 * puts the children there. */
static int
flow_line (const Flow *flow, GtkWidget *first, int y, int height, GtkWidget **next)
{
  gboolean mirrored = gtk_widget_get_direction (first) == GTK_TEXT_DIR_RTL;
  int x = 0, needed = 0;

  for (*next = first; *next != NULL;)
    {
      GtkWidget *child = *next;
      int end = find_end (flow, child, x);

      if (child != first && end > flow->width)
        {
          if (!can_squeeze (flow, child, x, needed))
            break;
          end = flow->width;
        }
      needed = MAX (needed, measure_height (child, end - x));
      if (height > 0)
        gtk_widget_size_allocate (
            child, &(GtkAllocation){ mirrored ? flow->width - end : x, y, end - x, height }, -1);

      x = end + flow->spacing;
      *next = skip_hidden (gtk_widget_get_next_sibling (child));
    }
  return needed;
}

/* Returns the height of all lines. */
static int
flow_box (const Flow *flow, GtkWidget *box)
{
  GtkWidget *next;
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (box)); first != NULL;
       first = next)
    {
      int height = flow_line (flow, first, y, 0, &next);

      if (flow->allocates)
        flow_line (flow, first, y, MAX (height, 1), &next);
      y += height + flow->line_spacing;
    }
  return MAX (0, y - flow->line_spacing);
}

static int
flow (GtkWidget *box, int width, gboolean allocates)
{
  Flow flow = { width, WRAP_SPACING, WRAP_SPACING, .allocates = allocates };

  if (gtk_widget_has_css_class (box, "columns"))
    {
      int n_columns = MAX (1, (width + COLUMN_SPACING) / (COLUMN_WIDTH + COLUMN_SPACING));

      flow.spacing = COLUMN_SPACING;
      flow.line_spacing = ROW_SPACING;
      flow.pitch = (double) (width + COLUMN_SPACING) / n_columns;
    }
  return flow_box (&flow, box);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = flow (box, for_size < 0 ? G_MAXINT16 : for_size, FALSE);
      return;
    }

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (box)); child != NULL;
       child = skip_hidden (gtk_widget_get_next_sibling (child)))
    {
      int least, wanted;

      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += wanted + (*natural > 0 ? WRAP_SPACING : 0);
    }
}

static void
allocate (GtkWidget *box, int width, int height, int baseline)
{
  flow (box, width, TRUE);
}

void
rw_box_set_wrapping (GtkBox *box)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (box),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

GtkWidget *
rw_wrap_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  rw_box_set_wrapping (GTK_BOX (box));
  return box;
}

GtkWidget *
rw_column_box_new (void)
{
  GtkWidget *box = rw_wrap_box_new ();

  gtk_widget_add_css_class (box, "columns");
  return box;
}

static GtkWidget *
find_flexible (GtkWidget *line)
{
  GtkWidget *child = gtk_widget_get_first_child (line);

  while (!gtk_widget_get_hexpand (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static int
measure_width (GtkWidget *child)
{
  return find_end (&(Flow){ .width = G_MAXSHORT }, child, 0);
}

/* What the other children take of a line, and in @height what the tallest of them needs. */
static int
measure_rest (GtkWidget *line, GtkWidget *flexible, int *height)
{
  int width = 0;

  *height = 0;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (line)); child != NULL;
       child = skip_hidden (gtk_widget_get_next_sibling (child)))
    if (child != flexible)
      {
        width += measure_width (child) + LINE_SPACING;
        *height = MAX (*height, measure_height (child, -1));
      }
  return width;
}

static void
measure_line (GtkWidget *line, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *flexible = find_flexible (line);
  int height, rest = measure_rest (line, flexible, &height);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = MAX (height, measure_height (flexible, MAX (for_size - rest, -1)));
      return;
    }
  gtk_widget_measure (flexible, orientation, -1, minimum, natural, NULL, NULL);
  *minimum += rest;
  *natural += rest;
}

static void
allocate_line (GtkWidget *line, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (line) == GTK_TEXT_DIR_RTL;
  GtkWidget *flexible = find_flexible (line);
  int x = 0, room = width - measure_rest (line, flexible, &(int){ 0 });

  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (line)); child != NULL;
       child = skip_hidden (gtk_widget_get_next_sibling (child)))
    {
      int own = child == flexible ? room : measure_width (child);

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? width - x - own : x, 0, own, height }, -1);
      x += own + LINE_SPACING;
    }
}

void
rw_box_set_line (GtkBox *box)
{
  gtk_widget_set_layout_manager (
      GTK_WIDGET (box), gtk_custom_layout_new (get_request_mode, measure_line, allocate_line));
}

GtkWidget *
rw_line_box_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  rw_box_set_line (GTK_BOX (box));
  return box;
}
