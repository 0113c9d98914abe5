/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/rw-custom-type.h"
#include "model/rw-finding.h"

/* One for each bit of an #RwKindSet. */
#define RW_MAX_KINDS 64

/**
 * RwFieldType:
 * @RW_FIELD_INTEGER: a whole number; any choices name special values
 * @RW_FIELD_REAL: a number that may have a fraction
 * @RW_FIELD_TEXT: any choices are suggestions
 * @RW_FIELD_BOOLEAN: true or false
 * @RW_FIELD_CHOICE: one of the choices, or a number in the range if the field gives one
 * @RW_FIELD_FLAGS: an integer whose bits are the choices
 * @RW_FIELD_COLOUR: a list of red, green and blue, each from 0 to 255
 * @RW_FIELD_PICTURE: text, the name of a picture file
 * @RW_FIELD_REFERENCE: the name of an entity; any choices are legal values that name none
 * @RW_FIELD_LIST: any number of @item
 * @RW_FIELD_MAP: @item values under names that @key describes
 * @RW_FIELD_RECORD: the members in @fields
 * @RW_FIELD_CUSTOM: a type of the game's own, which @custom describes
 */
typedef enum
{
  RW_FIELD_INTEGER,
  RW_FIELD_REAL,
  RW_FIELD_TEXT,
  RW_FIELD_BOOLEAN,
  RW_FIELD_CHOICE,
  RW_FIELD_FLAGS,
  RW_FIELD_COLOUR,
  RW_FIELD_PICTURE,
  RW_FIELD_REFERENCE,
  RW_FIELD_LIST,
  RW_FIELD_MAP,
  RW_FIELD_RECORD,
  RW_FIELD_CUSTOM,
} RwFieldType;

/**
 * RwTreeRole:
 * @RW_TREE_NEEDS: its holder needs all that it names
 * @RW_TREE_NEEDS_ANY: its holder needs one of those that it names
 * @RW_TREE_OPENS: what it names needs its holder
 * @RW_TREE_BECOMES: its holder is one way to get what it names
 * @RW_TREE_ENDS: its holder makes obsolete what it names
 * @RW_TREE_ENDED_BY: what it names makes its holder obsolete
 * @RW_TREE_COST: what its holder costs
 * @RW_TREE_COLUMN: of a parent: the column in which its children stand; where a kind holds its own
 * kind in branches, the column within the branch
 * @RW_TREE_ROW: the row in that column
 * @RW_TREE_BAND: of a parent: the heading over its column, such as an era
 *
 * A field's part in a chain, such as the tech tree. With one of the first four, a reference to its
 * holder's own kind is a link of that kind's chain, and one to another kind is an unlocking.
 */
typedef enum
{
  RW_TREE_NONE,
  RW_TREE_NEEDS,
  RW_TREE_NEEDS_ANY,
  RW_TREE_OPENS,
  RW_TREE_BECOMES,
  RW_TREE_ENDS,
  RW_TREE_ENDED_BY,
  RW_TREE_COST,
  RW_TREE_COLUMN,
  RW_TREE_ROW,
  RW_TREE_BAND,
} RwTreeRole;

typedef struct
{
  const char *value;
  const char *label;
  gint64 number;
  /* @label before translation, which scripts and tables may use in any locale. */
  const char *english;
} RwChoice;

/* How a struct of keywords may be written without its braces. */
typedef enum
{
  RW_BRACELESS_NEVER,
  /* As one bare value for each of its fields. */
  RW_BRACELESS_VALUES,
  /* As exactly two keywords, with their values. */
  RW_BRACELESS_TWO_ITEMS,
} RwBraceless;

/**
 * RwConstraintType:
 * @RW_CONSTRAINT_VALID: the value passes rw_value_validate()
 * @RW_CONSTRAINT_REQUIRED: the value is there, and a list or map is not empty
 * @RW_CONSTRAINT_RANGE: the number, or else the default, is in bounds or is one of the choices
 * @RW_CONSTRAINT_REFERENCE: the name is that of an entity, or is one of the choices
 * @RW_CONSTRAINT_UNIQUE: no earlier entity in the kind's namespace has this key
 */
