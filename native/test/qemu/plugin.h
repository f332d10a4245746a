// What a plugin for qemu needs. Plugins are compiled for the host. Debian ships no header for them, so qemu's
// interface, version 1, is declared here. The including file defines on_translation and on_request.
#ifndef LM_TEST_QEMU_PLUGIN_H
#define LM_TEST_QEMU_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

typedef struct qemu_plugin_tb qemu_block;
typedef struct qemu_plugin_insn qemu_instruction;
typedef void qemu_translation_hook(uint64_t plugin, qemu_block *translated);
typedef void qemu_block_hook(unsigned cpu, void *data);
typedef void qemu_memory_hook(unsigned cpu, uint32_t kind, uint64_t address, void *data);
typedef void qemu_syscall_hook(uint64_t plugin, unsigned cpu, int64_t number, uint64_t argument, uint64_t,
                               uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
enum { QEMU_NO_REGISTERS = 0, QEMU_LOADS_AND_STORES = 3 };

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, qemu_translation_hook *hook);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t plugin, qemu_syscall_hook *hook);
void qemu_plugin_register_vcpu_tb_exec_cb(qemu_block *of, qemu_block_hook *hook, int registers, void *data);
void qemu_plugin_register_vcpu_mem_cb(qemu_instruction *of, qemu_memory_hook *hook, int registers, int kinds,
                                      void *data);
uint64_t qemu_plugin_tb_vaddr(const qemu_block *of);
size_t qemu_plugin_tb_n_insns(const qemu_block *of);
qemu_instruction *qemu_plugin_tb_get_insn(const qemu_block *of, size_t index);
const void *qemu_plugin_insn_data(const qemu_instruction *of);

// Sees each block of instructions before it first runs.
static qemu_translation_hook on_translation;

// Sees each system call, and so those of qemu/requests.h.
static void on_request(int64_t request, uint64_t argument);

static void on_syscall(uint64_t plugin, unsigned cpu, int64_t number, uint64_t argument, uint64_t a2,
                       uint64_t a3, uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7, uint64_t a8) {
  (void)plugin, (void)cpu, (void)a2, (void)a3, (void)a4, (void)a5, (void)a6, (void)a7, (void)a8;
  on_request(number, argument);
}

const int qemu_plugin_version = 1;

int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv) {
  (void)info, (void)argc, (void)argv;
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
  qemu_plugin_register_vcpu_syscall_cb(plugin, on_syscall);
  return 0;
}

#endif
