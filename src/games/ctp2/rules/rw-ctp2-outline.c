/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Groups the tokens of a script into entries and sections. */

#include "games/ctp2/rules/rw-ctp2-syntax.h"

/* How far down a signature is looked for, so that a title above it gets a precise message. */
#define SIGNATURE_LINES 20

#define RULE_VALUES (RW_CTP2_N_CELLS + 1 + RW_CTP2_N_ALTERNATES)
#define RIVER_VALUES (RW_CTP2_N_CELLS + 2)

typedef struct
{
  const char *text;
  gsize length;
  const RwCtp2Token *tokens;
  guint n_tokens;
  guint at;
  /* The first brace from @at on, once it has been looked for. */
  guint brace;
} Parser;

static gboolean
has_type (const Parser *self, guint index, RwCtp2TokenType type)
{
  return index < self->n_tokens && self->tokens[index].type == type;
}

static gboolean
is_brace (const Parser *self, guint index)
{
  return has_type (self, index, RW_CTP2_TOKEN_OPEN) || has_type (self, index, RW_CTP2_TOKEN_CLOSE);
}

static gboolean
is_number (const Parser *self, guint index)
{
  return index < self->n_tokens && self->tokens[index].is_number;
}

/* The tokens from @index to the end of its line, or to an opening brace. */
static guint
line_length (const Parser *self, guint index)
{
  guint end = MIN (index + 1, self->n_tokens);

  while (end < self->n_tokens && !self->tokens[end].starts_line
         && !has_type (self, end, RW_CTP2_TOKEN_OPEN))
    end++;
  return end - MIN (index, end);
}

/* Whether the line at @index is so many numbers and then a file's name. */
static gboolean
names_file_after (const Parser *self, guint index, guint n_numbers)
{
  if (line_length (self, index) <= n_numbers)
    return FALSE;

  for (guint i = 0; i < n_numbers; i++)
    if (!is_number (self, index + i))
      return FALSE;
  return !is_number (self, index + n_numbers) && !is_brace (self, index + n_numbers);
}

static gboolean
is_inside_braces (Parser *self)
{
  self->brace = MAX (self->brace, self->at);
  while (self->brace < self->n_tokens && !is_brace (self, self->brace))
    self->brace++;
  return has_type (self, self->brace, RW_CTP2_TOKEN_CLOSE);
}

static gboolean
at_count (const Parser *self)
{
  return line_length (self, self->at) == 1 && is_number (self, self->at);
}

static RwCtp2Entry
take (Parser *self, guint n_values)
{
  const RwCtp2Token *first = self->tokens + self->at;

  self->at += n_values;
  return (RwCtp2Entry){ .span = { first->start, self->tokens[self->at - 1].end },
                        .values = first,
                        .n_values = n_values };
}

static RwCtp2Entry
take_line (Parser *self)
{
  return take (self, line_length (self, self->at));
}

/* If the closing brace is missing, the entry ends with the line of its value number @usual. */
static RwCtp2Entry
take_braced (Parser *self, guint usual)
{
  gsize start = self->tokens[self->at].start;
  gboolean opened = has_type (self, self->at, RW_CTP2_TOKEN_OPEN);

  self->at += opened;
  gboolean closed = is_inside_braces (self);
  guint n_values = self->brace - self->at;

  if (!closed && n_values > usual)
    n_values = usual - 1 + line_length (self, self->at + usual - 1);

  const RwCtp2Token *values = self->tokens + self->at;

  self->at += n_values + closed;
  return (RwCtp2Entry){ .span = { start, self->tokens[self->at - 1].end },
                        .values = values,
                        .n_values = n_values,
                        .opened = opened,
                        .closed = closed };
}

/* @expected says that the section's count promises another entry. */
static gboolean
at_variation (const Parser *self, gboolean expected)
{
  guint length = line_length (self, self->at);

  if (has_type (self, self->at, RW_CTP2_TOKEN_OPEN))
    return expected || is_number (self, self->at + 1);
  if (expected)
    return is_number (self, self->at);
  return length > 1 && self->tokens[self->at].number == length - 1
         && is_number (self, self->at + 1);
}

