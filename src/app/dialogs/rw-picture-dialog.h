/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Shows the pictures that @entity can have, to choose, copy or remove. */
void rw_picture_dialog_open (RwSession *session, RwEntity *entity);
