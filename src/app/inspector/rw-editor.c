/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/rw-game-views.h"
#include "app/inspector/rw-editor-private.h"
#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-widgets.h"
#include "model/rw-value-text.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* A slider cannot hit every number of a wider range. */
#define MAX_SLIDER_RANGE 200

typedef struct
{
  RwSession *session;
  const RwField *field;
  RwEntity *entity;
  char *path;
  RwValue *value;
  RwValue *derived;
  gboolean mixed;
  gboolean wide;
  /* (nullable): what the user has typed and, once that has failed to parse, why. */
  char *draft;
  char *error;
  guint commit_source;
  gboolean updating;
} RwEditorPrivate;

static void draft_owner_init (RwDraftOwnerInterface *iface);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (RwEditor, rw_editor, ADW_TYPE_BIN,
                                  G_ADD_PRIVATE (RwEditor)
                                      G_IMPLEMENT_INTERFACE (RW_TYPE_DRAFT_OWNER, draft_owner_init))

enum
{
  PROP_SESSION = 1,
  PROP_FIELD
};

static RwEditorPrivate *
get_private (RwEditor *self)
{
  return rw_editor_get_instance_private (self);
}

static void
rw_editor_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SESSION)
    get_private (RW_EDITOR (object))->session = g_value_dup_object (value);
  else
    get_private (RW_EDITOR (object))->field = g_value_get_pointer (value);
}

static void
rw_editor_dispose (GObject *object)
{
  G_OBJECT_CLASS (rw_editor_parent_class)->dispose (object);

  /* Destroying the child may have taken the focus from it. */
  g_clear_handle_id (&get_private (RW_EDITOR (object))->commit_source, g_source_remove);
}

static void
rw_editor_finalize (GObject *object)
{
  RwEditorPrivate *priv = get_private (RW_EDITOR (object));

  g_clear_object (&priv->entity);
  g_clear_object (&priv->session);
  rw_value_free (priv->value);
  rw_value_free (priv->derived);
  g_free (priv->path);
  g_free (priv->draft);
  g_free (priv->error);

  G_OBJECT_CLASS (rw_editor_parent_class)->finalize (object);
}

static gboolean
rw_editor_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL
         && (gtk_widget_grab_focus (child) || gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD));
}

static void
rw_editor_class_init (RwEditorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = rw_editor_set_property;
  object_class->dispose = rw_editor_dispose;
  object_class->finalize = rw_editor_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = rw_editor_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = rw_focus_in_order;

  g_object_class_install_property (
      object_class, PROP_SESSION,
      g_param_spec_object ("session", NULL, NULL, RW_TYPE_SESSION, flags));
  g_object_class_install_property (object_class, PROP_FIELD,
                                   g_param_spec_pointer ("field", NULL, NULL, flags));
}

static void
rw_editor_init (RwEditor *self)
{
}

static gboolean
is_name (const RwField *field)
{
  return field->editor == NULL
         && (field->type == RW_FIELD_REFERENCE
             || (field->type == RW_FIELD_TEXT && !field->multiline));
}

static GType
choose_type (const RwField *field)
{
  if (g_strcmp0 (field->editor, "switch") == 0)
    return rw_switch_editor_get_type ();

  switch (field->type)
    {
    case RW_FIELD_BOOLEAN:
      return rw_switch_editor_get_type ();
    case RW_FIELD_CHOICE:
      return rw_choice_editor_get_type ();
    case RW_FIELD_FLAGS:
      return rw_flags_editor_get_type ();
    case RW_FIELD_COLOUR:
      return rw_colour_editor_get_type ();
    case RW_FIELD_REFERENCE:
      return rw_chips_editor_get_type ();
    case RW_FIELD_LIST:
      return is_name (field->item) ? rw_chips_editor_get_type () : rw_list_editor_get_type ();
    case RW_FIELD_MAP:
      return rw_pairs_editor_get_type ();
    case RW_FIELD_RECORD:
      return rw_record_editor_get_type ();
    default:
      return field->multiline ? rw_prose_editor_get_type () : rw_entry_editor_get_type ();
    }
}

RwEditor *
rw_editor_new (RwSession *session, const RwField *field)
{
  const RwGameViews *views = rw_game_views_find (rw_mod_get_game (rw_session_get_mod (session)));
  GType type = choose_type (field);

  for (const RwEditorInfo *info = views != NULL ? views->editors : NULL;
       info != NULL && info->id != NULL; info++)
    if (g_strcmp0 (info->id, field->editor) == 0)
      type = info->get_type ();
  return g_object_new (type, "session", session, "field", field, NULL);
}

