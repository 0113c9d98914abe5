/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

static void
assert_reads_as (const char *path, const char *text, const char *plain)
{
  g_autoptr (RwMod) mod = load_file (path, text);
  g_autoptr (RwMod) expected = load_file (path, plain);

  g_test_message ("%s", text);
  assert_places (mod, "syntax", "");
  assert_places (mod, "bad-value", "");
  assert_same_data (mod, expected);
}

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "A\n1\n-\nU\nB\n2\nA,U\n-",
    "\n\nA\n1\n\nU\n\n\nB\n2\nA,U\n\n\n",
    "A\n1\n\nU\nB\n2\nA,U",
    "A\n\n1\n\n-\n\nU\n\nB\n\n2\n\nA,U\n\n-\n",
    "; x\n A ; y\n;z\n\t+1\t\n;\n-\nU,\nB\n2,\n a , u ,\n-;\n",
    "A\r\n1\r\n-\r\nU\r\nB\r\n2\r\nA,U\r\n-\r\n\x1a",
    "A\r1\r\rU\rB\r2\rA,U\x1a\r",
    "\357\273\277A,\n1,\n,\nU,\nB,\n2,\nA,U\n-,\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (RwMod) mod = load_file ("TECH.TXT", texts[i]);

      assert_places (mod, "syntax", "");
      assert_value (mod, "invention", "A", "points", "1");
      assert_value (mod, "invention", "A", "unlocks", "");
      assert_value (mod, "invention", "A", "obsoletes", "U");
      assert_value (mod, "invention", "B", "unlocks", i == 4 ? "a,u" : "A,U");
      assert_value (mod, "invention", "B", "obsoletes", "");
    }
}

static void
test_formulas (void)
{
  assert_reads_as ("building.txt", "B\n+5\n\n5%, -90 %, ^1.50\n0,0,0\n\n0,0\n0,0,0,0\n0,0",
                   "B\n5\n%5,%-90,^1.5\n0,0,0\n0,0\n0,0,0,0\n0,0\n-\n-\n");
}

static void
test_units_and_works_omit_lines (void)
{
  assert_reads_as ("unit.txt", UNIT_NUMBERS "1st Army\n\n\n\n\ndig\n\n" UNIT_NUMBERS "B\n",
                   UNIT_NUMBERS "1st Army\n-\n-\n-\n-\ndig\n-\n-\n" UNIT_NUMBERS
                                "B\n-\n-\n-\n-\n-\n-\n-\n");
  assert_reads_as ("work.txt", "a\nDig, fast\n\n7,1,0,0,0\nX\nb\n\n\n-,1,0,0,0\n",
                   "a\nDig, fast\n-\n7,1,0,0,0\nX\n-\nb\n-\n-\n-,1,0,0,0\n-\n-\n");
  assert_reads_as ("nation.txt", "A, Al\n0,0\nB,Bo\n1,1\nX, Y", "A,Al\n0,0\n-\nB,Bo\n1,1\nX,Y\n");
}

#define GOOD_INVENTION(name) name "\n7\nX\nY\n"
#define GOOD_BUILDING(name) name "\n7\n" BUILDING_NUMBERS "X\nY\n"

