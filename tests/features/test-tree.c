/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "features/tree/rw-graph-edit.h"
#include "features/tree/rw-graph-export.h"
#include "features/tree/rw-graph-paths.h"
#include "rw-test.h"
#include "util/rw-error.h"
#include <libxml/parser.h>
#include <math.h>
#include <string.h>

static const char techs[] = "[{columnNumber: 0, era: Old, techCost: 10, techs: [\n"
                            "  {name: Fire, row: 1},\n"
                            "  // The first machine\n"
                            "  {name: Wheel, row: 2, cost: 15, odd: 1}]},\n"
                            " {columnNumber: 1, era: Old, techCost: 30, techs: [\n"
                            "  {name: Oven, row: 1, prerequisites: [Fire]},\n"
                            "  {name: Forge, row: 2, prerequisites: [Fire]}]},\n"
                            " {columnNumber: 2, era: New, techCost: 100, techs: [\n"
                            "  {name: Steam, row: 1, prerequisites: [Oven, Forge]}]},\n"
                            " {columnNumber: 3, era: New, techs: []}]\n";

static const char units[] = "[{name: Club, cost: 5, upgradesTo: Tank, obsoleteTech: Steam},\n"
                            " {name: Sword, cost: 20, upgradesTo: Tank, requiredTech: Forge},\n"
                            " {name: Tank, cost: 90, requiredTech: Steam}]\n";

static RwMod *
load_unciv (void)
{
  return rw_test_load (rw_games_find ("unciv", NULL), "jsons/ModOptions.json",
                       "{isBaseRuleset: true}", "jsons/Techs.json", techs, "jsons/Units.json",
                       units, NULL);
}

static RwGraph *
graph_of (RwMod *mod, const char *kind)
{
  return rw_graph_new (mod, rw_schema_find_kind (rw_mod_get_schema (mod), kind));
}

static RwGraphNode *
node_of (const RwGraph *graph, const char *name)
{
  return rw_graph_find (graph, rw_test_entity (graph->mod, graph->kind->id, name));
}

static void
test_model (void)
{
  g_autoptr (RwMod) mod = load_unciv ();
  g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
  g_autoptr (RwGraph) upgrades = graph_of (mod, "Units");
  RwGraphNode *steam = node_of (graph, "Steam");
  g_autoptr (RwGraphLineage) all = rw_graph_lineage_new (graph, steam);
  g_autoptr (RwGraphLineage) cheapest = rw_graph_lineage_new (upgrades, node_of (upgrades, "Tank"));

  g_assert_cmpfloat (all->total_cost, ==, 10 + 30 + 30 + 100);
  g_assert_cmpuint (all->n_ancestors, ==, 3);
  g_assert_cmpfloat (cheapest->total_cost, ==, 5 + 90);
  g_assert_cmpstr (steam->band, ==, "New");
  g_assert_true (steam->unlocks->pdata[0] == rw_test_entity (mod, "Units", "Tank"));
  g_assert_true (steam->obsoletes->pdata[0] == rw_test_entity (mod, "Units", "Club"));
  g_assert_cmpuint (rw_graph_locate_in_tree (mod, rw_test_entity (mod, "Units", "Tank"))->depth, ==,
                    2);
}

static void
test_marks (void)
{
  g_autoptr (RwMod) mod = load_unciv ();

  rw_test_set (mod, "Techs", "Fire", "prerequisites", "Oven");
  rw_test_set (mod, "Techs", "Wheel", "row", "1");

  g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
  g_assert_cmpuint (node_of (graph, "Oven")->marks, ==, RW_GRAPH_CYCLE | RW_GRAPH_UNREACHABLE);
  g_assert_cmpuint (node_of (graph, "Steam")->marks, ==, RW_GRAPH_UNREACHABLE);
  g_assert_cmpuint (node_of (graph, "Wheel")->marks, ==, RW_GRAPH_COLLISION);
}

