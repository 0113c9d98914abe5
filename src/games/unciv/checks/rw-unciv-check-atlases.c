/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whether a mod's pictures reach its players: the files, the atlases, and the list of those. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/art/rw-unciv-art.h"
#include "games/unciv/art/rw-unciv-inventory.h"
#include "games/unciv/art/rw-unciv-pack.h"
#include "games/unciv/art/rw-unciv-sources.h"
#include "games/unciv/rules/rw-unciv-dialect.h"
#include "games/unciv/rules/rw-unciv-files.h"
#include "util/rw-error.h"
#include "util/rw-limits.h"

static const RwUncivGameCheck empty_list = { 140, "W", "bad-atlas" };
static const RwUncivGameCheck missing_atlas = { 141, "E", "bad-atlas" };
static const RwUncivGameCheck empty_atlas = { 142, "E", "bad-atlas" };
static const RwUncivGameCheck not_a_picture = { 143, "WO", "stray-file" };
static const RwUncivGameCheck unreadable_picture = { 144, "E", "bad-picture" };

static gboolean
pack_cb (RwEdit *edit, RwFinding *finding, const char *argument, GError **error)
{
  return rw_unciv_pack_in_edit (edit, error);
}

static gboolean
move_cb (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_unciv_move_file (edit, rw_finding_get_file (finding), path, error);
}

static void
offer_packing (RwFinding *finding)
{
  if (finding != NULL)
    rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Pack the Pictures"), pack_cb, NULL);
}

/* (nullable) */
static RwFinding *G_GNUC_PRINTF (5, 6)
    report_lost (RwUncivChecker *self, const char *code, const char *path, const char *cause,
                 const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  RwFinding *finding =
      rw_unciv_report_own (self, RW_SEVERITY_WARNING, code, RW_UNCIV_IN_FILE (path), "%s", message);

  if (finding != NULL)
    rw_finding_set_harm (finding, RW_HARM_IGNORED);
  if (finding != NULL && cause != NULL)
    rw_finding_set_cause (finding, "%s", cause);
  return finding;
}

/* Pictures */

/* The game's own checker reads the pictures only of an atlas that is listed and missing. */
static void
check_pictures (RwUncivChecker *self, const RwUncivSources *sources, gboolean is_missing)
{
  gboolean were_packed = rw_unciv_sources_are_unchanged (sources);

  if (sources->error != NULL)
    rw_unciv_report_own (self, RW_SEVERITY_ERROR, "bad-atlas",
                         RW_UNCIV_IN_FILE (rw_error_get_file (sources->error)), "%s.",
                         sources->error->message);

  for (guint i = 0; i < sources->pictures->len; i++)
    {
      const RwUncivSource *source = sources->pictures->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (RwImage) image G_GNUC_UNUSED =
          were_packed ? NULL : rw_unciv_source_decode (source, TRUE, &(RwUncivSprite){ 0 }, &error);

      if (error != NULL)
        rw_unciv_submit (self,
                         &(RwUncivReport){ .check = is_missing && error->code != RW_ERROR_LIMIT
                                                        ? &unreadable_picture
                                                        : NULL,
                                           .severity = RW_SEVERITY_ERROR,
                                           .code = unreadable_picture.code,
                                           .location = RW_UNCIV_IN_FILE (source->path),
                                           .subject = source->path },
                         "%s.", error->message);
      else if (source->index >= 0)
        report_lost (self, "lost-picture", source->path,
                     _ ("The game takes “_” and a number off the end of a picture’s name."),
                     _ ("The game takes “_%d” off the end of this picture’s name, and knows it as "
                        "“%s”."),
                     source->index, source->name);
    }
}

