/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Findings on the members of an object that the game passes over without a word. */

#include "games/unciv/rules/rw-unciv-reading.h"

#include "games/unciv/rules/rw-unciv-kinds.h"
#include "games/unciv/rules/rw-unciv-write.h"
#include "io/rw-path.h"
#include "util/rw-data.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* The most findings on unknown and repeated members that one entity gets. */
#define MAX_ODD_MEMBERS 100

/* The game ignores these in any record, but many mods have them. */
static const char *const remarks[] = { "comment", "_comment", "$schema", NULL };

/* Counts one more finding of this sort, and returns whether it should still be reported. */
static gboolean
count_odd_member (RwBinder *self)
{
  RwUncivReading *reading = self->data;

  return ++reading->n_odd_members <= MAX_ODD_MEMBERS;
}

/* Whether the schema's list @list for the kind of @record has @name. */
static gboolean
is_listed (const RwValue *record, const char *list, const char *name)
{
  g_auto (GStrv) names = rw_unciv_dup_extras (record->field, list);

  return g_strv_contains ((const char *const *) names, name);
}

/* (nullable): the type of one of the game's internal members. */
static const RwField *
find_internal (const RwValue *record, const char *name)
{
  static const RwField text = { .type = RW_FIELD_TEXT };
  static const RwField number = { .type = RW_FIELD_INTEGER };
  static const RwField object = { .type = RW_FIELD_RECORD };
  static const RwField list = { .type = RW_FIELD_LIST, .item = &text };

  if (g_str_equal (name, "originRuleset") || is_listed (record, "internal-texts", name))
    return &text;
  if (is_listed (record, "internal-numbers", name))
    return &number;
  if (is_listed (record, "internal-objects", name))
    return &object;

  return is_listed (record, "internal-lists", name) ? &list : NULL;
}

/* (nullable): the field other than @except whose id is nearest to @word, and how many slips
 * away. */
static const RwField *
find_nearest (const RwField *record, const char *word, const RwField *except, guint *n_slips)
{
  RwNearest nearest;

  rw_nearest_init (&nearest, word);
  for (guint i = 0; i < record->n_fields; i++)
    if (record->fields[i] != except)
      rw_nearest_consider (&nearest, record->fields[i]->id);

  *n_slips = nearest.distance;
  return nearest.best != NULL ? rw_field_find (record, nearest.best) : NULL;
}

/* Authors switch a field off by spoiling its name on purpose, as in "_cost" or "cost//". */
static gboolean
is_disabled (const char *name)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (name));
  gsize length = strlen (trimmed);

  return length == 0 || !g_ascii_isalpha (trimmed[0]) || !g_ascii_isalpha (trimmed[length - 1])
         || strspn (trimmed, G_CSET_a_2_z G_CSET_A_2_Z "_- ") < length;
}

static guint
count_x_and_z (const char *word)
{
  guint count = 0;

  for (; *word != '\0'; word++)
    count += *word == 'x' || *word == 'z';
  return count;
}

/* Tells a typo from a field that was switched off with letters, as in "xobsoleteTech" or
 * "noUpgradesTo". A typo keeps the first letter, and adds nothing around the name but a plural. */
static gboolean
looks_like_typo (const char *letters, const char *id)
{
  g_autofree char *typed = g_ascii_strdown (letters, -1);
  g_autofree char *meant = g_ascii_strdown (id, -1);
  g_autofree char *plural = g_strconcat (meant, "s", NULL);

  return typed[0] == meant[0] && count_x_and_z (typed) <= count_x_and_z (meant)
         && (strstr (typed, meant) == NULL || g_str_equal (typed, plural));
}

/* (nullable): the field that @name most likely meant, and whether no other could be. */
static const RwField *
guess_field (const RwField *record, const char *name, gboolean *certain)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  *certain = !is_disabled (name);
  for (; *name != '\0'; name++)
    if (g_ascii_isalnum (*name))
      g_string_append_c (letters, *name);

  for (guint i = 0; i < record->n_fields; i++)
    if (g_ascii_strcasecmp (record->fields[i]->id, letters->str) == 0)
      return record->fields[i];

  for (const GStrv *pair = rw_data_get_rows ("unciv/words.txt", "synonyms"); *pair != NULL; pair++)
    if (g_str_equal ((*pair)[0], letters->str) && rw_field_find (record, (*pair)[1]) != NULL)
      {
        /* The tech that reveals a resource is not the one that it takes to use it. */
        *certain = *certain && !g_str_equal ((*pair)[1], "revealedBy");
        return rw_field_find (record, (*pair)[1]);
      }

  guint n_slips;
  const RwField *field = find_nearest (record, letters->str, NULL, &n_slips);

  /* More slips than this make another word, as "upgradeFrom" is beside "upgradesTo". */
  *certain = *certain && field != NULL && looks_like_typo (letters->str, field->id)
             && n_slips <= MIN (letters->len / 6, 2)
             && find_nearest (record, letters->str, field, &n_slips) == NULL;
  return field;
}

/* Whether an earlier member is taken for @field too, so that only one of the two can become it. */
static gboolean
has_earlier_misspelling (const RwValue *record, const RwNode *member, const RwField *field)
{
  gboolean certain;

  for (const RwNode *other = member->parent->first; other != member; other = other->next)
    if (rw_field_find (record->field, other->key) == NULL
        && guess_field (record->field, other->key, &certain) == field && certain)
      return TRUE;
  return FALSE;
}

