// One background thread, which calls a function once a second for as long as that has work. It exists only
// then.
#ifndef LM_MEMORY_TICKER_H
#define LM_MEMORY_TICKER_H

#include <stdbool.h>

// Has tick called in about a second, and again each second while it returns true. False if there can be no
// thread. It never waits for tick, so the caller may hold a lock that tick takes.
// Needs: every call names the same function.
bool lm_ticker_request(bool (*tick)(void));

// Waits for the thread to end, and refuses all later requests. Returns whether a request was ever granted.
bool lm_ticker_end(void);

#endif
