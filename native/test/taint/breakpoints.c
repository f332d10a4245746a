#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for REG_RIP
#include "taint/breakpoints.h"

#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "harness.h"
#include "qemu/requests.h"

#ifdef __x86_64__
typedef uint8_t opcode;
#define BREAKPOINT 0xcc  // int3, which stops after itself
#define STOPPED_AT(context) ((context)->gregs[REG_RIP] -= 1)
#else
typedef uint32_t opcode;
#define BREAKPOINT 0xd4200000  // brk; qemu needs no flush of the instruction cache
#define STOPPED_AT(context) ((context)->pc)
#endif

typedef struct {
  volatile opcode *at;
  opcode original;
  bool reached;
  bool counted;
  char *function;  // its name, if it starts here
} site;

static site *sites;  // by address
static size_t site_count;
static volatile breakpoints_mode mode;
static volatile uint64_t result;
static site *last_traced;

// For code that runs among the breakpoints. It lies outside .text and calls nothing there, so it meets none.
#define UNWATCHED __attribute__((section("unwatched"), noinline))

// NOLINTBEGIN(performance-no-int-to-ptr)
LM_INLINE site *site_at(uintptr_t address) {
  site *first = sites;
  for (size_t count = site_count; count > 1; count -= count / 2) {
    if ((uintptr_t)first[count / 2].at <= address) first += count / 2;
  }
  return first;
}

UNWATCHED static void on_trap(int number, siginfo_t *info, void *context) {
  (void)number, (void)info;
  site *hit = site_at((uintptr_t)STOPPED_AT(&((ucontext_t *)context)->uc_mcontext));
  *hit->at = hit->original;
  hit->reached = true;
  if (mode == BREAKPOINTS_COUNTING) {
    hit->counted = true;
    result++;
  } else if (mode == BREAKPOINTS_TRACING) {
    result = trace_extend(result, (uintptr_t)hit->at);
    if (last_traced != NULL) *last_traced->at = BREAKPOINT;
    last_traced = hit;
  }
}

UNWATCHED static void set_uncounted(void) {
  last_traced = NULL;
  for (const site *s = sites; s < sites + site_count; s++) {
    if (!s->counted && *s->at != BREAKPOINT) *s->at = BREAKPOINT;
  }
}

// The program comes first among the loaded objects.
static int find_base(struct dl_phdr_info *object, size_t size, void *base) {
  (void)size;
  *(uintptr_t *)base = object->dlpi_addr;
  return 1;
}

// A function opens with "address <name>:", and an instruction with "address:".
static void read_sites(FILE *disassembly) {
  uintptr_t base = 0;
  (void)dl_iterate_phdr(find_base, &base);
  char *line = NULL;
  char *function = NULL;
  for (size_t size = 0, room = 0; getline(&line, &size, disassembly) > 0;) {
    char *rest = NULL;
    uintptr_t address = strtoull(line, &rest, 16);
    if (address == 0) continue;
    if (strncmp(rest, " <", 2) == 0) {
      free(function);
      function = strndup(rest + 2, strcspn(rest + 2, ">"));
    }
    if (*rest != ':') continue;
    if (sites == NULL || site_count == room) {
      room = 2 * room + 1;
      site *grown = realloc(sites, room * sizeof *sites);
      CHECK(grown != NULL, "out of memory");
      sites = grown;
    }
    opcode *at = (opcode *)(base + address);
    sites[site_count++] = (site){.at = at, .original = *at, .function = function};
    function = NULL;
  }
  free(function);
  free(line);
}

static void start(void) {
  const char *path = getenv("LIMBER_DISASSEMBLY");
  FILE *disassembly = path == NULL ? NULL : fopen(path, "r");
  CHECK(disassembly != NULL, "LIMBER_DISASSEMBLY must name a file");
  read_sites(disassembly);
  CHECK(fclose(disassembly) == 0 && sites != NULL, "%s holds no instructions", path);
  uintptr_t from = (uintptr_t)sites->at & -(uintptr_t)getpagesize();
  size_t bytes = (uintptr_t)(sites[site_count - 1].at + 1) - from;
  CHECK(mprotect((void *)from, bytes, PROT_READ | PROT_WRITE | PROT_EXEC) == 0, "the code is read-only");
  CHECK(sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO}, NULL) == 0,
        "no trap");
  set_uncounted();
}
// NOLINTEND(performance-no-int-to-ptr)

void breakpoints_switch(breakpoints_mode next) {
  if (sites == NULL) start();
  if (next != BREAKPOINTS_IDLE) set_uncounted();
  mode = next;
}

UNWATCHED uint64_t breakpoints_collect(void) {
  uint64_t collected = result;
  result = 0;
  return collected;
}

bool breakpoints_entered(const void *function) {
  const site *first = sites == NULL ? NULL : site_at((uintptr_t)function);
  return first == NULL || first->at != function || first->reached;
}

void breakpoints_list_unreached(FILE *file) {
  for (const site *s = sites; s < sites + site_count; s++) {
    if (s->function != NULL && !s->reached) (void)fprintf(file, "%s\n", s->function);
  }
}
