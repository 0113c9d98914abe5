/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "session/rw-session.h"

/* Works out all safe repairs, lists them, and applies them as one undo step if the user agrees. */
void rw_propose_safe_repairs (RwSession *session);
