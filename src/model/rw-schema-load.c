/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds an RwSchema from its XML. Schemas are our own resources, which the tests check against
 * their grammar, so a fault in one is a programmer's error. A schema is never freed. */

#include "config.h"

#include "formats/rw-element.h"
#include "io/rw-path.h"
#include "model/rw-schema.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  RwSchema *schema;
  const RwCustomType *const *custom_types;
  RwKind *kinds;
  GStringChunk *strings;
  /* The top-level <choices> and <constraints> elements by id. */
  GHashTable *shared;
  /* What each field starts from. */
  RwConstraint constraints[RW_N_CONSTRAINTS];
  /* Defaults and numeric references wait until all kinds have their keys. */
  GPtrArray *fields;
  GHashTable *defaults;
  /* The links of the kind that is being loaded. */
  GArray *links;
  /* A link's sources wait until all kinds have their fields. Each has its text here. */
  GHashTable *sources;
} Loader;

/* Each of these is in the order of its enum. */
static const char *const type_names[] = {
  "integer", "real",      "text", "boolean", "choice", "flags", "colour",
  "picture", "reference", "list", "map",     "record", NULL,
};
static const char *const tree_role_names[] = {
  "none",     "needs", "needs-any", "opens", "becomes", "ends",
  "ended-by", "cost",  "column",    "row",   "band",    NULL,
};
static const char *const constraint_names[] = { "valid",     "required", "range",
                                                "reference", "unique",   NULL };
static const char *const grouping_names[] = { "nothing", "era", "category", "origin", NULL };
static const char *const braceless_names[] = { "never", "values", "two-items", NULL };
static const char *const severity_names[] = { "note", "warning", "error", NULL };

static const RwField colour_channel = {
  .id = "",
  .label = "",
  .type = RW_FIELD_INTEGER,
  .numeric = TRUE,
  .has_range = TRUE,
  .min = 0,
  .max = 255,
};

static gboolean
is_element (const RwElement *node, const char *name)
{
  return g_str_equal (node->name, name);
}

/* Walks the top-level elements. A second file is the last child of the first. */
static const RwElement *
get_next_top (const RwElement *node)
{
  return is_element (node, "schema") ? node->children : node->next;
}

static gboolean
get_flag (const RwElement *node, const char *name, gboolean otherwise)
{
  const char *text = rw_element_get (node, name);

  return text != NULL ? g_str_equal (text, "yes") : otherwise;
}

static double
get_number (const RwElement *node, const char *name, double otherwise)
{
  const char *text = rw_element_get (node, name);

  return text != NULL ? g_ascii_strtod (text, NULL) : otherwise;
}

/* The position of the attribute's value among @words. */
static guint
get_enum (const RwElement *node, const char *name, const char *const *words, guint otherwise)
{
  const char *text = rw_element_get (node, name);

  for (guint i = 0; text != NULL && words[i] != NULL; i++)
    if (g_str_equal (words[i], text))
      return i;
  return otherwise;
}

static char *
get_text (Loader *self, const RwElement *node, const char *name)
{
  const char *text = rw_element_get (node, name);

  return text != NULL ? g_string_chunk_insert (self->strings, text) : NULL;
}

/* An attribute that is wrapped over several lines is one text, as it is for xgettext. */
static const char *
get_english (Loader *self, const RwElement *node, const char *name)
{
  char *text = get_text (self, node, name);
  char *out = text;

  if (text == NULL || *text == '\0')
    return text;
  for (const char *p = text; *p != '\0'; p++)
    if (*p != ' ' || (out > text && p[1] != ' ' && p[1] != '\0'))
      *out++ = *p;
  *out = '\0';
  return text;
}

static const char *
translate (const char *text)
{
  return text != NULL && *text != '\0' ? g_dgettext (GETTEXT_PACKAGE, text) : text;
}

static const char *
get_translated (Loader *self, const RwElement *node, const char *name)
{
  return translate (get_english (self, node, name));
}

