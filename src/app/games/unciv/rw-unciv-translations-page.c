/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/games/unciv/rw-unciv-translations-page.h"

#include "app/games/unciv/rw-unciv-translation-transfer.h"
#include "app/widgets/rw-lists.h"
#include "app/widgets/rw-menus.h"
#include "app/widgets/rw-tab-stop.h"
#include "app/widgets/rw-widgets.h"
#include "games/unciv/translations/rw-unciv-translate.h"
#include "games/unciv/translations/rw-unciv-translation-rows.h"
#include "util/rw-words.h"
#include <glib/gi18n.h>

/* More would not fit into a narrow window. */
#define MAX_COLUMNS 3
#define TYPING_PAUSE_MS 600

/* In the order of the drop-down. */
typedef enum
{
  FILTER_ALL,
  FILTER_MISSING,
  FILTER_STALE,
  FILTER_FAULTY,
} Filter;

/* What has been typed into an entry, and is not in the mod yet. */
typedef struct
{
  RwUncivRecord *record;
  const char *language;
  char *text;
  guint timer;
} Typing;

struct _RwUncivTranslationsPage
{
  RwUncivRecordPage parent_instance;

  /* The interned names of the languages that show, and of all that have a button. */
  GPtrArray *columns;
  GPtrArray *languages;
  char *query;
  Typing typing;
  gboolean is_filling;

  GtkEditable *search;
  GtkDropDown *filter;
  GtkBox *language_box;
  GMenu *language_menu;
  GtkStack *outer_stack;
  GtkStack *stack;
  GtkBox *header;
  GtkListView *list;
  GtkNoSelection *selection;
};

G_DEFINE_FINAL_TYPE (RwUncivTranslationsPage, rw_unciv_translations_page, RW_TYPE_UNCIV_RECORD_PAGE)

static RwSession *
get_session (gpointer self)
{
  return rw_page_get_session (RW_PAGE (self));
}

static char *
dup_label (const char *language)
{
  return g_strdelimit (g_strdup (language), "_", ' ');
}

/* Typing */

static gboolean
set_translation (RwEdit *edit, gpointer data, GError **error)
{
  const Typing *typing = data;
  const RwUncivTranslationRow *row = rw_unciv_record_get_data (typing->record);
  g_autofree char *merge_key = g_strjoin ("\n", "translation", typing->language, row->key, NULL);

  rw_edit_set_merge_key (edit, merge_key);
  return rw_unciv_set_translation (edit, typing->language, row->key, typing->text, error);
}

static void
commit (RwPage *page)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (page);
  Typing typing = self->typing;

  if (typing.record == NULL)
    return;

  self->typing = (Typing){ 0 };
  g_clear_handle_id (&typing.timer, g_source_remove);

  /* The row shows the new text even before it has been found again. */
  RwUncivTranslation *translation =
      rw_unciv_translation_row_find (rw_unciv_record_get_data (typing.record), typing.language);

  if (rw_session_edit (get_session (self), _ ("Translate"), set_translation, &typing)
      && translation != NULL)
    {
      g_free (translation->own);
      translation->own = typing.text[0] != '\0' ? g_steal_pointer (&typing.text) : NULL;
    }
  g_free (typing.text);
  g_object_unref (typing.record);
}

static gboolean
pause_cb (gpointer data)
{
  RwUncivTranslationsPage *self = data;

  self->typing.timer = 0;
  commit (data);
  return G_SOURCE_REMOVE;
}

static guint
get_position (GtkWidget *child)
{
  guint position = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    position++;
  return position;
}

/* The first child of a row is its key. */
static guint
get_column (GtkWidget *entry)
{
  return get_position (entry) - 1;
}

