/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-ruleset.h"

#include "games/unciv/rules/rw-unciv-files.h"
#include "games/unciv/rules/rw-unciv-reading.h"
#include "games/unciv/uniques/rw-unciv-similarity.h"

/* A base ruleset borrows these when it has none, and the others when it lacks their file. */
#define BORROWED_IF_NONE                                                                           \
  (RW_UNCIV_BIT (RW_UNCIV_UNIT_TYPES) | RW_UNCIV_BIT (RW_UNCIV_VICTORIES)                          \
   | RW_UNCIV_BIT (RW_UNCIV_SPEEDS) | RW_UNCIV_BIT (RW_UNCIV_DIFFICULTIES)                         \
   | RW_UNCIV_BIT (RW_UNCIV_CITY_STATE_TYPES))
#define BORROWED_IF_NO_FILE (RW_UNCIV_BIT (RW_UNCIV_RUINS) | RW_UNCIV_BIT (RW_UNCIV_GLOBAL_UNIQUES))
/* Each layer's are added to the others, whatever their names. */
#define APPENDED                                                                                   \
  (RW_UNCIV_BIT (RW_UNCIV_MOD_OPTIONS) | RW_UNCIV_BIT (RW_UNCIV_GLOBAL_UNIQUES)                    \
   | RW_UNCIV_BIT (RW_UNCIV_TECH_COLUMNS) | RW_UNCIV_BIT (RW_UNCIV_RELIGIONS))

RwEntity *
rw_unciv_mod_get_options (RwMod *mod)
{
  const RwKind *kind = rw_unciv_get_kind (RW_UNCIV_MOD_OPTIONS);
  RwEntity *options = rw_mod_count (mod, kind) > 0 ? rw_mod_get_entity (mod, kind, 0) : NULL;

  return options != NULL && !rw_unciv_options_are_ignored (options) ? options : NULL;
}

gboolean
rw_unciv_mod_is_base (RwMod *mod)
{
  RwEntity *options = rw_unciv_mod_get_options (mod);

  return options != NULL && rw_value_get_boolean (rw_entity_get_record (options), "isBaseRuleset");
}

const char *
rw_unciv_expand_short_name (const char *name)
{
  if (g_str_equal (name, "vanilla"))
    return RW_UNCIV_VANILLA;
  return g_str_equal (name, "gods-and-kings") ? RW_UNCIV_GODS_AND_KINGS : NULL;
}

/* (nullable): the built-in ruleset that @mod is. A whole copy may go by a short name. */
static const char *
find_built_in_name (RwMod *mod)
{
  const char *name = rw_mod_get_name (mod), *expanded = rw_unciv_expand_short_name (name);

  if (g_str_equal (name, RW_UNCIV_VANILLA) || g_str_equal (name, RW_UNCIV_GODS_AND_KINGS))
    return name;
  return expanded != NULL && rw_unciv_mod_is_base (mod)
                 && rw_unciv_mod_find_missing_kinds (mod) == 0
             ? expanded
             : NULL;
}

gboolean
rw_unciv_mod_is_built_in (RwMod *mod)
{
  return find_built_in_name (mod) != NULL;
}

char *
rw_unciv_dup_downloaded_name (const char *name)
{
  char *result = g_strdelimit (g_strdelimit (g_strdup (name), "/\\", '_'), "-", ' ');

  if (result[0] == ' ')
    result[0] = '=';
  if (g_str_has_suffix (result, " "))
    result[strlen (result) - 1] = '=';
  return result;
}

char *
rw_unciv_mod_dup_game_name (RwMod *mod)
{
  const char *built_in = find_built_in_name (mod);

  return built_in != NULL ? g_strdup (built_in)
                          : rw_unciv_dup_downloaded_name (rw_mod_get_name (mod));
}

RwKindSet
rw_unciv_mod_find_missing_kinds (RwMod *mod)
{
  RwKindSet missing = 0;

  for (RwUncivKind id = 0; id < RW_UNCIV_N_KINDS; id++)
    {
      const RwKind *kind = rw_unciv_get_kind (id);

      if ((kind->bit & BORROWED_IF_NONE) != 0
              ? rw_mod_count (mod, kind) == 0
              : (kind->bit & BORROWED_IF_NO_FILE) != 0
                    && !rw_document_exists (rw_unciv_get_document (mod, kind)))
        missing |= kind->bit;
    }

  return missing;
}

/* Ordered maps. While merging, a removed entity leaves a hole, so that positions stay valid. */

