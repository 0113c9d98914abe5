/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-inspector.h"

#include "app/games/rw-game-views.h"
#include "app/inspector/rw-form.h"
#include "app/inspector/rw-picker.h"
#include "app/inspector/rw-picture-button.h"
#include "app/inspector/rw-use-list.h"
#include "app/problems/rw-finding-list.h"
#include "app/shell/rw-commands.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-labels.h"
#include "app/widgets/rw-widgets.h"
#include "features/form/rw-entity-text.h"
#include "session/rw-entity-actions.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A kind's forms are built once, and bound again for each entity. @name may be NULL. */
typedef struct
{
  RwForm *name;
  RwForm *fields;
} Forms;

struct _RwInspector
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty;
  GtkButton *add;
  GtkWidget *page;
  AdwBin *picture_slot;
  GtkBox *names;
  GtkWidget *title;
  GtkWidget *subtitle;
  GtkWidget *unique_button;
  GtkMenuButton *menu_button;
  GtkScrolledWindow *scroller;
  GtkWidget *comments;
  AdwBin *banner;
  GtkBox *forms;
  GtkBox *uses_box;
  AdwBin *problems_slot;
  GtkInscription *hint;
  GtkWidget *add_field;

  RwSession *session;
  RwPictureButton *picture;
  RwFindingList *problems;
  RwUseList *uses;
  Forms by_kind[RW_MAX_KINDS];
  const RwKind *kind;
  /* (nullable): those in view, with the selection and the revision that they show. */
  Forms *shown;
  GPtrArray *entities;
  guint64 revision;
};

G_DEFINE_FINAL_TYPE (RwInspector, rw_inspector, ADW_TYPE_BIN)

static RwMod *
get_mod (RwInspector *self)
{
  return rw_session_get_mod (self->session);
}

/* (nullable): the entity, if it shows just one. */
static RwEntity *
get_entity (RwInspector *self)
{
  return self->entities != NULL && self->entities->len == 1 ? self->entities->pdata[0] : NULL;
}

static void
add_part (GString *text, char *taken)
{
  g_autofree char *part = taken;

  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

/* (transfer full) (nullable): whose definition this is, or whose it replaces. */
static char *
describe_origin (RwInspector *self, RwEntity *entity)
{
  RwEntity *overridden = rw_mod_get_overridden (get_mod (self), entity);
  const char *origin = rw_mod_get_name (rw_entity_get_mod (entity));

  if (rw_entity_get_mod (entity) != get_mod (self))
    return g_strdup_printf (rw_session_can_change (self->session, entity)
                                ? _ ("From %s; a change overrides it")
                                : _ ("From %s; it cannot be changed"),
                            origin);
  if (overridden == NULL)
    return NULL;
  return g_strdup_printf (_ ("Overrides %s"), rw_mod_get_name (rw_entity_get_mod (overridden)));
}

static void
show_heading (RwInspector *self, RwEntity *entity)
{
  const RwGameDisplay *display = &rw_mod_get_game (get_mod (self))->display;
  gboolean has_entry = self->shown->name != NULL;
  g_autofree char *title = rw_entity_dup_title (entity);
  g_autofree char *role = display->dup_role != NULL ? display->dup_role (entity) : NULL;
  g_autoptr (GString) subtitle = g_string_new (NULL);

  if (has_entry && !g_str_equal (title, rw_entity_get_name (entity)))
    add_part (subtitle, g_strdup (title));
  add_part (subtitle, g_strdup (role != NULL ? role : self->kind->singular));
  add_part (subtitle, describe_origin (self, entity));

  rw_label_show (self->title, has_entry ? NULL : title);
  rw_label_show (self->subtitle, subtitle->str);
}

static void
show_heading_of_many (RwInspector *self)
{
  g_autofree char *title = g_strdup_printf (
      ngettext ("%u Selected", "%u Selected", self->entities->len), self->entities->len);

  rw_label_show (self->title, title);
  rw_label_show (self->subtitle, _ ("A change here applies to all of them"));
}

/* The kinds whose entities can own a unique version of this kind's. */
static RwKindSet
find_owner_kinds (RwInspector *self)
{
  const RwSchema *schema = rw_mod_get_schema (get_mod (self));
  RwKindSet kinds = 0;

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (const RwLink *link = kind->links; link != NULL && link < kind->links + kind->n_links;
         link++)
      for (guint i = 0; i < link->n_sources; i++)
        if (link->sources[i].field == self->kind->owner)
          kinds |= kind->bit;
  return kinds;
}

static void
owner_picked (gpointer data, const char *const *texts, RwEntity *owner)
{
  RwInspector *self = data;

  if (get_entity (self) != NULL && self->kind->replaces != NULL)
    rw_session_show_entity (self->session,
                            rw_entity_action_make_unique (self->session, get_entity (self), owner),
                            self->kind->key->id);
}

void
rw_inspector_make_unique (RwInspector *self)
{
  GtkWidget *anchor = gtk_widget_get_visible (self->unique_button)
                          ? self->unique_button
                          : GTK_WIDGET (self->picture_slot);

  if (gtk_widget_get_mapped (anchor))
    rw_picker_open (anchor, self->session,
                    &(RwPickerOptions){ .kinds = find_owner_kinds (self),
                                        .prompt = _ ("For whom?"),
                                        .flags = RW_PICK_NEW },
                    owner_picked, self);
}

static void
update_hint (RwInspector *self)
{
  g_autofree char *hint = NULL;
  gboolean is_error = FALSE;
  RwForm *forms[] = { self->shown != NULL ? self->shown->name : NULL,
                      self->shown != NULL ? self->shown->fields : NULL };

  for (guint i = 0; i < G_N_ELEMENTS (forms) && !is_error; i++)
    {
      g_autofree char *own = NULL;

      if (forms[i] != NULL)
        g_object_get (forms[i], "hint", &own, "hint-is-error", &is_error, NULL);
      if (own != NULL)
        {
          g_free (hint);
          hint = g_steal_pointer (&own);
        }
    }
  gtk_inscription_set_text (self->hint,
                            hint != NULL || self->kind == NULL ? hint : self->kind->help);
  rw_set_css_class (self->hint, "error", is_error);
}

static gboolean
hint_tooltip_cb (GtkInscription *hint, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_inscription_get_text (hint));
  return gtk_inscription_get_text (hint) != NULL;
}

