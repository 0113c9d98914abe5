/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/inspector/rw-picker.h"

#include "app/widgets/rw-focus.h"
#include "app/widgets/rw-icons.h"
#include "app/widgets/rw-item-label.h"
#include "app/widgets/rw-item.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-tile-grid.h"
#include "app/widgets/rw-widgets.h"
#include "features/form/rw-links.h"
#include "session/rw-entity-actions.h"
#include "util/rw-object-list.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>
#include <string.h>

/* More than these are found by typing. */
#define MAX_ROWS 200
#define GRID_WIDTH 420
#define GRID_HEIGHT 340

/* @item is made when the candidate first shows. Its id is the text that it picks. */
typedef struct
{
  char *text;
  char *title;
  char *folded;
  const char *detail;
  RwEntity *entity;
  RwItem *item;
} Candidate;

#define RW_TYPE_PICKER (rw_picker_get_type ())
G_DECLARE_FINAL_TYPE (RwPicker, rw_picker, RW, PICKER, GtkPopover)

struct _RwPicker
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkListView *list;
  GtkSingleSelection *selection;
  /* (nullable): it takes the place of those three. */
  RwTileGrid *grid;

  RwSession *session;
  RwKindSet kinds;
  /* These two may be NULL. */
  const RwLink *link;
  const RwKind *named_kind;
  RwPickerFlags flags;
  RwEntity *parent;
  GArray *candidates;
  RwObjectList *items;
  /* Of the items that stand for what is typed: the kind that each makes an entity of, and the one
   * that splits it. */
  GHashTable *new_kinds;
  RwItem *many;

  RwPickedFunc picked;
  gpointer owner;
  gulong anchor_handler;
};

G_DEFINE_FINAL_TYPE (RwPicker, rw_picker, GTK_TYPE_POPOVER)

GStrv
rw_picker_split (const char *text)
{
  g_auto (GStrv) lines = rw_words_split_items (text, "\r\n");

  return g_strv_length (lines) > 1 ? g_steal_pointer (&lines) : rw_words_split_items (text, ",\t");
}

static void
candidate_clear (gpointer data)
{
  Candidate *candidate = data;

  g_free (candidate->text);
  g_free (candidate->title);
  g_free (candidate->folded);
  g_clear_object (&candidate->entity);
  g_clear_object (&candidate->item);
}

static void
add_candidate (RwPicker *self, GHashTable *taken, RwPickerItem item, RwEntity *entity)
{
  if (*item.text == '\0' || g_hash_table_contains (taken, item.text))
    return;

  Candidate candidate = { .text = g_strdup (item.text),
                          .title = g_strdup (item.title),
                          .folded = rw_words_fold (item.title),
                          .detail = item.detail };
  g_set_object (&candidate.entity, entity);
  g_array_append_val (self->candidates, candidate);
}

static void
add_entities (RwPicker *self, GHashTable *taken, gboolean own)
{
  RwMod *mod = rw_session_get_mod (self->session);
  const RwSchema *schema = rw_mod_get_schema (mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) entities =
          (self->kinds & kind->bit) != 0 ? rw_mod_list_merged (mod, kind) : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        {
          RwEntity *entity = entities->pdata[i];
          g_autofree char *title = rw_entity_dup_title (entity);

          if ((rw_entity_get_mod (entity) == mod) == own)
            add_candidate (self, taken,
                           (RwPickerItem){ rw_entity_get_name (entity), title,
                                           self->kinds != kind->bit ? kind->singular : NULL },
                           entity);
        }
    }
}