static void
put (RwUncivRuleset *self, RwUncivKind kind, RwEntity *entity)
{
  GPtrArray *entities = self->entities[kind];
  const char *name = rw_entity_get_name (entity);
  guint position = (RW_UNCIV_BIT (kind) & APPENDED) != 0
                       ? 0
                       : GPOINTER_TO_UINT (g_hash_table_lookup (self->names[kind], name));

  if (position > 0)
    {
      g_hash_table_insert (self->replaced, entity, entities->pdata[position - 1]);
      entities->pdata[position - 1] = entity;
      return;
    }

  if ((RW_UNCIV_BIT (kind) & APPENDED) != 0)
    g_hash_table_add (self->listed, entity);
  g_ptr_array_add (entities, entity);
  g_hash_table_insert (self->names[kind], (gpointer) name, GUINT_TO_POINTER (entities->len));
}

/* Removes an entity, and with it the namesakes that it had replaced. */
static void
drop (RwUncivRuleset *self, RwUncivKind kind, guint index)
{
  RwEntity *entity = g_steal_pointer (&self->entities[kind]->pdata[index]);

  g_hash_table_remove (self->names[kind], rw_entity_get_name (entity));
  g_hash_table_remove (self->listed, entity);
  for (; entity != NULL; entity = g_hash_table_lookup (self->replaced, entity))
    g_hash_table_add (self->removed, entity);
}

static void
close_holes (RwUncivRuleset *self, RwUncivKind kind)
{
  GPtrArray *entities = self->entities[kind];
  guint length = 0;

  for (guint i = 0; i < entities->len; i++)
    {
      if (entities->pdata[i] == NULL)
        continue;

      entities->pdata[length++] = entities->pdata[i];
      if (length <= i)
        g_hash_table_insert (self->names[kind], (gpointer) rw_entity_get_name (entities->pdata[i]),
                             GUINT_TO_POINTER (length));
    }

  g_ptr_array_set_size (entities, (int) length);
  g_ptr_array_extend (self->all, entities, NULL, NULL);
}

static void
put_all (RwUncivRuleset *self, RwMod *layer, RwUncivKind id)
{
  const RwKind *kind = rw_unciv_get_kind (id);
  guint count = id == RW_UNCIV_MOD_OPTIONS && rw_unciv_mod_get_options (layer) == NULL
                    ? 0
                    : rw_mod_count (layer, kind);

  for (guint i = 0; i < count; i++)
    put (self, id, rw_mod_get_entity (layer, kind, i));
}

/* Removal */

/* A policy goes with its branch, so an entry that also removes it has its way. */
static gboolean
is_gone_already (RwUncivRuleset *self, const char *id, const char *name)
{
  for (guint i = 0; i + 1 < self->layers->len && g_str_equal (id, "policiesToRemove"); i++)
    if (rw_mod_lookup (self->layers->pdata[i], RW_UNCIV_BIT (RW_UNCIV_POLICIES), name) != NULL)
      return TRUE;
  return FALSE;
}

/* (transfer container): the @candidates that an entry of the …ToRemove list @id matches. */
static GHashTable *
find_matches (RwUncivRuleset *self, RwMod *layer, const char *id, GPtrArray *candidates)
{
  RwEntity *options = rw_unciv_mod_get_options (layer);
  const RwValue *filters = options != NULL ? rw_entity_get_value (options, id) : NULL;
  GHashTable *matches = g_hash_table_new (NULL, NULL);

  for (guint i = 0; filters != NULL && i < filters->n_children; i++)
    {
      const RwValue *filter = filters->children[i];
      gboolean unmatched = filter->type == RW_VALUE_TEXT;

      for (guint j = 0; filter->type == RW_VALUE_TEXT && j < candidates->len; j++)
        if (candidates->pdata[j] != NULL
            && rw_unciv_removal_matches (self, candidates->pdata[j], filter->text))
          {
            g_hash_table_add (matches, candidates->pdata[j]);
            unmatched = FALSE;
          }

      if (unmatched && layer == self->mod && !is_gone_already (self, id, filter->text))
        g_ptr_array_add (self->unmatched_removals, (gpointer) filter);
    }

  return matches;
}

static void
remove_listed (RwUncivRuleset *self, RwMod *layer, RwUncivKind kind, const char *id)
{
  g_autoptr (GHashTable) matches = find_matches (self, layer, id, self->entities[kind]);

  for (guint i = 0; i < self->entities[kind]->len; i++)
    if (g_hash_table_contains (matches, self->entities[kind]->pdata[i]))
      drop (self, kind, i);
}

/* Policies */

/* Gives a branch or policy its row and column among the @places of its branch. The game drops a
 * policy whose place a later one takes, so that one is added to @evicted. */