/* (nullable) */
static GtkWidget *
get_child (GtkWidget *parent, guint position)
{
  GtkWidget *child = gtk_widget_get_first_child (parent);

  for (guint i = 0; child != NULL && i < position; i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static void
typed_cb (RwUncivTranslationsPage *self, GtkWidget *entry)
{
  RwUncivRecord *record =
      rw_unciv_record_page_find_record (RW_UNCIV_RECORD_PAGE (self), gtk_widget_get_parent (entry));

  if (self->is_filling || record == NULL || get_column (entry) >= self->columns->len)
    return;

  const char *language = self->columns->pdata[get_column (entry)];

  if (self->typing.record != record || self->typing.language != language)
    commit (RW_PAGE (self));

  g_set_object (&self->typing.record, record);
  self->typing.language = language;
  g_free (self->typing.text);
  self->typing.text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry)));
  g_clear_handle_id (&self->typing.timer, g_source_remove);
  self->typing.timer = g_timeout_add (TYPING_PAUSE_MS, pause_cb, self);
}

static void
go_down_cb (RwUncivTranslationsPage *self, GtkWidget *entry)
{
  GtkWidget *next =
      gtk_widget_get_next_sibling (gtk_widget_get_parent (gtk_widget_get_parent (entry)));

  commit (RW_PAGE (self));
  if (next != NULL && gtk_widget_get_first_child (next) != NULL)
    gtk_widget_grab_focus (get_child (gtk_widget_get_first_child (next), get_position (entry)));
}

/* Rows */

static void
follow_link_cb (RwUncivTranslationsPage *self, GtkWidget *button)
{
  RwUncivRecord *record = rw_unciv_record_page_find_record (
      RW_UNCIV_RECORD_PAGE (self), gtk_widget_get_parent (gtk_widget_get_parent (button)));
  const RwUncivTranslationRow *row = record != NULL ? rw_unciv_record_get_data (record) : NULL;
  RwEntity *entity =
      row != NULL && row->kind != NULL
          ? rw_mod_find (rw_page_get_mod (RW_PAGE (self)), row->kind, row->handle, NULL)
          : NULL;

  if (entity != NULL)
    rw_session_show_entity (get_session (self), entity, NULL);
}

