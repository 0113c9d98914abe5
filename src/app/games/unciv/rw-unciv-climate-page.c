/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-climate-page.h"
#include "app/widgets/rw-widgets.h"

#include "app/games/unciv/rw-unciv-climate-chart.h"
#include "app/maps/rw-note-list.h"

struct _RwUncivClimatePage
{
  RwPage parent_instance;

  GtkDropDown *classes;
  RwUncivClimateChart *chart;
  RwNoteList *notes;
};

G_DEFINE_FINAL_TYPE (RwUncivClimatePage, rw_unciv_climate_page, RW_TYPE_PAGE)

/* In the order of the template's list. */
static const RwUncivClass classes[] = {
  RW_UNCIV_CLASS_FLAT, RW_UNCIV_CLASS_OCEAN,      RW_UNCIV_CLASS_COAST, RW_UNCIV_CLASS_LAKE,
  RW_UNCIV_CLASS_HILL, RW_UNCIV_CLASS_VEGETATION, RW_UNCIV_CLASS_RARE,  RW_UNCIV_CLASS_ICE,
};

static void
explain_cb (RwUncivClimatePage *self)
{
  int row, column;

  rw_unciv_climate_chart_get_selected (self->chart, &row, &column);

  g_autoptr (GPtrArray) notes =
      rw_unciv_climate_explain (rw_unciv_climate_chart_get_climate (self->chart),
                                rw_page_get_mod (RW_PAGE (self)), row, column);

  rw_note_list_set_notes (self->notes, notes);
}

/* A page that is out of sight catches up when it is shown. */
static void
update_cb (RwUncivClimatePage *self)
{
  guint selected = MIN (gtk_drop_down_get_selected (self->classes), G_N_ELEMENTS (classes) - 1);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rw_unciv_climate_chart_set_climate (
        self->chart,
        rw_unciv_climate_new (rw_unciv_map_rules_get (rw_page_get_mod (RW_PAGE (self))),
                              classes[selected]));
}

static void
rw_unciv_climate_page_constructed (GObject *object)
{
  RwUncivClimatePage *self = RW_UNCIV_CLIMATE_PAGE (object);

  G_OBJECT_CLASS (rw_unciv_climate_page_parent_class)->constructed (object);

  rw_note_list_set_session (self->notes, rw_page_get_session (RW_PAGE (self)));
  g_signal_connect_after (self, "map", G_CALLBACK (update_cb), NULL);
  g_signal_connect_object (self->classes, "notify::selected", G_CALLBACK (update_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rw_page_get_mod (RW_PAGE (self)), "changed", G_CALLBACK (update_cb),
                           self, G_CONNECT_SWAPPED);
}

static void
rw_unciv_climate_page_class_init (RwUncivClimatePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_unciv_climate_page_constructed;

  g_type_ensure (RW_TYPE_NOTE_LIST);
  g_type_ensure (RW_TYPE_UNCIV_CLIMATE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "games/unciv/rw-unciv-climate-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivClimatePage, classes);
  gtk_widget_class_bind_template_child (widget_class, RwUncivClimatePage, chart);
  gtk_widget_class_bind_template_child (widget_class, RwUncivClimatePage, notes);
  gtk_widget_class_bind_template_callback (widget_class, explain_cb);
}

static void
rw_unciv_climate_page_init (RwUncivClimatePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
