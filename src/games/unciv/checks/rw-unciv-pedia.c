/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "games/unciv/uniques/rw-unciv-sentence.h"

/* One line of a Civilopedia page. A member is NULL unless it has a value that makes a difference.
 */
typedef struct
{
  RwUncivChecker *checker;
  RwEntity *entity;
  guint number;
  const RwValue *text, *link, *icon, *color, *size, *header, *indent, *starred, *separator,
      *crossed, *image, *image_size;
} Line;

static gboolean
is_given (const RwValue *value)
{
  if (value->type == RW_VALUE_TEXT)
    return value->text[0] != '\0';

  return value->type != RW_VALUE_INVALID
         && (value->number != 0 || value->field->default_value == NULL);
}

static void
fill_line (Line *line, const RwValue *record)
{
  const struct
  {
    const char *id;
    const RwValue **member;
  } members[] = {
    { "text", &line->text },
    { "link", &line->link },
    { "separator", &line->separator },
    { "extraImage", &line->image },
    { "imageSize", &line->image_size },
    { "icon", &line->icon },
    { "color", &line->color },
    { "size", &line->size },
    { "header", &line->header },
    { "indent", &line->indent },
    { "starred", &line->starred },
    { "iconCrossed", &line->crossed },
  };

  for (guint i = 0; i < record->n_children; i++)
    {
      const RwValue *value = record->children[i];
      gsize j = 0;

      while (j < G_N_ELEMENTS (members) && !g_str_equal (members[j].id, value->key))
        j++;
      if (j < G_N_ELEMENTS (members) && is_given (value))
        *members[j].member = value;
    }
}

static void G_GNUC_PRINTF (4, 5)
    report (const Line *line, guint check, const RwValue *value, const char *format, ...)
{
  g_autofree char *number = g_strdup_printf ("%u", line->number);
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  rw_unciv_report (line->checker, check, RW_UNCIV_ON (line->entity, value), number,
                   _ ("Civilopedia line %u: %s"), line->number, message);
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
  static const char *const names[] = {
    "clear",     "clear_white", "black", "white",   "light_gray", "gray",   "dark_gray",
    "blue",      "navy",        "royal", "slate",   "sky",        "cyan",   "teal",
    "green",     "chartreuse",  "lime",  "forest",  "olive",      "yellow", "gold",
    "goldenrod", "orange",      "brown", "tan",     "firebrick",  "red",    "scarlet",
    "coral",     "salmon",      "pink",  "magenta", "purple",     "violet", "maroon"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (names[i], text) == 0)
      return TRUE;

  return text[0] == '#' && g_ascii_isxdigit (text[1]) && g_ascii_isxdigit (text[2])
         && g_ascii_isxdigit (text[3]);
}

static void
check_range (const Line *line, guint check, const RwValue *value, int least, int most)
{
  if (value != NULL && (value->number < least || value->number > most))
    report (line, check, value, _ ("“%s” is %s, but must be from %d to %d."), value->field->label,
            value->text, least, most);
}

static void
check_layout (const Line *line)
{
  gboolean content = line->text || line->link || line->icon || line->color || line->size
                     || line->header || line->starred;
  gboolean internal = line->link != NULL && rw_unciv_link_is_internal (line->link->text);

  if (line->separator != NULL && content)
    report (line, 127, line->separator,
            _ ("A separator is a line of its own, so the rest of this one is not shown."));
  if (line->link != NULL && !internal && !is_web_link (line->link))
    report (line, 128, line->link,
            _ ("A link must be a page such as “Building/Granary”, or a web address."));
  if (line->icon != NULL && !internal)
    report (line, 129, line->icon,
            _ ("The game’s checker wants a link to a page beside each icon."));
  if (line->header != NULL && line->size != NULL)
    report (line, 130, line->size, _ ("Give a heading level or a size, not both."));
  check_range (line, 131, line->header, 0, 8);
  check_range (line, 132, line->size, 1, 100);
  check_range (line, 133, line->indent, 0, 100);

  if (line->color != NULL && !is_colour (line->color->text))
    report (line, 134, line->color,
            _ ("A colour must be written as “#f80” or “#ff8800”, or be a name that the game knows, "
               "such as “orange”."));
  else if (line->color != NULL && !line->text && !is_web_link (line->link) && !line->starred
           && !line->separator)
    report (line, 135, line->color, _ ("It has a colour, but nothing to colour."));
  if (line->crossed != NULL && line->link == NULL && line->icon == NULL)
    report (line, 136, line->crossed, _ ("It has no icon to cross out."));
  if (line->image != NULL && (content || line->separator != NULL))
    report (line, 137, line->image,
            _ ("A picture is a line of its own, so the rest of this one is not shown."));
  if (line->image_size != NULL && line->image == NULL)
    report (line, 139, line->image_size, _ ("It has a picture size, but no picture."));
}