static RwForm *
add_form (RwInspector *self, GtkBox *box, RwForm *form)
{
  if (form != NULL)
    {
      gtk_box_append (box, GTK_WIDGET (form));
      g_signal_connect_object (form, "notify::hint", G_CALLBACK (update_hint), self,
                               G_CONNECT_SWAPPED);
    }
  return form;
}

static void
set_forms_visible (Forms *forms, gboolean visible)
{
  if (forms->name != NULL)
    gtk_widget_set_visible (GTK_WIDGET (forms->name), visible);
  gtk_widget_set_visible (GTK_WIDGET (forms->fields), visible);
}

/* Within a kind the form stays scrolled, so that one field can be compared down the list. */
static void
show_forms (RwInspector *self)
{
  Forms *forms = &self->by_kind[self->kind->index];

  if (forms == self->shown)
    return;

  if (forms->fields == NULL)
    *forms =
        (Forms){ add_form (self, self->names, rw_form_new_for_name (self->session, self->kind)),
                 add_form (self, self->forms, rw_form_new_for_kind (self->session, self->kind)) };
  if (self->shown != NULL)
    set_forms_visible (self->shown, FALSE);
  set_forms_visible (self->shown = forms, TRUE);
  gtk_widget_set_visible (self->add_field, rw_form_hides_fields (forms->fields));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Whatever only one entity has. @entity is NULL while there are many. */
static void
show_extras (RwInspector *self, RwEntity *entity)
{
  const RwGameViews *views = rw_game_views_find (rw_mod_get_game (get_mod (self)));
  g_autofree char *comments = entity != NULL ? rw_entity_dup_comments (entity) : NULL;
  g_autoptr (GPtrArray) uses = entity != NULL ? rw_mod_list_uses (get_mod (self), entity) : NULL;
  GtkWidget *banner =
      entity != NULL && views != NULL && views->update_banner != NULL
          ? views->update_banner (self->session, entity, adw_bin_get_child (self->banner))
          : NULL;

  /* A label would show its few lines of each paragraph. */
  rw_label_show (self->comments, comments != NULL ? g_strdelimit (comments, "\r\n", ' ') : NULL);
  if (banner != NULL)
    adw_bin_set_child (self->banner, banner);
  gtk_widget_set_visible (GTK_WIDGET (self->banner), banner != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->uses_box),
                          entity != NULL && rw_use_list_bind (self->uses, entity, uses));
  gtk_widget_set_visible (self->unique_button, entity != NULL && self->kind->replaces != NULL
                                                   && rw_entity_get_mod (entity) != get_mod (self));
  gtk_widget_set_visible (GTK_WIDGET (self->names), entity != NULL);
  rw_picture_button_set_entity (self->picture, entity);
}

static void
show_empty (RwInspector *self)
{
  g_autofree char *title = g_strdup_printf (_ ("No %s Yet"), self->kind->label);
  g_autofree char *add = g_strdup_printf (_ ("New %s"), self->kind->singular);
  g_autofree char *help =
      g_markup_escape_text (self->kind->help != NULL ? self->kind->help : "", -1);

  adw_status_page_set_title (self->empty, title);
  adw_status_page_set_description (self->empty, help);
  gtk_button_set_label (self->add, add);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->empty));
}

