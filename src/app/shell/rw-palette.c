/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/shell/rw-palette.h"
#include "app/maps/rw-map-list.h"
#include "app/pages/rw-pages.h"
#include "app/shell/rw-commands.h"
#include "app/widgets/rw-item-row.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-widgets.h"
#include "features/search/rw-search.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

#define MAX_HITS 15
/* How many entities are searched between two turns of the main loop. */
#define SLICE 500

#define RW_TYPE_PALETTE (rw_palette_get_type ())
G_DECLARE_FINAL_TYPE (RwPalette, rw_palette, RW, PALETTE, AdwWindow)

struct _RwPalette
{
  AdwWindow parent_instance;

  GtkEditable *entry;
  GtkListBox *list;

  RwSession *session;
  RwSearch *search;
  /* An item leads to its entity, where its id is a value's path. Without an entity, its id is an
   * action's name, which has a dot, or else a page's id. */
  RwObjectList *items;
  guint idle;
  gboolean activate_when_done;
};

G_DEFINE_FINAL_TYPE (RwPalette, rw_palette, ADW_TYPE_WINDOW)

static void
add_commands (RwPalette *self, const char *needle, GPtrArray *items)
{
  RwMod *mod = rw_session_get_mod (self->session);
  const RwSchema *schema = rw_mod_get_schema (mod);
  g_autoptr (GPtrArray) pages = rw_pages_list (mod);
  g_autoptr (GPtrArray) commands = rw_app_commands_list ();

  for (guint i = 0; i < commands->len; i++)
    {
      const RwAppCommand *command = g_ptr_array_index (commands, i);
      GdkModifierType modifiers = 0;
      guint key = 0;

      if (g_str_equal (command->action, "win.search")
          || !rw_words_hold (_ (command->label), needle))
        continue;
      if (command->keys[0] != NULL)
        gtk_accelerator_parse (command->keys[0], &key, &modifiers);

      g_autofree char *shortcut = key != 0 ? gtk_accelerator_get_label (key, modifiers) : NULL;
      g_ptr_array_add (items, rw_item_new (command->action, NULL, _ (command->label), shortcut));
    }
  for (guint i = 0; i < schema->n_kinds + pages->len; i++)
    {
      const RwPageInfo *page =
          i >= schema->n_kinds ? g_ptr_array_index (pages, i - schema->n_kinds) : NULL;
      const char *label = page != NULL ? _ (page->label) : schema->kinds[i].label;

      if (*needle != '\0' && rw_words_hold (label, needle))
        g_ptr_array_add (items, rw_item_new (page != NULL ? page->id : schema->kinds[i].id, NULL,
                                             label, _ ("Go to")));
    }
}

static void
add_maps (RwPalette *self, const char *needle, GPtrArray *items)
{
  if (*needle == '\0' || rw_mod_get_game (rw_session_get_mod (self->session))->maps == NULL)
    return;

  GListModel *maps = G_LIST_MODEL (rw_map_list_get (self->session));
  for (guint i = 0, n = 0; i < g_list_model_get_n_items (maps) && n < MAX_HITS; i++)
    {
      g_autoptr (RwItem) map = g_list_model_get_item (maps, i);

      /* An action's target must be UTF-8. */
      if (!rw_words_hold (rw_item_get_title (map), needle)
          || !g_utf8_validate (rw_item_get_id (map), -1, NULL))
        continue;

      g_autoptr (GVariant) place =
          g_variant_ref_sink (g_variant_new_printf ("maps/%s", rw_item_get_id (map)));
      g_autofree char *action = g_action_print_detailed_name ("win.go", place);

      g_ptr_array_add (items, rw_item_new (action, NULL, rw_item_get_title (map), _ ("Map")));
      n++;
    }
}

static void
add_hits (GPtrArray *hits, GPtrArray *items)
{
  for (guint i = 0; i < hits->len; i++)
    {
      const RwHit *hit = g_ptr_array_index (hits, i);
      const RwKind *kind = rw_entity_get_kind (hit->entity);
      g_autofree char *title = rw_entity_dup_title (hit->entity);
      g_autofree char *detail =
          hit->path != NULL ? g_strdup_printf ("%s · %s", title,
                                               rw_field_find_path (kind->record, hit->path)->label)
                            : g_strdup (kind->singular);

      g_ptr_array_add (items, rw_item_new (hit->path, hit->entity, hit->text, detail));
    }
}

