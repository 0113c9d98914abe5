/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-entity-view.h"
#include "app/games/rw-game-views.h"
#include "app/inspector/rw-editor.h"
#include "app/inspector/rw-form.h"
#include "app/inspector/rw-use-list.h"
#include "app/problems/rw-finding-list.h"
#include "app/widgets/rw-widgets.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

struct _RwEntityView
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty;
  GtkButton *add;
  GtkScrolledWindow *scroller;
  GtkImage *picture;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *role;
  GtkWidget *show_text;
  GtkWidget *notice;
  GtkLabel *origin;
  GtkWidget *override;
  AdwBin *problems_slot;
  AdwBin *banner;
  AdwBin *form_slot;
  AdwBin *uses_slot;

  RwSession *session;
  RwFindingList *problems;
  RwUseList *uses;
  RwEntity *entity;
  guint64 revision;
  /* A form is built once for each kind, and bound again for each entity. */
  GHashTable *forms;
};

G_DEFINE_FINAL_TYPE (RwEntityView, rw_entity_view, ADW_TYPE_BIN)

static RwMod *
get_mod (RwEntityView *self)
{
  return rw_session_get_mod (self->session);
}

static void
show_text_cb (RwEntityView *self)
{
  rw_session_show_text (
      self->session, rw_entity_get_document (self->entity),
      rw_entity_get_offset (self->entity, rw_entity_get_record (self->entity)->start));
}

/* (transfer full): the bases whose definitions of its name lose to @entity, the nearest first. */
static char *
dup_overridden_bases (RwMod *mod, RwEntity *entity)
{
  GPtrArray *bases = rw_mod_get_bases (mod);
  GString *names = g_string_new (NULL);
  guint level = bases->len;

  if (rw_entity_get_kind (entity)->key == NULL
      || (rw_entity_get_mod (entity) == mod
              ? rw_mod_get_overridden (mod, entity) == NULL
              : !g_ptr_array_find (bases, rw_entity_get_mod (entity), &level)))
    level = 0;

  while (level-- > 0)
    {
      RwMod *base = g_ptr_array_index (bases, level);
      RwEntity *loser =
          rw_mod_lookup (base, rw_entity_get_kind (entity)->bit, rw_entity_get_name (entity));
      const RwGame *game = rw_mod_get_game (mod);

      if (loser != NULL && (game->bases.inherits == NULL || game->bases.inherits (mod, loser)))
        rw_words_append_item (names, rw_mod_get_name (base));
    }
  return g_string_free (names, FALSE);
}

/* (transfer full) (nullable): whose definition this is, and whose it replaces. */
static char *
describe_origin (RwMod *mod, RwEntity *entity)
{
  g_autofree char *losers = dup_overridden_bases (mod, entity);
  const char *origin = rw_mod_get_name (rw_entity_get_mod (entity));

  if (rw_entity_get_mod (entity) == mod)
    return *losers != '\0' ? g_strdup_printf (
               _ ("Overrides the one in %s. Fields that differ say what they were."), losers)
                           : NULL;

  return *losers != '\0' ? g_strdup_printf (
             _ ("From %s, and read-only here. It overrides the one in %s."), origin, losers)
                         : g_strdup_printf (_ ("From %s, and read-only here."), origin);
}

static void
show_heading (RwEntityView *self, RwEntity *entity)
{
  const RwGame *game = rw_mod_get_game (get_mod (self));
  const RwKind *kind = rw_entity_get_kind (entity);
  RwDocument *document = rw_entity_get_document (entity);

  gboolean own = rw_entity_get_mod (entity) == get_mod (self);
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *parent = rw_entity_get_parent (entity) != NULL
                                ? rw_entity_dup_title (rw_entity_get_parent (entity))
                                : NULL;
  g_autofree char *subtitle =
      g_strjoin (" · ", kind->singular, rw_document_get_path (document), parent, NULL);
  g_autofree char *role = game->display.dup_role != NULL ? game->display.dup_role (entity) : NULL;
  g_autofree char *origin = describe_origin (get_mod (self), entity);

  rw_picture_show (self->picture, get_mod (self), entity);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->subtitle), kind->help);
  g_object_set (self->role, "label", role, "visible", role != NULL, NULL);
  gtk_widget_set_visible (self->show_text,
                          own && rw_document_get_encoding (document) != RW_ENCODING_BINARY);
  gtk_label_set_text (self->origin, origin);
  gtk_widget_set_visible (self->notice, origin != NULL);
  gtk_widget_set_visible (self->override, !own && game->bases.user_chosen && kind->key != NULL);
}

/* The problems that belong to no row of the form. */
static void
show_problems (RwEntityView *self, RwEntity *entity)
{
  g_autoptr (GPtrArray) findings = rw_entity_list_findings (entity);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      g_autofree char *id = rw_finding_dup_field (g_ptr_array_index (findings, i));
      const RwField *field =
          id != NULL ? rw_field_find (rw_entity_get_kind (entity)->record, id) : NULL;

      if (field == NULL || !rw_entity_has_field (entity, field))
        g_ptr_array_add (own, g_ptr_array_index (findings, i));
    }
  if (rw_finding_list_set_findings (self->problems, own))
    rw_focus_into (self);
  gtk_widget_set_visible (GTK_WIDGET (self->problems_slot), own->len > 0);
}