static void
test_links (void)
{
  g_autoptr (RwMod) mod = load_unciv ();
  g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Rewire");
  g_autoptr (GError) error = NULL;

  g_assert_false (
      rw_graph_link (graph, edit, node_of (graph, "Steam"), node_of (graph, "Fire"), &error));
  g_assert_cmpstr (error->message, ==, "That would make a cycle: Fire → Oven → Steam → Fire");

  g_assert_true (
      rw_graph_link (graph, edit, node_of (graph, "Wheel"), node_of (graph, "Steam"), NULL));
  g_assert_true (rw_graph_unlink (graph, edit, node_of (graph, "Oven")->before->pdata[0], NULL));
  g_assert_true (rw_edit_commit (edit, NULL));
  g_assert_cmpstr (
      rw_entity_get_value (rw_test_entity (mod, "Techs", "Steam"), "prerequisites.2")->text, ==,
      "Wheel");
  g_assert_null (rw_entity_get_value (rw_test_entity (mod, "Techs", "Oven"), "prerequisites"));
}

static void
test_move (void)
{
  g_autoptr (RwMod) mod = load_unciv ();

  /* Rightwards, into the empty column, and back into one that is left of it. */
  for (const char *column = "1320"; *column != '\0'; column++)
    {
      g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
      g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");
      g_autoptr (GError) error = NULL;

      g_assert_false (rw_graph_move (graph, edit, node_of (graph, "Wheel"), 1, 1, NULL));
      if (rw_graph_move (graph, edit, node_of (graph, "Wheel"), *column - '0', 3, &error))
        rw_edit_commit (edit, &error);
      g_assert_no_error (error);

      g_autoptr (RwGraph) moved = graph_of (mod, "Techs");
      g_assert_cmpuint (moved->nodes->len, ==, 5);
      g_assert_cmpint (node_of (moved, "Wheel")->column, ==, *column - '0');
      g_assert_cmpint (node_of (moved, "Wheel")->row, ==, 3);
      g_assert_nonnull (strstr (rw_test_text (mod, "jsons/Techs.json"), "The first machine"));
      g_assert_nonnull (strstr (rw_test_text (mod, "jsons/Techs.json"), "odd: 1"));
    }

  while (rw_history_get_undo_label (rw_mod_get_history (mod)) != NULL)
    rw_mod_undo (mod);
  g_assert_cmpstr (rw_test_text (mod, "jsons/Techs.json"), ==, techs);
}

static void
test_extension (void)
{
  g_autofree char *base = rw_test_make_folder ("base");
  g_autofree char *folder = rw_test_make_folder ("mod");

  rw_test_write (base, "jsons/ModOptions.json", "{isBaseRuleset: true}", -1);
  rw_test_write (base, "jsons/Techs.json", techs, -1);
  rw_test_write (folder, "jsons/Techs.json",
                 "[{columnNumber: 1, era: Old, techs: [{name: Oven, row: 1}]}]", -1);

  g_autoptr (RwMod) mod = rw_games_open (folder, NULL, (const char *[]){ base, NULL }, NULL);
  g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
  g_autoptr (RwEdit) edit = rw_edit_new (mod, "Move");
  g_autoptr (GError) error = NULL;

  /* The base's Steam needs the mod's Oven. */
  g_assert_nonnull (rw_graph_find_edge (node_of (graph, "Oven"), node_of (graph, "Steam")));
  rw_graph_move (graph, edit, node_of (graph, "Oven"), 0, 3, &error);
  g_assert_no_error (error);
  g_assert_true (rw_edit_commit (edit, NULL));

  g_autoptr (RwGraph) moved = graph_of (mod, "Techs");
  g_assert_cmpuint (moved->nodes->len, ==, 5);
  g_assert_cmpint (node_of (moved, "Oven")->column, ==, 0);
}

