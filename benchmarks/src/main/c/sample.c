// A plugin for qemu that samples the instructions which run while a program asks to be watched.
//
// It keeps evenly spaced slices: whenever its room is full, it drops every other one and doubles the spacing.
// Its report is the count of all instructions, and then each slice as one line of bytes.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "qemu/plugin.h"
#include "qemu/requests.h"

enum { MOST_SLICES = 16, SLICE_WORDS = 5000, MOST_BLOCK_WORDS = 512 };

typedef struct {
  size_t count;
  uint32_t words[SLICE_WORDS + MOST_BLOCK_WORDS];
} slice;

typedef struct {
  size_t count;
  uint32_t words[];
} block;

static bool watching;
static size_t total;
static size_t spacing = SLICE_WORDS;
static slice slices[MOST_SLICES];
static size_t full;  // the slice being filled follows the full ones

static void on_block(unsigned cpu, void *data) {
  (void)cpu;
  if (!watching) return;
  const block *ran = data;
  total += ran->count;
  // Each slice lies at the end of its stretch, so a long run's set-up is not always among them.
  if (total + SLICE_WORDS <= (full + 1) * spacing) return;
  slice *next = slices + full;
  memcpy(next->words + next->count, ran->words, ran->count * sizeof *ran->words);
  next->count += ran->count;
  if (next->count < SLICE_WORDS || ++full < MOST_SLICES) return;
  full /= 2;
  spacing *= 2;
  for (size_t i = 0; i < full; i++) slices[i] = slices[2 * i + 1];
  for (size_t i = full; i < MOST_SLICES; i++) slices[i].count = 0;
}

// llvm-mca charges 100 cycles for a call, so a bl or blr counts as a nop.
static uint32_t without_call(uint32_t word) {
  return word >> 26 == 0x25 || (word & 0xfffffc1f) == 0xd63f0000 ? 0xd503201f : word;
}

static void on_translation(uint64_t plugin, qemu_block *translated) {
  (void)plugin;
  size_t count = qemu_plugin_tb_n_insns(translated);
  block *copy = malloc(sizeof *copy + count * sizeof *copy->words);
  if (copy == NULL || count > MOST_BLOCK_WORDS) abort();
  copy->count = count;
  for (size_t i = 0; i < count; i++) {
    copy->words[i] =
        without_call(*(const uint32_t *)qemu_plugin_insn_data(qemu_plugin_tb_get_insn(translated, i)));
  }
  qemu_plugin_register_vcpu_tb_exec_cb(translated, on_block, QEMU_NO_REGISTERS, copy);
}

static void on_request(int64_t request, uint64_t argument) {
  if (request == TRACE_WATCH) watching = argument != 0;
  if (request != TRACE_REPORT) return;
  printf("%zu\n", total);
  for (const slice *s = slices; s < slices + MOST_SLICES && s->count > 0; s++) {
    for (size_t i = 0; i < s->count * sizeof *s->words; i++) printf("%d ", ((const uint8_t *)s->words)[i]);
    printf("\n");
  }
  if (fflush(stdout) != 0) abort();
}
