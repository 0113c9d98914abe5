/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A mod suppresses a finding by quoting the game's English message, or a part of it. Our words
 * differ, so a quotation is compared with what is known of the game's: its key phrase, and the
 * names and values in it. Where not even a phrase is known, those names have to do. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include "util/rw-words.h"

#define SUPPRESS "Suppress warning []"
/* Thousands of patterns against thousands of findings must not hang the check. */
#define MAX_COMPARISONS 2000000

typedef struct
{
  const RwUncivReport *report;
  /* These are in folded case, and are made when the first pattern turns up. */
  char *wording;
  char *phrase;
  char *name;
  char *detail;
} Message;

static void
clear_message (Message *message)
{
  g_free (message->wording);
  g_free (message->phrase);
  g_free (message->name);
  g_free (message->detail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Message, clear_message)

static void
fold_message (Message *message)
{
  const RwUncivReport *report = message->report;
  const char *phrase = report->check->phrase;
  gboolean is_named =
      report->location.entity != NULL && !(report->check->flags & RW_UNCIV_NAMELESS);
  const char *name = is_named ? rw_entity_get_name (report->location.entity) : "";
  const char *detail = report->detail != NULL ? report->detail : report->subject;
  g_autofree char *wording = NULL;

  phrase = phrase != NULL ? phrase : "";
  detail = detail != NULL ? detail : "";
  if (report->wording != NULL)
    wording = g_strdup (report->wording);
  else if (report->unique != NULL)
    wording = g_strdup_printf ("%s's unique \"%s\" %s.", name, report->unique->text, phrase);
  else
    wording = g_strdup_printf ("%s's %s\n\"%s\"\n%s %s!", name, phrase, detail, detail, phrase);

  message->wording = rw_words_fold (wording);
  message->phrase = rw_words_fold (phrase);
  message->name = rw_words_fold (name);
  message->detail = rw_words_fold (detail);
}

/* Whether @text has @words (perhaps none), and not merely within a longer word or number. */
static gboolean
has_words (const char *text, const char *words)
{
  for (const char *at = text; *words != '\0' && (at = strstr (at, words)) != NULL; at++)
    if ((at == text || !g_ascii_isalnum (at[-1])) && !g_ascii_isalnum (at[strlen (words)]))
      return TRUE;
  return *words == '\0';
}

/* Whether @quoted is about something whose wording we know, and so about no other check. */
static gboolean
has_known_phrase (const char *quoted)
{
  static const char *const phrases[] = { "is supposed to automatically upgrade",
                                         "is buildable and therefore",
                                         "do not contrast enough",
                                         "civilopediatext line",
                                         "is both granted free",
                                         "unique \"" };

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (strstr (quoted, phrases[i]) != NULL)
      return TRUE;
  return FALSE;
}

/* @whole is for ModOptions, where a pattern without stars must be the entire message. */
static gboolean
matches (Message *message, const char *pattern, gboolean whole)
{
  gsize length = strlen (pattern);
  gboolean starred = length > 2 && pattern[0] == '*' && pattern[length - 1] == '*';
  g_autofree char *inner = starred ? g_strndup (pattern + 1, length - 2) : g_strdup (pattern);
  g_autofree char *quoted = rw_words_fold (inner);

  if (message->wording == NULL)
    fold_message (message);
  if (whole && !starred ? g_str_equal (message->wording, quoted)
                        : strstr (message->wording, quoted) != NULL)
    return TRUE;

  /* Where the whole message is not known, a quotation matches if it has the names in it, and the
   * phrase if there is one. */
  if (message->report->wording != NULL || (message->name[0] == '\0' && message->detail[0] == '\0')
      || !has_words (quoted, message->name) || !has_words (quoted, message->detail))
    return FALSE;
  if (message->phrase[0] != '\0')
    return strstr (quoted, message->phrase) != NULL;
  return message->report->unique != NULL || !has_known_phrase (quoted);
}

static gboolean
record_suppresses (RwUncivChecker *self, const RwValue *record, Message *message, gboolean whole)
{
  GPtrArray *patterns = g_hash_table_lookup (self->patterns, record);

  if (patterns == NULL)
    {
      patterns = g_ptr_array_new ();
      RW_UNCIV_FOR_EACH_UNIQUE (iter, self->context, record, SUPPRESS)
        g_ptr_array_add (patterns, iter.unique->parameters[0].text);
      g_hash_table_insert (self->patterns, (gpointer) record, patterns);
    }

  for (guint i = 0; i < patterns->len && self->n_comparisons++ < MAX_COMPARISONS; i++)
    if (matches (message, patterns->pdata[i], whole))
      return TRUE;

  return FALSE;
}

static gboolean
holder_suppresses (RwUncivChecker *self, const RwUncivReport *report, Message *message)
{
  const RwValue *holder = rw_entity_get_record (report->location.entity);

  for (guint i = 0; report->unique != NULL && i < report->unique->n_modifiers; i++)
    {
      const RwUncivUnique *modifier = &report->unique->modifiers[i];

      if (rw_unciv_unique_is (modifier, SUPPRESS)
          && matches (message, modifier->parameters[0].text, FALSE))
        return TRUE;
    }

  /* An event's choice has uniques of its own. */
  for (const RwValue *value = report->location.value;
       value != NULL && rw_unciv_kind_of (report->location.entity) == RW_UNCIV_EVENTS;
       value = value->parent)
    if (value->parent != NULL && g_strcmp0 (value->parent->key, "choices") == 0)
      holder = value;

  return record_suppresses (self, holder, message, FALSE);
}

gboolean
rw_unciv_is_suppressed (RwUncivChecker *self, const RwUncivReport *report)
{
  GPtrArray *options = self->ruleset->entities[RW_UNCIV_MOD_OPTIONS];
  g_auto (Message) message = { report };

  if (report->check->number == 0 && report->wording == NULL)
    return FALSE;
  if (report->location.entity != NULL && !(report->check->flags & RW_UNCIV_MOD_WIDE)
      && holder_suppresses (self, report, &message))
    return TRUE;
  if (report->check->flags & RW_UNCIV_LOCAL)
    return FALSE;

  for (guint i = 0; i < options->len; i++)
    if (record_suppresses (self, rw_entity_get_record (options->pdata[i]), &message, TRUE))
      return TRUE;

  return FALSE;
}
