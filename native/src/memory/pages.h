// Memory straight from the operating system, which unlike malloc's is certain to go back to it.
#ifndef LM_MEMORY_PAGES_H
#define LM_MEMORY_PAGES_H

#include <stddef.h>

// Zeroed pages, or null.
void *lm_pages_map(size_t bytes);

// Needs: both are as for one call of lm_pages_map.
void lm_pages_unmap(void *pages, size_t bytes);

#endif
