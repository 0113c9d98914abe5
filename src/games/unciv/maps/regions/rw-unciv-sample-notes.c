/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The statistics as lines for people, which the command line prints and the window draws. */

#include "games/unciv/maps/regions/rw-unciv-samples.h"
#include "games/unciv/maps/rw-unciv-notes.h"
#include <glib/gi18n.h>

static RwNote *
set_share (RwNote *note, double share)
{
  note->share = share;
  return rw_note_set_detail (note, _ ("%.1f %%"), 100 * share);
}

static void
describe_types (const RwUncivSamples *self, RwMod *mod, GPtrArray *notes)
{
  const RwUncivMapRules *rules = self->rules;

  rw_notes_add_heading (notes, _ ("Region types"));
  for (int rank = 0; rank <= rules->region_types.length; rank++)
    {
      int type = rw_unciv_map_rules_get_type (rules, rank);
      RwNote *note = rw_notes_add (notes, "%s", rw_unciv_map_rules_name_type (rules, type));

      note->colour = rw_unciv_get_type_colour (rules, type);
      set_share (note, rw_unciv_tally_get_mean (&self->types[rank]) / self->n_players);
      if (type != RW_UNCIV_HYBRID)
        rw_unciv_note_link_rule (note, mod, rules->terrains[type].rules[RW_UNCIV_RULE_REGION]);
    }
  if (self->archipelago.sum > 0)
    rw_note_set_detail (rw_notes_add (notes, _ ("Maps divided as archipelagos")), "%d",
                        self->archipelago.n_present);
}

static void
add_mean (GPtrArray *notes, const char *text, const RwUncivTally *tally)
{
  rw_note_set_detail (rw_notes_add (notes, "%s", text), "%.0f ± %.0f",
                      rw_unciv_tally_get_mean (tally), rw_unciv_tally_get_deviation (tally));
}

static void
describe_scores (const RwUncivSamples *self, GPtrArray *notes)
{
  const int last = RW_UNCIV_N_SCORE_BANDS - 1;

  rw_notes_add_heading (notes, _ ("Start scores"));
  for (int band = last; band >= 0; band--)
    {
      int least = band * RW_UNCIV_SCORE_BAND;
      RwNote *note;

      if (self->score_bands[band] == 0)
        continue;
      if (band == 0)
        note = rw_notes_add (notes, _ ("Below %d"), RW_UNCIV_SCORE_BAND);
      else if (band == last)
        note = rw_notes_add (notes, _ ("%d and more"), least);
      else
        note = rw_notes_add (notes, _ ("%d to %d"), least, least + RW_UNCIV_SCORE_BAND - 1);
      set_share (note, (double) self->score_bands[band] / self->scores.count);
    }

  add_mean (notes, _ ("All starts"), &self->scores);
  add_mean (notes, _ ("A map’s best start"), &self->highest);
  add_mean (notes, _ ("A map’s worst start"), &self->lowest);
  add_mean (notes, _ ("From its worst to its best"), &self->spread);
  rw_note_set_detail (rw_notes_add (notes, _ ("Starts on a good site")), _ ("%.1f %%"),
                      100 * rw_unciv_tally_get_mean (&self->good_starts));
}

static void
describe_biases (const RwUncivSamples *self, RwMod *mod, GPtrArray *notes)
{
  guint heading = notes->len;

  rw_notes_add_heading (notes, _ ("Nations that get their start bias"));
  for (int i = 0; i < self->rules->n_nations; i++)
    {
      const RwUncivNation *nation = &self->rules->nations[i];
      const RwUncivTally *tally = &self->biases[i];

      if (tally->count == 0)
        continue;

      g_autofree char *bias = rw_unciv_describe_bias (nation);
      RwNote *note = rw_notes_add (notes, "%s · %s", nation->name, bias);

      note->share = rw_unciv_tally_get_mean (tally);
      rw_note_set_detail (note, _ ("%d of %d"), tally->n_present, tally->count);
      rw_unciv_note_link (note, mod, RW_UNCIV_NATIONS, nation->name, "startBias");
    }
  if (notes->len == heading + 1)
    rw_notes_add (notes, _ ("No nation that took part has a start bias."));
}

