/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/text/rw-completion.h"

#include "app/widgets/rw-focus.h"
#include "model/rw-game.h"
#include "util/rw-object-list.h"
#include <string.h>

/* What is being typed starts after one of these. A name may hold spaces. */
#define SEPARATORS "\"[]{}<>,:;=\t"
#define LEAST_TYPED 2
#define MAX_PROPOSALS 50

#define RW_TYPE_PROPOSAL (rw_proposal_get_type ())
G_DECLARE_FINAL_TYPE (RwProposal, rw_proposal, RW, PROPOSAL, GObject)

/* The characters from @start to @end give way to @text. */
struct _RwProposal
{
  GObject parent_instance;

  char *text;
  const char *detail;
  int start;
  int end;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (RwProposal, rw_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void
rw_proposal_finalize (GObject *object)
{
  g_free (RW_PROPOSAL (object)->text);

  G_OBJECT_CLASS (rw_proposal_parent_class)->finalize (object);
}

static void
rw_proposal_class_init (RwProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_proposal_finalize;
}

static void
rw_proposal_init (RwProposal *self)
{
}

struct _RwCompletion
{
  GObject parent_instance;

  RwMod *mod;
  /* The kinds whose keywords it offers. */
  RwKindSet kinds;
};

static void provider_init (GtkSourceCompletionProviderInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (RwCompletion, rw_completion, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                      provider_init))

/* What is already whole needs no proposal. */
static void
consider (GPtrArray *proposals, const char *typed, const char *text, const char *detail)
{
  if (proposals->len >= MAX_PROPOSALS || g_ascii_strncasecmp (text, typed, strlen (typed)) != 0
      || g_str_equal (text, typed))
    return;

  RwProposal *proposal = g_object_new (RW_TYPE_PROPOSAL, NULL);

  proposal->text = g_strdup (text);
  proposal->detail = detail;
  g_ptr_array_add (proposals, proposal);
}

static void
propose (RwCompletion *self, const char *typed, GPtrArray *proposals)
{
  const RwSchema *schema = rw_mod_get_schema (self->mod);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    for (guint i = 0; (self->kinds & kind->bit) != 0 && i < kind->record->n_fields; i++)
      consider (proposals, typed, kind->record->fields[i]->id, kind->record->fields[i]->label);

  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    {
      g_autoptr (GPtrArray) entities =
          kind->key != NULL && !kind->key->numeric ? rw_mod_list_merged (self->mod, kind) : NULL;

      for (guint i = 0; entities != NULL && i < entities->len; i++)
        consider (proposals, typed, rw_entity_get_name (entities->pdata[i]), kind->singular);
    }
}

/* The list points at the start of the word, and GTK 4.8 cannot place it if that lies beyond the
 * screen, as it may until the view has scrolled to the typing. */
static gboolean
is_word_in_view (GtkSourceCompletionContext *context)
{
  GtkTextView *view = GTK_TEXT_VIEW (gtk_source_completion_context_get_view (context));
  GdkRectangle visible, word;
  GtkTextIter start;

  gtk_source_completion_context_get_bounds (context, &start, NULL);
  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_iter_location (view, &start, &word);
  word.width = 1;
  return gdk_rectangle_intersect (&visible, &word, NULL);
}

static void
refilter (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GListModel *model)
{
  g_autoptr (GPtrArray) proposals = g_ptr_array_new_with_free_func (g_object_unref);
  GtkTextIter start, cursor;

  gtk_source_completion_context_get_bounds (context, NULL, &cursor);
  for (start = cursor;
       !gtk_text_iter_starts_line (&start)
       && gtk_text_iter_get_offset (&cursor) - gtk_text_iter_get_offset (&start) < 100;)
    gtk_text_iter_backward_char (&start);

  g_autofree char *line = gtk_text_iter_get_text (&start, &cursor);
  const char *typed = line;

  for (const char *at = line; *at != '\0'; at++)
    typed = strchr (SEPARATORS, *at) != NULL ? at + 1 : typed;
  if (!is_word_in_view (context))
    typed = NULL;

  /* In some formats only a space stands between a keyword and its value. */
  for (; typed != NULL && proposals->len == 0; typed = strchr (typed, ' '))
    {
      typed += strspn (typed, " ");
      if (strlen (typed) >= LEAST_TYPED)
        propose (RW_COMPLETION (provider), typed, proposals);
      for (guint i = 0; i < proposals->len; i++)
        {
          RwProposal *proposal = proposals->pdata[i];

          proposal->end = gtk_text_iter_get_offset (&cursor);
          proposal->start = proposal->end - (int) g_utf8_strlen (typed, -1);
        }
    }
  rw_object_list_set (RW_OBJECT_LIST (model), proposals);
}

static GListModel *
populate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GError **error)
{
  GListModel *model = G_LIST_MODEL (rw_object_list_new (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

  refilter (provider, context, model);
  return model;
}

static void
display (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
         GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
  GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column (cell);

  if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
    g_object_set_data_full (
        G_OBJECT (gtk_widget_get_ancestor (GTK_WIDGET (cell), GTK_TYPE_LIST_BOX_ROW)), "proposal",
        g_object_ref (proposal), g_object_unref);
  gtk_source_completion_cell_set_text (
      cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? RW_PROPOSAL (proposal)->text
            : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? RW_PROPOSAL (proposal)->detail
                                                              : NULL);
}

static void
take (RwProposal *proposal, GtkTextBuffer *buffer)
{
  g_autofree char *text = g_strdup (proposal->text);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, proposal->start);
  /* The proposals follow a deletion only after a moment. */
  gtk_text_buffer_get_iter_at_mark (buffer, &end, gtk_text_buffer_get_insert (buffer));
  gtk_text_iter_set_offset (
      &end, CLAMP (gtk_text_iter_get_offset (&end), proposal->start, proposal->end));
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, text, -1);
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  take (RW_PROPOSAL (proposal),
        GTK_TEXT_BUFFER (gtk_source_completion_context_get_buffer (context)));
}

/* (nullable): the proposal under the pointer of @event. */
static RwProposal *
pick_proposal (GdkEvent *event)
{
  GtkNative *native = gtk_native_get_for_surface (gdk_event_get_surface (event));
  double x, y, left, top;

  if (native == NULL || !gdk_event_get_position (event, &x, &y))
    return NULL;

  gtk_native_get_surface_transform (native, &left, &top);

  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (native), x - left, y - top, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_LIST_BOX_ROW) : NULL;

