/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Records have no delimiters, and people leave lines blank or out, so the lines of numbers show
 * where each record is: its head lies above them, and its tail runs down to the next head. Where
 * the numbers themselves are damaged, the count of items on each line tells which line is which. */

#include "games/great-nations/rules/rw-gn-frame.h"

/* Lines go by their index in @lines, which leaves out comments and is filled on demand. */
typedef struct
{
  const RwGnLayout *layout;
  RwGnFrameFunc func;
  gpointer data;
  RwGnText text;
  guint32 scanned;
  GArray *lines;
  guint n_tail;
} Framer;

/* Where a record starts, and where its numbers do. Both are the end of the text if none is left. */
typedef struct
{
  guint start;
  guint numbers;
} RecordStart;

static gboolean
has_line (Framer *self, guint index)
{
  while (index >= self->lines->len && self->scanned < self->text.length)
    {
      RwGnLine line = rw_gn_line_scan (self->text, self->scanned, self->layout->lettered);

      self->scanned = line.next;
      if (line.type != RW_GN_LINE_COMMENT)
        g_array_append_val (self->lines, line);
    }

  return index < self->lines->len;
}

/* Valid until more lines are scanned. */
static const RwGnLine *
line_at (Framer *self, guint index)
{
  return &g_array_index (self->lines, RwGnLine, index);
}

static gboolean
has_type (Framer *self, guint index, RwGnLineType type)
{
  return has_line (self, index) && line_at (self, index)->type == type;
}

static gboolean
is_blank (Framer *self, guint index)
{
  return has_type (self, index, RW_GN_LINE_BLANK);
}

static gboolean
is_dash (Framer *self, guint index)
{
  return rw_gn_span_is_dash (self->text, line_at (self, index)->content);
}

static guint
skip_blanks (Framer *self, guint index)
{
  while (is_blank (self, index))
    index++;

  return index;
}

static guint
count_filled (Framer *self, guint from, guint to)
{
  guint count = 0;

  for (guint i = from; i < to; i++)
    count += !is_blank (self, i);

  return count;
}

/* Counts up to @most lines of @type from @index on, across blank lines, and moves @index past
 * them. */
static guint
take_run (Framer *self, guint *index, RwGnLineType type, guint most)
{
  guint count = 0;

  for (; count < most && has_type (self, skip_blanks (self, *index), type); count++)
    *index = skip_blanks (self, *index) + 1;

  return count;
}

static guint
count_numbers (Framer *self, guint index, guint most)
{
  return take_run (self, &index, RW_GN_LINE_NUMBERS, most);
}

/* How many lines from @index on come before a blank one, up to one more than a record has. */
static guint
measure_paragraph (Framer *self, guint index, guint to)
{
  guint length = 0;

  while (length <= self->layout->n_slots && index + length < to && !is_blank (self, index + length))
    length++;

  return length;
}

/* Whether a line has the shape of the record's line of numbers at @place. */
static gboolean
fits (Framer *self, guint index, guint place)
{
  return has_type (self, index, RW_GN_LINE_NUMBERS)
         && line_at (self, index)->n_items
                == self->layout->slots[self->layout->n_head + place].n_fields;
}

/* Whether the lines from @index on are all of a record's numbers but one: its first for a @place
 * of 1, and its last for 0. */
static gboolean
fits_all_but_one (Framer *self, guint index, guint place)
{
  guint n = self->layout->n_numbers;

  if (n == 1 || count_numbers (self, index, n) != n - 1)
    return FALSE;

  for (guint i = 0; i < n - 1; i++, index = skip_blanks (self, index + 1))
    if (!fits (self, index, place + i))
      return FALSE;

  return TRUE;
}

/* Finding a record's start */

/* Whether the text above the line @numbers is really the record's first line of numbers. @from is
 * the line after the previous record's numbers, and @n_wanted how many lines its tail could
 * take. */
static gboolean
first_number_is_mistyped (Framer *self, guint from, guint numbers, guint n_wanted)
{
  guint n_above = self->layout->n_head + 1;

  if (numbers < from + n_above || count_filled (self, numbers - n_above, numbers) < n_above
      || is_dash (self, numbers - 1) || is_dash (self, numbers - n_above)
      || !fits_all_but_one (self, numbers, 1))
    return FALSE;

  return count_filled (self, from, numbers - n_above) >= n_wanted
         || (numbers > from + n_above && is_blank (self, numbers - n_above - 1));
}

/* Whether a line in a name's place is plainly a list of the previous record. */
static gboolean
is_previous_list (Framer *self, guint from, guint index, guint n_wanted)
{
  gboolean listlike = is_dash (self, index)
                      || (line_at (self, index)->n_items > self->layout->slots[0].n_fields
                          && is_blank (self, index + 1));

  return listlike && count_filled (self, from, index) < n_wanted;
}