static void
gather (RwPicker *self, const RwPickerOptions *options)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  const RwField *field = options->field;

  for (guint i = 0; options->taken != NULL && i < options->taken->n_children; i++)
    {
      const RwValue *part = options->taken->children[i];
      const char *text = part->key != NULL ? part->key : part->text;
      RwEntity *target = rw_mod_lookup (rw_session_get_mod (self->session), self->kinds, text);

      g_hash_table_add (taken, (gpointer) (target != NULL ? rw_entity_get_name (target) : text));
    }
  for (guint i = 0; options->taken_entities != NULL && i < options->taken_entities->len; i++)
    if (rw_entity_get_kind (options->taken_entities->pdata[i])->bit & self->kinds)
      g_hash_table_add (taken, (gpointer) rw_entity_get_name (options->taken_entities->pdata[i]));

  for (guint i = 0; options->items != NULL && i < options->items->len; i++)
    add_candidate (self, taken, g_array_index (options->items, RwPickerItem, i), NULL);
  for (guint i = 0; field != NULL && i < field->n_fields; i++)
    add_candidate (self, taken, (RwPickerItem){ field->fields[i]->id, field->fields[i]->label },
                   NULL);
  for (guint i = 0; field != NULL && i < field->n_choices; i++)
    add_candidate (self, taken,
                   (RwPickerItem){ field->choices[i].value, field->choices[i].label,
                                   field->numeric ? field->choices[i].value : NULL },
                   NULL);
  if (!(self->flags & RW_PICK_ONLY_NEW))
    {
      add_entities (self, taken, TRUE);
      add_entities (self, taken, FALSE);
    }
}

/* How a name matches what has been typed, best first. */
typedef enum
{
  MATCH_EXACT,
  MATCH_START,
  MATCH_INSIDE,
  MATCH_NONE,
} Match;

/* Those who know the files type a field's keyword, or an entity's identifier. */
static Match
match (const Candidate *candidate, const char *typed)
{
  const char *found = strstr (candidate->folded, typed);

  if (g_ascii_strcasecmp (candidate->text, typed) == 0 || g_str_equal (candidate->folded, typed))
    return MATCH_EXACT;
  if (found == candidate->folded
      || g_ascii_strncasecmp (candidate->text, typed, strlen (typed)) == 0)
    return MATCH_START;
  return found != NULL ? MATCH_INSIDE : MATCH_NONE;
}

/* Returns whether one of them is just what has been typed. */
static gboolean
add_matches (RwPicker *self, const char *text, GPtrArray *items)
{
  g_autofree char *typed = rw_words_fold (text);
  gboolean has_exact = FALSE;

  for (Match wanted = MATCH_EXACT; wanted < MATCH_NONE; wanted++)
    for (guint i = 0; i < self->candidates->len && items->len < MAX_ROWS; i++)
      {
        Candidate *candidate = &g_array_index (self->candidates, Candidate, i);

        if (match (candidate, typed) != wanted)
          continue;
        if (candidate->item == NULL)
          candidate->item =
              rw_item_new (candidate->text, candidate->entity, candidate->title, candidate->detail);
        g_ptr_array_add (items, g_object_ref (candidate->item));
        has_exact = has_exact || wanted == MATCH_EXACT;
      }
  return has_exact;
}

static char *
dup_offer (const RwKind *kind, const char *name)
{
  return g_strdup_printf (_ ("New %s “%s”"), kind->singular, name);
}

/* Offers to make an entity of @kind, if that is among @kinds, and takes it out of those. */
static void
offer_new_entity (RwPicker *self, const RwKind *kind, RwKindSet *kinds, const char *name,
                  GPtrArray *items)
{
  if ((*kinds & kind->bit) == 0 || kind->key == NULL || kind->key->numeric)
    return;

  g_autofree char *title = dup_offer (kind, name);
  RwItem *item = rw_item_new (name, NULL, title, NULL);

  g_hash_table_insert (self->new_kinds, item, (gpointer) kind);
  g_ptr_array_add (items, item);
  *kinds &= ~kind->bit;
}

/* A link names its most usual kinds first. */
static void
offer_new_entities (RwPicker *self, const char *name, GPtrArray *items)
{
  const RwSchema *schema = rw_mod_get_schema (rw_session_get_mod (self->session));
  RwKindSet kinds = self->kinds;

  for (guint i = 0; self->link != NULL && i < self->link->n_sources; i++)
    offer_new_entity (self, self->link->sources[i].kind, &kinds, name, items);
  for (guint i = 0; i < schema->n_kinds; i++)
    offer_new_entity (self, &schema->kinds[i], &kinds, name, items);
}

