/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The types of uniques' parameters, and which values each takes. */

#include "games/unciv/uniques/rw-unciv-type.h"

#include "games/unciv/uniques/rw-unciv-link.h"

gboolean
rw_unciv_parse_integer (const char *value, gint32 *number)
{
  gint64 parsed;

  if (!g_ascii_string_to_signed (value, 10, G_MININT32, G_MAXINT32, &parsed, NULL))
    return FALSE;
  if (number != NULL)
    *number = (gint32) parsed;

  return TRUE;
}

/* Java also takes spaces around a number and a letter for its precision. It spells the two words in
 * one way only, and wants an exponent after a hexadecimal number. */
gboolean
rw_unciv_parse_float (const char *value, double *number)
{
  static const char spaces[] = " \t\r\n";
  const char *text = value + strspn (value, spaces);
  const char *digits = text + (*text == '+' || *text == '-');
  char *end;
  double parsed = g_ascii_strtod (text, &end);

  if (number != NULL)
    *number = parsed;
  if (!g_ascii_isdigit (*digits) && *digits != '.')
    return g_str_equal (digits, "NaN") || g_str_equal (digits, "Infinity");
  if (end == text || (strpbrk (text, "xX") != NULL && strpbrk (text, "pP") == NULL))
    return FALSE;

  if (*end != '\0' && strchr ("fFdD", *end) != NULL)
    end++;
  return end[strspn (end, spaces)] == '\0';
}

gboolean
rw_unciv_is_stats (const char *value)
{
  g_auto (GStrv) amounts = g_strsplit (value, ", ", -1);
  const char *slot = "stat";
  const RwUncivType *stat = rw_unciv_slot_next_type (&slot);

  for (char **amount = amounts; *amount != NULL; amount++)
    {
      gsize digits = **amount == '+' || **amount == '-' ? strspn (*amount + 1, G_CSET_DIGITS) : 0;

      if (digits == 0 || (*amount)[digits + 1] != ' '
          || !rw_unciv_type_has_keyword (stat, *amount + digits + 2))
        return FALSE;
    }
  return amounts[0] != NULL;
}

static gboolean
is_anything (const char *value)
{
  return TRUE;
}

static gboolean
has_placeholder (const char *value)
{
  const char *open = strchr (value, '[');

  return open != NULL && strchr (open, ']') != NULL;
}

/* The game turns the hyphens of a downloaded mod's name into spaces. */
static gboolean
is_mod_filter (const char *value)
{
  return strchr (value, '-') == NULL || g_str_equal (value, "*Civ V -*")
         || g_str_equal (value, "*Civ V - *");
}

/* The game will not let a mod hide that a unique is outdated or unknown, so a pattern may share no
 * run of 12 characters with those messages. */
static gboolean
is_suppression (const char *value)
{
  static const char guarded[] =
      "unique \"\n\" is deprecated as of \n, replace with\n"
      "\" not found in unciv's unique types, and is not used as a filtering unique";
  const gsize run = 12;
  g_autofree char *folded = g_ascii_strdown (value, -1);
  gsize length = strlen (value);

  if (g_utf8_strlen (value, -1) < 14 || strpbrk (value, "{<") != NULL
      || (value[0] == '*') != (value[length - 1] == '*'))
    return FALSE;

  for (gsize i = 0; i + run < sizeof guarded; i++)
    if (memmem (folded, length, guarded + i, run) != NULL)
      return FALSE;

  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*matches) (const char *value);
} spellings[] = {
  { "anything", is_anything },           { "stats", rw_unciv_is_stats },
  { "mod-filter", is_mod_filter },       { "suppression", is_suppression },
  { "link", rw_unciv_link_is_internal }, { "placeholder", has_placeholder },
};

