/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours of nations and promotions. */

#include "games/unciv/checks/rw-unciv-checker.h"

#include <math.h>

static const RwUncivGameCheck bad_colour = { 74, "E", "bad-value" };
static const RwUncivGameCheck low_contrast = { 75, "WO", "low-contrast",
                                               .phrase = "colors do not contrast enough" };

static const RwValue *
get_colour (RwEntity *entity, const char *id)
{
  const RwValue *value = rw_entity_get_value (entity, id);

  return value != NULL ? value
                       : rw_field_find (rw_entity_get_kind (entity)->record, id)->default_value;
}

static double
get_luminance (const RwValue *colour)
{
  static const double weights[] = { 0.2126, 0.7152, 0.0722 };
  double luminance = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (weights); i++)
    {
      double channel = CLAMP (colour->children[i]->number / 255, 0, 1);

      luminance +=
          weights[i] * (channel < 0.03928 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4));
    }

  return luminance;
}

void
rw_unciv_check_contrast (RwUncivChecker *self, RwEntity *entity)
{
  const RwValue *inner = get_colour (entity, "innerColor");
  const RwValue *outer = get_colour (entity, "outerColor");
  double first, second, contrast;

  if (inner == NULL || outer == NULL || inner->n_children < 3 || outer->n_children < 3)
    return;

  first = get_luminance (inner);
  second = get_luminance (outer);
  contrast = (MAX (first, second) + 0.05) / (MIN (first, second) + 0.05);
  if (contrast < 3)
    rw_unciv_submit (
        self,
        &(RwUncivReport){
            .check = &low_contrast,
            .location = RW_UNCIV_AT (entity, rw_entity_get_value (entity, "innerColor") != NULL
                                                 ? "innerColor"
                                                 : "outerColor"),
            .cause = _ ("The inner and the outer colour are hard to tell apart.") },
        _ ("Its two colours are hard to tell apart: their contrast is %.1f, and "
           "should be 3 or more. Make one lighter or the other darker."),
        floor (contrast * 10) / 10);
}

static gboolean
check_colour (RwUncivChecker *self, RwEntity *nation, const char *id)
{
  const RwValue *colour = rw_entity_get_value (nation, id);

  if (colour == NULL || colour->type == RW_VALUE_INVALID)
    return TRUE;

  gboolean valid = colour->n_children == 3;
  for (guint i = 0; i < colour->n_children; i++)
    valid &= colour->children[i]->number >= 0 && colour->children[i]->number <= 255;
  if (!valid)
    rw_unciv_report (self, &bad_colour, RW_UNCIV_ON (nation, colour), id,
                     _ ("“%s” must be three numbers from 0 to 255: red, green and blue."),
                     colour->field->label);

  return valid;
}

void
rw_unciv_check_colours (RwUncivChecker *self, RwEntity *nation)
{
  gboolean outer_valid = check_colour (self, nation, "outerColor");

  if (check_colour (self, nation, "innerColor") && outer_valid)
    rw_unciv_check_contrast (self, nation);
}
