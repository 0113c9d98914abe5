/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The server is far stricter about a map file's text than our reader is. */

#include "games/crossfire/checks/rw-crossfire-checks.h"
#include "games/crossfire/maps/rw-crossfire-archetypes.h"
#include "games/crossfire/rules/rw-crossfire-library.h"
#include "games/crossfire/rules/rw-crossfire-scanner.h"
#include "model/rw-check.h"
#include "model/rw-mod-encoding.h"
#include "util/rw-words.h"

#include <glib/gi18n.h>

#define FIRST_LINE "arch map"
#define MAX_NAME 80

/* The cells of a file that have one kind of fault. */
typedef struct
{
  guint count;
  gsize first_offset;
} Tally;

/* One pass over a file's objects. */
typedef struct
{
  RwCheck *check;
  const char *path;
  const RwCrossfireScanner *scanner;
  /* (nullable) */
  const RwCrossfireLibrary *library;
  /* Whether each archetype so far is a floor, by its name. */
  GHashTable *seen;
  guint8 floored[RW_CROSSFIRE_TILE_CELLS];
} Walk;

#define report_refusal(check, document, code, offset, ...)                                         \
  rw_check_report_file ((check), RW_SEVERITY_ERROR, (code), rw_document_get_path (document),       \
                        (offset), __VA_ARGS__)

static gboolean
use_line_feeds (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  RwDocument *document = rw_mod_find_document (rw_edit_get_mod (edit), path);
  const char *text = rw_document_get_text (document);

  for (gsize i = 0; i < rw_document_get_length (document); i++)
    if (text[i] == '\r')
      rw_edit_splice (edit, document, i, 1, text[i + 1] == '\n' ? "" : "\n", -1);
  return TRUE;
}

static gboolean
use_plain_utf8 (RwEdit *edit, RwFinding *finding, const char *path, GError **error)
{
  return rw_edit_set_encoding (edit, rw_mod_find_document (rw_edit_get_mod (edit), path),
                               RW_ENCODING_UTF8, error);
}

static void
check_first_line (RwCheck *check, RwDocument *document)
{
  const char *text = rw_document_get_text (document);
  gsize length = strcspn (text, "\r\n");
  const RwEncoding *encoding = rw_document_get_encoding (document);

  if (encoding == RW_ENCODING_UTF8_BOM || encoding == RW_ENCODING_UTF16LE_BOM
      || encoding == RW_ENCODING_UTF16BE_BOM)
    rw_finding_set_fix (
        report_refusal (
            check, document, "server-syntax", 0,
            _ ("The file starts with a byte order mark, so the server would refuse it.")),
        RW_FIX_SAFE, _ ("Convert to Plain UTF-8"), use_plain_utf8, rw_document_get_path (document));
  if (text[length] == '\r')
    rw_finding_set_fix (
        report_refusal (check, document, "server-syntax", length,
                        _ ("The lines end as on Windows, so the server would refuse the file.")),
        RW_FIX_SAFE, _ ("Use Unix Line Ends"), use_line_feeds, rw_document_get_path (document));

  if (length == strlen (FIRST_LINE) && g_str_has_prefix (text, FIRST_LINE))
    return;

  RwFinding *finding = report_refusal (
      check, document, "server-syntax", 0,
      _ ("The first line must be “%s” and nothing else, or the server refuses the file."),
      FIRST_LINE);
  if (g_str_has_prefix (text + strspn (text, " \t"), "arch"))
    rw_finding_set_splice_fix (finding, RW_FIX_SAFE, _ ("Remove the Extra Spaces"), length,
                               FIRST_LINE);
}

static void
check_setting (RwCheck *check, RwDocument *document, const RwCrossfireScanner *header,
               const RwCrossfireLine *line)
{
  gsize gap = line->value.start - line->key.end;

  if (line->value.end > line->value.start && header->text[line->key.end] == '\t')
    rw_finding_set_splice_fix (
        report_refusal (check, document, "server-syntax", line->key.end,
                        _ ("The server takes only a space after a keyword, not a TAB.")),
        RW_FIX_SAFE, _ ("Use a Space"), gap, " ");
  if (rw_crossfire_scanner_equals (header, line->key, "elevation"))
    rw_finding_set_splice_fix (
        rw_check_report_file (
            check, RW_SEVERITY_WARNING, "odd-elevation", rw_document_get_path (document),
            line->whole.start,
            _ ("An elevation belongs to a cell’s ground. In the header the server ignores it.")),
        RW_FIX_SUGGESTED, _ ("Remove It"), line->whole.end - line->whole.start, "");
}