static const struct
{
  const char *type;
  RwUncivWrapper wrapper;
} wrappers[] = {
  { "eraFilter", { "pre-[", "]", RW_UNCIV_ERAS } },
  { "eraFilter", { "post-[", "]", RW_UNCIV_ERAS } },
  { "policyFilter", { "[", "] branch", RW_UNCIV_POLICIES } },
  { "startBias", { "Avoid [", "]", RW_UNCIV_TERRAINS } },
};

/* The schema's words for #RwUncivInput, #RwUncivFit and #RwUncivGrammar. */
static const char *const inputs[] = { "text", "number", "stats", "choice", "filter", NULL };
static const char *const fits[] = { "good", "unknown-filter", "unknown-name", "wrong", NULL };
static const char *const grammars[] = { "plain", "filter", "countable", "milestone", "link", NULL };

static const RwUncivType *
next_type (GHashTable *types, const char **slot)
{
  char name[32];
  gsize length = strcspn (*slot, "/");

  if (**slot == '\0')
    return NULL;

  g_strlcpy (name, *slot, MIN (length + 1, sizeof name));
  *slot += length + ((*slot)[length] == '/');
  /* A template numbers the slots of one type, as in "amount2". */
  name[strcspn (name, G_CSET_DIGITS)] = '\0';

  const RwUncivType *type = g_hash_table_lookup (types, name);

  return type != NULL ? type : g_hash_table_lookup (types, "comment");
}

static RwKindSet
read_kinds (const RwField *field, const char *name)
{
  g_auto (GStrv) ids = rw_unciv_dup_extras (field, name);
  RwKindSet kinds = 0;

  for (guint i = 0; ids[i] != NULL; i++)
    kinds |= rw_schema_find_kind (rw_unciv_get_schema (), ids[i])->bit;
  return kinds;
}

static void
add_keyword (RwUncivType *type, char *keyword)
{
  if (g_hash_table_add (type->keyword_set, keyword))
    g_ptr_array_add (type->keywords, keyword);
}

static void
define_type (GHashTable *types, const RwField *field)
{
  g_auto (GStrv) keywords = rw_unciv_dup_extras (field, "keywords");
  g_auto (GStrv) sentences = rw_unciv_dup_extras (field, "sentences");
  g_auto (GStrv) later_sentences = rw_unciv_dup_extras (field, "later-sentences");
  const char *includes = rw_field_get_extra (field, "includes");
  RwUncivType *type = g_new (RwUncivType, 1);
  const RwUncivType *included;

  *type = (RwUncivType){
    .name = field->id,
    .label = field->label,
    .input =
        rw_unciv_find_name (inputs, rw_field_get_extra (field, "input"), RW_UNCIV_INPUT_CHOICE),
    .mismatch = rw_unciv_find_name (fits, rw_field_get_extra (field, "mismatch"),
                                    RW_UNCIV_FIT_UNKNOWN_NAME),
    .grammar = rw_unciv_find_name (grammars, rw_field_get_extra (field, "grammar"), 0),
    .example = rw_field_get_extra (field, "example"),
    .sentences = g_ptr_array_new (),
    .field = field,
    .names = read_kinds (field, "names"),
    .tags = read_kinds (field, "tags"),
    .keywords = g_ptr_array_new (),
    .wrappers = g_ptr_array_new (),
    .keyword_set = g_hash_table_new (g_str_hash, g_str_equal),
    .having = rw_unciv_dup_extras (field, "having"),
    .of_type = rw_unciv_dup_extras (field, "of-type"),
  };
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_strcmp0 (spellings[i].name, rw_field_get_extra (field, "spelling")) == 0)
      type->matches = spellings[i].matches;
  for (gsize i = 0; i < G_N_ELEMENTS (wrappers); i++)
    if (g_str_equal (wrappers[i].type, type->name))
      g_ptr_array_add (type->wrappers, (gpointer) &wrappers[i].wrapper);
  for (guint i = 0; sentences[i] != NULL; i++)
    g_ptr_array_add (type->sentences, rw_unciv_unique_new (sentences[i]));
  type->n_early_sentences = type->sentences->len;
  for (guint i = 0; later_sentences[i] != NULL; i++)
    g_ptr_array_add (type->sentences, rw_unciv_unique_new (later_sentences[i]));
  for (guint i = 0; keywords[i] != NULL; i++)
    add_keyword (type, (char *) g_intern_string (keywords[i]));

  while (includes != NULL && (included = next_type (types, &includes)) != NULL)
    {
      type->names |= included->names;
      type->tags |= included->tags;
      g_ptr_array_extend (type->wrappers, included->wrappers, NULL, NULL);
      for (guint i = 0; i < included->keywords->len; i++)
        add_keyword (type, included->keywords->pdata[i]);
    }
  g_hash_table_insert (types, (char *) type->name, type);
}

