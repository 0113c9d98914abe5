/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making entities of the parsed files, and reporting what the game would refuse or misread. */

#include "games/ctp2/databases/rw-ctp2-db-files.h"
#include "games/ctp2/databases/rw-ctp2-db-syntax.h"
#include "io/rw-path.h"
#include "syntax/rw-binder.h"
#include "syntax/rw-line.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* Values */

/* Whether @text is spelt as the game spells a whole number or, with @fraction, any number. */
static gboolean
is_number (const char *text, gboolean fraction)
{
  const char *digits = text + (*text == '-'), *end = digits;

  while (g_ascii_isdigit (*end))
    end++;
  if (fraction && end > digits && *end == '.')
    end += 1 + strspn (end + 1, G_CSET_DIGITS);
  return end > digits && *end == '\0';
}

/* (transfer full): reports that @node is no @wanted. @repair (nullable) is the source of one. */
static RwValue *
refuse (RwBinder *binder, const RwField *field, const RwNode *node, RwPlace place, guint number,
        const char *wanted, const char *repair, RwFixSafety safety)
{
  g_autofree char *excerpt = rw_binder_dup_excerpt (binder, node);
  g_autofree char *label = repair != NULL ? g_strdup_printf (_ ("Change to %s"), repair) : NULL;
  RwFinding *finding = rw_binder_report (binder, RW_SEVERITY_ERROR, "bad-value", place,
                                         _ ("%s, %s: the game cannot read “%s” here. %s"),
                                         binder->title, field->label, excerpt, wanted);

  if (repair != NULL)
    rw_finding_set_splice_fix (finding, safety, label, node->end - node->start, repair);
  rw_ctp2_db_number (number, finding);
  binder->n_failures++;
  return rw_binder_new_invalid (binder, node);
}

static RwValue *
convert_number (RwBinder *binder, const RwField *field, const RwNode *node, RwPlace place)
{
  gboolean is_real = field->type == RW_FIELD_REAL;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  double number;

  if (!node->quoted && is_number (node->text, is_real))
    return is_real ? rw_value_new_real (g_ascii_strtod (node->text, NULL))
                   : rw_value_new_integer (
                       CLAMP (g_ascii_strtoll (node->text, NULL, 10), G_MININT32, G_MAXINT32));

  gboolean is_meant = rw_words_to_real (node->text, &number) && fabs (number) <= G_MAXINT32;

  return refuse (binder, field, node, place, 6,
                 is_real ? _ ("It takes a number such as 0.5.") : _ ("It takes a whole number."),
                 is_meant ? rw_words_from_real (buffer, is_real ? number : round (number)) : NULL,
                 is_meant && (is_real || number == round (number)) ? RW_FIX_SAFE
                                                                   : RW_FIX_SUGGESTED);
}

static RwValue *
convert_choice (RwBinder *binder, const RwField *field, const RwNode *node, RwPlace place)
{
  for (guint i = 0; i < field->n_choices && !node->quoted; i++)
    if (g_ascii_strcasecmp (field->choices[i].value, node->text) == 0)
      return rw_value_new_text (field->choices[i].value, -1);

  g_autoptr (GString) words = g_string_new (NULL);
  RwNearest nearest;

  rw_nearest_init (&nearest, node->text);
  for (guint i = 0; i < field->n_choices; i++)
    {
      rw_nearest_consider (&nearest, field->choices[i].value);
      rw_words_append_item (words, field->choices[i].value);
    }

  g_autofree char *wanted = g_strdup_printf (_ ("It takes one of these: %s."), words->str);

  return refuse (binder, field, node, place, 9, wanted, nearest.best, RW_FIX_SUGGESTED);
}