/* Puts each broken record between two good ones, which must read as they do alone. */
static void
test_faults_do_not_spill (void)
{
  static const struct
  {
    const char *kind;
    const char *text;
    const char *name;
    const char *place;
  } cases[] = {
    { "invention", "B\ntwenty\nC\n-\n", "B", "6:1" },
    { "invention", "B\nC\n-\n", "B", "5:1" },
    { "invention", "B\n", "B", "5:1" },
    { "invention", "B\n1,2\n-\n-\n", "B", "6:1" },
    { "invention", "B\n1\n2\n-\n-\n", "B", "7:1" },
    { "invention", "B,C\n1\n-\n-\n", "B,C", "5:1" },
    { "invention", "-\n1\n-\n-\n", "", "5:1" },
    { "building", "B\nsixty\n" BUILDING_NUMBERS "-\n-\n", "B", "11:1" },
    { "building", "B\n" BUILDING_NUMBERS "-\n-\n", "B", "11:1" },
    { "building", "B\n1\n0,0,0\nx,y,0\n0,0\n0,0,0,0\n0,0\n-\n-\n", "B", "13:1" },
    { "building", "B\n1\n0,0,0\n0,0,0\n0,0\n0,0,0,0\nx,y\n-\n-\n", "B", "16:1" },
    { "building", "B\n1\n0,0,0\nremark\n0,0,0\n0,0\n0,0,0,0\n0,0\n-\n-\n", "B", "13:1" },
    { "building", "B\n1\n0,0,0\n0,0,0\n0,0,0,0\n0,0\n-\n-\n", "B", "14:1" },
    { "building", "B\n1\n0,0,0\n", "B", "12:1" },
    { "building", "B\n1\n0,0\n0,0,0\n0,0\n0,0,0,0\n0,0\n", "B", "12:1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *kind = cases[i].kind;
      gboolean tech = g_str_equal (kind, "invention");
      g_autofree char *text =
          g_strconcat (tech ? GOOD_INVENTION ("A") : GOOD_BUILDING ("A"), cases[i].text,
                       tech ? GOOD_INVENTION ("Z") : GOOD_BUILDING ("Z"), NULL);
      g_autoptr (RwMod) mod = load_file (tech ? "tech.txt" : "building.txt", text);

      g_test_message ("%s", cases[i].text);
      assert_places (mod, "syntax", cases[i].place);
      assert_places (mod, "bad-value", "");
      assert_value (mod, kind, "#2", "name", cases[i].name);
      assert_value (mod, kind, "#3", "name", "Z");
      for (const char *const *name = (const char *[]){ "A", "Z", NULL }; *name != NULL; name++)
        {
          assert_value (mod, kind, *name, tech ? "points" : "cost", "7");
          assert_value (mod, kind, *name, tech ? "unlocks" : "replaces", "X");
          assert_value (mod, kind, *name, tech ? "obsoletes" : "enables", "Y");
        }
    }
}

static void
test_broken_record_after_omitted_lists (void)
{
  g_autoptr (RwMod) mod = load_file ("tech.txt", "A\n1\n\nB\ntwenty\nC\n-\n\nC\n3\n");

  assert_places (mod, "syntax", "5:1");
  assert_value (mod, "invention", "A", "unlocks", "");
  assert_value (mod, "invention", "B", "unlocks", "C");
}

static void
test_missing_names (void)
{
  g_autoptr (RwMod) tech = load_file ("tech.txt", "A\n1\nX\n-\n\n2\n-\n-\n");
  g_autoptr (RwMod) units = load_file ("unit.txt", UNIT_NUMBERS "\n" UNIT_NUMBERS "B\n");
  g_autoptr (RwMod) works = load_file ("work.txt", "a\nA\n-\nA,1,0,0,0\n-\n-\n\nb\nB\nB,1,0,0,0\n");

  assert_places (tech, "syntax", "6:1");
  assert_value (tech, "invention", "A", "unlocks", "X");
  assert_places (units, "syntax", "9:4");
  assert_value (units, "unit", "B", "cost", "20");
  assert_places (works, "syntax", "8:1");
  assert_value (works, "work", "b", "letter", "B");
}

static void
test_bad_values (void)
{
  g_autoptr (RwMod) mod =
      load_file ("terrain.txt", "T\n5\n1.5,x,%1.5,^1.5,%5,101,0,2147483648\n4,-6,0,0,0\n0,"
                                "0\nU\n14\n0,0,0,0,0,0,0,0\n0,0,0,-1,0\n0,0\n");

  assert_places (mod, "syntax", "");
  assert_places (mod, "bad-value", "2:1 3:1 3:5 3:7 3:17 3:20 3:26 4:1 4:3");
  assert_value (mod, "terrain", "T", "resource", "x");
}

static void
test_sample (void)
{
  g_autofree char *path = rw_test_find_sample ("great-nations/tiny");
  g_autoptr (RwMod) mod = path != NULL ? rw_test_open (path) : NULL;

  if (mod == NULL)
    return;

  assert_findings (mod, "");
  assert_value (mod, "unit", "Galley", "carries", "Settlers,Spearmen,Legion");
  assert_value (mod, "terrain", "Mine", "resource", "^1.5");
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/reader/spellings", test_spellings);
  g_test_add_func ("/reader/formulas", test_formulas);
  g_test_add_func ("/reader/units-and-works-omit-lines", test_units_and_works_omit_lines);
  g_test_add_func ("/reader/faults-do-not-spill", test_faults_do_not_spill);
  g_test_add_func ("/reader/broken-record-after-omitted-lists",
                   test_broken_record_after_omitted_lists);
  g_test_add_func ("/reader/missing-names", test_missing_names);
  g_test_add_func ("/reader/bad-values", test_bad_values);
  g_test_add_func ("/reader/sample", test_sample);
  return g_test_run ();
}
