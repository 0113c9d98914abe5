/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A keyboard layout with only the letters. Wine has none, and GTK needs one for shortcuts. */

#include <stddef.h>
#include <stdint.h>

typedef struct
{
  uint8_t key, attributes;
  uint16_t plain, shifted;
} Key;

static Key keys[27];
/* Shift, Control and Alt, each with its bit. */
static const uint8_t modifier_keys[] = { 0x10, 1, 0x11, 2, 0x12, 4, 0, 0 };

static const struct
{
  const uint8_t *keys;
  uint16_t highest_bits;
  uint8_t levels[2];
} modifiers = { modifier_keys, 1, { 0, 1 } };

static const struct
{
  const Key *keys;
  uint8_t n_levels, key_size;
} key_tables[2] = { { keys, 2, sizeof (Key) } };

const void *KbdLayerDescriptor (void);

const void *
KbdLayerDescriptor (void)
{
  static const void *const tables[] = { &modifiers, key_tables, NULL };

  for (int i = 0; i < 26; i++)
    keys[i] = (Key){ 'A' + i, 1, 'a' + i, 'A' + i };
  return tables;
}