static void
claim_place (GHashTable *places, RwEntity *policy, GHashTable *evicted)
{
  const RwValue *record = rw_entity_get_record (policy);
  char *place = g_strdup_printf ("%d %d", (int) rw_value_get_integer (record, "row"),
                                 (int) rw_value_get_integer (record, "column"));
  RwEntity *earlier = g_hash_table_lookup (places, place);

  if (earlier != NULL)
    g_hash_table_add (evicted, earlier);
  g_hash_table_insert (places, place, policy);
}

/* Removes a branch of an earlier layer, and the policies that are filed for it, and adds them to
 * @dropped (nullable). */
static void
drop_branch (RwUncivRuleset *self, RwEntity *branch, GPtrArray *dropped)
{
  GPtrArray *policies = self->entities[RW_UNCIV_POLICIES];

  for (guint i = 0; i < policies->len; i++)
    if (policies->pdata[i] != NULL && rw_unciv_get_branch (policies->pdata[i]) == branch)
      {
        if (dropped != NULL)
          g_ptr_array_add (dropped, policies->pdata[i]);
        drop (self, RW_UNCIV_POLICIES, i);
      }
}

/* @positions leads from the name of each branch to its position, plus 1. */
static void
put_branch (RwUncivRuleset *self, RwEntity *branch, GHashTable *positions, GPtrArray *dropped)
{
  const char *name = rw_entity_get_name (branch);
  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, name));

  g_hash_table_insert (self->members, branch, g_ptr_array_new ());
  if (position == 0)
    {
      g_ptr_array_add (self->branches, branch);
      g_hash_table_insert (positions, (gpointer) name, GUINT_TO_POINTER (self->branches->len));
      return;
    }

  RwEntity *old = self->branches->pdata[position - 1];

  if (rw_entity_get_mod (old) != rw_entity_get_mod (branch))
    drop_branch (self, old, dropped);
  self->branches->pdata[position - 1] = branch;
}

static void
put_policies (RwUncivRuleset *self, RwMod *layer)
{
  const RwKind *kind = rw_unciv_get_kind (RW_UNCIV_POLICIES);
  guint count = rw_mod_count (layer, kind);
  g_autoptr (GHashTable) evicted = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) dropped = g_ptr_array_new ();
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) positions = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->branches->len; i++)
    g_hash_table_insert (positions, (gpointer) rw_entity_get_name (self->branches->pdata[i]),
                         GUINT_TO_POINTER (i + 1));

  for (guint i = 0; i < count; i++)
    {
      RwEntity *entity = rw_mod_get_entity (layer, kind, i);

      if (rw_unciv_is_branch (entity))
        {
          put_branch (self, entity, positions, dropped);
          g_hash_table_remove_all (places);
          claim_place (places, entity, evicted);
          continue;
        }

      g_ptr_array_add (g_hash_table_lookup (self->members, rw_entity_get_parent (entity)), entity);
      if (!rw_unciv_is_finisher (entity))
        claim_place (places, entity, evicted);
    }

  for (guint i = 0; i < count; i++)
    if (!g_hash_table_contains (evicted, rw_mod_get_entity (layer, kind, i)))
      put (self, RW_UNCIV_POLICIES, rw_mod_get_entity (layer, kind, i));

  /* What went with a redefined branch and has come back under its name counts as replaced. */
  for (guint i = 0; i < dropped->len; i++)
    {
      RwEntity *old = dropped->pdata[i];
      RwEntity *successor =
          rw_unciv_ruleset_lookup (self, RW_UNCIV_POLICIES, rw_entity_get_name (old));

      if (successor != NULL)
        {
          g_hash_table_remove (self->removed, old);
          g_hash_table_insert (self->replaced, successor, old);
        }
    }
}

static void
remove_policies (RwUncivRuleset *self, RwMod *layer)
{
  RwEntity *options = rw_unciv_mod_get_options (layer);
  g_autoptr (GHashTable) matches =
      find_matches (self, layer, "policyBranchesToRemove", self->branches);

  for (guint i = self->branches->len; i-- > 0;)
    if (g_hash_table_contains (matches, self->branches->pdata[i]))
      {
        g_hash_table_add (self->removed_branches,
                          (gpointer) rw_entity_get_name (self->branches->pdata[i]));
        drop_branch (self, g_ptr_array_remove_index (self->branches, i), NULL);
      }

  if (options == NULL || rw_entity_get_value (options, "policiesToRemove") == NULL)
    return;

  remove_listed (self, layer, RW_UNCIV_POLICIES, "policiesToRemove");
  for (guint i = 0; i < self->branches->len; i++)
    {
      GPtrArray *members = g_hash_table_lookup (self->members, self->branches->pdata[i]);

      for (guint j = members->len; j-- > 0;)
        if (g_hash_table_contains (self->removed, members->pdata[j]))
          g_ptr_array_remove_index (members, j);
    }
}

