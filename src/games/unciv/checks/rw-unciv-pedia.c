/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of an entity's page in the Civilopedia, the game's encyclopedia. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-link.h"
#include "util/rw-data.h"

#define LINE "'s civilopediaText line"

static const RwUncivGameCheck crowded_separator = { 127, "WO", "pedia-conflict", .phrase = LINE };
static const RwUncivGameCheck bad_link = { 128, "WO", "bad-link", .phrase = LINE };
static const RwUncivGameCheck icon_without_link = { 129, "WO", "bad-link", .phrase = LINE };
static const RwUncivGameCheck header_and_size = { 130, "WO", "pedia-conflict", .phrase = LINE };
static const RwUncivGameCheck bad_colour = { 134, "WO", "bad-value", .phrase = LINE };
static const RwUncivGameCheck idle_colour = { 135, "WO", "ignored-value", .phrase = LINE };
static const RwUncivGameCheck idle_cross = { 136, "WO", "ignored-value", .phrase = LINE };
static const RwUncivGameCheck crowded_picture = { 137, "WO", "pedia-conflict", .phrase = LINE };
static const RwUncivGameCheck idle_picture_size = { 139, "WO", "ignored-value", .phrase = LINE };

/* (nullable): the member @id of the line, if it has a value that makes a difference. */
static const RwValue *
get_member (const RwValue *line, const char *id)
{
  const RwValue *value = rw_value_get (line, id);

  if (value == NULL || value->type == RW_VALUE_INVALID)
    return NULL;
  if (value->type == RW_VALUE_TEXT)
    return value->text[0] != '\0' ? value : NULL;

  return value->number != 0 || value->field->default_value == NULL ? value : NULL;
}

gboolean
rw_unciv_game_checks_page (RwEntity *entity)
{
  return rw_unciv_kind_of (entity) != RW_UNCIV_DIFFICULTIES
         && rw_unciv_kind_of (entity) != RW_UNCIV_VICTORIES;
}

void
rw_unciv_report_line (RwUncivChecker *self, const RwUncivGameCheck *check, RwEntity *entity,
                      const RwValue *value, const char *message)
{
  guint number = rw_value_get_index (value->parent) + 1;
  g_autofree char *subject = g_strdup_printf ("%u", number);

  if (rw_unciv_game_checks_page (entity))
    rw_unciv_submit (self,
                     &(RwUncivReport){ .check = check,
                                       .location = RW_UNCIV_ON (entity, value),
                                       .subject = subject,
                                       .cause = message },
                     _ ("Civilopedia line %u: %s"), number, message);
}

static gboolean
is_web_link (const RwValue *link)
{
  return link != NULL
         && (g_str_has_prefix (link->text, "http://") || g_str_has_prefix (link->text, "https://")
             || g_str_has_prefix (link->text, "mailto:"));
}

static gboolean
is_colour (const char *text)
{
  for (const GStrv *row = rw_data_get_rows ("unciv/words.txt", "colours"); *row != NULL; row++)
    if (g_ascii_strcasecmp (**row, text) == 0)
      return TRUE;

  return text[0] == '#' && g_ascii_isxdigit (text[1]) && g_ascii_isxdigit (text[2])
         && g_ascii_isxdigit (text[3]);
}

static void
check_layout (RwUncivChecker *self, RwEntity *entity, const RwValue *line)
{
  const RwValue *text = get_member (line, "text");
  const RwValue *link = get_member (line, "link");
  const RwValue *icon = get_member (line, "icon");
  const RwValue *color = get_member (line, "color");
  const RwValue *size = get_member (line, "size");
  const RwValue *header = get_member (line, "header");
  const RwValue *starred = get_member (line, "starred");
  const RwValue *separator = get_member (line, "separator");
  const RwValue *crossed = get_member (line, "iconCrossed");
  const RwValue *image = get_member (line, "extraImage");
  const RwValue *image_size = get_member (line, "imageSize");
  gboolean content = text || link || icon || color || size || header || starred;
  gboolean internal = link != NULL && rw_unciv_link_is_internal (link->text);

  if (separator != NULL && content)
    rw_unciv_report_line (
        self, &crowded_separator, entity, separator,
        _ ("A separator is a line of its own, so the rest of this one is not shown."));
  if (link != NULL && !internal && !is_web_link (link))
    rw_unciv_report_line (
        self, &bad_link, entity, link,
        _ ("A link must be a page such as “Building/Granary”, or a web address."));
  if (icon != NULL && !internal)
    rw_unciv_report_line (self, &icon_without_link, entity, icon,
                          _ ("The game’s checker wants a link to a page beside each icon."));
  if (header != NULL && size != NULL)
    rw_unciv_report_line (self, &header_and_size, entity, size,
                          _ ("Give a heading level or a size, not both."));

  if (color != NULL && !is_colour (color->text))
    rw_unciv_report_line (
        self, &bad_colour, entity, color,
        _ ("A colour must be written as “#f80” or “#ff8800”, or be a name that the game knows, "
           "such as “orange”."));
  else if (color != NULL && !text && !is_web_link (link) && !starred && !separator)
    rw_unciv_report_line (self, &idle_colour, entity, color,
                          _ ("It has a colour, but nothing to colour."));
  if (crossed != NULL && link == NULL && icon == NULL)
    rw_unciv_report_line (self, &idle_cross, entity, crossed, _ ("It has no icon to cross out."));
  if (image != NULL && (content || separator != NULL))
    rw_unciv_report_line (
        self, &crowded_picture, entity, image,
        _ ("A picture is a line of its own, so the rest of this one is not shown."));
  if (image_size != NULL && image == NULL)
    rw_unciv_report_line (self, &idle_picture_size, entity, image_size,
                          _ ("It has a picture size, but no picture."));
}