RwEditor *
rw_editor_new_compact (RwSession *session, const RwField *field)
{
  gboolean slides = (field->type == RW_FIELD_INTEGER || field->type == RW_FIELD_REAL)
                    && field->n_choices == 0 && field->max > field->min
                    && field->max - field->min <= MAX_SLIDER_RANGE;

  return slides
             ? g_object_new (rw_slider_editor_get_type (), "session", session, "field", field, NULL)
             : rw_editor_new (session, field);
}

gboolean
rw_editor_is_wide (RwEditor *self)
{
  return RW_EDITOR_GET_CLASS (self)->wide || get_private (self)->wide;
}

void
rw_editor_set_wide (RwEditor *self, gboolean wide)
{
  get_private (self)->wide = wide;
}

RwSession *
rw_editor_get_session (RwEditor *self)
{
  return get_private (self)->session;
}

const RwField *
rw_editor_get_field (RwEditor *self)
{
  return get_private (self)->field;
}

RwEntity *
rw_editor_get_entity (RwEditor *self)
{
  return get_private (self)->entity;
}

const char *
rw_editor_get_path (RwEditor *self)
{
  return get_private (self)->path;
}

const RwValue *
rw_editor_get_value (RwEditor *self)
{
  return get_private (self)->value;
}

gboolean
rw_editor_is_derived (RwEditor *self)
{
  return get_private (self)->derived != NULL;
}

gboolean
rw_editor_is_mixed (RwEditor *self)
{
  return get_private (self)->mixed;
}

gboolean
rw_editor_is_writable (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  return priv->entity == NULL || rw_session_can_change (priv->session, priv->entity);
}

const RwValue *
rw_editor_get_effective (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  if (priv->derived != NULL)
    return priv->derived;
  return priv->value != NULL || priv->mixed ? priv->value : priv->field->default_value;
}

RwValue *
rw_editor_dup_container (RwEditor *self)
{
  const RwValue *value = rw_editor_get_effective (self);

  return value != NULL && rw_value_is_container (value)
             ? rw_value_copy (value)
             : rw_value_new_default (get_private (self)->field);
}

gboolean
rw_editor_move_item (RwEditor *self, guint from, guint to)
{
  g_autoptr (RwValue) list = rw_editor_dup_container (self);

  if (list->type != RW_VALUE_LIST || from >= list->n_children || to >= list->n_children)
    return FALSE;

  RwValue *item = rw_value_copy (list->children[from]);
  rw_value_remove (list, from);
  rw_value_insert (list, to, item);
  rw_editor_submit (self, g_steal_pointer (&list));
  return TRUE;
}

void
rw_editor_splice_texts (RwEditor *self, guint index, const char *const *texts)
{
  RwEditorPrivate *priv = get_private (self);
  g_autoptr (RwValue) list = rw_editor_dup_container (self);
  g_autoptr (GError) error = NULL;

  index = MIN (index, list->n_children);
  if (index < list->n_children)
    rw_value_remove (list, index);
  for (; texts != NULL && *texts != NULL; texts++)
    {
      RwValue *item = rw_value_parse (priv->field->item, *texts, &error);

      if (item == NULL)
        {
          rw_session_show_toast (priv->session, "%s", error->message);
          return;
        }
      rw_value_insert (list, index++, item);
    }
  rw_editor_submit (self, g_steal_pointer (&list));
}

int
rw_editor_read_move_key (guint key, GdkModifierType modifiers)
{
  return (modifiers & GDK_ALT_MASK) != 0 ? (key == GDK_KEY_Down) - (key == GDK_KEY_Up) : 0;
}

/* (nullable) */
static RwForm *
get_form (RwEditor *self)
{
  return RW_FORM (gtk_widget_get_ancestor (GTK_WIDGET (self), RW_TYPE_FORM));
}

static void
set_error (RwEditor *self, const char *message)
{
  RwEditorPrivate *priv = get_private (self);

  if (message == NULL && priv->error == NULL)
    return;

  g_free (priv->error);
  priv->error = g_strdup (message);
  rw_set_css_class (self, "has-error", message != NULL);
  if (get_form (self) != NULL)
    rw_form_set_error (get_form (self), self, message);
}

static void
store_draft (RwDraftOwner *owner, RwUnsaved *unsaved)
{
  RwEditorPrivate *priv = get_private (RW_EDITOR (owner));

  rw_unsaved_add_draft (unsaved, priv->entity, priv->path, priv->draft);
}

