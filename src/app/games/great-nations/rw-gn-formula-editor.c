/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A formula: its method, its number, and its effect in words. */

#include "app/inspector/rw-editor-type.h"
#include "games/great-nations/rules/rw-gn-formula.h"
#include <math.h>

typedef struct
{
  RwEditor parent_instance;

  GtkDropDown *method;
  GtkEditable *amount;
  GtkLabel *effect;
} RwFormulaEditor;

static const char *const signs[] = { "", "%", "^" };

/* The number as the entry shows it: without the method's sign, unless it does not parse. */
static const char *
split (const RwValue *value, RwGnFormula *formula, gboolean *valid)
{
  *formula = (RwGnFormula){ 0 };
  *valid = value != NULL && value->type != RW_VALUE_INVALID
           && rw_gn_formula_parse (formula, value->text, NULL);
  return value == NULL ? "" : value->text + (*valid ? strlen (signs[formula->method]) : 0);
}

static void
update (RwEditor *editor, const RwValue *value)
{
  RwFormulaEditor *self = (RwFormulaEditor *) editor;
  RwGnFormula formula;
  gboolean valid;
  const char *amount = split (rw_editor_get_effective (editor), &formula, &valid);
  g_autofree char *effect = valid ? rw_gn_formula_describe (&formula) : g_strdup ("");

  gtk_drop_down_set_selected (self->method, formula.method);
  if (!g_str_equal (amount, gtk_editable_get_text (self->amount)))
    gtk_editable_set_text (self->amount, amount);
  gtk_label_set_text (self->effect, effect);
}

/* A sign that is typed outranks the method that is chosen. */
static char *
dup_formula (RwFormulaEditor *self)
{
  const char *typed = gtk_editable_get_text (self->amount);
  guint method = MIN (gtk_drop_down_get_selected (self->method), RW_GN_FORMULA_POWER);

  return g_strdelimit (
      g_strconcat (strpbrk (typed, "%^") != NULL ? "" : signs[method], typed, NULL), ",", '.');
}

static void
typed_cb (RwFormulaEditor *self)
{
  g_autofree char *text = dup_formula (self);

  rw_editor_set_draft (RW_EDITOR (self), text);
}

static void
commit (RwEditor *editor)
{
  RwFormulaEditor *self = (RwFormulaEditor *) editor;
  const char *typed = gtk_editable_get_text (self->amount);
  guint method = MIN (gtk_drop_down_get_selected (self->method), RW_GN_FORMULA_POWER);
  RwGnFormula formula;
  gboolean valid;

  if (g_str_equal (typed, split (rw_editor_get_effective (editor), &formula, &valid))
      && method == formula.method)
    return;

  g_autofree char *text = dup_formula (self);
  rw_editor_submit_text (editor, text);
}

static void
step (RwEditor *editor, int by)
{
  static const double sizes[] = { 1, 5, 0.01 };
  RwGnFormula formula;
  gboolean valid;

  commit (editor);
  split (rw_editor_get_effective (editor), &formula, &valid);
  formula.amount = rw_calculation_round (formula.amount + by * sizes[formula.method]);

  g_autofree char *text = rw_gn_formula_to_text (&formula);
  rw_editor_submit_text (editor, text);
}

static GtkWidget *
build (RwFormulaEditor *self, const RwField *field)
{
  const char *const methods[] = { C_ ("arithmetic", "Add"), _ ("Percent"), _ ("Power"), NULL };
  g_autofree char *method_name = g_strdup_printf (_ ("Method of %s"), field->label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3),
            *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "xalign",
                                   1.0, "enable-undo", FALSE, NULL);

  self->method = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (methods));
  rw_set_accessible_name (self->method, method_name);
  g_signal_connect_swapped (self->method, "notify::selected", G_CALLBACK (rw_editor_commit), self);

  self->amount = GTK_EDITABLE (entry);
  rw_editor_commit_on_leaving (RW_EDITOR (self), entry);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (typed_cb), self);

  gtk_widget_add_css_class (line, "linked");
  gtk_widget_set_halign (line, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (self->method));
  gtk_box_append (GTK_BOX (line), entry);
  rw_editor_add_steppers (RW_EDITOR (self), line, entry, step);

  self->effect =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->effect), "help");
  gtk_box_append (GTK_BOX (box), line);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->effect));
  return box;
}

RW_DEFINE_EDITOR (RwFormulaEditor, rw_formula_editor, editor_class->commit = commit)