static RwValue *
convert_text (RwBinder *binder, const RwField *field, const RwNode *node, RwPlace place)
{
  if (node->quoted && strchr (node->text, '?') != NULL)
    return refuse (binder, field, node, place, 4, _ ("A question mark ends a text in quotes."),
                   NULL, RW_FIX_SUGGESTED);

  if (rw_ctp2_db_is_quoted (field) && !node->quoted)
    {
      g_autofree char *quoted =
          rw_node_is_container (node) ? NULL : rw_dialect_quote (&rw_ctp2_db_dialect, node->text);

      return refuse (binder, field, node, place, 6, _ ("It takes a text in quotes."), quoted,
                     RW_FIX_SAFE);
    }

  /* Only a single reference to a record may go by a display text or an index. */
  gboolean is_word = rw_ctp2_db_is_word (node->text);
  gboolean is_free =
      rw_ctp2_db_is_quoted (field)
      || (place.container->type != RW_VALUE_LIST && field->targets != rw_ctp2_db_strings ()->bit);

  if (node->quoted ? is_free : is_word || (is_free && is_number (node->text, FALSE)))
    return rw_value_new_text (node->text, -1);
  return refuse (binder, field, node, place, 6, _ ("It takes a name without quotes."),
                 is_word ? node->text : NULL, RW_FIX_SAFE);
}

static RwValue *
convert (RwBinder *binder, const RwField *field, const RwNode **at, RwPlace place)
{
  const RwNode *node = *at;

  if (binder->parser.dialect != &rw_ctp2_db_dialect)
    return rw_value_new_text (node->text, -1);
  if (field->type == RW_FIELD_BOOLEAN)
    return rw_value_new_boolean (TRUE);
  if (field->type == RW_FIELD_RECORD)
    return node->type == RW_NODE_OBJECT
               ? rw_value_new_container (field)
               : refuse (binder, field, node, place, 6, _ ("It takes fields in braces."), NULL,
                         RW_FIX_SUGGESTED);
  if (field->numeric)
    return convert_number (binder, field, node, place);
  return field->type == RW_FIELD_CHOICE ? convert_choice (binder, field, node, place)
                                        : convert_text (binder, field, node, place);
}

/* Members */

/* A variant is parsed with the fields of its main kind. */
static const RwField *
find_field (const RwValue *record, const RwNode *member)
{
  return member->field != NULL || member->key_end == 0 ? rw_field_find (record->field, member->key)
                                                       : NULL;
}

/* Whether a token that starts with @first is a value of @field. */
static gboolean
accepts (const RwField *field, char first)
{
  if (field->numeric)
    return g_ascii_isdigit (first) || first == '-';
  if (field->type == RW_FIELD_REFERENCE)
    return g_ascii_isalnum (first) || first == '"';
  return field->type == RW_FIELD_BOOLEAN || first == '"';
}

/* (nullable): the field of @type that silently takes a stray token which starts with @first. */
static const RwField *
find_stray_taker (const RwField *type, char first)
{
  for (guint i = 0; i < type->n_fields; i++)
    if (rw_field_get_extra (type->fields[i], "stray") != NULL && accepts (type->fields[i], first))
      return type->fields[i];
  return NULL;
}

static RwFinding *
report_stray (RwBinder *binder, const RwField *type, RwPlace place, const char *word,
              const char *advice)
{
  const RwField *taker = find_stray_taker (type, binder->parser.text[place.offset]);

  binder->n_failures++;
  if (taker == NULL)
    return rw_ctp2_db_number (7, rw_binder_report (binder, RW_SEVERITY_ERROR, "unknown-field",
                                                   place, _ ("%s: “%s” is no field.%s"),
                                                   binder->title, word, advice));

  RwFinding *finding =
      rw_binder_report (binder, RW_SEVERITY_ERROR, "stray-value", place,
                        _ ("%s: “%s” is no field, so the game takes it for the value of %s.%s"),
                        binder->title, word, taker->id, advice);

  rw_finding_set_harm (finding, RW_HARM_IGNORED);
  return rw_ctp2_db_number (8, finding);
}

static void
report_unknown (RwBinder *binder, const RwValue *record, const RwNode *member)
{
  if (binder->n_failures > binder->parser.max_faults)
    return;

  const RwField *type = record->field;
  const RwNode *before = rw_is_first_on_line (binder->parser.text, member->key_start)
                             ? NULL
                             : rw_node_find_before (member->parent, member);
  RwNearest nearest;

  rw_nearest_init (&nearest, member->key);
  for (guint i = 0; i < type->n_fields; i++)
    if (type->fields[i] != binder->kind->key && type->fields[i] != binder->kind->external)
      rw_nearest_consider (&nearest, type->fields[i]->id);

  /* It may be a second name after the keyword of a list. */
  gboolean follows_list = before != NULL && before->field != NULL && before->field->item != NULL
                          && before->type == RW_NODE_STRING;
  g_autofree char *repair =
      nearest.best != NULL || !follows_list
          ? g_strdup (nearest.best)
          : g_strconcat (before->key, before->field->item->n_choices > 0 ? ": " : " ", member->key,
                         NULL);
  g_autofree char *advice =
      repair != NULL ? g_strdup_printf (_ (" Did you mean “%s”?"), repair) : g_strdup ("");
  g_autofree char *label =
      repair != NULL ? g_strdup_printf (_ ("Change to “%s”"), repair) : g_strdup (_ ("Remove It"));
  RwFinding *finding =
      report_stray (binder, type, (RwPlace){ .offset = member->key_start, .container = record },
                    member->key, advice);

  rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, label,
                             (repair != NULL ? member->key_end : member->end) - member->key_start,
                             repair != NULL ? repair : "");
}