static void
report_unsaved_draft (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  /* Translators: a field, and why what was typed into it is no value. */
  rw_session_show_toast (priv->session, _ ("“%s” was not changed: %s"), priv->field->label,
                         priv->error != NULL ? priv->error : priv->draft);
}

static void
reveal_draft (RwDraftOwner *owner)
{
  RwEditorPrivate *priv = get_private (RW_EDITOR (owner));
  g_autofree char *path = g_strdup (priv->path);

  report_unsaved_draft (RW_EDITOR (owner));
  if (priv->entity != NULL)
    rw_session_show_entity (priv->session, priv->entity, path);
  else
    rw_session_show_page (priv->session, "settings", path);
}

static void
draft_owner_init (RwDraftOwnerInterface *iface)
{
  iface->store = store_draft;
  iface->reveal = reveal_draft;
}

static void
drop_draft (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  rw_drafts_remove (rw_session_get_drafts (priv->session), RW_DRAFT_OWNER (self));
  g_clear_pointer (&priv->draft, g_free);
  set_error (self, NULL);
}

void
rw_editor_set_draft (RwEditor *self, const char *text)
{
  RwEditorPrivate *priv = get_private (self);
  RwForm *form = get_form (self);

  if (priv->updating || priv->path == NULL || form == NULL || !rw_form_edits_mod (form))
    return;

  g_free (priv->draft);
  priv->draft = g_strdup (text);
  rw_drafts_add (rw_session_get_drafts (priv->session), RW_DRAFT_OWNER (self));
}

void
rw_editor_reset (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);
  gboolean was_updating = priv->updating;

  priv->updating = TRUE;
  drop_draft (self);
  RW_EDITOR_GET_CLASS (self)->update (self, priv->value);
  priv->updating = was_updating;
}

void
rw_editor_bind (RwEditor *self, RwEntity *entity, const char *path, const RwValue *value)
{
  RwEditorPrivate *priv = get_private (self);
  /* What the user is typing survives a change elsewhere. Names may have begun to dangle, though. */
  gboolean same = priv->entity == entity && g_strcmp0 (priv->path, path) == 0
                  && rw_value_equal (priv->value, value);

  if (same
      && (priv->draft != NULL
          || (priv->field->targets == 0 && priv->field->syntax == NULL
              && !rw_field_is_container (priv->field))))
    return;

  if (!same)
    {
      g_autofree char *old_path = priv->path;
      g_autoptr (RwValue) old_value = priv->value;

      if (priv->error != NULL && priv->entity != entity)
        report_unsaved_draft (self);
      g_set_object (&priv->entity, entity);
      priv->path = g_strdup (path);
      priv->value = rw_value_copy (value);
    }
  rw_editor_reset (self);
}

void
rw_editor_bind_field (RwEditor *self, RwEntity *entity, const RwValue *value,
                      const RwValue *derived, gboolean mixed)
{
  RwEditorPrivate *priv = get_private (self);

  if (priv->mixed != mixed || !rw_value_equal (priv->derived, derived))
    {
      rw_value_free (priv->derived);
      priv->derived = rw_value_copy (derived);
      priv->mixed = mixed;
      /* Without a path, it takes any value for a new one. */
      if (priv->draft == NULL)
        g_clear_pointer (&priv->path, g_free);
    }
  rw_editor_bind (self, entity, priv->field->id, value);
}

void
rw_editor_bind_child (RwEditor *self, RwEditor *child, const char *key, const RwValue *value)
{
  g_autofree char *path = get_private (self)->path != NULL
                              ? g_strconcat (get_private (self)->path, ".", key, NULL)
                              : NULL;

  rw_editor_bind (child, get_private (self)->entity, path, value);
}

void
rw_editor_submit (RwEditor *self, RwValue *value)
{
  g_autoptr (RwEditor) alive = g_object_ref (self);
  g_autoptr (RwValue) owned = value;
  RwEditorPrivate *priv = get_private (alive);
  RwForm *form = get_form (self);

  if (priv->updating || priv->path == NULL || form == NULL)
    return;

  g_autofree char *path = g_strdup (priv->path);
  if (priv->mixed || !rw_value_equal (owned, priv->value))
    rw_form_submit (form, priv->entity, path, owned);

  /* The model emits nothing after a refusal or for an equal value, so the editor is reset here. */
  if (gtk_widget_get_parent (GTK_WIDGET (self)) != NULL)
    rw_editor_reset (self);
}

