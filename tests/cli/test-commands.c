/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-test.h"
#include <string.h>

/* One call in a mod's folder, its exit status, and a part of what it prints on either stream. */
typedef struct
{
  const char *arguments[8];
  int status;
  const char *printed;
} Call;

static const Call calls[] = {
  { { "new", "great-nations", "." }, 0, "tech.txt" },
  { { "check", ".", "--strict", "--format", "json" }, 0, "\"findings\": []" },
  { { "set", ".", "terrain", "grassland", "food", "-90%" }, 0, "" },
  { { "--game", "great-nations", "get", "tech.txt", "terrain", "Grassland", "food" }, 0, "%-90\n" },
  { { "new", "great-nations", "." }, 1, "exists already" },
  { { "set", ".", "invention", "Pottery", "points", "many" }, 1, "not a whole number" },
  { { "set", ".", "invention", "Potery", "points", "1" }, 2, "Did you mean “Pottery”?" },
  { { "get", ".", "invention", "#3", "cost" }, 2, "The fields are" },
  { { "get", ".", "invention", "Pottery", "unlocks.99" }, 1, "no value" },
  { { "unset", ".", "invention", "Pottery", "points" }, 1, "cannot be left out" },
  { { "add", ".", "building", "<b>%s&", "--like", "Granary" }, 0, "[unreachable]" },
  { { "check", "." }, 0, "warning: " },
  { { "check", ".", "--strict", "--format", "github" }, 1, "<b>%25s&" },
  { { "check", ".", "--format", "sarif" }, 0, "<b>%s&" },
  { { "set", ".", "invention", "Pottery", "unlocks", "[\"Granry\", \"<b>%s&\"]" },
    0,
    "Did you mean “Granary”?" },
  { { "check", ".", "--format", "json" }, 1, "\"field\": \"unlocks\"" },
  { { "export", ".", "-o", "out" }, 1, "[unknown-name]" },
  { { "set", ".", "invention", "Pottery", "unlocks.0", "granary" }, 0, "" },
  { { "dump", "." }, 0, "\"Granary\",\n" },
  { { "rename", ".", "building", "<b>%s&", "Kiln" }, 0, "" },
  { { "uses", ".", "building", "Kiln" }, 0, "invention “Pottery”: unlocks\n" },
  { { "remove", ".", "building", "Kiln" }, 1, "is in use" },
  { { "remove", ".", "building", "Kiln", "--force" }, 0, "" },
  { { "get", ".", "invention", "Pottery", "unlocks" }, 0, "ranary\n" },
  { { "calc", ".", "tile", "Plains", "River", "Railroad", "--format=json" },
    0,
    "\"movement\": 0.1," },
  { { "export", ".", "-o", "." }, 2, "own files" },
  { { "export", ".", "-o", "out", "--target", "amiga" }, 0, "out/rules.gnr" },
  { { "set", "out/rules.gnr", "invention", "Pottery", "points", "1" }, 1, "Unpack it first" },
  { { "unpack", "out/rules.gnr", "-o", "again" }, 0, "again/tech.txt" },
  { { "new", "ctp2", "../rules", "--example", "rules" }, 0, "Advance.txt" },
  { { "new", "ctp2", "../scenario", "--example=scenario", "--base=../rules" },
    0,
    "rulewright.xml" },
  { { "get", "../scenario", "Building", "IMPROVE_COURT", "name" }, 0, "IMPROVE_COURT\n" },
  { { "check", "nowhere" }, 2, "nowhere" },
  { { "chek" }, 2, "Did you mean “check”?" },
  { { "set", "--help" }, 0, "Example:" },
};

static void
test_calls (void)
{
  g_autofree char *folder = rw_test_make_folder ("mod");

  for (const Call *call = calls; call < calls + G_N_ELEMENTS (calls); call++)
    {
      const char *const *a = call->arguments;
      g_autofree char *out = NULL;
      g_autofree char *err = NULL;
      int status = rw_test_run (folder, &out, &err, a[0], a[1], a[2], a[3], a[4], a[5], a[6], NULL);

      g_test_message ("Call %d, %s: %.300s%s", (int) (call - calls), a[0], out, err);
      g_assert_cmpint (status, ==, call->status);
      g_assert_true (strstr (out, call->printed) != NULL || strstr (err, call->printed) != NULL);
    }
}

int
main (int argc, char **argv)
{
  rw_test_init (&argc, &argv);
  g_test_add_func ("/cli/one-command-after-another", test_calls);
  return g_test_run ();
}