/* Merging */

/* A built-in ruleset carries the game's own tutorials, which go before those of every other
 * base. */
static gboolean
lends_tutorials (const RwUncivRuleset *self)
{
  return self->lender != NULL && rw_unciv_mod_is_built_in (self->lender);
}

static void
merge (RwUncivRuleset *self, RwMod *layer)
{
  RwKindSet borrowed = layer == self->base ? self->borrowed : 0;

  /* The types come first, since filters of units look at them. */
  put_all (self, borrowed & RW_UNCIV_BIT (RW_UNCIV_UNIT_TYPES) ? self->lender : layer,
           RW_UNCIV_UNIT_TYPES);
  remove_listed (self, layer, RW_UNCIV_BUILDINGS, "buildingsToRemove");
  remove_listed (self, layer, RW_UNCIV_NATIONS, "nationsToRemove");
  remove_listed (self, layer, RW_UNCIV_TECHS, "techsToRemove");
  remove_listed (self, layer, RW_UNCIV_UNITS, "unitsToRemove");

  if (layer == self->base && lends_tutorials (self))
    put_all (self, self->lender, RW_UNCIV_TUTORIALS);
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    if (kind != RW_UNCIV_POLICIES && kind != RW_UNCIV_UNIT_TYPES)
      put_all (self, (borrowed & RW_UNCIV_BIT (kind)) != 0 ? self->lender : layer, kind);
  put_policies (self, layer);

  /* A single mod is not merged into anything, so it removes nothing of its own. */
  if (self->layers->len == 1)
    return;

  remove_listed (self, layer, RW_UNCIV_BELIEFS, "beliefsToRemove");
  remove_listed (self, layer, RW_UNCIV_RELIGIONS, "religionsToRemove");
  remove_policies (self, layer);
}

/* The last base ruleset among the bases is the one that counts. It can only borrow from an earlier
 * one. */
static void
choose_layers (RwUncivRuleset *self, GPtrArray *bases, guint n_bases)
{
  for (guint i = 0; i <= n_bases; i++)
    {
      RwMod *layer = i < n_bases ? bases->pdata[i] : self->mod;

      if (rw_unciv_mod_is_base (layer))
        {
          self->lender = self->lender != NULL ? self->lender : self->base;
          self->base = layer;
          g_ptr_array_set_size (self->layers, 0);
        }
      g_ptr_array_add (self->layers, layer);
    }

  if (self->base != NULL)
    self->lacking = rw_unciv_mod_find_missing_kinds (self->base);
  if (self->lender != NULL)
    {
      self->borrowed = self->lacking;
      self->lacking = 0;
    }
}

/* Merges @mod with the first @n_bases of @bases. */
static RwUncivRuleset *
ruleset_new (RwMod *mod, GPtrArray *bases, guint n_bases)
{
  RwUncivRuleset *self = g_new0 (RwUncivRuleset, 1);

  self->mod = mod;
  self->layers = g_ptr_array_new ();
  self->all = g_ptr_array_new ();
  self->branches = g_ptr_array_new ();
  self->unmatched_removals = g_ptr_array_new ();
  self->members = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->replaced = g_hash_table_new (NULL, NULL);
  self->removed = g_hash_table_new (NULL, NULL);
  self->removed_branches = g_hash_table_new (g_str_hash, g_str_equal);
  self->listed = g_hash_table_new (NULL, NULL);
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    {
      self->entities[kind] = g_ptr_array_new ();
      self->names[kind] = g_hash_table_new (g_str_hash, g_str_equal);
    }

  choose_layers (self, bases, n_bases);
  for (guint i = 0; i < self->layers->len; i++)
    merge (self, self->layers->pdata[i]);
  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    close_holes (self, kind);
  for (guint i = 0; i < self->branches->len; i++)
    g_hash_table_add (self->listed, self->branches->pdata[i]);

  /* Without the base, nobody can tell what an entry would match. */
  if (self->base == NULL)
    g_ptr_array_set_size (self->unmatched_removals, 0);

  return self;
}

static gpointer
build (RwMod *mod)
{
  return ruleset_new (mod, rw_mod_get_bases (mod), rw_mod_get_bases (mod)->len);
}

RwUncivRuleset *
rw_unciv_ruleset_new_below (RwMod *mod)
{
  GPtrArray *bases = rw_mod_get_bases (mod);

  return ruleset_new (bases->pdata[bases->len - 1], bases, bases->len - 1);
}

