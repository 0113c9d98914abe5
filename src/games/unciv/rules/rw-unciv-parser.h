/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A file with more faults than this is no rule file. */
#define RW_UNCIV_MAX_FAULTS 5000
/* For rw_count_values(). The parts of a unique count too. */
#define RW_UNCIV_SEPARATORS ",[{<\r\n"

typedef enum
{
  RW_UNCIV_NODE_NULL,
  RW_UNCIV_NODE_BOOLEAN,
  RW_UNCIV_NODE_NUMBER,
  RW_UNCIV_NODE_STRING,
  RW_UNCIV_NODE_LIST,
  RW_UNCIV_NODE_OBJECT,
} RwUncivNodeType;

typedef struct _RwUncivNode RwUncivNode;

/**
 * RwUncivNode:
 * @key: (nullable): its name in an object, without quotes and escapes
 * @text: a scalar without quotes and escapes, or "" for a container
 * @key_start: where its name starts; in a list, the same as @start
 * @comma: where the comma after it stands, or 0
 * @opened: whether a container has its opening bracket
 * @closed: whether it has its closing one
 *
 * One value of a rule file, and where it stands.
 */
struct _RwUncivNode
{
  RwUncivNode *parent;
  RwUncivNode *first;
  RwUncivNode *last;
  RwUncivNode *next;
  const char *key;
  const char *text;
  RwUncivNodeType type;
  guint32 key_start;
  guint32 key_end;
  guint32 start;
  guint32 end;
  guint32 comma;
  guint quoted : 1;
  guint key_quoted : 1;
  guint opened : 1;
  guint closed : 1;
};

typedef enum
{
  RW_UNCIV_FAULT_MISSING_COMMA,
  /* The same after a bare value, which the game then reads on into the next member. */
  RW_UNCIV_FAULT_RUN_ON,
  RW_UNCIV_FAULT_EXTRA_COMMA,
  RW_UNCIV_FAULT_WRONG_COMMA,
  RW_UNCIV_FAULT_MISSING_COLON,
  RW_UNCIV_FAULT_MISSING_VALUE,
  RW_UNCIV_FAULT_MISSING_QUOTE,
  RW_UNCIV_FAULT_INNER_QUOTE,
  RW_UNCIV_FAULT_CURLY_QUOTES,
  RW_UNCIV_FAULT_CURLY_CLOSER,
  RW_UNCIV_FAULT_BAD_ESCAPE,
  RW_UNCIV_FAULT_ODD_SPACE,
  RW_UNCIV_FAULT_OPEN_COMMENT,
  RW_UNCIV_FAULT_WRONG_COMMENT,
  RW_UNCIV_FAULT_ENDLESS_COMMENT,
  RW_UNCIV_FAULT_OPEN_LIST,
  RW_UNCIV_FAULT_OPEN_OBJECT,
  RW_UNCIV_FAULT_LOOSE_MEMBER,
  RW_UNCIV_FAULT_STRAY_CLOSER,
  RW_UNCIV_FAULT_STRAY_TEXT,
  RW_UNCIV_FAULT_LEADING_TEXT,
  RW_UNCIV_FAULT_TRAILING_TEXT,
  RW_UNCIV_FAULT_TOO_DEEP,
  RW_UNCIV_FAULT_TOO_MANY,
} RwUncivFaultType;

/* With a @repair, that text belongs in place of the @length bytes at @offset. */
typedef struct
{
  RwUncivFaultType type;
  guint32 offset;
  guint32 length;
  const char *repair;
} RwUncivFault;

/**
 * RwUncivParser:
 * @at: where it has got to; set it to read from elsewhere
 * @max_faults: how many it takes to make it give up
 * @faults: (element-type RwUncivFault): what the game would refuse or misread
 *
 * Reads the JSON of libGDX, which Unciv uses: comments, bare words, and a line break for a comma.
 * Text without faults gives the game's own tree. After a fault it goes on with the likeliest
 * meaning. Declare it with g_auto().
 */
typedef struct
{
  const char *text;
  gsize length;
  gsize at;
  GArray *faults;
  guint max_faults;
  /*< private >*/
  GPtrArray *blocks;
  gsize used;
  /* Where the last line ends that has a line feed, or -1 until that is needed. */
  gssize last_feed;
  guint depth;
  guint n_faults;
  gboolean stopped;
  gboolean finished;
} RwUncivParser;

/* @text must be UTF-8 with a NUL at @length, and outlive @self. */
void rw_unciv_parser_init (RwUncivParser *self, const char *text, gsize length);
void rw_unciv_parser_clear (RwUncivParser *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RwUncivParser, rw_unciv_parser_clear)

/* (nullable): reads a whole file, which may hold no value. */
RwUncivNode *rw_unciv_parser_read (RwUncivParser *self);

/* A file that is a list can also be read item by item, and from any item on. */

/* Enters the list and fills in @root, unless the file holds something else. */
gboolean rw_unciv_parser_open_list (RwUncivParser *self, RwUncivNode *root);
/* Moves to the item after @previous (nullable), or returns FALSE at the end of @container. */
gboolean rw_unciv_parser_advance (RwUncivParser *self, RwUncivNode *container,
                                  RwUncivNode *previous);
/* (nullable): reads the item of the file's list that starts here. */
RwUncivNode *rw_unciv_parser_read_item (RwUncivParser *self, RwUncivNode *root);
/* Reports whatever follows the file's value. */
void rw_unciv_parser_finish (RwUncivParser *self);
/* The width of the blanks that start the line that holds @at. */
guint rw_unciv_parser_measure_indent (const RwUncivParser *self, gsize at);
/* Stops reading, with a fault that says that there are too many. */
void rw_unciv_parser_give_up (RwUncivParser *self);
/* Frees the nodes and faults so far. */
void rw_unciv_parser_forget (RwUncivParser *self);

/* (nullable): the member @key that counts, which is the last. */
const RwUncivNode *rw_unciv_node_find (const RwUncivNode *object, const char *key);

static inline gboolean
rw_unciv_node_is_container (const RwUncivNode *self)
{
  return self->type == RW_UNCIV_NODE_LIST || self->type == RW_UNCIV_NODE_OBJECT;
}
