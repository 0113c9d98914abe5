/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rw-unciv.h"

#include "games/unciv/art/rw-unciv-icons.h"
#include "games/unciv/art/rw-unciv-import.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-slots.h"
#include "games/unciv/card/rw-unciv-card.h"
#include "games/unciv/maps/rw-unciv-maps.h"
#include "games/unciv/release/rw-unciv-civilization.h"
#include "games/unciv/release/rw-unciv-places.h"
#include "games/unciv/rules/rw-unciv-derived.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-entities.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-reading.h"
#include "games/unciv/rules/rw-unciv-ruleset.h"
#include "games/unciv/rules/rw-unciv-write.h"
#include "games/unciv/rw-unciv-private.h"
#include "games/unciv/translations/rw-unciv-languages.h"
#include <glib/gi18n.h>

#define EXAMPLES "/io/github/rulewright/Rulewright/examples/unciv/"

static const RwExample examples[] = {
  { "extension", N_ ("Marivane"),
    N_ ("An extension that adds a seafaring nation to the game’s own rules"),
    EXAMPLES "extension" },
  { "civilization", N_ ("A New Civilization"),
    N_ ("Your own nation, with a unique unit, a unique building and icons to start from"),
    .parameters = rw_unciv_civilization_parameters, .fill = rw_unciv_fill_civilization },
  { "base", N_ ("Emberfall"), N_ ("A base ruleset: a whole small game in three eras"),
    EXAMPLES "base" },
  { "empty", N_ ("New Extension"), N_ ("An extension that changes nothing yet"), EXAMPLES "empty" },
  { 0 },
};

static const RwUseSource *const use_sources[] = {
  &rw_unciv_tag_uses,
  &rw_unciv_derived_name_uses,
  &rw_unciv_map_uses,
  &rw_unciv_map_name_uses,
  &rw_unciv_companion_uses,
  &rw_unciv_picture_name_uses,
  NULL,
};

static void
preload (RwMod *mod, GAsyncReadyCallback callback, gpointer user_data)
{
  rw_unciv_preload_pictures (mod, callback, user_data);
  rw_unciv_preload_translations (mod);
}

const RwGame rw_game_unciv = {
  .id = "unciv",
  .name = "Unciv",
  .schema = RW_UNCIV_SCHEMA,
  .detect = rw_unciv_detect,
  .syntax = {
    .dialect = &rw_unciv_dialect,
    .list_documents = rw_unciv_list_documents,
    .value_separators = RW_UNCIV_SEPARATORS,
    .read = rw_unciv_read,
    .scan_text = rw_unciv_scan_text,
    .write_value = rw_unciv_write_value,
    .write_record = rw_unciv_write_record,
    .remove_record = rw_unciv_remove_record,
    .move_record = rw_unciv_move_record,
  },
  .bases = {
    .load = rw_unciv_load_bases,
    .dup_key = rw_unciv_dup_bases_key,
    .user_chosen = TRUE,
    .takes_archives = TRUE,
    .inherits = rw_unciv_inherits,
  },
  .editing = {
    .prepare_record = rw_unciv_prepare_record,
    .drop_mention = rw_unciv_drop_mention,
    .is_requirement = rw_unciv_is_requirement,
    .means_another = rw_unciv_means_tag,
    .warn_of_rename = rw_unciv_warn_of_rename,
    .copy_companions = rw_unciv_copy_companions,
    .paste_companions = rw_unciv_paste_companions,
    .companions_question = N_ ("Rename Its Pictures and Translations?"),
  },
  .checks = {
    .mod = rw_unciv_check_mod,
    .review_entity = rw_unciv_check_entity,
    .lookup = rw_unciv_check_lookup,
    .hash_context = rw_unciv_hash_context,
    .is_refuted = rw_unciv_is_refuted,
    .harms = rw_unciv_harms,
  },
  .display = {
    .dup_title = rw_unciv_dup_title,
    .dup_role = rw_unciv_dup_role,
    .has_field = rw_unciv_has_field,
    .derive_value = rw_unciv_derive_value,
    .get_era = rw_unciv_get_era,
    .dup_plain_text = rw_unciv_dup_plain_text,
    .fill_card = rw_unciv_fill_card,
  },
  .art = {
    .dup_picture = rw_unciv_dup_picture,
    .preload = preload,
    .list_slots = rw_unciv_list_slots,
    .get_origin = rw_unciv_get_picture_origin,
    .dup_preview = rw_unciv_dup_preview,
    .should_whiten = rw_unciv_should_whiten,
    .set_picture = rw_unciv_set_picture,
    .borrow_picture = rw_unciv_borrow_picture,
  },
  .texts = {
    .list_languages = rw_unciv_list_languages,
    .find_language = rw_unciv_find_language,
    .dup_translation = rw_unciv_dup_translation,
  },
  .export = {
    .targets = rw_unciv_targets,
    .build = rw_unciv_export,
    .pack = rw_unciv_pack,
    .dup_advice = rw_unciv_dup_export_advice,
    .probe_pack = rw_unciv_probe_pack,
    .unpack = rw_unciv_unpack,
    .fill_checklist = rw_unciv_fill_checklist,
  },
  .install = {
    .dup_folder = rw_unciv_dup_install_folder,
    .find_mods_folder = rw_unciv_find_mods_folder,
    .is_mods_folder = rw_unciv_is_mods_folder,
    .dup_command = rw_unciv_dup_command,
  },
  .examples = examples,
  .maps = &rw_unciv_maps,
  .use_sources = use_sources,
};
