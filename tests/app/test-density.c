/* SPDX-License-Identifier: GPL-3.0-or-later */

/* At 1280 × 720, with the side pane open, a form shows its fields without scrolling. */

#include "app/inspector/rw-form.h"
#include "app/inspector/rw-inspector.h"
#include "app/pane/rw-side-pane.h"
#include "app/shell/rw-window-private.h"
#include "rw-test-input.h"
#include "rw-test-window.h"
#include "rw-test.h"

/* What uses an entity stands below its fields, and is none of them. */
static gboolean
fields_fit (RwWindow *window)
{
  GtkWidget *scroller = rw_test_find_widget (rw_test_find_widget (window, RW_TYPE_INSPECTOR, NULL),
                                             GTK_TYPE_SCROLLED_WINDOW, NULL);
  graphene_rect_t bounds;

  g_assert_nonnull (rw_test_find_widget (window, RW_TYPE_SIDE_PANE, NULL));
  g_assert_true (gtk_widget_compute_bounds (rw_test_find_widget (scroller, RW_TYPE_FORM, NULL),
                                            scroller, &bounds));
  g_assert_cmpfloat (bounds.size.height, >, 0);
  return bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (scroller);
}

static void
assert_kind_fits (RwWindow *window, const char *id, double least_share)
{
  RwMod *mod = rw_window_get_mod (window);
  const RwKind *kind = rw_schema_find_kind (rw_mod_get_schema (mod), id);
  guint count = rw_mod_count (mod, kind), n_fitting = 0;

  for (guint i = 0; i < count; i++)
    {
      rw_session_show_entity (window->session, rw_mod_get_entity (mod, kind, i), NULL);
      rw_test_draw (window);
      if (fields_fit (window))
        n_fitting++;
      else
        g_test_message ("%s scrolls", rw_entity_get_name (rw_mod_get_entity (mod, kind, i)));
    }
  g_test_message ("%s: %u of %u fit", id, n_fitting, count);
  g_assert_cmpuint (count, >, 20);
  g_assert_cmpfloat (n_fitting, >=, least_share * count);
}

static void
test_gods_and_kings (void)
{
  g_autofree char *sample = rw_test_find_sample ("unciv/gods-and-kings");

  if (sample == NULL)
    return;

  g_autofree char *copy = rw_test_copy_folder (sample);
  g_autoptr (RwMod) mod = rw_test_open (copy);
  RwWindow *window = rw_test_show_mod (mod);

  assert_kind_fits (window, "Buildings", 0.95);
  assert_kind_fits (window, "Units", 0.95);
  assert_kind_fits (window, "Techs", 0.95);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_great_nations (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);

  assert_kind_fits (window, "building", 1);
  assert_kind_fits (window, "unit", 1);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* Nothing is cut off in the narrowest window, and a pane that has folded away can be brought up. */
static void
test_folding (void)
{
  RwWindow *window = rw_test_show_example ("great-nations", NULL);
  GdkRectangle area;

  gtk_window_set_default_size (GTK_WINDOW (window), 640, 600);
  rw_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) <= 640
                      && rw_test_find_widget (window, RW_TYPE_SIDE_PANE, NULL) == NULL);
  g_assert_true (rw_input_wait_for_rest ());

  const GType types[] = { RW_TYPE_INSPECTOR, ADW_TYPE_HEADER_BAR };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_assert_true (rw_input_locate (rw_test_find_widget (window, types[i], NULL), &area));
      g_assert_cmpint (area.x + area.width, <=, 645);
    }

  rw_input_press ("<Control>F9", 1);
  rw_test_wait_for_widget (window, RW_TYPE_SIDE_PANE, NULL);
  rw_input_press ("Escape", 1);
  g_assert_null (rw_test_find_widget (window, RW_TYPE_SIDE_PANE, NULL));
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rw_test_start_application ();

  g_test_add_func ("/density/gods-and-kings", test_gods_and_kings);
  g_test_add_func ("/density/great-nations", test_great_nations);
  g_test_add_func ("/density/folding", test_folding);
  return g_test_run ();
}
