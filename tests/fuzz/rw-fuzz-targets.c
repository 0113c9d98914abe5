/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rw-fuzz.h"

#define FUNCTIONS(name) rw_fuzz_##name, rw_fuzz_seed_##name

const RwFuzzTarget rw_fuzz_targets[] = {
  { "text", FUNCTIONS (text) },
  { "pictures", FUNCTIONS (pictures) },
  { "table", FUNCTIONS (table), "unciv" },
  { "settings", FUNCTIONS (settings) },
  { "recovery", FUNCTIONS (recovery) },
  { "gn-rules", FUNCTIONS (gn_rules), "great-nations" },
  { "gn-packs", FUNCTIONS (gn_packs) },
  { "gn-maps", FUNCTIONS (gn_maps) },
  { "unciv-json", FUNCTIONS (unciv_json), "unciv" },
  { "unciv-uniques", FUNCTIONS (unciv_uniques) },
  { "unciv-files", FUNCTIONS (unciv_files) },
  { "unciv-art", FUNCTIONS (unciv_art) },
  { "unciv-texts", FUNCTIONS (unciv_texts) },
  { "unciv-maps", FUNCTIONS (unciv_maps) },
  { "ctp2-script", FUNCTIONS (ctp2_script), "ctp2" },
  { "ctp2-packs", FUNCTIONS (ctp2_packs) },
  { "ctp2-rules", FUNCTIONS (ctp2_rules) },
  { "fpge-tiles", FUNCTIONS (fpge_tiles), "fpge" },
  { "fpge-maps", FUNCTIONS (fpge_maps) },
  { "crossfire", FUNCTIONS (crossfire), "crossfire" },
  { 0 },
};

const RwFuzzTarget *
rw_fuzz_find_target (const char *name)
{
  for (const RwFuzzTarget *target = rw_fuzz_targets; target->name != NULL; target++)
    if (g_strcmp0 (target->name, name) == 0)
      return target;

  return NULL;
}