typedef enum
{
  RW_CONSTRAINT_VALID,
  RW_CONSTRAINT_REQUIRED,
  RW_CONSTRAINT_RANGE,
  RW_CONSTRAINT_REFERENCE,
  RW_CONSTRAINT_UNIQUE,
  RW_N_CONSTRAINTS,
} RwConstraintType;

/**
 * RwConstraint:
 * @enabled: whether it is checked for this field
 * @late: whether its findings come after the others at the same place
 * @code: (nullable): with @message, which is translated, replaces the usual one
 * @game_check: (nullable): with @game_severity, what the game's own checker calls this fault
 *
 * One of the common checks, as it applies to one field. data/schemas/schema.rng has the defaults.
 */
typedef struct
{
  gboolean enabled;
  gboolean late;
  RwSeverity severity;
  const char *code;
  const char *message;
  double min;
  double max;
  const char *game_check;
  const char *game_severity;
  /*< private >*/
  const char **extras;
} RwConstraint;

/**
 * RwField:
 * @english: @label before translation
 * @group: (nullable): the heading that the form shows it under
 * @unit: (nullable): what its numbers count, such as "%"
 * @index: its position in its record
 * @numeric: whether its values are numbers; a choice or a reference may be either
 * @optional: whether a record may leave it out
 * @pinned: whether forms show it even where it is left out
 * @multiline: whether the text may be long or hold line breaks
 * @has_range: whether the schema gave @min or @max; without, an integer has 32 bits
 * @max_length: in characters, or 0
 * @default_value: (nullable): what an absent value means, and what a new record starts with
 * @targets: the kinds that a reference may name, or an integer where the mod has them
 * @editor: (nullable): the id of a row that a game's views offer in place of the usual one
 * @alias: (nullable): another keyword for it
 * @implied: whether the structs of this list may stand without its keyword
 * @runs_on: whether one keyword may stand before several items of this list
 * @syntax: (nullable): set on text that holds references, which #RwGameSyntax.scan_text finds
 *
 * Labels, groups and help are already translated. data/schemas/schema.rng has the XML spelling.
 */
struct _RwField
{
  const char *id;
  const char *label;
  const char *english;
  const char *help;
  const char *group;
  const char *unit;
  RwFieldType type;
  const RwCustomType *custom;
  guint index;
  gboolean numeric;
  gboolean optional;
  gboolean pinned;
  gboolean multiline;
  gboolean has_range;
  double min;
  double max;
  guint max_length;
  const RwChoice *choices;
  guint n_choices;
  const RwValue *default_value;
  RwKindSet targets;
  const RwField *item;
  const RwField *key;
  const RwField *const *fields;
  guint n_fields;
  const char *editor;
  const char *syntax;
  const char *alias;
  gboolean implied;
  gboolean runs_on;
  RwBraceless braceless;
  RwTreeRole tree;
  RwConstraint constraints[RW_N_CONSTRAINTS];
  /*< private >*/
  /* Whether a required value, a range or a reference is checked here or further in. */
  gboolean constrained;
  /* Of a record: its fields by their keywords in lower case. It is made on demand. */
  GHashTable *keywords;
  const char **extras;
};

/**
 * RwLinkSource:
 * @field: (nullable): the field of @kind that names the other end; NULL for the kind's children
 */
typedef struct
{
  const RwKind *kind;
  const RwField *field;
} RwLinkSource;

/**
 * RwLink:
 * @position: how many fields stand before it in the form
 *
 * The far end of references: the entities that name this one in certain fields, such as those that
 * unlock it. A form edits it like a list. @group and @pinned are as in an #RwField.
 */
typedef struct
{
  const char *label;
  const char *help;
  const char *group;
  gboolean pinned;
  guint position;
  const RwLinkSource *sources;
  guint n_sources;
} RwLink;

/* How a list is divided under headings. */
typedef enum
{
  RW_GROUP_BY_NOTHING,
  RW_GROUP_BY_ERA,
  RW_GROUP_BY_CATEGORY,
  RW_GROUP_BY_ORIGIN,
} RwGrouping;