/* The game's own tutorials are known only if the base came from a copy of the game. */
static gboolean
knows_all_tutorials (const RwUncivRuleset *ruleset)
{
  RwMod *lowest = ruleset->lender != NULL ? ruleset->lender : ruleset->base;

  return rw_unciv_mod_is_built_in (lowest)
         && rw_mod_count (lowest, &rw_mod_get_schema (lowest)->kinds[RW_UNCIV_TUTORIALS]) > 0;
}

static gboolean
has_page (RwUncivChecker *self, RwUncivKind kind, const char *name)
{
  if ((kind == RW_UNCIV_TUTORIALS && !knows_all_tutorials (self->ruleset))
      || (self->ruleset->lacking & RW_UNCIV_BIT (kind)))
    return TRUE;

  /* The game lists the religions among the beliefs. */
  if (kind == RW_UNCIV_BELIEFS
      && (g_str_equal (name, "Religions")
          || rw_unciv_checker_find (self, RW_UNCIV_RELIGIONS, name) != NULL))
    return TRUE;

  return rw_unciv_checker_find (self, kind, name) != NULL;
}

/* (nullable): within a known category, only the name can be at fault. */
static char *
suggest_page (RwUncivChecker *self, const RwUncivCategory *category, const char *link)
{
  const char *name;

  if (category == NULL)
    return g_strdup (rw_unciv_lexicon_suggest (self->lexicon, "pediaLink", link));

  name = rw_check_suggest (self->check, RW_UNCIV_BIT (category->kind), strchr (link, '/') + 1);

  return name != NULL ? g_strconcat (category->name, "/", name, NULL) : NULL;
}

static void
check_target (const Line *line, const RwValue *link)
{
  RwUncivChecker *self = line->checker;
  const RwUncivCategory *category;
  g_autofree char *text = NULL;
  g_autofree char *statement = NULL;
  g_autofree char *message = NULL;
  g_autofree char *better = NULL;

  if (link == NULL || !self->complete || !rw_unciv_checker_owns (self, line->entity)
      || !rw_unciv_link_is_internal (link->text))
    return;

  category = rw_unciv_link_find_category (link->text);
  if (category != NULL && has_page (self, category->kind, strchr (link->text, '/') + 1))
    return;

  text = rw_unciv_abridge (link->text, -1);
  better = suggest_page (self, category, link->text);
  statement =
      g_strdup_printf (_ ("Civilopedia line %u: There is no page “%s”."), line->number, text);
  message = rw_unciv_add_suggestion (statement, better);
  rw_unciv_offer_change (rw_unciv_advise (self, RW_SEVERITY_NOTE, "unknown-name",
                                          RW_UNCIV_ON (line->entity, link), "%s", message),
                         better != NULL && g_ascii_strcasecmp (better, link->text) == 0, better);
}

static void
check_line (RwUncivChecker *self, RwEntity *entity, const RwValue *value, guint number,
            gpointer data)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);
  Line line = { self, entity, number };

  fill_line (&line, value);
  if (kind != RW_UNCIV_DIFFICULTIES && kind != RW_UNCIV_VICTORIES)
    check_layout (&line);
  check_target (&line, line.link);
  check_target (&line, line.icon);
}

static void
walk_lines (RwUncivChecker *self, RwEntity *entity, const RwValue *record, RwUncivLineFunc func,
            gpointer data)
{
  guint number = 0;

  RW_UNCIV_FOR_EACH (line, record, "civilopediaText")
    func (self, entity, line, ++number, data);
}

void
rw_unciv_for_each_line (RwUncivChecker *self, RwEntity *entity, RwUncivLineFunc func, gpointer data)
{
  walk_lines (self, entity, rw_entity_get_record (entity), func, data);
  if (rw_unciv_kind_of (entity) == RW_UNCIV_EVENTS)
    RW_UNCIV_FOR_EACH (choice, rw_entity_get_record (entity), "choices")
      walk_lines (self, entity, choice, func, data);
}

void
rw_unciv_check_pedia (RwUncivChecker *self, RwEntity *entity)
{
  rw_unciv_for_each_line (self, entity, check_line, NULL);
}
