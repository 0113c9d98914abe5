/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Input within every limit can still need more memory than there is. After this call, the command
 * then ends with a message and exit status 1 rather than with a crash. */
void rw_explain_want_of_memory (void);