/* Returns where the header ends, or G_MAXSIZE if it has a fault, which the reader reports. */
static gsize
check_header (RwCheck *check, RwEntity *entity)
{
  static const char *const sides[] = { "width", "height" };
  RwDocument *document = rw_entity_get_document (entity);
  g_auto (RwCrossfireScanner) header = { .text = rw_document_get_text (document),
                                         .length = rw_document_get_length (document) };
  RwCrossfireLine line;

  while (rw_crossfire_scanner_next_setting (&header, &line))
    check_setting (check, document, &header, &line);
  if (header.fault != NULL)
    return G_MAXSIZE;

  check_first_line (check, document);
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (rw_value_get (rw_entity_get_record (entity), sides[i]) == NULL)
      rw_finding_set_value_fix (
          rw_check_report (check, RW_SEVERITY_ERROR, "no-size", entity, sides[i],
                           _ ("%s has no “%s”, so the server would refuse it."),
                           rw_entity_get_name (entity), sides[i]),
          RW_FIX_SAFE, _ ("Set It to 50"), G_STRINGIFY (RW_CROSSFIRE_TILE_SIDE));
  return header.at;
}

/* (nullable): the usual ground that is one slip away from @name. Many real names differ from one
 * another by a number or by a plural, so those do not count. */
static const char *
find_usual_ground (const char *name)
{
  RwNearest nearest;

  rw_nearest_init (&nearest, name);
  for (int id = 1; id < RW_CROSSFIRE_FIRST_WATER; id++)
    rw_nearest_consider (&nearest, rw_crossfire_get_archetype (id)->name);
  if (nearest.best == NULL || nearest.distance != 1 || strpbrk (name, "0123456789") != NULL)
    return NULL;
  return !g_str_has_prefix (name, nearest.best) || name[strlen (nearest.best)] != 's'
                 || g_str_has_suffix (nearest.best, "s")
             ? nearest.best
             : NULL;
}

static gboolean
respell (RwEdit *edit, RwFinding *finding, const char *right, GError **error)
{
  RwDocument *document =
      rw_mod_find_document (rw_edit_get_mod (edit), rw_finding_get_file (finding));
  const char *text = rw_document_get_text (document);
  const char *wrong = text + rw_finding_get_offset (finding);
  g_autofree char *line = g_strdup_printf ("arch %.*s", (int) strcspn (wrong, "\r\n") + 1, wrong);

  for (const char *at = strstr (text, line); at != NULL; at = strstr (at + 1, line))
    rw_edit_splice (edit, document, at - text + strlen ("arch "),
                    strlen (line) - strlen ("arch \n"), right, -1);
  return TRUE;
}

/* Reports a name that the server would not know, and returns whether it may be a floor. */
static gboolean
check_archetype (Walk *walk, const RwCrossfireObject *object, const char *name)
{
  const RwCrossfireLibrary *library = walk->library;

  if (library != NULL && rw_crossfire_library_has (library, name))
    return rw_crossfire_library_is_floor (library, name);

  const char *meant = library != NULL ? rw_crossfire_library_find_nearest (library, name)
                      : object->elevation_text.end != 0 ? find_usual_ground (name)
                                                        : NULL;
  if (library == NULL && meant == NULL)
    return !rw_crossfire_is_known_cover (name);

  RwFinding *finding = rw_check_report_file (
      walk->check, RW_SEVERITY_WARNING, "unknown-archetype", walk->path, object->archetype.start,
      library != NULL
          ? _ ("There is no archetype “%s”, so the server would leave it out.")
          : _ ("The archetype “%s” looks misspelt. The server leaves out what it does not know."),
      name);
  if (meant != NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Change to “%s”"), meant);

      rw_finding_set_fix (finding, RW_FIX_SUGGESTED, label, respell, meant);
    }
  return TRUE;
}