static RwKindSet
parse_kinds (Loader *self, const char *ids)
{
  g_auto (GStrv) words = ids != NULL ? g_strsplit (ids, " ", -1) : NULL;
  RwKindSet kinds = 0;

  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    {
      const RwKind *kind = rw_schema_find_kind (self->schema, words[i]);

      if (kind != NULL)
        kinds |= kind->bit;
      else if (words[i][0] != '\0')
        g_error ("The schema has no kind “%s”", words[i]);
    }
  return kinds;
}

static const RwField *
get_record (Loader *self, const RwElement *node)
{
  const char *id = rw_element_get (node, "record");
  const RwField *record = id != NULL ? rw_schema_find_record (self->schema, id) : NULL;

  if (record == NULL)
    g_error ("Line %u of the schema names no record that stands before it", node->line);
  return record;
}

/* (nullable): the top-level element that the attribute @name refers to. */
static const RwElement *
get_shared (Loader *self, const RwElement *node, const char *name)
{
  const char *id = rw_element_get (node, name);
  const RwElement *shared = id != NULL ? g_hash_table_lookup (self->shared, id) : NULL;

  if (id != NULL && (shared == NULL || !is_element (shared, name)))
    g_error ("The schema has no %s “%s”", name, id);
  return shared;
}

static void
add_choices (Loader *self, const RwElement *parent, GArray *choices, gboolean *numeric)
{
  for (const RwElement *node = parent->children; node != NULL; node = node->next)
    {
      if (!is_element (node, "choice"))
        continue;

      const char *english = get_english (self, node, "label");
      RwChoice choice = { get_text (self, node, "value"), translate (english), .english = english };
      if (choice.label == NULL)
        choice.label = choice.english = choice.value;
      if (choice.value != NULL && g_str_has_prefix (choice.value, "0x"))
        {
          g_autofree char *decimal =
              g_strdup_printf ("%" G_GINT64_FORMAT, g_ascii_strtoll (choice.value, NULL, 16));

          choice.value = g_string_chunk_insert (self->strings, decimal);
        }
      *numeric = rw_words_to_integer (choice.value, &choice.number) && *numeric;
      g_array_append_val (choices, choice);
    }
}

static void
load_choices (Loader *self, RwField *field, const RwElement *node)
{
  const RwElement *shared = get_shared (self, node, "choices");
  gboolean numeric = TRUE;

  if (shared == NULL && node->children == NULL)
    return;

  GArray *choices = g_array_new (FALSE, FALSE, sizeof (RwChoice));
  add_choices (self, node, choices, &numeric);
  if (shared != NULL)
    add_choices (self, shared, choices, &numeric);

  field->n_choices = choices->len;
  field->choices = (RwChoice *) (gpointer) g_array_free (choices, choices->len == 0);
  if (field->type == RW_FIELD_CHOICE)
    field->numeric = numeric;
}

/* (nullable): the names and values of the "x-" attributes in turn, ending in NULL. */
static const char **
load_extras (Loader *self, const RwElement *node)
{
  const char **extras = NULL;
  guint n = 0;

  for (const char *const *attribute = node->attributes; *attribute != NULL; attribute += 2)
    if (g_str_has_prefix (attribute[0], "x-"))
      {
        extras = g_renew (const char *, extras, n + 3);
        extras[n++] = g_string_chunk_insert (self->strings, attribute[0] + 2);
        extras[n++] = g_string_chunk_insert (self->strings, attribute[1]);
        extras[n] = NULL;
      }
  return extras;
}

static void
load_range (RwField *field, const RwElement *node)
{
  gboolean real = field->type == RW_FIELD_REAL;

  field->has_range = rw_element_get (node, "min") != NULL || rw_element_get (node, "max") != NULL;
  field->min = get_number (node, "min", real ? -G_MAXDOUBLE : G_MININT32);
  field->max = get_number (node, "max", real ? G_MAXDOUBLE : G_MAXINT32);
  field->max_length = (guint) get_number (node, "max-length", 0);
}

static void
override_text (const char **text, const char *stated)
{
  if (stated != NULL)
    *text = stated;
}

