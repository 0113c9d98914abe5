/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/rw-settings.h"
#include "rules.h"
#include "util/rw-error.h"

enum
{
  TILE,
  TOWN
};
enum
{
  FOOD,
  RESOURCE,
  GOLD,
  MOVEMENT
};

static RwCalculation *
calculate (RwMod *mod, guint which, const char *names, GError **error)
{
  const RwCalculator *calculator = &rw_game_great_nations.calculators[which];
  g_auto (GStrv) handles = g_strsplit (names, ",", -1);
  g_autoptr (GPtrArray) operands = g_ptr_array_new ();

  for (char **handle = handles; *handle != NULL; handle++)
    g_ptr_array_add (operands, rw_test_entity (mod, calculator->kind, *handle));

  return calculator->run (mod, (RwEntity **) operands->pdata, operands->len, error);
}

static void
assert_total (RwCalculation *calculation, guint row, guint column, double expected)
{
  const RwCalculationRow *totals = g_ptr_array_index (calculation->totals, row);

  g_assert_cmpfloat_with_epsilon (totals->values[column], expected, 1e-9);
}

static void
test_railroad_on_a_river (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) result = calculate (mod, TILE, "Railroad,Plains,River", NULL);

  assert_total (result, 0, FOOD, 2);
  assert_total (result, 0, MOVEMENT, 0.1);
  g_assert_cmpuint (result->totals->len, ==, 1);
  g_assert_cmpuint (result->warnings->len, ==, 0);
}

static void
test_gold_mine_in_both_orders (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) usual = calculate (mod, TILE, "Savannah,Mountains,Gold,Mine", NULL);
  g_autoptr (RwCalculation) stated = NULL;
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Order");

  assert_total (usual, 0, FOOD, 0);
  assert_total (usual, 0, GOLD, 9);
  assert_total (usual, 1, GOLD, 3);
  g_assert_cmpuint (usual->warnings->len, ==, 0);

  g_assert_true (rw_edit_set_setting (edit, "order", "stated", NULL)
                 && rw_edit_commit (edit, NULL));
  stated = calculate (mod, TILE, "Savannah,Mountains,Gold,Mine", NULL);
  assert_total (stated, 0, GOLD, 3);
  assert_total (stated, 1, GOLD, 9);
}

static void
test_impossible_tiles (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) forbidden = calculate (mod, TILE, "Plains,Mine", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (forbidden->warnings->len, ==, 1);
  g_assert_null (calculate (mod, TILE, "Plains,Desert", &error));
  g_assert_error (error, RW_ERROR, RW_ERROR_REFUSED);
}

static void
test_town_goes_by_file_order (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) result = calculate (mod, TOWN, "Market,Merchant,Merchant", NULL);

  assert_total (result, 0, FOOD, -4);
  assert_total (result, 0, GOLD, 9);
}

static void
test_workers_work_tiles (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) result = calculate (mod, TOWN, "Labourer,Labourer,Granary", NULL);
  const RwCalculationRow *first = g_ptr_array_index (result->steps, 0);

  /* Two tiles give 6 food, the workers eat 4, and the granary adds a quarter. */
  g_assert_cmpstr (first->label, ==, "Grassland + River");
  assert_total (result, 0, FOOD, 2.5);
}

static void
test_undefined_step_changes_nothing (void)
{
  g_autoptr (RwMod) mod = load_example ("dawn", NULL);
  g_autoptr (RwCalculation) result = calculate (mod, TOWN, "Shrine,Stock Exchange", NULL);

  assert_total (result, 0, GOLD, -1);
  g_assert_cmpuint (result->warnings->len, ==, 1);
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/calculators/railroad-on-a-river", test_railroad_on_a_river);
  g_test_add_func ("/calculators/gold-mine-in-both-orders", test_gold_mine_in_both_orders);
  g_test_add_func ("/calculators/impossible-tiles", test_impossible_tiles);
  g_test_add_func ("/calculators/town-goes-by-file-order", test_town_goes_by_file_order);
  g_test_add_func ("/calculators/undefined-step-changes-nothing",
                   test_undefined_step_changes_nothing);
  g_test_add_func ("/calculators/workers-work-tiles", test_workers_work_tiles);
  return g_test_run ();
}