static GtkWidget *
create_cell (RwUncivRecordPage *page)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, "margin-start", 10,
                              "margin-end", 10, NULL);
  GtkBox *key = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *link = g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-next-symbolic", "has-frame",
                                  FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (key,
                  g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "min-lines", 2, "nat-lines",
                                2, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  gtk_box_append (key, link);
  gtk_box_append (row, GTK_WIDGET (key));
  g_signal_connect_object (link, "clicked", G_CALLBACK (follow_link_cb), page, G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

static GtkWidget *
ensure_entry (RwUncivTranslationsPage *self, GtkWidget *row, guint column)
{
  GtkWidget *entry = get_child (row, column + 1);

  if (entry != NULL)
    return entry;

  entry = g_object_new (GTK_TYPE_ENTRY, "valign", GTK_ALIGN_CENTER, "width-chars", 4, NULL);
  g_signal_connect_object (entry, "changed", G_CALLBACK (typed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "activate", G_CALLBACK (go_down_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (row), entry);
  return entry;
}

static void
fill_entry (RwUncivTranslationsPage *self, GtkEntry *entry, RwUncivRecord *record,
            const char *language)
{
  RwUncivTranslationRow *row = rw_unciv_record_get_data (record);
  const RwUncivTranslation *found = rw_unciv_translation_row_find (row, language);
  RwUncivTranslation translation = found != NULL ? *found : (RwUncivTranslation){ 0 };
  gboolean is_typing = self->typing.record == record && self->typing.language == language;
  const char *text = is_typing ? self->typing.text : translation.own != NULL ? translation.own : "";
  g_autofree char *name = g_strjoin (": ", language, row->key, NULL);

  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
  gtk_entry_set_placeholder_text (entry,
                                  translation.inherited != NULL ? translation.inherited : "");
  gtk_entry_set_icon_from_icon_name (entry, GTK_ENTRY_ICON_SECONDARY,
                                     translation.fault != NULL ? "dialog-warning-symbolic" : NULL);
  if (translation.fault != NULL)
    gtk_entry_set_icon_tooltip_text (entry, GTK_ENTRY_ICON_SECONDARY, translation.fault);
  rw_set_css_class (entry, "warning", translation.fault != NULL);
  rw_set_accessible_name (entry, name);
}

static void
fill_cell (RwUncivRecordPage *page, GtkWidget *cell, RwUncivRecord *record)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (page);
  const RwUncivTranslationRow *row = rw_unciv_record_get_data (record);
  GtkWidget *key = gtk_widget_get_first_child (gtk_widget_get_first_child (cell));
  GtkWidget *link = gtk_widget_get_next_sibling (key);
  g_autofree char *use = row->kind != NULL ? g_strdup_printf (_ ("Show “%s”"), row->title) : NULL;

  gtk_inscription_set_text (GTK_INSCRIPTION (key), row->key);
  rw_set_css_class (key, "dim-label", row->kind == NULL);
  rw_set_tooltip (key, row->kind == NULL        ? _ ("The rules do not have this text")
                       : strlen (row->key) > 40 ? row->key
                                                : NULL);
  gtk_widget_set_visible (link, use != NULL);
  rw_set_tooltip (link, use);
  if (use != NULL)
    rw_set_accessible_name (link, use);

  self->is_filling = TRUE;
  for (guint i = 0; i < self->columns->len; i++)
    fill_entry (self, GTK_ENTRY (ensure_entry (self, cell, i)), record, self->columns->pdata[i]);
  self->is_filling = FALSE;
  for (GtkWidget *entry = get_child (cell, 1); entry != NULL;
       entry = gtk_widget_get_next_sibling (entry))
    gtk_widget_set_visible (entry, get_column (entry) < self->columns->len);
}

/* A row stays once it has been dealt with, so that the list does not move under the translator. */
static gboolean
matches (RwUncivRecordPage *page, gpointer data, gboolean was_shown)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (page);
  RwUncivTranslationRow *row = data;
  Filter filter = gtk_drop_down_get_selected (self->filter);
  gboolean has_words = self->query == NULL || rw_words_hold (row->key, self->query);
  gboolean is_wanted = FALSE;

  for (guint i = 0; i < self->columns->len; i++)
    {
      const RwUncivTranslation *translation =
          rw_unciv_translation_row_find (row, self->columns->pdata[i]);

      if (translation == NULL)
        continue;
      has_words =
          has_words || (translation->own != NULL && rw_words_hold (translation->own, self->query));
      is_wanted |= filter == FILTER_MISSING  ? translation->is_missing
                   : filter == FILTER_FAULTY ? translation->fault != NULL
                   : row->kind != NULL       ? filter == FILTER_ALL
                                             : translation->own != NULL;
    }

  return was_shown || (has_words && is_wanted);
}

static void
filter_cb (RwUncivTranslationsPage *self)
{
  g_free (self->query);
  self->query = rw_words_fold (gtk_editable_get_text (self->search));
  rw_unciv_record_page_filter (RW_UNCIV_RECORD_PAGE (self));
}

/* Languages */

/* (nullable) */
static GtkWidget *
get_button (RwUncivTranslationsPage *self, guint index)
{
  return get_child (GTK_WIDGET (self->language_box), index);
}

static void
show_columns (RwUncivTranslationsPage *self)
{
  self->is_filling = TRUE;
  for (guint i = 0; i < self->languages->len; i++)
    gtk_toggle_button_set_active (
        GTK_TOGGLE_BUTTON (get_button (self, i)),
        g_ptr_array_find (self->columns, self->languages->pdata[i], NULL));
  self->is_filling = FALSE;

  for (guint i = 0; i < MAX_COLUMNS; i++)
    {
      GtkWidget *heading = get_child (GTK_WIDGET (self->header), i + 1);
      g_autofree char *label = dup_label (i < self->columns->len ? self->columns->pdata[i] : "");

      gtk_label_set_text (GTK_LABEL (heading), label);
      gtk_widget_set_visible (heading, i < self->columns->len);
    }
}

static void
add_column (RwUncivTranslationsPage *self, const char *language)
{
  if (self->columns->len == MAX_COLUMNS)
    g_ptr_array_remove_index (self->columns, 0);
  g_ptr_array_add (self->columns, (gpointer) g_intern_string (language));
}

static void
toggled_cb (RwUncivTranslationsPage *self, GtkWidget *button)
{
  if (self->is_filling)
    return;

  gpointer language = self->languages->pdata[get_position (button)];

  commit (RW_PAGE (self));
  if (!g_ptr_array_find (self->columns, language, NULL))
    add_column (self, language);
  else if (self->columns->len > 1)
    g_ptr_array_remove (self->columns, language);

  show_columns (self);
  rw_unciv_record_page_refill (RW_UNCIV_RECORD_PAGE (self));
  filter_cb (self);
}

static void
show_language (RwUncivTranslationsPage *self, guint index, GPtrArray *records)
{
  RwUncivCompletion completion = { 0 };
  g_autofree char *name = dup_label (self->languages->pdata[index]);

  for (guint i = 0; i < records->len; i++)
    {
      const RwUncivTranslationRow *row = rw_unciv_record_get_data (records->pdata[i]);

      completion.n_keys += row->kind != NULL;
      completion.n_translated += row->kind != NULL && !row->translations[index].is_missing;
    }

  if (get_button (self, index) == NULL)
    {
      GtkWidget *button = gtk_toggle_button_new ();

      g_signal_connect_object (button, "toggled", G_CALLBACK (toggled_cb), self, G_CONNECT_SWAPPED);
      gtk_box_append (self->language_box, button);
    }

  g_autofree char *label =
      g_strdup_printf (_ ("%s %u%%"), name, rw_unciv_completion_get_percent (completion));
  g_autofree char *count =
      g_strdup_printf (_ ("%u of %u translated"), completion.n_translated, completion.n_keys);

  gtk_button_set_label (GTK_BUTTON (get_button (self, index)), label);
  rw_set_tooltip (get_button (self, index), count);
}

static void
update (RwUncivRecordPage *page, GPtrArray *records)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (page);
  const RwUncivTranslationRow *first =
      records->len > 0 ? rw_unciv_record_get_data (records->pdata[0]) : NULL;
  g_autoptr (GPtrArray) earlier = g_steal_pointer (&self->languages);

  self->languages = g_ptr_array_new ();
  for (guint i = 0; first != NULL && i < first->n_translations; i++)
    {
      const char *language = first->translations[i].language;

      g_ptr_array_add (self->languages, (gpointer) language);
      show_language (self, i, records);
      if (earlier->len > 0 && !g_ptr_array_find (earlier, language, NULL))
        add_column (self, language);
    }
  for (guint i = 0; get_button (self, i) != NULL; i++)
    gtk_widget_set_visible (get_button (self, i), i < self->languages->len);

  for (guint i = self->columns->len; i-- > 0;)
    if (!g_ptr_array_find (self->languages, self->columns->pdata[i], NULL))
      g_ptr_array_remove_index (self->columns, i);

  /* English has little to translate, so it is the last choice. */
  for (guint i = 0; self->columns->len == 0 && i < self->languages->len; i++)
    if (!g_str_equal (self->languages->pdata[i], "English") || i + 1 == self->languages->len)
      add_column (self, self->languages->pdata[i]);

  show_columns (self);
  gtk_stack_set_visible_child_name (self->outer_stack,
                                    self->languages->len > 0 ? "table" : "start");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "translations.update",
                                 self->languages->len > 0);
}