static gboolean
has_page (RwUncivChecker *self, RwUncivKind kind, const char *name)
{
  RwMod *lowest = self->ruleset->lender != NULL ? self->ruleset->lender : self->ruleset->base;
  /* The game's own tutorials are known only if the base came from a copy of the game. */
  gboolean knows_tutorials = rw_unciv_mod_is_built_in (lowest)
                             && rw_mod_count (lowest, rw_unciv_get_kind (RW_UNCIV_TUTORIALS)) > 0;

  if ((kind == RW_UNCIV_TUTORIALS && !knows_tutorials)
      || (self->ruleset->lacking & RW_UNCIV_BIT (kind)))
    return TRUE;

  /* The game lists the religions among the beliefs. */
  if (kind == RW_UNCIV_BELIEFS
      && (g_str_equal (name, "Religions")
          || rw_unciv_checker_find (self, RW_UNCIV_RELIGIONS, name) != NULL))
    return TRUE;

  return rw_unciv_checker_find (self, kind, name) != NULL;
}

/* (nullable): within a known category, which shows @kind, only the name can be at fault. */
static char *
suggest_page (RwUncivChecker *self, const RwKind *kind, const char *link)
{
  if (kind == NULL)
    return g_strdup (rw_unciv_context_suggest (self->context, "pediaLink", link));

  int start = (int) strcspn (link, "/") + 1;
  const char *name = rw_check_suggest (self->check, kind->bit, link + start);

  return name != NULL ? g_strdup_printf ("%.*s%s", start, link, name) : NULL;
}

static void
check_target (RwUncivChecker *self, RwEntity *entity, const RwValue *link)
{

  if (link == NULL || !self->complete || !rw_unciv_checker_owns (self, entity)
      || !rw_unciv_link_is_internal (link->text))
    return;

  const RwKind *kind = rw_unciv_link_find_kind (link->text);
  if (kind != NULL && has_page (self, kind->index, strchr (link->text, '/') + 1))
    return;

  g_autofree char *text = rw_unciv_ellipsize (link->text, -1);
  g_autofree char *better = suggest_page (self, kind, link->text);
  g_autofree char *cause = g_strdup_printf (_ ("The Civilopedia has no page “%s”."), text);
  RwUncivReport report = { .cause = cause,
                           .severity = RW_SEVERITY_NOTE,
                           .code = "unknown-name",
                           .location = RW_UNCIV_ON (entity, link),
                           .suggestion = better,
                           .fix = better,
                           .safe = better != NULL && g_ascii_strcasecmp (better, link->text) == 0 };

  rw_unciv_submit (self, &report, _ ("Civilopedia line %u: There is no page “%s”."),
                   rw_value_get_index (link->parent) + 1, text);
}

GPtrArray *
rw_unciv_list_lines (RwEntity *entity)
{
  GPtrArray *lines = g_ptr_array_new ();

  RW_UNCIV_FOR_EACH (line, rw_entity_get_record (entity), "civilopediaText")
    g_ptr_array_add (lines, (gpointer) line);
  RW_UNCIV_FOR_EACH (choice, rw_entity_get_record (entity), "choices")
    RW_UNCIV_FOR_EACH (line, choice, "civilopediaText")
      g_ptr_array_add (lines, (gpointer) line);
  return lines;
}

void
rw_unciv_check_pedia (RwUncivChecker *self, RwEntity *entity)
{
  g_autoptr (GPtrArray) lines = rw_unciv_list_lines (entity);

  for (guint i = 0; i < lines->len; i++)
    {
      check_layout (self, entity, lines->pdata[i]);
      check_target (self, entity, get_member (lines->pdata[i], "link"));
      check_target (self, entity, get_member (lines->pdata[i], "icon"));
    }
}