static void
report_repeated (RwBinder *binder, const RwValue *container, const RwNode *earlier,
                 const RwNode *member)
{
  if (g_str_equal (earlier->text, member->text))
    return;

  RwFinding *finding =
      rw_binder_report (binder, RW_SEVERITY_WARNING, "duplicate-field",
                        (RwPlace){ earlier->key_start, container, member->key },
                        _ ("%s: %s is given twice. The game uses “%s”, and ignores “%s”."),
                        binder->title, member->key, member->text, earlier->text);

  rw_finding_set_harm (rw_ctp2_db_number (15, finding), RW_HARM_IGNORED);
  if (earlier->key_end > 0)
    rw_finding_set_splice_fix (finding, RW_FIX_SUGGESTED, _ ("Remove the Earlier One"),
                               earlier->end - earlier->key_start, "");
}

/* Faults */

/* In the order of their numbers. A message may have the text at fault in it. */
static const struct
{
  guint number;
  const char *message;
  const char *fix_label;
  const char *repair;
} own_faults[] = {
  { 5, N_ ("“%s” is a keyword of this file, so it cannot name a record.") },
  { 5, N_ ("“%s” cannot name a record. Use only letters, digits and underscores.") },
  { 3, N_ ("A text in quotes is missing after “%s”.") },
  { 3, N_ ("This text has no ID before it. A quote within a text needs a backslash.") },
  { 3, N_ ("In a string file, only “#” starts a comment."), N_ ("Change to “#”"), "#" },
  { 26, N_ ("“[END]” is missing here, so this section swallows the next one."), N_ ("Add “[END]”"),
    "[END]\n" },
  { 26, N_ ("This “[END]” ends nothing, and hides the next section."), N_ ("Remove It"), "" },
};

static RwFinding *
report_own_fault (RwBinder *binder, const RwFault *fault, RwPlace place)
{
  gsize i = fault->type - RW_FAULT_GAME;
  g_autofree char *word = g_strndup (binder->parser.text + fault->offset, fault->length);
  g_autoptr (GString) message = g_string_new (_ (own_faults[i].message));

  g_string_replace (message, "%s", word, 1);

  RwFinding *finding =
      own_faults[i].number == 26
          ? rw_binder_report (binder, RW_SEVERITY_WARNING, "bad-section", place, "%s", message->str)
          : rw_binder_report (binder, RW_SEVERITY_ERROR, "syntax", place, "%s", message->str);

  if (own_faults[i].repair != NULL)
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ (own_faults[i].fix_label), fault->length,
                               own_faults[i].repair);
  return rw_ctp2_db_number (own_faults[i].number, finding);
}

static guint
get_check_number (RwFaultType type)
{
  switch (type)
    {
    case RW_FAULT_OPEN_OBJECT:
    case RW_FAULT_MISSING_BRACE:
    case RW_FAULT_STRAY_CLOSER:
    case RW_FAULT_STRAY_WORD:
    case RW_FAULT_TOO_DEEP:
      return 5;
    case RW_FAULT_LONE_KEYWORD:
      return 6;
    case RW_FAULT_MISSING_COLON:
      return 9;
    default:
      return 4;
    }
}