/* Actions */

static gboolean
update_languages (RwEdit *edit, gpointer languages, GError **error)
{
  for (char **language = languages; *language != NULL; language++)
    if (!rw_unciv_update_language (edit, *language, error))
      return FALSE;
  return TRUE;
}

static void
add_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  commit (RW_PAGE (widget));
  rw_session_edit (get_session (widget), _ ("Add Language"), update_languages,
                   (const char *[]){ g_variant_get_string (parameter, NULL), NULL });
}

static void
update_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_auto (GStrv) languages = rw_unciv_list_languages (rw_page_get_mod (RW_PAGE (widget)));

  commit (RW_PAGE (widget));
  if (rw_session_edit (get_session (widget), _ ("Update Translation Files"), update_languages,
                       languages))
    rw_session_show_toast (get_session (widget), "%s", _ ("The files have all the keys"));
}

static void
export_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_unciv_export_translations (RW_PAGE (widget));
}

static void
import_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rw_unciv_import_translations (RW_PAGE (widget));
}

/* The page */

static void
rw_unciv_translations_page_dispose (GObject *object)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (object);

  g_clear_handle_id (&self->typing.timer, g_source_remove);
  g_clear_object (&self->typing.record);

  G_OBJECT_CLASS (rw_unciv_translations_page_parent_class)->dispose (object);
}