static void
visit_object (const RwCrossfireObject *object, int cell, gpointer data)
{
  Walk *walk = data;
  gsize length = MIN (object->archetype.end - object->archetype.start, MAX_NAME);
  char name[MAX_NAME + 1];
  gpointer is_floor;

  memcpy (name, walk->scanner->text + object->archetype.start, length);
  name[length] = '\0';
  if (!g_hash_table_lookup_extended (walk->seen, name, NULL, &is_floor))
    {
      g_autofree char *valid = g_utf8_make_valid (name, -1);

      is_floor = GINT_TO_POINTER (check_archetype (walk, object, valid));
      g_hash_table_insert (walk->seen, g_strdup (name), is_floor);
    }
  walk->floored[cell] |= is_floor != NULL;
}

static void
tally (Tally *self, gboolean applies, gsize offset)
{
  if (applies && self->count++ == 0)
    self->first_offset = offset;
}

static void
check_cells (const Walk *walk, RwEntity *entity, const RwCrossfireCell *cells)
{
  Tally bare = { 0 }, floorless = { 0 }, flat = { 0 }, steep = { 0 };

  for (int i = 0; i < RW_CROSSFIRE_TILE_CELLS; i++)
    {
      const RwCrossfireObject *ground = &cells[i].ground;
      gboolean exists = ground->whole.end != 0;

      tally (&bare, !exists, 0);
      tally (&floorless, exists && !walk->floored[i], ground->archetype.start);
      tally (&flat, exists && ground->elevation_text.end == 0, ground->archetype.start);
      tally (&steep, ABS (ground->elevation) > RW_CROSSFIRE_HIGHEST_ELEVATION,
             ground->elevation_text.start);
    }

  /* Real maps have a few holes, but only a file that stops early lacks its last cell. */
  if (cells[RW_CROSSFIRE_TILE_CELLS - 1].ground.whole.end == 0)
    rw_check_report (walk->check, RW_SEVERITY_WARNING, "bare-cells", entity, NULL,
                     ngettext ("%s has %u cell without any ground; the file may be cut off",
                               "%s has %u cells without any ground; the file may be cut off",
                               bare.count),
                     walk->path, bare.count);
  if (floorless.count > 0)
    rw_check_report_file (
        walk->check, RW_SEVERITY_WARNING, "no-floor", walk->path, floorless.first_offset,
        ngettext ("%u cell has no floor, and shows black in the game.",
                  "%u cells have no floor, and show black in the game.", floorless.count),
        floorless.count);
  if (flat.count > 0)
    rw_check_report_file (
        walk->check, RW_SEVERITY_NOTE, "odd-elevation", walk->path, flat.first_offset,
        ngettext ("%u cell has no elevation, so the server takes it to lie at sea level.",
                  "%u cells have no elevation, so the server takes them to lie at sea level.",
                  flat.count),
        flat.count);
  if (steep.count > 0)
    rw_check_report_file (
        walk->check, RW_SEVERITY_WARNING, "odd-elevation", walk->path, steep.first_offset,
        ngettext ("%u cell has an elevation beyond %d feet up or down, the limit of a world.",
                  "%u cells have an elevation beyond %d feet up or down, the limit of a world.",
                  steep.count),
        steep.count, RW_CROSSFIRE_HIGHEST_ELEVATION);
}

void
rw_crossfire_check_file (RwCheck *check, RwEntity *entity)
{
  RwDocument *document = rw_entity_get_document (entity);
  gsize header_end = check_header (check, entity);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { .check = check,
                .path = rw_document_get_path (document),
                .library = rw_crossfire_library_get (rw_check_get_mod (check)),
                .seen = seen };
  g_auto (RwCrossfireScanner) scanner = { .text = rw_document_get_text (document),
                                          .length = rw_document_get_length (document),
                                          .visit = visit_object,
                                          .data = &walk };

  walk.scanner = &scanner;
  g_autofree RwCrossfireCell *cells = rw_crossfire_scanner_read_cells (&scanner);
  if (cells != NULL)
    check_cells (&walk, entity, cells);
  else if (scanner.fault_offset >= header_end)
    report_refusal (check, document, "bad-object", scanner.fault_offset, "%s", scanner.fault);
}
