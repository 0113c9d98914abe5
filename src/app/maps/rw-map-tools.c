/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/maps/rw-map-tools.h"
#include "app/maps/rw-map-dialogs.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-limits.h"
#include <glib/gi18n.h>

#define MAX_SEED 999999999

/* The dialog for a change. The controls that it does not need are NULL. */
typedef struct
{
  RwMapChange *change;
  gpointer parent;
  RwMapChangeFunc accepted;
  RwForm *form;
  GtkSpinButton *seed;
  GtkSpinButton *width;
  GtkSpinButton *height;
  GtkCheckButton *anchors[RW_N_ANCHORS];
} Options;

RwMapChange *
rw_map_change_copy (const RwMapChange *self)
{
  RwMapChange *copy = g_memdup2 (self, sizeof *self);

  if (self->parameters != NULL)
    copy->parameters = rw_value_copy (self->parameters);
  return copy;
}

void
rw_map_change_free (RwMapChange *self)
{
  g_clear_pointer (&self->parameters, rw_value_free);
  g_free (self);
}

const char *
rw_map_change_get_label (const RwMapChange *self)
{
  return self->tool != NULL ? _ (self->tool->label) : _ ("Resize Map");
}

RwMap *
rw_map_change_apply (const RwMapChange *self, RwMod *mod, RwMap *map, GPtrArray *notes,
                     GError **error)
{
  if (self->tool == NULL)
    return rw_map_resize (mod, map, self->width, self->height, self->anchor, error);
  return self->tool->apply (mod, map, self->parameters, self->seed, notes, error)
             ? g_object_ref (map)
             : NULL;
}

static void
options_free (gpointer data)
{
  Options *self = data;

  rw_map_change_free (self->change);
  g_free (self);
}

static void
options_chosen (gpointer data)
{
  Options *self = data;
  RwMapChange *change = self->change;

  if (self->form != NULL)
    {
      rw_form_commit (self->form);
      rw_value_free (change->parameters);
      change->parameters = rw_value_copy (rw_form_get_record (self->form));
    }
  if (self->seed != NULL)
    change->seed = rw_spin_button_read (self->seed);
  if (self->width != NULL)
    {
      change->width = rw_spin_button_read (self->width);
      change->height = rw_spin_button_read (self->height);
    }
  for (RwAnchor anchor = 0; anchor < RW_N_ANCHORS; anchor++)
    if (self->anchors[anchor] != NULL && gtk_check_button_get_active (self->anchors[anchor]))
      change->anchor = anchor;
  self->accepted (self->parent, change);
}

static void
add_anchors (Options *self, RwQuestionDialog *dialog)
{
  static const char *const labels[RW_N_ANCHORS] = {
    N_ ("Top left"), N_ ("Top"),         N_ ("Top right"), N_ ("Left"),         N_ ("Centre"),
    N_ ("Right"),    N_ ("Bottom left"), N_ ("Bottom"),    N_ ("Bottom right"),
  };
  GtkWidget *grid = gtk_grid_new ();

  for (int anchor = 0; anchor < RW_N_ANCHORS; anchor++)
    {
      self->anchors[anchor] = g_object_new (GTK_TYPE_CHECK_BUTTON, "group", self->anchors[0],
                                            "tooltip-text", _ (labels[anchor]), NULL);
      rw_set_accessible_name (self->anchors[anchor], _ (labels[anchor]));
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->anchors[anchor]), anchor % 3, anchor / 3,
                       1, 1);
    }
  gtk_check_button_set_active (self->anchors[self->change->anchor], TRUE);
  rw_map_dialog_add_row (dialog, _ ("Keep in place"), grid);
}

static char *
describe_resizing (const RwMapSupport *maps)
{
  if (maps->resize != NULL)
    return g_strdup (
        _ ("The map keeps its shape and its centre. A hexagonal map goes by the width alone."));

  GString *text =
      g_string_new (_ ("New cells get the ground that is commonest along the map’s edge."));

  if (maps->size_step > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        _ ("Each file holds %d × %d cells, and those that no longer fit are deleted."),
        maps->size_step, maps->size_step);
  return g_string_free (text, FALSE);
}

static GtkSpinButton *
add_side (RwQuestionDialog *dialog, const char *label, int value, int step)
{
  GtkSpinButton *spin =
      rw_map_dialog_add_number (dialog, label, value, step, RW_MAX_SIDE - RW_MAX_SIDE % step);

  gtk_spin_button_set_increments (spin, step, 10.0 * step);
  gtk_spin_button_set_snap_to_ticks (spin, TRUE);
  return spin;
}

void
rw_map_change_ask (const RwMapChange *change, RwSession *session, gpointer parent,
                   RwMapChangeFunc accepted)
{
  const RwMapSupport *maps = rw_mod_get_game (rw_session_get_mod (session))->maps;
  g_autofree char *body =
      change->tool != NULL ? g_strdup (_ (change->tool->description)) : describe_resizing (maps);
  Options *self = g_new (Options, 1);

  *self =
      (Options){ .change = rw_map_change_copy (change), .parent = parent, .accepted = accepted };

  RwQuestionDialog *dialog = rw_map_dialog_ask (parent, rw_map_change_get_label (change), body,
                                                _ ("_Apply"), options_chosen, self, options_free);

  if (change->tool == NULL)
    {
      self->width = add_side (dialog, _ ("Width"), change->width, MAX (maps->size_step, 1));
      self->height = add_side (dialog, _ ("Height"), change->height, MAX (maps->size_step, 1));
      if (maps->resize == NULL)
        add_anchors (self, dialog);
    }
  if (change->parameters != NULL)
    {
      self->form = rw_form_new (session, change->parameters->field, TRUE);
      rw_form_set_record (self->form, change->parameters);
      rw_map_dialog_add_scrolled (dialog, GTK_WIDGET (self->form));
    }
  if (change->tool != NULL && change->tool->takes_seed)
    self->seed = rw_map_dialog_add_number (dialog, _ ("Seed"), (int) change->seed, 0, MAX_SEED);
  rw_present_dialog (dialog, parent);
}
