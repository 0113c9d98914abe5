/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-lazy-label.h"

#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"

#define ICON_SIZE 22
#define SEVERITY_SIZE 14
#define SPACING 6
#define DIMMED 0.58F
/* The part of the width that a detail may take. */
#define DETAIL_SHARE 0.45

typedef struct
{
  RwLazyContent content;
  gboolean current;
  gboolean cut_short;
} RwLazyLabelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RwLazyLabel, rw_lazy_label, GTK_TYPE_WIDGET)

static void
content_clear (RwLazyContent *content)
{
  g_clear_object (&content->icon);
  g_free (content->text);
  g_free (content->detail);
  g_free (content->tooltip);
  *content = (RwLazyContent){ .severity = -1 };
}

static const RwLazyContent *
get_content (RwLazyLabel *self)
{
  RwLazyLabelPrivate *priv = rw_lazy_label_get_instance_private (self);

  if (!priv->current)
    {
      content_clear (&priv->content);
      RW_LAZY_LABEL_GET_CLASS (self)->fill (self, &priv->content);
      if (priv->content.icon != NULL)
        g_object_ref (priv->content.icon);
      priv->current = TRUE;
    }
  return &priv->content;
}

/* The room that is left in the line, counted in the direction of reading. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  int start;
  int end;
} Line;

/* Takes a part of this size from one end of @line, and moves the snapshot there. */
static void
enter_part (Line *line, int width, int height, gboolean at_end)
{
  int x = at_end ? line->end - width : line->start;

  if (gtk_widget_get_direction (line->widget) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (line->widget) - x - width;
  if (at_end)
    line->end -= width + SPACING;
  else
    line->start += width + SPACING;

  int y = (gtk_widget_get_height (line->widget) - height) / 2;
  gtk_snapshot_save (line->snapshot);
  gtk_snapshot_translate (line->snapshot, &GRAPHENE_POINT_INIT (x, y));
}

/* Returns whether it had to be cut short. */
static gboolean
draw_text (Line *line, const char *text, int room, gboolean dimmed, gboolean at_end)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (line->widget, text);
  PangoRectangle box;
  GdkRGBA colour;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, MAX (room, 1) * PANGO_SCALE);
  pango_layout_get_pixel_extents (layout, NULL, &box);
  gtk_style_context_get_color (gtk_widget_get_style_context (line->widget), &colour);
  colour.alpha *= dimmed ? DIMMED : 1;

  enter_part (line, box.width, box.height, at_end);
  gtk_snapshot_translate (line->snapshot, &GRAPHENE_POINT_INIT (-box.x, 0));
  gtk_snapshot_append_layout (line->snapshot, layout, &colour);
  gtk_snapshot_restore (line->snapshot);
  return pango_layout_is_ellipsized (layout);
}

static void
draw_severity (Line *line, RwSeverity severity)
{
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (line->widget)),
      rw_severity_get_icon_name (severity), NULL, SEVERITY_SIZE,
      gtk_widget_get_scale_factor (line->widget), GTK_TEXT_DIR_NONE, 0);
  GdkRGBA colour = rw_widget_get_named_colour (
      line->widget, severity == RW_SEVERITY_ERROR ? "error_color" : "warning_color");
  /* An icon may ask for the colour of an error or a warning by itself. */
  const GdkRGBA colours[] = { colour, colour, colour, colour };

  enter_part (line, SEVERITY_SIZE, SEVERITY_SIZE, TRUE);
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), line->snapshot,
                                            SEVERITY_SIZE, SEVERITY_SIZE, colours,
                                            G_N_ELEMENTS (colours));
  gtk_snapshot_restore (line->snapshot);
}

static void
rw_lazy_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RwLazyLabelPrivate *priv = rw_lazy_label_get_instance_private (RW_LAZY_LABEL (widget));
  const RwLazyContent *content = get_content (RW_LAZY_LABEL (widget));
  Line line = { widget, snapshot, 0, gtk_widget_get_width (widget) };

  if (content->icon != NULL)
    {
      enter_part (&line, ICON_SIZE, ICON_SIZE, FALSE);
      gdk_paintable_snapshot (content->icon, snapshot, ICON_SIZE, ICON_SIZE);
      gtk_snapshot_restore (snapshot);
    }
  if (content->detail != NULL)
    draw_text (&line, content->detail, (int) (line.end * DETAIL_SHARE), TRUE, TRUE);
  if (content->severity > RW_SEVERITY_NOTE)
    draw_severity (&line, content->severity);
  priv->cut_short =
      content->text != NULL
      && draw_text (&line, content->text, line.end - line.start, content->dimmed, content->at_end);
}

/* Setting a tooltip would cost a trip to the display server for each row. */
static gboolean
rw_lazy_label_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                             GtkTooltip *tooltip)
{
  RwLazyLabelPrivate *priv = rw_lazy_label_get_instance_private (RW_LAZY_LABEL (widget));
  const char *text = priv->content.tooltip != NULL ? priv->content.tooltip
                     : priv->cut_short             ? priv->content.text
                                                   : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
rw_lazy_label_finalize (GObject *object)
{
  RwLazyLabelPrivate *priv = rw_lazy_label_get_instance_private (RW_LAZY_LABEL (object));

  content_clear (&priv->content);

  G_OBJECT_CLASS (rw_lazy_label_parent_class)->finalize (object);
}

static void
rw_lazy_label_class_init (RwLazyLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_lazy_label_finalize;
  widget_class->snapshot = rw_lazy_label_snapshot;
  widget_class->query_tooltip = rw_lazy_label_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "lazylabel");
  /* The row or cell around it has the name. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rw_lazy_label_init (RwLazyLabel *self)
{
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

void
rw_lazy_label_invalidate (RwLazyLabel *self)
{
  RwLazyLabelPrivate *priv = rw_lazy_label_get_instance_private (self);

  priv->current = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
