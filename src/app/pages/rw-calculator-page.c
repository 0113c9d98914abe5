/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game's calculators: chips for the operands, and a table of the working. */

#include "app/inspector/rw-form.h"
#include "app/pages/rw-pages.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (RwCalculatorPage, rw_calculator_page, RW, CALCULATOR_PAGE, RwPage)

/* One calculator, with a record of one list that gives it a form. */
typedef struct
{
  const RwCalculator *calculator;
  RwField item;
  RwField list;
  const RwField *members[1];
  RwField record;
  RwForm *form;
  GtkWidget *result;
} Section;

struct _RwCalculatorPage
{
  RwPage parent_instance;

  GtkBox *box;
  GPtrArray *sections;
};

G_DEFINE_FINAL_TYPE (RwCalculatorPage, rw_calculator_page, RW_TYPE_PAGE)

static void
attach (GtkGrid *grid, const char *text, int column, int row, gboolean bold)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column == 0 ? 0.0 : 1.0,
                                   "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "dim-label" : bold ? "heading" : "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
attach_rows (GtkGrid *grid, GPtrArray *rows, guint first, gboolean totals)
{
  for (guint r = 0; r < rows->len; r++)
    {
      const RwCalculationRow *row = g_ptr_array_index (rows, r);

      attach (grid, row->label, 0, (int) (first + r), totals);
      for (guint i = 0; i < row->n_columns; i++)
        {
          g_autofree char *cell = rw_calculation_row_describe (row, i);

          if (totals || row->operations[i] != NULL)
            attach (grid, cell, (int) i + 1, (int) (first + r), totals);
        }
    }
}

static GtkWidget *
create_table (RwCalculation *calculation)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 14, NULL);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);

  for (guint i = 0; i < calculation->columns->len; i++)
    attach (grid, ((RwField *) g_ptr_array_index (calculation->columns, i))->label, (int) i + 1, 0,
            FALSE);
  attach_rows (grid, calculation->steps, 1, FALSE);
  attach_rows (grid, calculation->totals, 1 + calculation->steps->len, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "working");
  gtk_widget_add_css_class (scroller, "card");
  return scroller;
}

static void
calculate (Section *section, RwMod *mod)
{
  const RwValue *names = rw_value_get_list (rw_form_get_record (section->form), section->list.id);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), section->calculator->kind);
  g_autoptr (GPtrArray) operands = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  GtkBox *box = GTK_BOX (section->result);

  rw_box_clear (box);
  for (guint i = 0; i < names->n_children && error == NULL; i++)
    g_ptr_array_add (operands, rw_mod_find (mod, kind, names->children[i]->text, &error));

  g_autoptr (RwCalculation) calculation =
      operands->len > 0 && error == NULL ? section->calculator->run (
          mod, (RwEntity *const *) operands->pdata, operands->len, &error)
                                         : NULL;
  if (error != NULL)
    gtk_box_append (box, rw_label_new (error->message, "error"));
  if (calculation == NULL)
    return;

  gtk_box_append (box, create_table (calculation));
  for (guint i = 0; i < calculation->warnings->len; i++)
    gtk_box_append (box, rw_label_new (g_ptr_array_index (calculation->warnings, i), "warning"));
}

static void
refresh (RwCalculatorPage *self)
{
  for (guint i = 0; gtk_widget_get_mapped (GTK_WIDGET (self)) && i < self->sections->len; i++)
    {
      Section *section = g_ptr_array_index (self->sections, i);

      rw_form_set_record (section->form, rw_form_get_record (section->form));
      calculate (section, rw_page_get_mod (RW_PAGE (self)));
    }
}

static void
add_section (RwCalculatorPage *self, const RwCalculator *calculator)
{
  const RwKind *kind =
      rw_schema_find_kind (rw_mod_get_schema (rw_page_get_mod (RW_PAGE (self))), calculator->kind);
  Section *section = g_new0 (Section, 1);

  section->calculator = calculator;
  section->item = (RwField){
    .id = "operands", .label = kind->label, .type = RW_FIELD_REFERENCE, .targets = kind->bit
  };
  section->list = (RwField){ .id = "operands",
                             .label = kind->label,
                             .help = _ (calculator->help),
                             .group = g_dpgettext2 (NULL, "calculator", calculator->label),
                             .type = RW_FIELD_LIST,
                             .item = &section->item };
  section->members[0] = &section->list;
  section->record = (RwField){
    .id = calculator->id, .type = RW_FIELD_RECORD, .fields = section->members, .n_fields = 1
  };
  section->form = rw_form_new (rw_page_get_session (RW_PAGE (self)), &section->record, FALSE);
  section->result = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  g_signal_connect_swapped (section->form, "changed", G_CALLBACK (refresh), self);
  gtk_box_append (self->box, GTK_WIDGET (section->form));
  gtk_box_append (self->box, section->result);
  g_ptr_array_add (self->sections, section);
}

static void
rw_calculator_page_constructed (GObject *object)
{
  RwCalculatorPage *self = RW_CALCULATOR_PAGE (object);
  RwMod *mod = rw_page_get_mod (RW_PAGE (self));

  G_OBJECT_CLASS (rw_calculator_page_parent_class)->constructed (object);

  for (const RwCalculator *calculator = rw_mod_get_game (mod)->calculators; calculator->id != NULL;
       calculator++)
    add_section (self, calculator);
  g_signal_connect_object (mod, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
}

static void
rw_calculator_page_finalize (GObject *object)
{
  g_ptr_array_unref (RW_CALCULATOR_PAGE (object)->sections);

  G_OBJECT_CLASS (rw_calculator_page_parent_class)->finalize (object);
}

static void
rw_calculator_page_class_init (RwCalculatorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = rw_calculator_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = rw_calculator_page_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "pages/rw-calculator-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwCalculatorPage, box);
}

static void
rw_calculator_page_init (RwCalculatorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->sections = g_ptr_array_new_with_free_func (g_free);
}
