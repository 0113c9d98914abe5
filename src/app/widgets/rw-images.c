/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/rw-images.h"
#include "app/widgets/rw-widgets.h"
#include <glib/gi18n.h>

const char *
rw_severity_get_icon_name (RwSeverity severity)
{
  static const char *const names[] = { "dialog-information-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return names[severity];
}

void
rw_severity_show (GtkImage *image, RwSeverity severity)
{
  static const char *const names[] = { N_ ("Note"), N_ ("Warning"), N_ ("Error") };

  gtk_image_set_from_icon_name (image, rw_severity_get_icon_name (severity));
  rw_set_accessible_name (image, _ (names[severity]));
  rw_set_css_class (image, "dim-label", severity == RW_SEVERITY_NOTE);
  rw_set_css_class (image, "warning", severity == RW_SEVERITY_WARNING);
  rw_set_css_class (image, "error", severity == RW_SEVERITY_ERROR);
}

void
rw_picture_show_cover (GtkPicture *picture, const RwGame *game)
{
  g_autofree char *path =
      g_strconcat ("/io/github/rulewright/Rulewright/covers/", game->id, ".svg", NULL);

  gtk_picture_set_resource (picture, path);
  gtk_picture_set_alternative_text (picture, game->name);
}

GdkTexture *
rw_texture_new (const RwImage *image)
{
  gsize stride = (gsize) image->width * sizeof (guint32);
  guint32 *pixels = g_malloc_n (image->height, stride), *out = pixels;

  for (int y = 0; y < image->height; y++)
    for (int x = 0; x < image->width; x++)
      *out++ = GUINT32_TO_LE (rw_image_get_pixel (image, x, y));

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * image->height);
  return gdk_memory_texture_new (image->width, image->height, GDK_MEMORY_B8G8R8A8, bytes, stride);
}

RwImage *
rw_entity_dup_picture (RwEntity *entity, RwMod *mod)
{
  const RwGame *game = rw_mod_get_game (mod);

  return entity != NULL && rw_entity_get_mod (entity) != NULL && game->art.dup_picture != NULL
             ? game->art.dup_picture (mod, entity)
             : NULL;
}

void
rw_image_show (GtkImage *image, GdkPaintable *paintable)
{
  if (gtk_image_get_paintable (image) != paintable)
    gtk_image_set_from_paintable (image, paintable);
  gtk_widget_set_visible (GTK_WIDGET (image), paintable != NULL);
}
