/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv.h"

#include "games/unciv/checks/rw-unciv-checks.h"
#include "games/unciv/json/rw-unciv-parser.h"
#include "games/unciv/json/rw-unciv-read.h"
#include "games/unciv/json/rw-unciv-write.h"
#include "games/unciv/maps/rw-unciv-map-cells.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/rw-unciv-art.h"
#include "games/unciv/rw-unciv-bases.h"
#include "games/unciv/rw-unciv-entities.h"
#include "games/unciv/rw-unciv-export.h"
#include "games/unciv/rw-unciv-files.h"
#include "games/unciv/rw-unciv-ruleset.h"
#include "games/unciv/rw-unciv-setup.h"
#include "games/unciv/uniques/rw-unciv-scan.h"
#include <glib/gi18n.h>

#define EXAMPLES "/io/github/rulewright/Rulewright/examples/unciv/"

static const RwExample examples[] = {
  { "extension", N_ ("Marivane"),
    N_ ("An extension that adds a seafaring nation to the game’s own rules"),
    EXAMPLES "extension" },
  { "base", N_ ("Emberfall"), N_ ("A base ruleset: a whole small game in three eras"),
    EXAMPLES "base" },
  { "empty", N_ ("New Extension"), N_ ("An extension that changes nothing yet"), EXAMPLES "empty" },
  { 0 },
};

const RwGame rw_game_unciv = {
  .id = "unciv",
  .name = "Unciv",
  .schema = "/io/github/rulewright/Rulewright/schemas/unciv.xml",
  .detect = rw_unciv_detect,

  .list_documents = rw_unciv_list_documents,
  .value_separators = RW_UNCIV_SEPARATORS,
  .read = rw_unciv_read,
  .scan_text = rw_unciv_scan_text,
  .load_bases = rw_unciv_load_bases,
  .dup_bases_key = rw_unciv_dup_bases_key,
  .takes_bases = TRUE,
  .inherits = rw_unciv_inherits,

  .write_value = rw_unciv_write_value,
  .prepare_record = rw_unciv_prepare_record,
  .write_record = rw_unciv_write_record,
  .remove_record = rw_unciv_remove_record,
  .move_record = rw_unciv_move_record,
  .drop_mention = rw_unciv_drop_mention,
  .is_requirement = rw_unciv_is_requirement,
  .follow_rename = rw_unciv_follow_rename,
  .companions_label = N_ ("Also rename its translations and pictures"),
  .rename_companions = rw_unciv_rename_companions,

  .check_entity = rw_unciv_check_entity,
  .check_mod = rw_unciv_check_mod,

  .dup_title = rw_unciv_dup_title,
  .dup_role = rw_unciv_dup_role,
  .dup_picture = rw_unciv_dup_picture,
  .has_field = rw_unciv_has_field,

  .targets = rw_unciv_targets,
  .export = rw_unciv_export,
  .probe_pack = rw_unciv_probe_pack,
  .unpack = rw_unciv_unpack,

  .examples = examples,
  .commands = rw_unciv_commands,
  .maps = &rw_unciv_maps,
  .map_links = &rw_unciv_map_links,
};