static void
check_other_files (RwUncivChecker *self, RwMod *mod, GHashTable *missing)
{
  g_auto (GStrv) paths = rw_mod_list_files (mod);
  g_autofree char *reported = NULL;

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *atlas = rw_unciv_dup_atlas_name (*path);
      const char *name = rw_path_get_name (*path);

      if (atlas != NULL && g_hash_table_contains (missing, atlas)
          && !rw_unciv_is_picture_file (*path) && !g_str_equal (name, RW_UNCIV_PACKER_SETTINGS)
          && !g_str_equal (name, RW_UNCIV_FOLDER_SETTINGS))
        rw_unciv_report (self, &not_a_picture, RW_UNCIV_IN_FILE (*path), *path,
                         _ ("The game packs only PNG and JPEG files, and “%s” is neither."), *path);

      if (atlas != NULL || name == *path || !rw_unciv_is_picture_file (*path)
          || g_ascii_strncasecmp (*path, "Images", strlen ("Images")) != 0
          || (reported != NULL && g_str_has_prefix (*path, reported)))
        continue;

      int length = (int) strcspn (*path, "/");

      g_free (reported);
      reported = g_strndup (*path, length + 1);
      report_lost (self, "lost-picture", *path, NULL,
                   _ ("Players never see the pictures in “%.*s”. Only “Images” and folders such as "
                      "“Images.Units” are packed."),
                   length, *path);
    }
}

static void
check_letter_case (RwUncivChecker *self, RwMod *mod)
{
  g_autoptr (GPtrArray) items = rw_unciv_list_misspelt_pictures (mod);

  for (guint i = 0; i < items->len; i++)
    {
      const RwUncivInventoryItem *item = items->pdata[i];
      g_autofree char *path = rw_unciv_inventory_item_dup_right_path (item);
      g_autofree char *label = g_strdup_printf (_ ("Rename to “%s”"), path);
      RwFinding *finding = report_lost (
          self, "lost-picture", item->file,
          _ ("The game does not find a picture whose name differs in letter case."),
          _ ("The game looks for “%s”, and does not find this picture, since letter case counts."),
          item->name);

      if (finding == NULL)
        continue;
      rw_finding_set_fix (finding, RW_FIX_SUGGESTED, label, move_cb, path);
      rw_finding_set_shared_fix_label (finding, _ ("Rename the Files"));
    }
}

/* Atlases */

static void
check_freshness (RwUncivChecker *self, const RwUncivSources *sources, gboolean is_loaded)
{
  g_autoptr (GPtrArray) stale = rw_unciv_sources_list_stale (sources, G_MAXUINT);
  g_autofree char *path = g_strconcat (sources->name, ".atlas", NULL);
  g_autofree char *folder = rw_unciv_dup_images_folder (sources->name);
  const char *cause = _ ("Some pictures are not packed, so players would not see them.");

  if (sources->atlas == NULL)
    offer_packing (report_lost (
        self, "stale-atlas", ((RwUncivSource *) sources->pictures->pdata[0])->path, cause,
        _ ("The pictures in “%s” are not packed, so players would not see them."), folder));
  else if (stale->len > 0 && sources->atlas->fault == NULL)
    offer_packing (report_lost (
        self, "stale-atlas", path, cause,
        ngettext ("%u picture has changed since the last packing: “%s”.",
                  "%u pictures have changed since the last packing, such as “%s”.", stale->len),
        stale->len, (char *) stale->pdata[0]));
  else if (!is_loaded)
    offer_packing (report_lost (self, "stale-atlas", path, cause,
                                _ ("The game does not load “%s”, since “%s” does not list it."),
                                path, RW_UNCIV_ATLAS_LIST));
}

static void
check_pages (RwUncivChecker *self, RwMod *mod, const RwUncivAtlas *atlas, const char *path)
{
  for (guint i = 0; i < atlas->pages->len; i++)
    {
      const char *page = atlas->pages->pdata[i];
      g_autoptr (GBytes) bytes = rw_unciv_read_named_file (mod, page, NULL);

      if (bytes == NULL)
        report_lost (self, "lost-picture", path, NULL,
                     _ ("The game cannot load “%s”, since its page “%s” is missing."), path, page);
    }
}