static void
set_cause (RwBinder *self, RwFinding *finding, const RwValue *record, const RwNode *member)
{
  rw_finding_set_cause (
      finding, _ ("The game ignores “%s” in %s, since it has no such field."), member->key,
      record->parent != NULL ? record->field->id : rw_path_get_name (self->kind->file));
}

static void
report_misspelt (RwBinder *self, const RwValue *record, const RwNode *member, const RwField *field,
                 gboolean certain)
{
  RwPlace place = { .offset = member->key_start, .container = record, .key = field->id };
  RwFinding *finding = rw_binder_report (
      self, RW_SEVERITY_WARNING, "unknown-field", place,
      _ ("The game ignores “%s” of “%s”, since it has no such field. Did you mean “%s”?"),
      member->key, self->title, field->id);

  set_cause (self, finding, record, member);
  if (rw_node_find (member->parent, field->id) != NULL)
    {
      rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Remove It"), rw_unciv_fix_remove, NULL);
      return;
    }

  certain = certain && !has_earlier_misspelling (record, member, field);

  g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), field->id);
  g_autofree char *source = member->key_quoted || !g_ascii_isalpha (member->key[0])
                                ? rw_unciv_quote (field->id)
                                : g_strdup (field->id);

  rw_finding_set_splice_fix (
      finding, certain && rw_unciv_node_suits (member, field) ? RW_FIX_SAFE : RW_FIX_SUGGESTED,
      label, member->key_end - member->key_start, source);
}

void
rw_unciv_report_unknown_member (RwBinder *self, const RwValue *record, const RwNode *member)
{
  RwPlace place = { .offset = member->key_start, .container = record };

  if (g_strv_contains (remarks, member->key) || is_listed (record, "customary", member->key)
      || !count_odd_member (self))
    return;

  const RwField *internal = find_internal (record, member->key);
  gboolean certain;
  const RwField *meant = guess_field (record->field, member->key, &certain);
  RwFinding *finding;

  if (!member->key_quoted && member->key[0] == '{')
    {
      rw_binder_report (self, RW_SEVERITY_WARNING, "joined-entries", place,
                        _ ("A closing “}” is missing before this “{”, so the game reads the "
                           "two entries as one, “%s”."),
                        self->title);
      return;
    }

  if (g_str_equal (member->key, "class"))
    finding = rw_unciv_report_failure (
        self, "L2", "internal-field", place,
        _ ("The game takes “class” of “%s” for a part of its own program, and fails to find that."),
        self->title);
  else if (internal != NULL && !rw_unciv_node_suits (member, internal))
    finding = rw_unciv_report_failure (
        self, "L2", "internal-field", place,
        _ ("The game keeps “%s” of “%s” for its own use, and cannot load this value."), member->key,
        self->title);
  else if (internal != NULL)
    finding = rw_binder_report (
        self, RW_SEVERITY_NOTE, "internal-field", place,
        _ ("The game keeps “%s” of “%s” for its own use, so a mod need not give it."), member->key,
        self->title);
  else if (is_listed (record, "obsolete", member->key))
    finding = rw_binder_report (
        self, RW_SEVERITY_WARNING, "obsolete-field", place,
        _ ("The game ignores “%s” of “%s”, which only its earlier versions read."), member->key,
        self->title);
  else if (meant == NULL || g_str_equal (meant->id, member->key))
    {
      finding = rw_binder_report (self, RW_SEVERITY_WARNING, "unknown-field", place,
                                  _ ("The game ignores “%s” of “%s”, since it has no such field."),
                                  member->key, self->title);
      set_cause (self, finding, record, member);
    }
  else
    {
      report_misspelt (self, record, member, meant, certain);
      return;
    }

  rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Remove It"), rw_unciv_fix_remove, NULL);
}

void
rw_unciv_report_repeated_member (RwBinder *self, const RwValue *container, const RwNode *earlier,
                                 const RwNode *member)
{
  RwPlace place = { .offset = member->key_start, .container = container, .key = member->key };
  gsize length = member->end - member->start;
  RwFinding *finding;

  if (!count_odd_member (self))
    return;

  if (length == earlier->end - earlier->start
      && memcmp (self->parser.text + member->start, self->parser.text + earlier->start, length)
             == 0)
    {
      finding = rw_binder_report (self, RW_SEVERITY_WARNING, "duplicate-field", place,
                                  _ ("“%s” has “%s” twice, with the same value."), self->title,
                                  member->key);
      rw_finding_set_fix (finding, RW_FIX_SAFE, _ ("Remove the Second"), rw_unciv_fix_remove, NULL);
      return;
    }

  g_autofree char *lost = rw_binder_dup_excerpt (self, earlier);

  finding = rw_binder_report (
      self, RW_SEVERITY_WARNING, "duplicate-field", place,
      _ ("“%s” has “%s” twice. The game keeps only this one, and discards the earlier “%s”."),
      self->title, member->key, lost);
  rw_finding_set_cause (
      finding, _ ("“%s” is given twice, and the game keeps only the later value."), member->key);
  if (member->type == RW_NODE_LIST && earlier->type == RW_NODE_LIST && earlier->first != NULL
      && earlier->first->type != RW_NODE_NUMBER)
    rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Join the Two Lists"), rw_unciv_fix_join,
                        NULL);
  else
    rw_finding_set_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Earlier One"),
                        rw_unciv_fix_remove_earlier, NULL);
}