static void
assert_apart (const RwGraphLayout *layout)
{
  for (guint i = 0; i < layout->graph->nodes->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_true (fabs (layout->boxes[i].x - layout->boxes[j].x) > RW_GRAPH_BOX_WIDTH
                     || fabs (layout->boxes[i].y - layout->boxes[j].y) > RW_GRAPH_BOX_HEIGHT);
}

static void
test_random_layouts (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int count = 0; count < 40; count++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < count; i++)
        g_string_append_printf (text, "T%d\n10\nT%d, T%d\n-\n\n", i,
                                g_rand_int_range (random, 0, 2 * count),
                                g_rand_int_range (random, i, 2 * count));

      g_autoptr (RwMod) mod =
          rw_test_load (rw_games_find ("great-nations", NULL), "tech.txt", text->str, NULL);
      g_autoptr (RwGraph) graph = graph_of (mod, "invention");
      g_autoptr (RwGraphLayout) layout = rw_graph_layout_new (graph);

      assert_apart (layout);
      for (guint i = 0; i < graph->edges->len; i++)
        {
          const RwGraphEdge *edge = graph->edges->pdata[i];
          g_autoptr (GPtrArray) back = rw_graph_find_path (graph, edge->to, edge->from);

          g_assert_cmpint (edge->in_cycle, ==, back != NULL);
          g_assert_true (edge->in_cycle
                         || layout->boxes[edge->from->index].x < layout->boxes[edge->to->index].x);
        }
    }
}

static void
test_crossings (void)
{
  g_autoptr (RwMod) mod = rw_test_load (
      rw_games_find ("great-nations", NULL), "tech.txt",
      "R\n1\nA, B, C\n-\n\nA\n1\nX\n-\n\nB\n1\nY\n-\n\nC\n1\nX\n-\n\nX\n1\n-\n-\n\nY\n1\n-\n-\n",
      NULL);
  g_autoptr (RwGraph) graph = graph_of (mod, "invention");
  g_autoptr (RwGraphLayout) layout = rw_graph_layout_new (graph);
  double a = layout->boxes[1].y, b = layout->boxes[2].y, c = layout->boxes[3].y;

  g_assert_cmpuint (layout->n_crossings, ==, 0);
  g_assert_true ((b > a) == (b > c));
}

static char *
dup_export (const RwGraphLayout *layout, const char *format)
{
  g_autoptr (GBytes) bytes = rw_graph_export (layout, format, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_names_are_no_markup (void)
{
  g_autoptr (RwMod) mod = load_unciv ();

  rw_test_set (mod, "Techs", "Fire", "name", "<b>&\"%s\\");

  g_autoptr (RwGraph) graph = graph_of (mod, "Techs");
  g_autoptr (RwGraphLayout) layout = rw_graph_layout_new (graph);
  g_autofree char *svg = dup_export (layout, "svg");
  g_autofree char *dot = dup_export (layout, "dot");
  xmlDoc *document = xmlReadDoc ((const xmlChar *) svg, NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (document);
  xmlFreeDoc (document);
  g_assert_nonnull (strstr (svg, ">&lt;b&gt;&amp;&quot;%s\\</text>"));
  g_assert_nonnull (strstr (dot, "\"<b>&amp;\\\"%s\\\\\" -> \"Oven\";"));
}

static void
test_command (void)
{
  g_autofree char *folder = rw_test_make_folder ("out");
  const char *mod = RW_SOURCE_DIR "/data/examples/great-nations/dawn";

  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "graph", mod, "-o", "t.png", NULL), ==, 0);
  g_assert_cmpint (rw_test_run (folder, NULL, NULL, "graph", mod, "-o", "t.gif", NULL), ==, 2);
  g_assert_cmpint (
      rw_test_run (folder, NULL, NULL, "graph", mod, "-o", "t.dot", "--kind", "work", NULL), ==, 2);

  g_autofree char *png = rw_test_read (folder, "t.png");
  g_assert_true (g_str_has_prefix (png, "\x89PNG"));
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/graph/model", test_model);
  g_test_add_func ("/graph/marks", test_marks);
  g_test_add_func ("/graph/links", test_links);
  g_test_add_func ("/graph/random-layouts", test_random_layouts);
  g_test_add_func ("/graph/crossings", test_crossings);
  g_test_add_func ("/graph/names-are-no-markup", test_names_are_no_markup);
  g_test_add_func ("/graph/command", test_command);
  g_test_add_func ("/graph/move", test_move);
  g_test_add_func ("/graph/extension", test_extension);
  return g_test_run ();
}