static void
add_typed (RwPicker *self, const char *text, GPtrArray *items)
{
  RwMod *mod = rw_session_get_mod (self->session);
  g_auto (GStrv) parts = rw_picker_split (text);
  guint n_parts = g_strv_length (parts);
  gboolean is_missing = self->kinds != 0 && rw_mod_lookup (mod, self->kinds, text) == NULL;

  if ((self->flags & RW_PICK_MANY) && n_parts > 1)
    {
      g_autofree char *title =
          g_strdup_printf (ngettext ("Add %u Item", "Add %u Items", n_parts), n_parts);

      self->many = rw_item_new (text, NULL, title, NULL);
      g_ptr_array_insert (items, 0, self->many);
    }
  if (strpbrk (text, "\r\n") != NULL)
    return;

  if ((self->flags & RW_PICK_NEW) && is_missing)
    offer_new_entities (self, text, items);

  g_autofree char *title = self->named_kind != NULL ? dup_offer (self->named_kind, text)
                                                    : g_strdup_printf (_ ("Use “%s”"), text);
  if (self->flags & RW_PICK_ANY_TEXT)
    g_ptr_array_add (items,
                     rw_item_new (text, NULL, title, is_missing ? _ ("does not exist") : NULL));
}

static void
select_row (RwPicker *self, int position)
{
  if (position < 0 || (guint) position >= g_list_model_get_n_items (G_LIST_MODEL (self->items)))
    return;

  gtk_single_selection_set_selected (self->selection, position);
  rw_list_view_reveal (self->list, position);
}

static void
refill (RwPicker *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  self->many = NULL;
  g_hash_table_remove_all (self->new_kinds);
  if (!add_matches (self, text, items) && *text != '\0')
    add_typed (self, text, items);
  rw_object_list_set (self->items, items);
  select_row (self, 0);
}

