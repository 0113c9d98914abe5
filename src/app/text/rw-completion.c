/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/text/rw-completion.h"

#include "model/rw-game.h"
#include "util/rw-object-list.h"
#include <string.h>

/* What is being typed starts after one of these. A name may hold spaces. */
#define SEPARATORS "\"[]{}<>,:;=\t"
#define LEAST_TYPED 2
#define MAX_PROPOSALS 50

#define RW_TYPE_PROPOSAL (rw_proposal_get_type ())
G_DECLARE_FINAL_TYPE (RwProposal, rw_proposal, RW, PROPOSAL, GObject)

/* @n_typed characters before the cursor give way to @text. */
struct _RwProposal
{
  GObject parent_instance;

  char *text;
  const char *detail;
  int n_typed;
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
  proposal->n_typed = (int) g_utf8_strlen (typed, -1);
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

  /* In some formats only a space stands between a keyword and its value. */
  for (; typed != NULL && proposals->len == 0; typed = strchr (typed, ' '))
    {
      typed += strspn (typed, " ");
      if (strlen (typed) >= LEAST_TYPED && is_word_in_view (context))
        propose (RW_COMPLETION (provider), typed, proposals);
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

  gtk_source_completion_cell_set_text (
      cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? RW_PROPOSAL (proposal)->text
            : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? RW_PROPOSAL (proposal)->detail
                                                              : NULL);
}

static void
activate (GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
          GtkSourceCompletionProposal *proposal)
{
  g_autofree char *text = g_strdup (RW_PROPOSAL (proposal)->text);
  GtkTextIter start, cursor;

  if (!gtk_source_completion_context_get_bounds (context, NULL, &cursor))
    return;

  start = cursor;
  gtk_text_iter_backward_chars (&start, RW_PROPOSAL (proposal)->n_typed);
  gtk_text_buffer_delete (gtk_text_iter_get_buffer (&start), &start, &cursor);
  gtk_text_buffer_insert (gtk_text_iter_get_buffer (&start), &start, text, -1);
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