/* Applies the <constraint> children of @parent (nullable). What one does not say stays as it is. */
static void
override_constraints (Loader *self, const RwElement *parent, RwConstraint *constraints)
{
  for (const RwElement *node = parent != NULL ? parent->children : NULL; node != NULL;
       node = node->next)
    {
      if (!is_element (node, "constraint"))
        continue;

      RwConstraint *constraint = &constraints[get_enum (node, "type", constraint_names, 0)];
      const char **extras = load_extras (self, node);

      constraint->enabled = get_flag (node, "enabled", TRUE);
      constraint->late = get_flag (node, "late", constraint->late);
      constraint->severity = get_enum (node, "severity", severity_names, constraint->severity);
      constraint->min = get_number (node, "min", constraint->min);
      constraint->max = get_number (node, "max", constraint->max);
      override_text (&constraint->code, get_text (self, node, "code"));
      override_text (&constraint->message, get_translated (self, node, "message"));
      override_text (&constraint->game_check, get_text (self, node, "game-check"));
      override_text (&constraint->game_severity, get_text (self, node, "game-severity"));
      if (extras != NULL)
        constraint->extras = extras;
    }
}

static void
load_constraints (Loader *self, RwField *field, const RwElement *node)
{
  RwConstraint *all = field->constraints;
  RwConstraint *range = &all[RW_CONSTRAINT_RANGE];

  memcpy (all, self->constraints, sizeof self->constraints);
  all[RW_CONSTRAINT_REQUIRED].enabled = FALSE;
  all[RW_CONSTRAINT_REFERENCE].enabled &= field->targets != 0;
  /* Validation covers the field's own bounds, so they need a check only where that is off. */
  range->enabled &= field->has_range && !all[RW_CONSTRAINT_VALID].enabled;
  range->min = field->min;
  range->max = field->max;
  override_constraints (self, get_shared (self, node, "constraints"), all);
  override_constraints (self, node, all);

  field->constrained = all[RW_CONSTRAINT_REQUIRED].enabled || range->enabled
                       || all[RW_CONSTRAINT_REFERENCE].enabled
                       || (field->key != NULL && field->key->constrained)
                       || (field->item != NULL && field->item->constrained);
  for (guint i = 0; i < field->n_fields; i++)
    field->constrained |= field->fields[i]->constrained;
}

static void
load_type (Loader *self, RwField *field, const RwElement *node)
{
  const char *name = rw_element_get (node, "type");

  field->type = get_enum (node, "type", type_names, RW_FIELD_CUSTOM);
  for (guint i = 0; self->custom_types != NULL && self->custom_types[i] != NULL; i++)
    if (g_strcmp0 (self->custom_types[i]->id, name) == 0)
      field->custom = self->custom_types[i];
  if ((field->type == RW_FIELD_CUSTOM) != (field->custom != NULL))
    g_error ("Line %u of the schema has no known type", node->line);
}

static void
defer_default (Loader *self, RwField *field, const char *default_text)
{
  g_ptr_array_add (self->fields, field);
  if (default_text != NULL)
    g_hash_table_insert (self->defaults, field, (gpointer) default_text);
}

/* An item or a key goes by the id and label of its @owner. */
static RwField *
load_field (Loader *self, const RwElement *node, const RwField *owner)
{
  RwField *field = g_new0 (RwField, 1);

  load_type (self, field, node);
  field->tree = get_enum (node, "tree", tree_role_names, RW_TREE_NONE);
  field->id = owner != NULL ? owner->id : get_text (self, node, "id");
  field->english = owner != NULL ? owner->english : get_english (self, node, "label");
  field->label = translate (field->english);
  field->help = get_translated (self, node, "help");
  field->editor = field->custom != NULL ? field->custom->id : get_text (self, node, "editor");
  field->syntax = get_text (self, node, "syntax");
  field->unit = get_translated (self, node, "unit");
  field->pinned = get_flag (node, "pinned", FALSE);
  field->alias = get_text (self, node, "alias");
  field->implied = get_flag (node, "implied", FALSE);
  field->runs_on = get_flag (node, "runs-on", FALSE);
  field->multiline = get_flag (node, "multiline", FALSE);
  field->numeric = field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL
                   || field->type == RW_FIELD_FLAGS;
  field->targets = parse_kinds (self, rw_element_get (node, "to"));
  load_range (field, node);
  load_choices (self, field, node);
  field->extras = load_extras (self, node);

  if (field->type == RW_FIELD_COLOUR)
    field->item = &colour_channel;
  if (field->type == RW_FIELD_RECORD)
    {
      field->fields = get_record (self, node)->fields;
      field->n_fields = get_record (self, node)->n_fields;
      field->braceless = get_record (self, node)->braceless;
    }
  for (const RwElement *child = node->children; child != NULL; child = child->next)
    {
      if (is_element (child, "item"))
        field->item = load_field (self, child, field);
      else if (is_element (child, "key"))
        field->key = load_field (self, child, field);
    }
  if (field->item == NULL && (field->type == RW_FIELD_LIST || field->type == RW_FIELD_MAP))
    g_error ("Line %u of the schema needs an <item>", node->line);

  load_constraints (self, field, node);
  defer_default (self, field, rw_element_get (node, "default"));
  return field;
}