static RecordStart
find_record_start (Framer *self, guint from, guint n_wanted)
{
  guint n_head = self->layout->n_head;
  guint numbers = from;
  guint start;

  while (has_line (self, numbers) && !has_type (self, numbers, RW_GN_LINE_NUMBERS))
    numbers++;
  if (!has_line (self, numbers))
    return (RecordStart){ numbers, numbers };

  if (first_number_is_mistyped (self, from, numbers, n_wanted))
    numbers--;

  /* A lone name may stand apart from its numbers. In a longer head, a blank line is an empty
   * text. */
  start = numbers - MIN (n_head, numbers - from);
  while (n_head == 1 && start > from && is_blank (self, start))
    start--;
  while (start < numbers
         && (is_blank (self, start) || is_previous_list (self, from, start, n_wanted)))
    start++;

  return (RecordStart){ start, numbers };
}

/* Filling a frame */

static RwGnFrame
begin_frame (Framer *self, guint first)
{
  RwGnFrame frame = { .span = { line_at (self, first)->start, line_at (self, first)->end } };

  for (guint slot = 0; slot < RW_GN_MAX_SLOTS; slot++)
    frame.lines[slot] = RW_GN_NO_LINE;

  return frame;
}

static void
assign (Framer *self, RwGnFrame *frame, guint slot, guint index)
{
  frame->lines[slot] = line_at (self, index)->start;
  if (!is_blank (self, index))
    frame->span.end = MAX (frame->span.end, line_at (self, index)->end);
}

static void
set_fault (Framer *self, RwGnFrame *frame, RwGnFault fault, guint slot, guint index)
{
  if (frame->fault != RW_GN_FAULT_NONE)
    return;

  frame->fault = fault;
  frame->fault_slot = slot;
  frame->fault_line = line_at (self, index)->start;
}

static void
frame_head (Framer *self, RwGnFrame *frame, RecordStart record)
{
  guint n_found = MIN (record.numbers - record.start, self->layout->n_head);

  for (guint slot = 0; slot < n_found; slot++)
    assign (self, frame, slot, record.start + slot);
  if (n_found < self->layout->n_head)
    set_fault (self, frame, RW_GN_FAULT_SHORT_HEAD, n_found, record.start);
}

/* The line after the numbers that start at @first, with any mistyped lines among them. */
static guint
find_numbers_end (Framer *self, guint first)
{
  guint n = self->layout->n_numbers;
  guint end = first + 1;
  guint count;

  /* Twice as many lines of numbers are two records, of which the second has lost its name. */
  if (n > 1 && count_numbers (self, first, 2 * n) == 2 * n)
    {
      take_run (self, &end, RW_GN_LINE_NUMBERS, n - 1);
      return end;
    }

  count = 1 + take_run (self, &end, RW_GN_LINE_NUMBERS, G_MAXUINT);
  while (count < n)
    {
      guint after = end;
      guint n_text = take_run (self, &after, RW_GN_LINE_TEXT, n);
      guint resumed = skip_blanks (self, after);
      guint n_more = take_run (self, &after, RW_GN_LINE_NUMBERS, n);
      gboolean mistyped =
          n_more > 0 && count + n_text + n_more <= n && fits (self, resumed, count + n_text);
      gboolean intruding = n_text == 1 && count + n_more == n && fits (self, resumed, count);

      if (!mistyped && !intruding)
        break;

      count += n_text + n_more;
      end = after;
    }

  return end;
}

static guint
previous_filled (Framer *self, guint index)
{
  do
    index--;
  while (is_blank (self, index));

  return index;
}

/* With a line too few or too many, only those that fit from the top or the bottom are read. */
static void
frame_numbers (Framer *self, RwGnFrame *frame, guint first, guint end)
{
  guint n_head = self->layout->n_head;
  guint n = self->layout->n_numbers;
  guint count = count_filled (self, first, end);
  guint top = first;
  guint bottom = end - 1;
  guint place = 0;

  frame->span.end = line_at (self, bottom)->end;
  for (; place < MIN (count, n) && (count == n || fits (self, top, place)); place++)
    {
      assign (self, frame, n_head + place, top);
      top = skip_blanks (self, top + 1);
    }
  if (count == n)
    return;

  set_fault (self, frame, count < n ? RW_GN_FAULT_MISSING_LINE : RW_GN_FAULT_EXTRA_LINE,
             n_head + MIN (place, n - 1), MIN (top, bottom));
  for (guint up = 1; place + up <= MIN (count, n) && fits (self, bottom, n - up); up++)
    {
      assign (self, frame, n_head + n - up, bottom);
      if (bottom > first)
        bottom = previous_filled (self, bottom);
    }
}