/**
 * RwKind:
 * @label: the plural, for lists
 * @singular: for one entity
 * @english: @singular before translation
 * @file: (nullable): the file that a first entity of this kind goes to
 * @record: its fields
 * @key: (nullable): the field that names an entity; without one, entities go by position
 * @summary: (nullable): the field that lists show beside the name
 * @external: (nullable): the text field that the game keeps outside the record, such as a name in a
 *   table of strings; see #RwGameSyntax.read_external
 * @category: (nullable): the field that divides its entities into types
 * @replaces: (nullable): the reference by which a unique version takes another's place
 * @owner: (nullable): the field that says whose unique version it is
 * @grouping: how lists start out
 * @on_map: whether its entities are best seen on a map
 * @parent: (nullable): the kind whose records hold these
 * @namespace: the kinds among which a name must be unique, itself included
 * @single: whether a mod has at most one
 */
struct _RwKind
{
  const char *id;
  const char *label;
  const char *singular;
  const char *english;
  const char *help;
  const char *file;
  guint index;
  RwKindSet bit;
  const RwField *record;
  const RwField *key;
  const RwField *summary;
  const RwField *external;
  const RwField *category;
  const RwField *replaces;
  const RwField *owner;
  const RwLink *links;
  guint n_links;
  RwGrouping grouping;
  gboolean on_map;
  const RwKind *parent;
  RwKindSet namespace;
  gboolean single;
};

/* A heading of the sidebar, with its kinds, which end in NULL. */
typedef struct
{
  const char *id;
  const char *label;
  const RwKind *const *kinds;
} RwSection;

/**
 * RwSchema:
 * @sections: every kind is in one; the last holds those that the XML puts into none
 * @off_map: the kinds that no generated map depends on
 * @fold_case: whether names match without regard to letter case
 * @last_wins: the kinds in which a repeated name means its last entity, rather than the first
 * @settings: (nullable): the record of the game's settings in rulewright.xml
 *
 * A game's kinds and fields. A schema is immutable and lives as long as the program.
 */
struct _RwSchema
{
  const RwKind *kinds;
  guint n_kinds;
  const RwSection *sections;
  guint n_sections;
  RwKindSet off_map;
  gboolean fold_case;
  RwKindSet last_wins;
  const RwField *settings;
  /*< private >*/
  GHashTable *records;
};

/* Loads the schema at @resource_path once; any thread may call it. A bad schema is fatal.
 * @custom_types (nullable) ends in NULL. */
const RwSchema *rw_schema_get (const char *resource_path, const RwCustomType *const *custom_types);
/* (nullable) */
const RwKind *rw_schema_find_kind (const RwSchema *self, const char *id);
/* (nullable): a top-level <record>, such as a generator's parameters. */
const RwField *rw_schema_find_record (const RwSchema *self, const char *id);
/* (transfer full): the kinds in words, as in “building or unit”. */
char *rw_schema_describe_kinds (const RwSchema *self, RwKindSet kinds);

/* The field at @path. The error lists the kind's fields. */
const RwField *rw_kind_find_field (const RwKind *self, const char *path, GError **error);
/* (nullable): the field of @self, which may be NULL, that has @role. */
const RwField *rw_kind_find_role (const RwKind *self, RwTreeRole role);

/* Whether its values hold other values. */
gboolean rw_field_is_container (const RwField *self);
/* (nullable): the member @id of a record. */
const RwField *rw_field_find (const RwField *self, const char *id);
/* (nullable): the member whose id or alias is the @length bytes at @word, in any letter case. */
const RwField *rw_field_find_keyword (const RwField *self, const char *word, gsize length);
/* (nullable): the field at a path such as "choices.0.text". */
const RwField *rw_field_find_path (const RwField *self, const char *path);
/* (nullable): the choice whose value is @text. */
const RwChoice *rw_field_find_choice (const RwField *self, const char *text);
/* (nullable): the attribute "x-@name", which a schema may give a field for its game's own use. */
const char *rw_field_get_extra (const RwField *self, const char *name);
/* (nullable): the same for a constraint. */
const char *rw_constraint_get_extra (const RwConstraint *self, const char *name);