static void
include_fields (Loader *self, const RwField *record, const char *group, gboolean optional,
                GPtrArray *members)
{
  for (guint i = 0; i < record->n_fields; i++)
    {
      RwField *field = g_memdup2 (record->fields[i], sizeof *field);

      if (group != NULL)
        field->group = group;
      field->optional = field->optional || optional;
      g_ptr_array_add (members, field);
      defer_default (self, field, g_hash_table_lookup (self->defaults, record->fields[i]));
    }
}

static void
load_link (Loader *self, const RwElement *node, const char *group, guint position)
{
  GStrv names = g_strsplit (get_english (self, node, "from"), " ", -1);
  RwLinkSource *sources = g_new0 (RwLinkSource, g_strv_length (names));
  RwLink link = { .label = get_translated (self, node, "label"),
                  .help = get_translated (self, node, "help"),
                  .group = group,
                  .pinned = get_flag (node, "pinned", FALSE),
                  .position = position,
                  .sources = sources,
                  .n_sources = g_strv_length (names) };

  for (guint i = 0; i < link.n_sources; i++)
    g_hash_table_insert (self->sources, &sources[i], names[i]);
  g_free (names);
  g_array_append_val (self->links, link);
}

/* @name is "KIND.FIELD", or "KIND" for the children. */
static void
resolve_source (gpointer data, gpointer name, gpointer schema)
{
  RwLinkSource *source = data;
  g_auto (GStrv) parts = g_strsplit (name, ".", 2);

  source->kind = rw_schema_find_kind (schema, parts[0]);
  if (source->kind != NULL && parts[1] != NULL)
    source->field = rw_field_find (source->kind->record, parts[1]);
  if (source->kind == NULL || (parts[1] != NULL && source->field == NULL))
    g_error ("The schema has no “%s” to link to", (char *) name);
}

static void
load_members (Loader *self, const RwElement *parent, const char *group, gboolean optional,
              GPtrArray *members)
{
  for (const RwElement *node = parent->children; node != NULL; node = node->next)
    {
      if (is_element (node, "group"))
        load_members (self, node, get_translated (self, node, "label"), optional, members);
      else if (is_element (node, "include"))
        include_fields (self, get_record (self, node), group, optional, members);
      else if (is_element (node, "link"))
        load_link (self, node, group, members->len);
      else if (is_element (node, "field"))
        {
          RwField *field = load_field (self, node, NULL);

          field->group = group;
          field->optional = get_flag (node, "optional", optional);
          g_ptr_array_add (members, field);
        }
    }
}

static RwField *
load_record (Loader *self, const RwElement *node)
{
  RwField *record = g_new0 (RwField, 1);
  GPtrArray *members = g_ptr_array_new ();

  record->id = record->label = get_text (self, node, "id");
  record->type = RW_FIELD_RECORD;
  record->braceless = get_enum (node, "braceless", braceless_names, RW_BRACELESS_NEVER);
  record->extras = load_extras (self, node);
  load_members (self, node, NULL, get_flag (node, "all-optional", FALSE), members);
  for (guint i = 0; i < members->len; i++)
    ((RwField *) g_ptr_array_index (members, i))->index = i;
  record->n_fields = members->len;
  record->fields = (const RwField *const *) g_ptr_array_free (members, FALSE);
  return record;
}

