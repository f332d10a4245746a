// A plugin for qemu that hashes the address of every block of instructions that runs, and of every load and
// store. Its report is that hash, which it writes to the file that the request's argument describes.
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

#include "qemu/plugin.h"
#include "qemu/requests.h"

static bool watching;
static uint64_t hash;

static void on_block(unsigned cpu, void *address) {
  (void)cpu;
  if (watching) hash = trace_extend(hash, (uintptr_t)address);
}

static void on_memory(unsigned cpu, uint32_t kind, uint64_t address, void *data) {
  (void)cpu, (void)kind, (void)data;
  if (watching) hash = trace_extend(hash, address);
}

static void on_translation(uint64_t plugin, qemu_block *translated) {
  (void)plugin;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the hook's one argument carries the address
  void *address = (void *)qemu_plugin_tb_vaddr(translated);
  qemu_plugin_register_vcpu_tb_exec_cb(translated, on_block, QEMU_NO_REGISTERS, address);
  for (size_t i = 0; i < qemu_plugin_tb_n_insns(translated); i++) {
    qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(translated, i), on_memory, QEMU_NO_REGISTERS,
                                     QEMU_LOADS_AND_STORES, NULL);
  }
}

static void on_request(int64_t request, uint64_t argument) {
  if (request == TRACE_WATCH) watching = argument != 0;
  if (request != TRACE_REPORT) return;
  if (write((int)argument, &hash, sizeof hash) != sizeof hash) abort();
  hash = 0;
}