static void
show_findings (RwInspector *self)
{
  g_autoptr (GPtrArray) findings =
      get_entity (self) != NULL ? rw_entity_list_findings (get_entity (self)) : g_ptr_array_new ();

  if (rw_finding_list_set_findings (self->problems, findings))
    rw_focus_into (self);
  rw_form_mark_findings (self->shown->fields);
  if (self->shown->name != NULL && get_entity (self) != NULL)
    rw_form_mark_findings (self->shown->name);
}

static void
bind (RwInspector *self, GPtrArray *entities)
{
  g_clear_pointer (&self->entities, g_ptr_array_unref);
  self->entities = g_ptr_array_ref (entities);
  self->revision = rw_mod_get_revision (get_mod (self));

  show_forms (self);
  rw_form_set_entities (self->shown->fields, entities);
  if (self->shown->name != NULL && get_entity (self) != NULL)
    rw_form_set_entities (self->shown->name, entities);
  if (get_entity (self) != NULL)
    show_heading (self, get_entity (self));
  else
    show_heading_of_many (self);
  show_extras (self, get_entity (self));
  update_hint (self);
  gtk_stack_set_visible_child (self->stack, self->page);
}

/* While it is out of sight, it waits. */
static void
update (RwInspector *self)
{
  if (self->kind == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  /* What is still being typed belongs to the entities that go. */
  if (self->entities != rw_session_get_selection (self->session))
    rw_session_commit (self->session);

  RwEntity *selected = rw_session_get_selected (self->session);
  g_autoptr (GPtrArray) entities = g_ptr_array_ref (rw_session_get_selection (self->session));

  if (selected == NULL || rw_entity_get_kind (selected) != self->kind
      || rw_entity_get_mod (selected) == NULL)
    {
      g_clear_pointer (&self->entities, g_ptr_array_unref);
      show_empty (self);
      return;
    }

  if (entities != self->entities || self->revision != rw_mod_get_revision (get_mod (self)))
    bind (self, entities);
  show_findings (self);
}

void
rw_inspector_set_kind (RwInspector *self, const RwKind *kind)
{
  self->kind = kind;
  update (self);
}

void
rw_inspector_focus_field (RwInspector *self, const char *path)
{
  if (self->entities != NULL && !rw_form_focus_field (self->shown->fields, path)
      && self->shown->name != NULL && get_entity (self) != NULL)
    rw_form_focus_field (self->shown->name, path);
}

static void
add_field_cb (RwInspector *self)
{
  rw_form_pick_field (self->shown->fields, self->add_field);
}

/* The first field, rather than the name and the buttons above it. */
static gboolean
rw_inspector_grab_focus (GtkWidget *widget)
{
  RwInspector *self = RW_INSPECTOR (widget);

  if (self->entities == NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->add));
  return rw_focus_into (self->shown->fields) || rw_focus_into (self->page);
}

static void
rw_inspector_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rw_inspector_parent_class)->map (widget);
  update (RW_INSPECTOR (widget));
}

static void
rw_inspector_dispose (GObject *object)
{
  RwInspector *self = RW_INSPECTOR (object);

  self->shown = NULL;
  G_OBJECT_CLASS (rw_inspector_parent_class)->dispose (object);
  g_clear_pointer (&self->entities, g_ptr_array_unref);
  g_clear_object (&self->session);
}

static void
rw_inspector_class_init (RwInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_inspector_dispose;
  widget_class->map = rw_inspector_map;
  widget_class->grab_focus = rw_inspector_grab_focus;
  widget_class->focus = rw_focus_in_order;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RW_UI_PATH "inspector/rw-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, RwInspector, stack);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, empty);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, add);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, page);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, picture_slot);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, names);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, title);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, subtitle);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, unique_button);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, scroller);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, comments);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, banner);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, forms);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, uses_box);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, problems_slot);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, hint);
  gtk_widget_class_bind_template_child (widget_class, RwInspector, add_field);
  gtk_widget_class_bind_template_callback (widget_class, add_field_cb);
}

static void
rw_inspector_init (RwInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, rw_get_menu ("entity_menu"));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->hint), TRUE);
  g_signal_connect (self->hint, "query-tooltip", G_CALLBACK (hint_tooltip_cb), NULL);
}

RwInspector *
rw_inspector_new (RwSession *session)
{
  RwInspector *self = g_object_new (RW_TYPE_INSPECTOR, NULL);

  self->session = g_object_ref (session);
  self->picture = rw_picture_button_new (session);
  self->problems = rw_finding_list_new (session);
  self->uses = rw_use_list_new (session);
  adw_bin_set_child (self->picture_slot, GTK_WIDGET (self->picture));
  adw_bin_set_child (self->problems_slot, GTK_WIDGET (self->problems));
  gtk_box_append (self->uses_box, GTK_WIDGET (self->uses));

  g_signal_connect_object (session, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  /* Findings change after every edit. */
  g_signal_connect_object (rw_mod_get_findings (get_mod (self)), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  return self;
}