/* Returns whether the mod has such a file. */
static gboolean
check_atlas (RwUncivChecker *self, RwMod *mod, const char *name, gboolean is_listed,
             gboolean has_sources)
{
  g_autofree char *path = g_strconcat (name, ".atlas", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RwUncivAtlas) atlas = rw_unciv_read_atlas (mod, name, &error);

  RwFinding *finding = NULL;

  if (g_error_matches (error, RW_ERROR, RW_ERROR_LIMIT))
    rw_check_report_file (self->check, RW_SEVERITY_ERROR, "over-limit", path, 0, "%s",
                          error->message);
  else if (atlas == NULL && is_listed && !has_sources)
    finding = rw_unciv_report_in_mod (
        self, mod, &missing_atlas, RW_UNCIV_ATLAS_LIST,
        _ ("There is no “%s”, though it is listed, and no pictures to pack it from."), path);
  else if (atlas != NULL && atlas->fault != NULL)
    finding = rw_unciv_report_in_mod (self, mod, &empty_atlas, path,
                                      _ ("The game cannot load “%s”. On line %u, %s."), path,
                                      atlas->fault_line, atlas->fault);
  else if (atlas != NULL && atlas->sprites->len == 0)
    finding = rw_unciv_report_in_mod (self, mod, &empty_atlas, path,
                                      _ ("The atlas “%s” holds no pictures."), path);
  else if (atlas != NULL && !has_sources && mod == self->ruleset->mod)
    check_pages (self, mod, atlas, path);

  if (mod == self->ruleset->mod && (has_sources || atlas == NULL))
    offer_packing (finding);
  return atlas != NULL;
}

/* (transfer full) (nullable) */
static GStrv
check_list (RwUncivChecker *self, RwMod *mod)
{
  g_autoptr (GBytes) bytes = rw_mod_read_file (mod, RW_UNCIV_ATLAS_LIST, NULL);
  GStrv listed = bytes != NULL ? rw_unciv_parse_atlas_list (bytes) : NULL;

  if (mod != self->ruleset->mod || bytes == NULL)
    return listed;

  g_autoptr (GError) error = NULL;

  if (!rw_check_value_count (bytes, RW_UNCIV_SEPARATORS, &error))
    rw_check_report_file (self->check, RW_SEVERITY_ERROR, "over-limit", RW_UNCIV_ATLAS_LIST, 0,
                          "%s", error->message);
  else if (listed == NULL)
    offer_packing (rw_unciv_report_own (
        self, RW_SEVERITY_ERROR, "bad-atlas", RW_UNCIV_IN_FILE (RW_UNCIV_ATLAS_LIST),
        _ ("The game cannot read “%s”. It must be a list of names, such as [game]."),
        RW_UNCIV_ATLAS_LIST));
  else if (listed[0] == NULL)
    offer_packing (rw_unciv_report (self, &empty_list, RW_UNCIV_IN_FILE (RW_UNCIV_ATLAS_LIST), NULL,
                                    _ ("“%s” lists no atlas. List some, or remove the file."),
                                    RW_UNCIV_ATLAS_LIST));
  return listed;
}

void
rw_unciv_check_atlases (RwUncivChecker *self, RwMod *mod)
{
  g_auto (GStrv) listed = check_list (self, mod);
  g_auto (GStrv) loaded = rw_unciv_list_atlases (mod);
  g_autoptr (GPtrArray) all = rw_unciv_list_sources (mod, NULL);
  g_autoptr (GHashTable) packable = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) missing = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < all->len; i++)
    g_hash_table_add (packable, ((RwUncivSources *) all->pdata[i])->name);
  for (char **name = loaded; *name != NULL; name++)
    {
      gboolean is_listed =
          !g_str_equal (*name, "game")
          || (listed != NULL && g_strv_contains ((const char *const *) listed, *name));

      if (!check_atlas (self, mod, *name, is_listed, g_hash_table_contains (packable, *name))
          && is_listed)
        g_hash_table_add (missing, *name);
    }

  if (mod != self->ruleset->mod)
    return;

  for (guint i = 0; i < all->len; i++)
    {
      const RwUncivSources *sources = all->pdata[i];

      check_pictures (self, sources, g_hash_table_contains (missing, sources->name));
      check_freshness (self, sources,
                       g_strv_contains ((const char *const *) loaded, sources->name));
    }
  check_other_files (self, mod, missing);
  check_letter_case (self, mod);
}