/* (nullable): the field of @kind that the attribute @name refers to. */
static const RwField *
get_field (const RwKind *kind, const RwElement *node, const char *name)
{
  const char *id = rw_element_get (node, name);

  return id != NULL ? rw_field_find (kind->record, id) : NULL;
}

static void
load_kind (Loader *self, RwKind *kind, const RwElement *node)
{
  kind->label = get_translated (self, node, "label");
  kind->english = get_english (self, node, "singular");
  kind->singular = translate (kind->english);
  kind->help = get_translated (self, node, "help");
  kind->file = get_text (self, node, "file");
  kind->single = get_flag (node, "single", FALSE);
  kind->namespace = kind->bit | parse_kinds (self, rw_element_get (node, "namespace"));
  kind->record = load_record (self, node);
  kind->key = get_field (kind, node, "key");
  kind->summary = get_field (kind, node, "summary");
  kind->external = get_field (kind, node, "external");
  if (get_flag (node, "last-wins", get_flag (node->parent, "last-wins", FALSE)))
    self->schema->last_wins |= kind->bit;
  kind->category = get_field (kind, node, "category");
  kind->replaces = get_field (kind, node, "replaces");
  kind->owner = get_field (kind, node, "owner");
  kind->grouping = get_enum (node, "group-by", grouping_names, RW_GROUP_BY_NOTHING);
  kind->on_map = get_flag (node, "on-map", FALSE);
  kind->n_links = self->links->len;
  kind->links = g_array_steal (self->links, NULL);
  if (rw_element_get (node, "parent") != NULL)
    kind->parent = rw_schema_find_kind (self->schema, rw_element_get (node, "parent"));
}

static void
add_section (GArray *sections, const char *id, const char *label, GPtrArray *kinds)
{
  g_ptr_array_add (kinds, NULL);

  RwSection section = { id, label, (const RwKind *const *) g_ptr_array_free (kinds, FALSE) };
  g_array_append_val (sections, section);
}

static void
load_sections (Loader *self, const RwElement *root)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (RwSection));
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  RwKindSet placed = 0;

  for (const RwElement *node = root; node != NULL; node = get_next_top (node))
    if (is_element (node, "section"))
      {
        g_auto (GStrv) ids = g_strsplit (get_english (self, node, "kinds"), " ", -1);
        GPtrArray *kinds = g_ptr_array_new ();

        RwKindSet set = parse_kinds (self, rw_element_get (node, "kinds"));

        placed |= set;
        self->schema->off_map |= get_flag (node, "off-map", FALSE) ? set : 0;
        for (guint i = 0; ids[i] != NULL; i++)
          g_ptr_array_add (kinds, (gpointer) rw_schema_find_kind (self->schema, ids[i]));
        add_section (sections, get_text (self, node, "id"), get_translated (self, node, "label"),
                     kinds);
      }

  for (guint i = 0; i < self->schema->n_kinds; i++)
    if ((placed & self->kinds[i].bit) == 0)
      g_ptr_array_add (others, &self->kinds[i]);
  if (others->len > 0)
    add_section (sections, "rules", placed != 0 ? _ ("Other Rules") : _ ("Rules"),
                 g_steal_pointer (&others));

  self->schema->n_sections = sections->len;
  self->schema->sections = (RwSection *) (gpointer) g_array_free (sections, FALSE);
}

static void
finish_fields (Loader *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      RwField *field = g_ptr_array_index (self->fields, i);

      for (guint k = 0; field->type == RW_FIELD_REFERENCE && k < self->schema->n_kinds; k++)
        if ((field->targets & self->kinds[k].bit) != 0 && self->kinds[k].key != NULL)
          field->numeric = self->kinds[k].key->numeric;
    }

  for (guint i = 0; i < self->fields->len; i++)
    {
      RwField *field = g_ptr_array_index (self->fields, i);
      const char *text = g_hash_table_lookup (self->defaults, field);
      g_autoptr (GError) error = NULL;

      if (text != NULL)
        field->default_value = rw_value_parse (field, text, &error);
      if (error != NULL)
        g_error ("The default of “%s” is wrong: %s", field->id, error->message);
    }
}

