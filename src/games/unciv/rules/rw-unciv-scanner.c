/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/unciv/rules/rw-unciv-scanner.h"

#include <string.h>

#define BLOCK_SIZE 16384

void
rw_unciv_parser_init (RwUncivParser *self, const char *text, gsize length)
{
  *self = (RwUncivParser){
    .text = text,
    .length = length,
    .faults = g_array_new (FALSE, FALSE, sizeof (RwUncivFault)),
    .blocks = g_ptr_array_new_with_free_func (g_free),
    .max_faults = RW_UNCIV_MAX_FAULTS,
    .last_feed = -1,
  };
  g_ptr_array_add (self->blocks, g_malloc (BLOCK_SIZE));
}

void
rw_unciv_parser_clear (RwUncivParser *self)
{
  g_clear_pointer (&self->faults, g_array_unref);
  g_clear_pointer (&self->blocks, g_ptr_array_unref);
}

void
rw_unciv_parser_forget (RwUncivParser *self)
{
  g_array_set_size (self->faults, 0);
  g_ptr_array_set_size (self->blocks, 1);
  self->used = 0;
}

gpointer
rw_unciv_scanner_allocate (RwUncivParser *self, gsize size)
{
  size = (size + 7) & ~(gsize) 7;

  if (self->used + size > BLOCK_SIZE)
    {
      g_ptr_array_add (self->blocks, g_malloc (MAX (size, BLOCK_SIZE)));
      self->used = 0;
    }

  self->used += size;
  return (char *) self->blocks->pdata[self->blocks->len - 1] + self->used - size;
}

char *
rw_unciv_scanner_keep (RwUncivParser *self, const char *text, gsize length)
{
  char *copy = rw_unciv_scanner_allocate (self, length + 1);

  memcpy (copy, text, length);
  copy[length] = '\0';
  return copy;
}

void
rw_unciv_scanner_stop (RwUncivParser *self)
{
  self->stopped = TRUE;
}

/* A word processor curls every quote, so those of one line become one fault. */
static gboolean
extend_last_fault (RwUncivParser *self, const RwUncivFault *fault)
{
  if (self->faults->len == 0 || fault->type != RW_UNCIV_FAULT_CURLY_QUOTES)
    return FALSE;

  RwUncivFault *last = &g_array_index (self->faults, RwUncivFault, self->faults->len - 1);
  gsize end = last->offset + last->length;

  if (last->type != fault->type || end > fault->offset
      || fault->offset - last->offset > RW_UNCIV_MAX_GUESS
      || memchr (self->text + end, '\n', fault->offset - end) != NULL)
    return FALSE;

  g_autofree char *both = g_strdup_printf ("%s%.*s%s", last->repair, (int) (fault->offset - end),
                                           self->text + end, fault->repair);

  last->repair = rw_unciv_scanner_keep (self, both, strlen (both));
  last->length = fault->offset + fault->length - last->offset;
  return TRUE;
}

void
rw_unciv_scanner_fault (RwUncivParser *self, RwUncivFaultType type, gsize offset, gsize length,
                        const char *repair)
{
  RwUncivFault fault = { type, (guint32) offset, (guint32) length, repair };

  if (self->stopped || extend_last_fault (self, &fault))
    return;

  if (repair != NULL)
    fault.repair = rw_unciv_scanner_keep (self, repair, strlen (repair));
  g_array_append_val (self->faults, fault);

  if (++self->n_faults == self->max_faults)
    rw_unciv_parser_give_up (self);
}

void
rw_unciv_parser_give_up (RwUncivParser *self)
{
  RwUncivFault fault = { RW_UNCIV_FAULT_TOO_MANY, (guint32) self->at };

  if (!self->stopped)
    g_array_append_val (self->faults, fault);
  rw_unciv_scanner_stop (self);
}

/* White space */

/* Only a line feed ends a comment. Where none is left, a carriage return was surely meant to. */
static gsize
find_line_comment_end (RwUncivParser *self, gsize at)
{
  if (self->last_feed < 0)
    {
      const char *feed = memrchr (self->text, '\n', self->length);

      self->last_feed = feed != NULL ? feed - self->text : 0;
    }

  gboolean feed_left = (gssize) at < self->last_feed;

  return at + strcspn (self->text + at, feed_left || self->finished ? "\n" : "\r\n");
}

static void
skip_comment (RwUncivParser *self)
{
  gsize start = self->at;

  if (self->text[start + 1] == '/')
    {
      self->at = find_line_comment_end (self, start);
      if (self->text[self->at] == '\r')
        rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_ENDLESS_COMMENT, self->at, 1, "\n");
      return;
    }

  const char *end = memmem (self->text + start + 2, self->length - start - 2, "*/", 2);

  self->at = end != NULL ? (gsize) (end + 2 - self->text) : self->length;
  if (end == NULL)
    {
      rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_OPEN_COMMENT, start, 0, NULL);
      rw_unciv_scanner_stop (self);
    }
}

/* The length of a space that text from a web page brings along, or 0. */
static gsize
measure_odd_space (const char *text)
{
  if ((guchar) text[0] < 0x80)
    return 0;

  gunichar c = g_utf8_get_char (text);

  return g_unichar_isspace (c) || c == 0x200b || c == 0xfeff
             ? (gsize) (g_utf8_next_char (text) - text)
             : 0;
}

static void
skip_odd_spaces (RwUncivParser *self)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  gsize start = self->at;

  for (;;)
    {
      gsize length = measure_odd_space (self->text + self->at);

      if (length == 0 && self->text[self->at] != ' ')
        break;
      self->at += MAX (length, 1);
      g_string_append_c (plain, ' ');
    }

  rw_unciv_scanner_fault (self, RW_UNCIV_FAULT_ODD_SPACE, start, self->at - start, plain->str);
}

gboolean
rw_unciv_scanner_skip_gap (RwUncivParser *self)
{
  gboolean broke = FALSE;

  for (;;)
    {
      const char *here = self->text + self->at;

      for (; rw_unciv_is_blank (*here) || rw_unciv_is_break (*here); here++)
        broke |= rw_unciv_is_break (*here);
      self->at = (gsize) (here - self->text);

      if (rw_unciv_starts_comment (here))
        skip_comment (self);
      else if (measure_odd_space (here) > 0)
        skip_odd_spaces (self);
      else
        return broke;
    }
}

gsize
rw_unciv_scanner_peek_gap (RwUncivParser *self, gsize at)
{
  for (;;)
    {
      while (rw_unciv_is_blank (self->text[at]) || rw_unciv_is_break (self->text[at]))
        at++;

      if (!rw_unciv_starts_comment (self->text + at))
        return at;

      if (self->text[at + 1] == '/')
        {
          at = find_line_comment_end (self, at);
          continue;
        }

      const char *end = memmem (self->text + at + 2, self->length - at - 2, "*/", 2);

      if (end == NULL)
        return self->length;
      at = (gsize) (end + 2 - self->text);
    }
}