static void
rw_unciv_translations_page_finalize (GObject *object)
{
  RwUncivTranslationsPage *self = RW_UNCIV_TRANSLATIONS_PAGE (object);

  g_ptr_array_unref (self->columns);
  g_ptr_array_unref (self->languages);
  g_free (self->typing.text);
  g_free (self->query);

  G_OBJECT_CLASS (rw_unciv_translations_page_parent_class)->finalize (object);
}

static void
rw_unciv_translations_page_class_init (RwUncivTranslationsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  RwUncivRecordPageClass *page_class = RW_UNCIV_RECORD_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rw_unciv_translations_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rw_unciv_translations_page_finalize;
  RW_PAGE_CLASS (klass)->commit = commit;
  page_class->free_data = (GDestroyNotify) rw_unciv_translation_row_free;
  page_class->find = rw_unciv_find_translation_rows;
  page_class->matches = matches;
  page_class->update = update;
  page_class->create_cell = create_cell;
  page_class->fill_cell = fill_cell;

  gtk_widget_class_install_action (widget_class, "translations.add", "s", add_cb);
  gtk_widget_class_install_action (widget_class, "translations.update", NULL, update_cb);
  gtk_widget_class_install_action (widget_class, "translations.export", NULL, export_cb);
  gtk_widget_class_install_action (widget_class, "translations.import", NULL, import_cb);

  g_type_ensure (RW_TYPE_TAB_STOP);
  gtk_widget_class_set_template_from_resource (widget_class, RW_UI_PATH
                                               "games/unciv/rw-unciv-translations-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, search);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, language_box);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, language_menu);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, outer_stack);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, header);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, list);
  gtk_widget_class_bind_template_child (widget_class, RwUncivTranslationsPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_start);
  gtk_widget_class_bind_template_callback (widget_class, gtk_spinner_stop);
  gtk_widget_class_bind_template_callback (widget_class, filter_cb);
}

static void
rw_unciv_translations_page_init (RwUncivTranslationsPage *self)
{
  RwUncivRecordPage *page = RW_UNCIV_RECORD_PAGE (self);
  g_autoptr (GtkListItemFactory) factory = rw_unciv_record_page_create_factory (page);
  g_auto (GStrv) known = rw_unciv_list_known_languages ();

  self->columns = g_ptr_array_new ();
  self->languages = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  rw_unciv_record_page_set_stack (page, self->stack);
  gtk_no_selection_set_model (self->selection,
                              rw_list_for_view (rw_unciv_record_page_get_model (page)));
  gtk_list_view_set_factory (self->list, factory);

  for (char **language = known; *language != NULL; language++)
    {
      g_autofree char *label = dup_label (*language);

      rw_menu_append_plain (self->language_menu, label, "translations.add",
                            g_variant_new_string (*language));
    }
}
