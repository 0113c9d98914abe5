/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/**
 * RwLazyContent:
 * @icon: (nullable): stands before the text, and is not owned
 * @detail: (nullable): stands dimmed at the end
 * @tooltip: (nullable): without one, a text that is cut short is its own
 * @severity: an #RwSeverity whose icon follows the text, or -1
 * @at_end: whether the text stands at the end, as numbers do
 */
typedef struct
{
  GdkPaintable *icon;
  char *text;
  char *detail;
  char *tooltip;
  int severity;
  gboolean dimmed;
  gboolean at_end;
} RwLazyContent;

/**
 * RwLazyLabel:
 *
 * One line of a long list. A list view keeps some 200 rows and shows 20, and makes them all anew
 * for another model. So this is a single widget whose height does not depend on its content, and it
 * asks for that only when it is drawn.
 */
#define RW_TYPE_LAZY_LABEL (rw_lazy_label_get_type ())
G_DECLARE_DERIVABLE_TYPE (RwLazyLabel, rw_lazy_label, RW, LAZY_LABEL, GtkWidget)

struct _RwLazyLabelClass
{
  GtkWidgetClass parent_class;

  /* Fills @content, which starts empty, with strings that the label then owns. It runs while the
   * window is drawn, so it must not change any widget's size or style. */
  void (*fill) (RwLazyLabel *self, RwLazyContent *content);
};

/* Has it ask for its content again. */
void rw_lazy_label_invalidate (RwLazyLabel *self);