  return row != NULL ? g_object_get_data (G_OBJECT (row), "proposal") : NULL;
}

/* One click takes a proposal, as in the other lists. This one would want two. */
static gboolean
view_event_cb (GtkEventController *controller, GdkEvent *event, GtkSourceView *view)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);
  RwProposal *picked =
      gdk_event_get_event_type (event) == GDK_BUTTON_PRESS ? pick_proposal (event) : NULL;

  if (picked == NULL)
    return GDK_EVENT_PROPAGATE;

  g_autoptr (RwProposal) proposal = g_object_ref (picked);

  gtk_source_completion_block_interactive (completion);
  take (proposal, gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)));
  gtk_source_completion_unblock_interactive (completion);
  return GDK_EVENT_STOP;
}

static void
hide_list (GtkSourceView *view)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (view)))
    gtk_source_completion_hide (gtk_source_view_get_completion (view));
}

static void
provider_init (GtkSourceCompletionProviderInterface *iface)
{
  iface->populate = populate;
  iface->refilter = refilter;
  iface->display = display;
  iface->activate = activate;
}

static void
rw_completion_finalize (GObject *object)
{
  g_object_unref (RW_COMPLETION (object)->mod);

  G_OBJECT_CLASS (rw_completion_parent_class)->finalize (object);
}

static void
rw_completion_class_init (RwCompletionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rw_completion_finalize;
}

static void
rw_completion_init (RwCompletion *self)
{
}

RwCompletion *
rw_completion_new (GtkSourceView *view, RwMod *mod)
{
  RwCompletion *self = g_object_new (RW_TYPE_COMPLETION, NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion (view);

  self->mod = g_object_ref (mod);
  rw_capture_events (view, G_CALLBACK (view_event_cb), view);
  g_signal_connect (view, "notify::has-focus", G_CALLBACK (hide_list), NULL);
  rw_watch_window_clicks (view, G_CALLBACK (hide_list));
  g_object_set (completion, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (self));
  return self;
}

/* Formats of fixed lines have no keywords. */
void
rw_completion_set_document (RwCompletion *self, RwDocument *document)
{
  const RwSchema *schema = rw_mod_get_schema (self->mod);

  self->kinds = 0;
  for (const RwKind *kind = schema->kinds; kind < schema->kinds + schema->n_kinds; kind++)
    if (rw_mod_get_game (self->mod)->syntax.dialect != NULL
        && (rw_mod_count (self->mod, kind) > 0
                ? rw_entity_get_document (rw_mod_get_entity (self->mod, kind, 0)) == document
                : g_strcmp0 (kind->file, rw_document_get_path (document)) == 0))
      self->kinds |= kind->bit;
}