static void
load_default_constraints (Loader *self, const RwElement *root)
{
  for (guint i = 0; i < RW_N_CONSTRAINTS; i++)
    self->constraints[i] = (RwConstraint){ .enabled = TRUE, .severity = RW_SEVERITY_ERROR };
  override_constraints (self, root, self->constraints);
}

static RwSchema *
load_schema (const RwElement *root, const RwCustomType *const *custom_types, GStringChunk *strings)
{
  g_autoptr (GHashTable) shared = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  g_autoptr (GHashTable) defaults = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (RwLink));
  g_autoptr (GHashTable) sources = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  RwSchema *schema = g_new0 (RwSchema, 1);
  Loader loader = { .schema = schema,
                    .custom_types = custom_types,
                    .kinds = g_new0 (RwKind, RW_MAX_KINDS),
                    .strings = strings,
                    .shared = shared,
                    .fields = fields,
                    .defaults = defaults,
                    .links = links,
                    .sources = sources };
  guint n_loaded = 0;

  schema->kinds = loader.kinds;
  schema->records = g_hash_table_new (g_str_hash, g_str_equal);
  schema->fold_case = get_flag (root, "fold-case", FALSE);

  for (const RwElement *node = root; node != NULL; node = get_next_top (node))
    {
      if (is_element (node, "choices") || is_element (node, "constraints"))
        g_hash_table_insert (shared, (gpointer) rw_element_get (node, "id"), (gpointer) node);
      else if (is_element (node, "kind"))
        {
          guint index = schema->n_kinds++;

          g_assert (index < RW_MAX_KINDS);
          loader.kinds[index] = (RwKind){ .id = get_text (&loader, node, "id"),
                                          .index = index,
                                          .bit = (RwKindSet) 1 << index };
        }
    }

  for (const RwElement *node = root; node != NULL; node = get_next_top (node))
    {
      if (is_element (node, "schema"))
        load_default_constraints (&loader, node);
      else if (is_element (node, "kind"))
        load_kind (&loader, &loader.kinds[n_loaded++], node);
      else if (is_element (node, "record"))
        {
          RwField *record = load_record (&loader, node);

          g_hash_table_insert (schema->records, (gpointer) record->id, record);
        }
    }

  schema->settings = rw_schema_find_record (schema, "settings");
  g_hash_table_foreach (sources, resolve_source, schema);
  load_sections (&loader, root);
  finish_fields (&loader);
  return schema;
}

/* (transfer full): the root of the file at @resource_path, with the file that continues it. */
static RwElement *
read_schema (const char *resource_path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (resource_path, 0, &error);
  RwElement *root = bytes != NULL ? rw_element_parse_text (g_bytes_get_data (bytes, NULL),
                                                           g_bytes_get_size (bytes), NULL, &error)
                                  : NULL;

  if (root == NULL)
    g_error ("Cannot read the schema %s: %s", resource_path, error->message);
  if (rw_element_get (root, "continued-in") == NULL)
    return root;

  g_autofree char *path = rw_path_dup_beside (resource_path, rw_element_get (root, "continued-in"));
  RwElement **end = &root->children;

  while (*end != NULL)
    end = &(*end)->next;
  *end = read_schema (path);
  return root;
}

const RwSchema *
rw_schema_get (const char *resource_path, const RwCustomType *const *custom_types)
{
  static GMutex mutex;
  static GHashTable *schemas;
  static GStringChunk *strings;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);

  if (schemas == NULL)
    {
      schemas = g_hash_table_new (g_str_hash, g_str_equal);
      strings = g_string_chunk_new (16384);
    }

  RwSchema *schema = g_hash_table_lookup (schemas, resource_path);
  if (schema != NULL)
    return schema;

  g_autoptr (RwElement) root = read_schema (resource_path);

  schema = load_schema (root, custom_types, strings);
  g_hash_table_insert (schemas, g_strdup (resource_path), schema);
  return schema;
}