static void
show_empty (RwEntityView *self, const RwKind *kind)
{
  g_autofree char *title = g_strdup_printf (_ ("No %s Yet"), kind->label);
  g_autofree char *add = g_strdup_printf (_ ("Add %s"), kind->singular);
  g_autofree char *help = g_markup_escape_text (kind->help != NULL ? kind->help : "", -1);

  adw_status_page_set_title (self->empty, title);
  adw_status_page_set_description (self->empty, help);
  gtk_button_set_label (self->add, add);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->empty));
}

void
rw_entity_view_show (RwEntityView *self, const RwKind *kind, RwEntity *entity)
{
  const RwGameViews *views = rw_game_views_find (rw_mod_get_game (get_mod (self)));
  gboolean is_other = g_set_object (&self->entity, entity);

  if (entity == NULL)
    {
      show_empty (self, kind);
      return;
    }

  RwForm *form = g_hash_table_lookup (self->forms, kind);
  if (form == NULL)
    {
      form = g_object_ref_sink (rw_form_new_for_kind (self->session, kind));
      g_hash_table_insert (self->forms, (gpointer) kind, form);
    }

  /* Within a kind the form stays scrolled, so that one field can be compared down the list. */
  if (adw_bin_get_child (self->form_slot) != GTK_WIDGET (form))
    {
      adw_bin_set_child (self->form_slot, GTK_WIDGET (form));
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  rw_form_set_entity (form, entity);
  show_heading (self, entity);
  show_problems (self, entity);

  if (is_other || self->revision != rw_mod_get_revision (get_mod (self)))
    {
      GtkWidget *banner =
          views != NULL && views->update_banner != NULL
              ? views->update_banner (self->session, entity, adw_bin_get_child (self->banner))
              : NULL;

      adw_bin_set_child (self->banner, banner);
      gtk_widget_set_visible (GTK_WIDGET (self->banner), banner != NULL);
      rw_use_list_set_entity (self->uses, entity);
      self->revision = rw_mod_get_revision (get_mod (self));
    }
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->scroller));
}

void
rw_entity_view_focus_field (RwEntityView *self, const char *path)
{
  RwForm *form = RW_FORM (adw_bin_get_child (self->form_slot));
  GtkWidget *row = form != NULL ? rw_form_find_row (form, path) : NULL;

  if (row == NULL)
    return;
  rw_form_focus_field (form, path);

  /* A long list may be higher than the view, so it is the item that must show. */
  GtkRoot *root = gtk_widget_get_root (row);
  GtkWidget *focus =
      root != NULL && path != NULL && strchr (path, '.') != NULL ? gtk_root_get_focus (root) : NULL;

  GtkWidget *item = focus != NULL ? gtk_widget_get_ancestor (focus, RW_TYPE_EDITOR) : NULL;

  rw_scroll_into_view (item != NULL && gtk_widget_is_ancestor (item, row) ? item : row);
}

/* The first field, rather than the buttons above it. */
static gboolean
rw_entity_view_grab_focus (GtkWidget *widget)
{
  RwEntityView *self = RW_ENTITY_VIEW (widget);

  return rw_focus_into (self->entity != NULL ? GTK_WIDGET (self->form_slot)
                                             : GTK_WIDGET (self->add));
}

static void
rw_entity_view_dispose (GObject *object)
{
  RwEntityView *self = RW_ENTITY_VIEW (object);

  G_OBJECT_CLASS (rw_entity_view_parent_class)->dispose (object);

  g_clear_pointer (&self->forms, g_hash_table_unref);
  g_clear_object (&self->entity);
  g_clear_object (&self->session);
}

static void
rw_entity_view_class_init (RwEntityViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_entity_view_dispose;
  widget_class->grab_focus = rw_entity_view_grab_focus;
  widget_class->focus = rw_focus_in_order;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "inspector/rw-entity-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, stack);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, empty);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, add);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, picture);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, title);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, role);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, show_text);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, notice);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, origin);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, override);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, problems_slot);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, banner);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, form_slot);
  gtk_widget_class_bind_template_child (widget_class, RwEntityView, uses_slot);
  gtk_widget_class_bind_template_callback (widget_class, show_text_cb);
}

static void
rw_entity_view_init (RwEntityView *self)
{
  self->forms = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

RwEntityView *
rw_entity_view_new (RwSession *session)
{
  RwEntityView *self = g_object_new (RW_TYPE_ENTITY_VIEW, NULL);

  self->session = g_object_ref (session);
  self->problems = rw_finding_list_new (session);
  self->uses = rw_use_list_new (session);
  adw_bin_set_child (self->problems_slot, GTK_WIDGET (self->problems));
  adw_bin_set_child (self->uses_slot, GTK_WIDGET (self->uses));
  return self;
}
