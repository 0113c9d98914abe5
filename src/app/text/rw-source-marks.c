/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/text/rw-source-marks.h"

#include "app/widgets/rw-images.h"

#define MAX_MARKS 2000

struct _RwSourceMarks
{
  GtkTextBuffer *buffer;
  /* The finding of each mark in the gutter. */
  GHashTable *findings;
};

static char *
tooltip_cb (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark, RwSourceMarks *self)
{
  return g_strdup (rw_finding_get_message (g_hash_table_lookup (self->findings, mark)));
}

RwSourceMarks *
rw_source_marks_new (GtkSourceView *view)
{
  static const GdkRGBA colours[] = { { 0.21F, 0.52F, 0.89F, 1 },
                                     { 0.9F, 0.65F, 0.04F, 1 },
                                     { 0.88F, 0.11F, 0.14F, 1 } };
  RwSourceMarks *self = g_new (RwSourceMarks, 1);

  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  self->findings = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  for (RwSeverity severity = 0; severity < RW_N_SEVERITIES; severity++)
    {
      g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();
      GdkRGBA wash = colours[severity];

      wash.alpha = 0.13F;
      gtk_source_mark_attributes_set_icon_name (attributes, rw_severity_get_icon_name (severity));
      gtk_source_mark_attributes_set_background (attributes, &wash);
      g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (tooltip_cb), self);
      gtk_source_view_set_mark_attributes (view, rw_severity_to_string (severity), attributes,
                                           (int) severity);
      gtk_text_buffer_create_tag (self->buffer, rw_severity_to_string (severity), "underline",
                                  PANGO_UNDERLINE_ERROR, "underline-rgba", &colours[severity],
                                  NULL);
    }
  return self;
}

void
rw_source_marks_free (RwSourceMarks *self)
{
  g_hash_table_unref (self->findings);
  g_free (self);
}

static void
add_mark (RwSourceMarks *self, RwFinding *finding, guint first_line, guint first_column)
{
  const char *category = rw_severity_to_string (rw_finding_get_severity (finding));
  GtkTextIter start, end;
  guint line, column;

  rw_finding_locate (finding, &line, &column);
  gtk_text_buffer_get_iter_at_line_offset (
      self->buffer, &start, (int) (line - first_line),
      (int) (column - (line == first_line ? first_column : 1)));
  for (end = start;
       !gtk_text_iter_ends_line (&end)
       && (gtk_text_iter_equal (&start, &end) || gtk_text_iter_get_char (&end) != ',');)
    gtk_text_iter_forward_char (&end);
  gtk_text_buffer_apply_tag_by_name (self->buffer, category, &start, &end);

  /* The gutter has an icon only for a mark at the start of a line. */
  gtk_text_iter_set_line_offset (&start, 0);
  g_hash_table_insert (self->findings,
                       gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->buffer), NULL,
                                                             category, &start),
                       g_object_ref (finding));
}

void
rw_source_marks_show (RwSourceMarks *self, GPtrArray *findings, RwDocument *document, gsize start,
                      gsize end)
{
  GtkTextIter first, last;
  guint line, column;

  gtk_text_buffer_get_bounds (self->buffer, &first, &last);
  for (RwSeverity severity = 0; severity < RW_N_SEVERITIES; severity++)
    gtk_text_buffer_remove_tag_by_name (self->buffer, rw_severity_to_string (severity), &first,
                                        &last);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->buffer), &first, &last, NULL);
  g_hash_table_remove_all (self->findings);

  rw_document_locate (document, start, &line, &column);
  for (guint i = 0; i < findings->len && g_hash_table_size (self->findings) < MAX_MARKS; i++)
    if (g_str_equal (rw_finding_get_file (findings->pdata[i]), rw_document_get_path (document))
        && rw_finding_get_offset (findings->pdata[i]) >= start
        && rw_finding_get_offset (findings->pdata[i]) <= end)
      add_mark (self, findings->pdata[i], line, column);
}