static void
describe_terrains (const RwUncivSamples *self, RwMod *mod, GPtrArray *notes)
{
  rw_notes_add_heading (notes, _ ("Terrains"));
  for (int i = 0; i < self->rules->n_terrains; i++)
    if (self->terrains[i].n_present > 0 && !(self->rules->terrains[i].flags & RW_UNCIV_IS_WONDER))
      set_share (rw_unciv_notes_add_terrain (notes, mod, &self->rules->terrains[i]),
                 rw_unciv_tally_get_mean (&self->terrains[i]) / self->n_tiles);
}

static void
describe_luxuries (const RwUncivSamples *self, RwMod *mod, GPtrArray *notes)
{
  rw_notes_add_heading (notes, _ ("Maps that have each luxury"));
  for (int i = 0; i < self->rules->n_resources; i++)
    if (self->resources[i].n_present > 0 && self->rules->resources[i].type == RW_UNCIV_LUXURY)
      set_share (rw_unciv_notes_add_resource (notes, mod, &self->rules->resources[i]),
                 (double) self->resources[i].n_present / self->n_maps);
}

/* @reason (nullable) is the unique that keeps it off the maps. */
static void
finish_absent (RwNote *note, RwMod *mod, const char *what, const RwUncivRule *reason)
{
  note->detail = g_strdup (reason != NULL ? _ ("as its unique says") : what);
  if (reason != NULL)
    rw_unciv_note_link_rule (note, mod, reason);
}

static void
describe_absent (const RwUncivSamples *self, RwMod *mod, GPtrArray *notes)
{
  const RwUncivMapRules *rules = self->rules;
  guint heading = notes->len;

  rw_notes_add_heading (notes, _ ("On no map"));
  for (int i = 0; i < rules->n_terrains; i++)
    if (rw_unciv_samples_lack_terrain (self, i))
      finish_absent (rw_unciv_notes_add_terrain (notes, mod, &rules->terrains[i]), mod,
                     rules->terrains[i].flags & RW_UNCIV_IS_WONDER ? _ ("natural wonder")
                                                                   : _ ("terrain"),
                     rw_unciv_find_unnatural (rules->terrains[i].rules));

  for (int i = 0; i < rules->n_resources; i++)
    if (self->resources[i].n_present == 0)
      {
        const RwUncivResource *resource = &rules->resources[i];
        const RwUncivRule *reason = rw_unciv_find_unnatural (resource->rules);

        finish_absent (rw_unciv_notes_add_resource (notes, mod, resource), mod,
                       resource->type == RW_UNCIV_LUXURY ? _ ("luxury") : _ ("resource"),
                       reason != NULL ? reason : resource->rules[RW_UNCIV_RULE_MERCANTILE]);
      }
  if (notes->len == heading + 1)
    rw_notes_add (notes, _ ("Every terrain and resource appears."));
}

GPtrArray *
rw_unciv_samples_describe (const RwUncivSamples *self, RwMod *mod)
{
  GPtrArray *notes = rw_notes_new ();

  if (self->n_failed > 0)
    {
      g_autofree char *seed = g_strdup_printf ("%" G_GINT64_FORMAT, self->failed_seed);

      rw_notes_add_heading (notes, ngettext ("%d map fails", "%d maps fail", self->n_failed),
                            self->n_failed);
      rw_notes_add_problem (notes, RW_SEVERITY_WARNING, _ ("Seed %s: %s"), seed, self->failure);
    }
  describe_types (self, mod, notes);
  describe_scores (self, notes);
  describe_absent (self, mod, notes);
  describe_biases (self, mod, notes);
  describe_terrains (self, mod, notes);
  describe_luxuries (self, mod, notes);
  return notes;
}