void
rw_unciv_ruleset_free (RwUncivRuleset *self)
{

  for (RwUncivKind kind = 0; kind < RW_UNCIV_N_KINDS; kind++)
    {
      g_ptr_array_unref (self->entities[kind]);
      g_hash_table_unref (self->names[kind]);
    }

  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->branches);
  g_ptr_array_unref (self->unmatched_removals);
  g_hash_table_unref (self->members);
  g_hash_table_unref (self->replaced);
  g_hash_table_unref (self->removed);
  g_hash_table_unref (self->removed_branches);
  g_hash_table_unref (self->listed);
  g_free (self);
}

const RwUncivRuleset *
rw_unciv_ruleset_get (RwMod *mod)
{
  return rw_mod_get_derived (mod, build, (GDestroyNotify) rw_unciv_ruleset_free);
}

/* Looking things up */

RwEntity *
rw_unciv_ruleset_lookup (const RwUncivRuleset *self, RwUncivKind kind, const char *name)
{
  guint position =
      name != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->names[kind], name)) : 0;

  return position > 0 ? self->entities[kind]->pdata[position - 1] : NULL;
}

GPtrArray *
rw_unciv_ruleset_get_members (const RwUncivRuleset *self, RwEntity *branch)
{
  return g_hash_table_lookup (self->members, branch);
}

gboolean
rw_unciv_ruleset_removed_branch (const RwUncivRuleset *self, const char *name)
{
  return g_hash_table_contains (self->removed_branches, name);
}

gboolean
rw_unciv_ruleset_contains (const RwUncivRuleset *self, RwEntity *entity)
{
  RwUncivKind kind = rw_unciv_kind_of (entity);

  if ((RW_UNCIV_BIT (kind) & APPENDED) != 0)
    return g_hash_table_contains (self->listed, entity);
  if (rw_unciv_ruleset_lookup (self, kind, rw_entity_get_name (entity)) == entity)
    return TRUE;

  /* A branch goes on listing its policies when they are not filed under their names. */
  return kind == RW_UNCIV_POLICIES && !g_hash_table_contains (self->removed, entity)
         && g_hash_table_contains (self->listed, rw_unciv_get_branch (entity));
}

RwMod *
rw_unciv_ruleset_find_layer (const RwUncivRuleset *self, const char *filter, RwMod *except)
{
  for (guint i = 0; i < self->layers->len; i++)
    {
      RwMod *layer = self->layers->pdata[i];
      g_autofree char *name = rw_unciv_mod_dup_game_name (layer);

      if (layer != except
          && (rw_unciv_mod_filter_matches (filter, name)
              || rw_unciv_mod_filter_matches (filter, rw_mod_get_name (layer))))
        return layer;
    }
  return NULL;
}

static gboolean
is_default (const RwValue *value)
{
  if (value->type != RW_VALUE_RECORD)
    return value->type == RW_VALUE_INVALID
           || (float) value->number == (float) value->field->default_value->number;

  for (guint i = 0; i < value->n_children; i++)
    if (!is_default (value->children[i]))
      return FALSE;

  return TRUE;
}

const RwValue *
rw_unciv_ruleset_find_constants (const RwUncivRuleset *self, const char *id)
{
  GPtrArray *options = self->entities[RW_UNCIV_MOD_OPTIONS];

  for (guint i = options->len; i-- > 0;)
    {
      const RwValue *constants = rw_entity_get_value (options->pdata[i], "constants");
      const RwValue *value = constants != NULL && constants->type == RW_VALUE_RECORD
                                 ? rw_value_get (constants, id)
                                 : NULL;

      if (value != NULL && !is_default (value))
        return constants;
    }

  return NULL;
}

double
rw_unciv_ruleset_get_constant (const RwUncivRuleset *self, const char *id)
{
  const RwValue *constants = rw_unciv_ruleset_find_constants (self, id);

  if (constants != NULL)
    return rw_value_get_real (constants, id);

  return rw_field_find (rw_schema_find_record (rw_mod_get_schema (self->mod), "constants"), id)
      ->default_value->number;
}

gboolean
rw_unciv_inherits (RwMod *mod, RwEntity *entity)
{
  const RwUncivRuleset *self = rw_unciv_ruleset_get (mod);
  RwMod *origin = rw_entity_get_mod (entity);

  if (origin == self->lender)
    return rw_unciv_kind_of (entity) == RW_UNCIV_TUTORIALS
               ? lends_tutorials (self)
               : (self->borrowed & rw_entity_get_kind (entity)->bit) != 0;

  return g_ptr_array_find (self->layers, origin, NULL)
         && !g_hash_table_contains (self->removed, entity);
}