const RwUncivType *
rw_unciv_slot_next_type (const char **slot)
{
  static GHashTable *types;

  if (g_once_init_enter (&types))
    {
      const RwField *record = rw_schema_find_record (rw_unciv_get_schema (), "parameter-types");
      GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint i = 0; i < record->n_fields; i++)
        define_type (table, record->fields[i]);
      g_once_init_leave (&types, table);
    }
  return next_type (types, slot);
}

const RwUncivUnique *
rw_unciv_find_sentence (const char *name, const RwUncivUnique *value)
{
  GPtrArray *sentences = rw_unciv_slot_next_type (&name)->sentences;

  for (guint i = 0; i < sentences->len; i++)
    if (rw_unciv_unique_is (sentences->pdata[i], value->shape))
      return sentences->pdata[i];
  return NULL;
}

gboolean
rw_unciv_sentence_is_late (const char *name, const RwUncivUnique *value)
{
  const RwUncivUnique *sentence = rw_unciv_find_sentence (name, value);
  const RwUncivType *type = rw_unciv_slot_next_type (&name);
  guint index = 0;

  return g_ptr_array_find (type->sentences, sentence, &index) && index >= type->n_early_sentences;
}

gboolean
rw_unciv_type_takes_literal (const RwUncivType *self, const char *value)
{
  gint32 number;

  if (self->field->type == RW_FIELD_INTEGER)
    return rw_unciv_parse_integer (value, &number) && number >= self->field->min;
  if (self->field->type == RW_FIELD_REAL)
    return rw_unciv_parse_float (value, NULL);
  return self->matches != NULL && self->matches (value);
}

gboolean
rw_unciv_type_admits (const RwUncivType *self, RwUncivContext *context, RwEntity *entity)
{
  if (entity == NULL)
    return FALSE;
  if (rw_unciv_kind_of (entity) == RW_UNCIV_IMPROVEMENTS)
    return !g_str_equal (rw_entity_get_name (entity), "Cancel improvement order");
  if (self->of_type[0] != NULL)
    return rw_unciv_find_name ((const char *const *) self->of_type,
                               rw_unciv_get_text (entity, "type"), -1)
           >= 0;

  for (guint i = 0; self->having[i] != NULL; i++)
    if (rw_unciv_context_has (context, entity, self->having[i]))
      return TRUE;
  return self->having[0] == NULL;
}

gboolean
rw_unciv_slot_has_type (const char *slot, const char *name)
{
  const RwUncivType *type;

  while ((type = rw_unciv_slot_next_type (&slot)) != NULL)
    if (g_str_equal (type->name, name))
      return TRUE;

  return FALSE;
}

gboolean
rw_unciv_type_has_keyword (const RwUncivType *self, const char *value)
{
  return self->keywords->len > 0 && g_hash_table_contains (self->keyword_set, value);
}

char *
rw_unciv_wrapper_dup_name (const RwUncivWrapper *self, const char *value)
{
  gsize around = strlen (self->prefix) + strlen (self->suffix);

  if (!g_str_has_prefix (value, self->prefix) || !g_str_has_suffix (value, self->suffix)
      || strlen (value) <= around)
    return NULL;

  return g_strndup (value + strlen (self->prefix), strlen (value) - around);
}