static void
choose (RwPicker *self, RwItem *item)
{
  g_autoptr (RwPicker) alive G_GNUC_UNUSED = g_object_ref (self);

  if (item == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  g_autoptr (RwItem) kept G_GNUC_UNUSED = g_object_ref (item);
  const RwKind *kind = g_hash_table_lookup (self->new_kinds, item);
  const char *one[] = { rw_item_get_id (item), NULL };
  g_auto (GStrv) texts = item == self->many ? rw_picker_split (one[0]) : g_strdupv ((GStrv) one);
  RwEntity *entity = rw_item_get_entity (item);

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_grab_focus (gtk_widget_get_parent (GTK_WIDGET (self)));

  rw_session_begin_step (self->session);
  if (kind != NULL && (entity = rw_entity_action_add (self->session, kind, one[0], self->parent)))
    {
      g_free (texts[0]);
      texts[0] = g_strdup (rw_entity_get_name (entity));
    }
  if (entity != NULL ? rw_entity_get_mod (entity) != NULL : kind == NULL)
    self->picked (self->owner, (const char *const *) texts, entity);
  rw_session_end_step (self->session);
}

static void
activate_cb (RwPicker *self, guint position)
{
  g_autoptr (RwItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  choose (self, item);
}

static void
entry_activate_cb (RwPicker *self)
{
  activate_cb (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
key_pressed_cb (RwPicker *self, guint key)
{
  int by = self->grid != NULL ? 0 : (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Escape)
    gtk_popover_popdown (GTK_POPOVER (self));
  else if (by != 0)
    select_row (self, (int) gtk_single_selection_get_selected (self->selection) + by);
  return key == GDK_KEY_Escape || by != 0;
}

static void
detach (RwPicker *self)
{
  GtkWidget *anchor = gtk_widget_get_parent (GTK_WIDGET (self));

  if (anchor == NULL)
    return;

  g_clear_signal_handler (&self->anchor_handler, anchor);
  gtk_widget_unparent (GTK_WIDGET (self));
}

static void
detach_later (gpointer self)
{
  detach (self);
  g_object_unref (self);
}

static void
rw_picker_closed (GtkPopover *popover)
{
  g_idle_add_once (detach_later, g_object_ref (popover));
}

static void
rw_picker_finalize (GObject *object)
{
  RwPicker *self = RW_PICKER (object);

  g_array_unref (self->candidates);
  g_hash_table_unref (self->new_kinds);
  g_object_unref (self->items);
  g_clear_object (&self->parent);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rw_picker_parent_class)->finalize (object);
}

static void
rw_picker_class_init (RwPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_picker_finalize;
  GTK_POPOVER_CLASS (klass)->closed = rw_picker_closed;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "inspector/rw-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RwPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, RwPicker, list);
  gtk_widget_class_bind_template_child (widget_class, RwPicker, selection);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rw_picker_init (RwPicker *self)
{
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_array_set_clear_func (self->candidates, candidate_clear);
  self->new_kinds = g_hash_table_new (NULL, NULL);
  self->items = rw_object_list_new (RW_TYPE_ITEM);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_single_selection_set_model (self->selection, rw_list_for_view (self->items));
}

static const char *
choose_prompt (RwPicker *self)
{
  if (self->candidates->len > 0)
    return self->flags & RW_PICK_NEW ? _ ("Search, or name a new one") : _ ("Search");
  return self->flags & RW_PICK_MANY ? _ ("Type one, or paste many") : _ ("Type a name");
}

/* Tiles have numbers for names, so people know them by their pictures. */
static gboolean
picks_tiles (RwPicker *self, const RwPickerOptions *options)
{
  RwMod *mod = rw_session_get_mod (self->session);
  RwEntity *first =
      self->candidates->len > 0 ? g_array_index (self->candidates, Candidate, 0).entity : NULL;

  return first != NULL && options->field != NULL && rw_entity_get_kind (first)->key->numeric
         && rw_entity_get_icon (first, mod) != NULL;
}

static void
show_grid (RwPicker *self, const char *current)
{
  self->grid = g_object_new (RW_TYPE_TILE_GRID, "width-request", GRID_WIDTH, "height-request",
                             GRID_HEIGHT, NULL);
  rw_tile_grid_show_entities (self->grid, rw_session_get_mod (self->session), self->kinds);
  rw_tile_grid_select (self->grid, current);
  g_signal_connect_swapped (self->grid, "chosen", G_CALLBACK (choose), self);
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (self->grid));
}

void
rw_picker_open (GtkWidget *anchor, RwSession *session, const RwPickerOptions *options,
                RwPickedFunc picked, gpointer owner)
{
  RwPicker *self = g_object_new (RW_TYPE_PICKER, NULL);
  g_autoptr (GtkListItemFactory) factory = rw_item_label_factory_new (rw_session_get_mod (session));

  self->session = g_object_ref (session);
  self->kinds = options->kinds | (options->field != NULL ? options->field->targets : 0)
                | (options->link != NULL ? rw_link_get_kinds (options->link) : 0);
  self->link = options->link;
  self->named_kind = options->named_kind;
  self->flags = options->flags;
  self->picked = picked;
  self->owner = owner;
  g_set_object (&self->parent, options->parent);
  gather (self, options);

  /* With nothing to search, the list only ever says what Enter will do. */
  rw_set_css_class (self, "short", self->candidates->len == 0);
  gtk_list_view_set_factory (self->list, factory);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry),
                                  options->prompt != NULL ? options->prompt : choose_prompt (self));
  gtk_editable_set_text (self->entry, options->text != NULL ? options->text : "");
  g_signal_connect_swapped (self->entry, "changed", G_CALLBACK (refill), self);
  refill (self);

  if (picks_tiles (self, options))
    show_grid (self, options->text);

  gtk_widget_set_parent (GTK_WIDGET (self), anchor);
  self->anchor_handler = g_signal_connect_swapped (anchor, "destroy", G_CALLBACK (detach), self);
  gtk_popover_set_pointing_to (GTK_POPOVER (self), options->pointing_to);
  gtk_popover_popup (GTK_POPOVER (self));
  rw_focus_into (self->grid != NULL ? rw_find_descendant (self, GTK_TYPE_EDITABLE) : self->entry);
}