/* Whether the next line is a count, or an entry of the next section, whose count is missing. */
static gboolean
at_section_end (Parser *self, RwCtp2Section section, gboolean expected)
{
  gboolean opens = has_type (self, self->at, RW_CTP2_TOKEN_OPEN);

  switch (section)
    {
    case RW_CTP2_RULES:
      return (at_count (self) || names_file_after (self, self->at, 2)) && !is_inside_braces (self);
    case RW_CTP2_BORDERS:
      return at_count (self) || (!expected && names_file_after (self, self->at, 3));
    case RW_CTP2_TILES:
      return at_count (self) || opens;
    case RW_CTP2_RIVERS:
      return (at_count (self) || names_file_after (self, self->at, 1)) && !is_inside_braces (self);
    case RW_CTP2_IMPROVEMENTS:
      /* An improvement that lacks its file looks like a count. */
      return (at_count (self) && !names_file_after (self, self->at + 1, 1)) || opens;
    default:
      /* TileEdit ignores whatever follows the last section. */
      return !at_variation (self, expected);
    }
}

/* Whether the next line has no number at all, like a heading that lost its comment mark. */
static gboolean
at_prose (const Parser *self)
{
  guint length = line_length (self, self->at);

  for (guint i = self->at; i < self->at + length; i++)
    if (is_number (self, i) || is_brace (self, i))
      return FALSE;
  return length > 0;
}

static RwCtp2Entry
take_entry (Parser *self, RwCtp2Section section)
{
  gboolean opens = has_type (self, self->at, RW_CTP2_TOKEN_OPEN);
  gboolean braced = section == RW_CTP2_RULES || section == RW_CTP2_RIVERS;

  if (section == RW_CTP2_VARIATIONS && opens)
    return take_braced (self, G_MAXUINT);
  if (braced && (opens || (is_number (self, self->at) && is_inside_braces (self))))
    return take_braced (self, section == RW_CTP2_RULES ? RULE_VALUES : RIVER_VALUES);

  gboolean stray = braced || is_brace (self, self->at) || at_prose (self);
  RwCtp2Entry entry = take_line (self);
  entry.stray = stray;
  return entry;
}

static void
parse_section (Parser *self, RwCtp2Section section, RwCtp2OutlineSection *part)
{
  gint64 count = 0;

  part->entries = g_array_new (FALSE, FALSE, sizeof (RwCtp2Entry));
  while (section == RW_CTP2_RULES && at_prose (self))
    {
      RwCtp2Entry entry = take_entry (self, section);

      g_array_append_val (part->entries, entry);
    }

  part->start = self->at < self->n_tokens ? self->tokens[self->at].start : self->length;
  if (at_count (self))
    {
      count = self->tokens[self->at].number;
      part->count = &self->tokens[self->at++];
    }

  while (self->at < self->n_tokens && !at_section_end (self, section, part->length < count))
    {
      RwCtp2Entry entry = take_entry (self, section);

      g_array_append_val (part->entries, entry);
      part->length += !entry.stray;
    }
}

static RwSpan
find_signature (const char *text)
{
  gsize start = 0;

  for (guint i = 0; i < SIGNATURE_LINES; i++, start = rw_line_find_next (text, start))
    if (g_ascii_strncasecmp (text + rw_skip_blanks (text, start), "TileEdit", strlen ("TileEdit"))
        == 0)
      return (RwSpan){ start, rw_line_find_end (text, start) };
  return (RwSpan){ 0, 0 };
}

static gboolean
at_keys (const Parser *self, guint index)
{
  return index < self->n_tokens && !is_brace (self, index)
         && (line_length (self, index) > 1 || self->text[self->tokens[index].start] == '$');
}

static void
parse_head (Parser *self, RwCtp2Outline *outline)
{
  guint length = line_length (self, self->at);
  gboolean named = length > 0 && !is_number (self, self->at)
                   && self->text[self->tokens[self->at].start] != '$' && !is_brace (self, self->at);

  if ((named && length == 1) || ((named || length == 1) && at_keys (self, self->at + length)))
    outline->folder = take_line (self);
  if (at_keys (self, self->at))
    outline->keys = take_line (self);
}

RwCtp2Outline *
rw_ctp2_outline_new (const char *text, gsize length)
{
  RwCtp2Outline *self = g_new0 (RwCtp2Outline, 1);

  self->signature = find_signature (text);
  self->tokens = rw_ctp2_tokenize (text, self->signature.end, length);

  Parser parser = { .text = text,
                    .length = length,
                    .tokens = (const RwCtp2Token *) self->tokens->data,
                    .n_tokens = self->tokens->len };

  parse_head (&parser, self);
  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    parse_section (&parser, section, &self->sections[section]);
  return self;
}

void
rw_ctp2_outline_free (RwCtp2Outline *self)
{
  for (RwCtp2Section section = 0; section < RW_CTP2_N_SECTIONS; section++)
    g_array_unref (self->sections[section].entries);
  g_array_unref (self->tokens);
  g_free (self);
}