/* Where a tail ends, given more text than it has slots. A paragraph that would be torn in two is
 * more likely a record with mistyped numbers, after one that leaves out its lists. */
static guint
find_tail_end (Framer *self, guint from, guint to)
{
  guint end = from;
  guint paragraph;

  take_run (self, &end, RW_GN_LINE_TEXT, self->n_tail);
  if (is_blank (self, end))
    return end;

  for (paragraph = end; paragraph > from && !is_blank (self, paragraph - 1);)
    paragraph--;

  return paragraph > from && measure_paragraph (self, paragraph, to) <= self->layout->n_slots
             ? paragraph
             : end;
}

/* Returns the line after the tail. */
static guint
frame_tail (Framer *self, RwGnFrame *frame, guint from, guint to)
{
  guint end = count_filled (self, from, to) > self->n_tail ? find_tail_end (self, from, to) : to;
  gboolean full = count_filled (self, from, end) == self->n_tail;
  guint last = end;
  guint index = from;

  while (last > from && is_blank (self, last - 1))
    last--;

  for (guint slot = self->layout->n_slots - self->n_tail; slot < self->layout->n_slots; slot++)
    {
      if (full)
        index = skip_blanks (self, index);

      /* A blank line that a comment separates from the record is no place to write a value, so its
       * slot gets no line. It reads as empty either way. */
      if (index >= end
          || (index >= last && line_at (self, index - 1)->next != line_at (self, index)->start))
        break;

      assign (self, frame, slot, index++);
    }

  frame->has_stray_text = !full && count_filled (self, index, to) > 0;
  return index;
}

/* Makes records of text that has no numbers. */
static void
frame_leftovers (Framer *self, guint from, guint to)
{
  const RwGnLayout *layout = self->layout;

  for (guint first = skip_blanks (self, from); first < to;)
    {
      RwGnFrame frame = begin_frame (self, first);
      guint end = first + 1;

      while (end < to && end - first < layout->n_slots
             && !(is_blank (self, end - 1) && measure_paragraph (self, end, to) > layout->n_head))
        end++;
      frame.span.end = line_at (self, previous_filled (self, end))->end;

      if (is_dash (self, first) || line_at (self, first)->n_items > layout->slots[0].n_fields)
        set_fault (self, &frame, RW_GN_FAULT_STRAY, 0, first);
      else if (layout->n_numbers == 1 && count_filled (self, first, end) == layout->n_slots)
        for (guint slot = 0; slot < layout->n_slots; slot++)
          assign (self, &frame, slot, first + slot);
      else
        {
          assign (self, &frame, rw_gn_layout_find (layout, "name"), first);
          set_fault (self, &frame, RW_GN_FAULT_NO_NUMBERS, layout->n_head, first);
        }

      self->func (&frame, self->data);
      first = skip_blanks (self, end);
    }
}

/* Returns the start of the next record. */
static RecordStart
frame_record (Framer *self, RecordStart record)
{
  RwGnFrame frame = begin_frame (self, record.start);
  guint end = find_numbers_end (self, record.numbers);
  RecordStart next = find_record_start (self, end, self->n_tail);

  /* A mistyped last line of numbers shows as a line too many in the tail. */
  if (count_filled (self, record.numbers, end) < self->layout->n_numbers
      && fits_all_but_one (self, record.numbers, 0)
      && count_filled (self, end, next.start) > self->n_tail && !is_blank (self, end)
      && !is_dash (self, end))
    end++;

  frame_head (self, &frame, record);
  frame_numbers (self, &frame, record.numbers, end);
  end = frame_tail (self, &frame, end, next.start);
  self->func (&frame, self->data);

  frame_leftovers (self, end, next.start);
  return next;
}

void
rw_gn_frame_text (RwReader *reader, const RwGnLayout *layout, RwGnText text, RwGnFrameFunc func,
                  gpointer data)
{
  guint32 start = rw_reader_get_start (reader, NULL);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (RwGnLine));
  Framer self = {
    .layout = layout,
    .func = func,
    .data = data,
    .text = text,
    .scanned = start,
    .lines = lines,
    .n_tail = layout->n_slots - layout->n_head - layout->n_numbers,
  };
  RecordStart record = find_record_start (&self, 0, 0);

  frame_leftovers (&self, 0, record.start);

  while (has_line (&self, record.numbers))
    {
      guint32 offset = line_at (&self, record.start)->start;

      /* Where a record with too few numbers starts depends on later text, so it is no
       * checkpoint. */
      if (offset > start
          && count_numbers (&self, record.numbers, layout->n_numbers) == layout->n_numbers
          && rw_reader_checkpoint (reader, offset, 0))
        return;

      g_array_remove_range (lines, 0, record.start);
      record = frame_record (&self, (RecordStart){ 0, record.numbers - record.start });
    }
}