static RwFinding *
report_fault (RwBinder *binder, const RwFault *fault, const RwNode *member, RwPlace place,
              const char *message)
{
  if (fault->type >= RW_FAULT_GAME)
    return report_own_fault (binder, fault, place);

  if (fault->type == RW_FAULT_STRAY_WORD && binder->record != NULL)
    {
      const char *start = binder->parser.text + fault->offset;
      g_autofree char *word = g_strndup (start, strcspn (start, " \t\r\n"));
      gboolean is_nested =
          member != NULL && member->type == RW_NODE_OBJECT && member->field != NULL;
      const RwField *type = is_nested ? member->field : binder->record->field;

      return report_stray (binder, type->item != NULL ? type->item : type, place, word, "");
    }

  RwFinding *finding =
      fault->type == RW_FAULT_OPEN_OBJECT && binder->record != NULL
          ? rw_binder_report (
              binder, RW_SEVERITY_ERROR, "syntax", place,
              _ ("%s: a closing “}” is missing here, which can make the game hang."), binder->title)
          : rw_binder_report (binder, RW_SEVERITY_ERROR, "syntax", place, "%s", message);

  return rw_ctp2_db_number (
      binder->kind == rw_ctp2_db_strings () ? 3 : get_check_number (fault->type), finding);
}

/* Records */

/* Only the list of string files may import, and not itself. */
static void
check_import (RwBinder *binder, const RwNode *item)
{
  const RwCtp2Root *root = rw_ctp2_root_get (rw_reader_get_mod (binder->reader));
  const char *list = root->paths[binder->kind->index];
  const char *path = rw_document_get_path (rw_reader_get_document (binder->reader));
  gboolean is_loop = g_strcmp0 (rw_ctp2_root_find (root, item->first->text), path) == 0
                     || g_ascii_strcasecmp (item->first->text, rw_path_get_name (list)) == 0;

  if (!is_loop && g_str_equal (path, list))
    return;

  RwFinding *finding = rw_binder_report (
      binder, RW_SEVERITY_ERROR, "nested-import", (RwPlace){ .offset = item->key_start },
      is_loop ? _ ("Importing “%s” here makes a loop of imports, which ends the game.")
              : _ ("An import inside an imported file ends the game. Import “%s” in the list of "
                   "string files."),
      item->first->text);

  rw_finding_set_splice_fix (rw_ctp2_db_number (3, finding), RW_FIX_SUGGESTED,
                             _ ("Remove the Import"), item->end - item->key_start, "");
}

static void
read_item (RwBinder *binder, const RwNode *item)
{
  const RwCtp2Database *database = rw_ctp2_db_get (binder->kind);

  if (database->shape == RW_CTP2_SHAPE_STRING && item->first == NULL)
    return;
  if (database->shape == RW_CTP2_SHAPE_STRING && g_str_equal (item->key, "import"))
    {
      check_import (binder, item);
      return;
    }

  const RwKind *kind =
      database->variants != NULL && item->heading != NULL ? database->variants : binder->kind;

  rw_binder_bind_record (binder, rw_binder_begin_entity (binder, kind, item), item, NULL);
}

void
rw_ctp2_db_read (RwReader *reader)
{
  static const RwBinderHooks hooks = {
    .read_item = read_item,
    .find_field = find_field,
    .convert = convert,
    .report_fault = report_fault,
    .report_unknown = report_unknown,
    .report_repeated = report_repeated,
  };
  RwDocument *document = rw_reader_get_document (reader);
  const RwKind *kind = rw_ctp2_root_find_kind (rw_ctp2_root_get (rw_reader_get_mod (reader)),
                                               rw_document_get_path (document));
  g_auto (RwBinder) binder = { 0 };

  if (kind == NULL)
    return;

  /* UTF-16 without its mark has a zero in every other byte, and each would be a fault. */
  g_autofree char *head = g_utf8_substring (rw_document_get_text (document), 0,
                                            g_utf8_strlen (rw_document_get_text (document), 8));
  const char *raw = rw_find_raw_byte (head);

  rw_binder_init (&binder, rw_ctp2_db_dialect.for_kind (kind), &hooks, reader, kind);
  if (raw == NULL || g_utf8_get_char (raw) != RW_RAW_BYTE_BASE)
    rw_binder_read_list (&binder, TRUE);
  else
    rw_ctp2_db_number (
        kind == rw_ctp2_db_strings () ? 3 : 4,
        rw_binder_report (
            &binder, RW_SEVERITY_ERROR, "wrong-encoding", (RwPlace){ 0 },
            _ ("This file seems to be UTF-16, which the game cannot read. Save it as Latin-1.")));
}