static void
activate (GtkWidget *window, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (g_action_parse_detailed_name (detailed_name, &name, &target, NULL))
    gtk_widget_activate_action_variant (window, name, target);
}

static void
row_activated_cb (RwPalette *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return;

  g_autoptr (RwItem) item = g_object_ref (rw_list_box_row_get_item (row));
  g_autoptr (RwSession) session = g_object_ref (self->session);
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  const char *id = rw_item_get_id (item);

  gtk_window_destroy (GTK_WINDOW (self));
  if (rw_item_get_entity (item) != NULL)
    rw_session_show_entity (session, rw_item_get_entity (item), id);
  else if (strchr (id, '.') != NULL)
    activate (GTK_WIDGET (parent), id);
  else
    rw_session_show_page (session, id, NULL);
}

static void
show_results (RwPalette *self)
{
  g_autofree char *needle = g_strstrip (rw_words_fold (gtk_editable_get_text (self->entry)));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  if (self->search != NULL)
    add_hits (rw_search_get_titles (self->search), items);
  add_commands (self, needle, items);
  add_maps (self, needle, items);
  if (self->search != NULL)
    add_hits (rw_search_get_values (self->search), items);
  rw_object_list_set (self->items, items);
  rw_list_box_follow_entry (self->list);
}

static gboolean
advance_cb (gpointer data)
{
  RwPalette *self = data;

  if (rw_search_advance (self->search, SLICE))
    return G_SOURCE_CONTINUE;

  self->idle = 0;
  show_results (self);
  if (self->activate_when_done)
    row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
  return G_SOURCE_REMOVE;
}

static void
restart (RwPalette *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->search, rw_search_free);
  self->activate_when_done = FALSE;
  if (*text == '\0')
    {
      show_results (self);
      return;
    }
  self->search = rw_search_new (rw_session_get_mod (self->session), text, MAX_HITS);
  self->idle = g_idle_add (advance_cb, self);
}

static void
entry_activate_cb (RwPalette *self)
{
  self->activate_when_done = self->idle != 0;
  if (self->idle == 0)
    row_activated_cb (self, gtk_list_box_get_selected_row (self->list));
}

static gboolean
key_pressed_cb (RwPalette *self, guint key)
{
  if (key == GDK_KEY_Escape)
    gtk_window_close (GTK_WINDOW (self));
  return key == GDK_KEY_Escape || rw_list_box_follow_key (self->list, key);
}

static void
rw_palette_unrealize (GtkWidget *widget)
{
  g_clear_handle_id (&RW_PALETTE (widget)->idle, g_source_remove);

  GTK_WIDGET_CLASS (rw_palette_parent_class)->unrealize (widget);
}

static void
rw_palette_finalize (GObject *object)
{
  g_clear_pointer (&RW_PALETTE (object)->search, rw_search_free);
  g_object_unref (RW_PALETTE (object)->items);
  g_object_unref (RW_PALETTE (object)->session);

  G_OBJECT_CLASS (rw_palette_parent_class)->finalize (object);
}

static void
rw_palette_class_init (RwPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rw_palette_finalize;
  widget_class->unrealize = rw_palette_unrealize;

  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH "shell/rw-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, RwPalette, entry);
  gtk_widget_class_bind_template_child (widget_class, RwPalette, list);
  gtk_widget_class_bind_template_callback (widget_class, restart);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, entry_activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
rw_palette_init (RwPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = rw_list_box_bind_items (self->list, 0);
}

void
rw_palette_open (GtkApplicationWindow *parent, RwSession *session)
{
  RwPalette *self = g_object_new (RW_TYPE_PALETTE, "transient-for", parent, NULL);

  rw_session_commit (session);
  self->session = g_object_ref (session);
  show_results (self);
  gtk_window_present (GTK_WINDOW (self));
}