gboolean
rw_editor_submit_text (RwEditor *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (get_private (self)->updating)
    return TRUE;

  RwValue *value = rw_value_parse (get_private (self)->field, text, &error);
  if (value != NULL)
    rw_editor_submit (self, value);
  else
    {
      set_error (self, error->message);
      rw_editor_set_draft (self, text);
    }
  return error == NULL;
}

void
rw_editor_submit_lines (RwEditor *self, const char *text)
{
  GtkWidget *list =
      gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (self)), RW_TYPE_EDITOR);
  g_auto (GStrv) lines = rw_words_split_items (text, "\r\n");
  g_autofree char *line = g_strjoinv (" ", lines);
  const char *path = get_private (self)->path;

  if (g_strv_length (lines) > 1 && list != NULL && path != NULL
      && rw_editor_get_field (RW_EDITOR (list))->type == RW_FIELD_LIST)
    rw_editor_splice_texts (RW_EDITOR (list), g_ascii_strtoull (strrchr (path, '.') + 1, NULL, 10),
                            (const char *const *) lines);
  else
    rw_editor_submit (self, *line != '\0' ? rw_value_new_text (line, -1) : NULL);
}

void
rw_editor_submit_operation (RwEditor *self, const char *operation)
{
  rw_form_operate (get_form (self), get_private (self)->field, operation);
  rw_editor_reset (self);
}

static void
commit_within (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (RW_IS_EDITOR (child))
      rw_editor_commit (RW_EDITOR (child));
    else if (gtk_widget_get_visible (child))
      commit_within (child);
}

void
rw_editor_commit (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  g_clear_handle_id (&priv->commit_source, g_source_remove);
  if (priv->updating)
    return;

  if (RW_EDITOR_GET_CLASS (self)->commit != NULL)
    {
      drop_draft (self);
      RW_EDITOR_GET_CLASS (self)->commit (self);
    }
  else if (rw_field_is_container (priv->field))
    commit_within (GTK_WIDGET (self));
}

static gboolean
commit_cb (gpointer data)
{
  g_autoptr (RwEditor) self = g_object_ref (data);

  get_private (self)->commit_source = 0;
  rw_editor_commit (self);
  return G_SOURCE_REMOVE;
}

void
rw_editor_commit_soon (RwEditor *self)
{
  RwEditorPrivate *priv = get_private (self);

  if (priv->commit_source == 0)
    priv->commit_source = g_idle_add_full (G_PRIORITY_HIGH, commit_cb, self, NULL);
}

/* @source is an entry or a text buffer. */
static void
typed_cb (RwEditor *self, GObject *source)
{
  g_autofree char *text = NULL;

  g_object_get (source, "text", &text, NULL);
  rw_editor_set_draft (self, GTK_IS_ENTRY (source) ? g_strstrip (text) : text);
}

/* The key goes on, and takes the focus out of the form. */
static gboolean
drop_typing_cb (RwEditor *self, guint key)
{
  if (key == GDK_KEY_Escape)
    rw_editor_reset (self);
  return GDK_EVENT_PROPAGATE;
}

void
rw_editor_commit_on_leaving (RwEditor *self, GtkWidget *widget)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", G_CALLBACK (rw_editor_commit_soon), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, focus);
  g_signal_connect_object (GTK_IS_TEXT_VIEW (widget)
                               ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget))
                               : widget,
                           "changed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  if (GTK_IS_ENTRY (widget))
    {
      rw_add_key_handler (widget, G_CALLBACK (drop_typing_cb), self);
      g_signal_connect_object (widget, "activate", G_CALLBACK (rw_editor_commit), self,
                               G_CONNECT_SWAPPED);
    }
  rw_set_accessible_name (widget, get_private (self)->field->label);
}

/* Sets the text of the first widget within @widget that takes typing. */
static gboolean
type_into (GtkWidget *widget, const char *text)
{
  if (GTK_IS_ENTRY (widget))
    gtk_editable_set_text (GTK_EDITABLE (widget), text);
  else if (GTK_IS_TEXT_VIEW (widget))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)), text, -1);
  else
    {
      GtkWidget *child = gtk_widget_get_first_child (widget);

      while (child != NULL && !type_into (child, text))
        child = gtk_widget_get_next_sibling (child);
      return child != NULL;
    }
  return TRUE;
}

gboolean
rw_editor_restore_draft (RwEditor *self, RwEntity *entity, const char *path, const char *text)
{
  return rw_editor_get_entity (self) == entity && g_strcmp0 (rw_editor_get_path (self), path) == 0
         && type_into (GTK_WIDGET (self), text);
}
