/* The hooks that clang calls from the program's own code: at each block, load, store, comparison,
 * call and return. */
#include <string.h>

#include "learner/hooks/log.h"

/* NOLINTBEGIN(bugprone-reserved-identifier, performance-no-int-to-ptr) */

void *__real___asan_memset(void *to, int byte, size_t size);
void __real___asan_storeN(uintptr_t address, size_t size);
void __real___asan_alloca_poison(uintptr_t address, size_t size);
void __real___asan_allocas_unpoison(uintptr_t top, uintptr_t bottom);

void bingo_fill_unset(void *bytes, size_t size) {
    __real___asan_memset(bytes, UNSET_BYTE, size);
}

void __sanitizer_cov_trace_pc_guard(const uint32_t *guard) {
    (void)guard;
    bingo_log_at(CALLER_PC, LOG_BLOCK, 0, 0, 0);
}

static void start_store(uint32_t pc, const void *address, size_t size) {
    if (bingo_is_recorded) {
        bingo_finish_store();
        bingo_hooks.store = address;
        bingo_hooks.store_size = (uint32_t)size;
        bingo_hooks.store_pc = pc;
    }
}

/* Defines the four hooks for values of one size. A load may be unaligned, and may crash. */
#define DEFINE_HOOKS(bytes, Type)                                                \
    void __sanitizer_cov_load##bytes(const void *address) {                      \
        if (bingo_is_recorded) {                                                 \
            bingo_finish_store();                                                \
            Type value;                                                          \
            bingo_hooks.load = address;                                          \
            __atomic_signal_fence(__ATOMIC_SEQ_CST);                             \
            __builtin_memcpy(&value, address, bytes);                            \
            __atomic_signal_fence(__ATOMIC_SEQ_CST);                             \
            bingo_hooks.load = NULL;                                             \
            bingo_log_at(CALLER_PC, LOG_LOAD, bytes, (uintptr_t)address, value); \
        }                                                                        \
    }                                                                            \
    void __sanitizer_cov_store##bytes(const void *address) {                     \
        start_store(CALLER_PC, address, bytes);                                  \
    }                                                                            \
    void __sanitizer_cov_trace_cmp##bytes(Type a, Type b) {                      \
        bingo_log_at(CALLER_PC, LOG_COMPARE, bytes, a, b);                       \
    }                                                                            \
    void __sanitizer_cov_trace_const_cmp##bytes(Type constant, Type b) {         \
        bingo_log_at(CALLER_PC, LOG_CONSTANT, bytes, constant, b);               \
    }

DEFINE_HOOKS(1, uint8_t)
DEFINE_HOOKS(2, uint16_t)
DEFINE_HOOKS(4, uint32_t)
DEFINE_HOOKS(8, uint64_t)

/* Only the place of so wide a load is of use. */
void __sanitizer_cov_load16(const void *address) {
    bingo_log_at(CALLER_PC, LOG_LOAD, 16, (uintptr_t)address, 0);
}

void __sanitizer_cov_store16(const void *address) {
    start_store(CALLER_PC, address, 16);
}

/* A store of another size, such as a long double's, has only the sanitizer's check for a hook. */
void __wrap___asan_storeN(uintptr_t address, size_t size) {
    bool is_seen = bingo_hooks.store == (const void *)address && (size & (size - 1)) == 0;
    if (!is_seen) {
        start_store(CALLER_PC, (const void *)address, size);
    }
    __real___asan_storeN(address, size);
}

/* The first slot of a function, or of the next one if it has none. */
static uint32_t first_slot(uintptr_t function) {
    uint32_t low = 0;
    uint32_t high = bingo_hooks.shared->slot_count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (bingo_hooks.shared->slots[middle].function < function) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void log_variable(uint32_t pc, uint32_t index, const uintptr_t *registers) {
    const FrameSlot *slot = &bingo_hooks.shared->slots[index];
    uintptr_t address = registers[slot->base] + (uintptr_t)(intptr_t)slot->offset;
    if (slot->is_indirect) {
        address = *(const uintptr_t *)address + (uintptr_t)(intptr_t)slot->inner_offset;
    }
    if (slot->is_filled) {
        bingo_fill_unset((void *)address, slot->size);
    } else if (slot->arrives_whole && slot->size <= MAX_DATA_BYTES) {
        bingo_log_data((const void *)address, slot->size);
    }
    bingo_log_at(pc, LOG_VARIABLE_AT, 0, address, index);
}

void bingo_enter(uintptr_t function, uintptr_t call_site, uintptr_t frame, uintptr_t stack,
                 uintptr_t base) {
    if (!bingo_is_recorded) {
        return;
    }
    const uintptr_t registers[FRAME_REGISTERS] = {frame, stack, base};
    const SharedLog *shared = bingo_hooks.shared;
    bingo_log_at(CALLER_PC, LOG_ENTER, 0, function, call_site);
    for (uint32_t i = first_slot(function);
         i < shared->slot_count && shared->slots[i].function == function; i++) {
        log_variable(CALLER_PC, i, registers);
    }
}

/* C cannot read its caller's registers, so this hook passes them on as three more arguments. */
__asm__(".pushsection .text\n"
        ".globl __cyg_profile_func_enter\n"
        ".type __cyg_profile_func_enter, %function\n"
        ".balign 16\n"
        "__cyg_profile_func_enter:\n"
#ifdef __x86_64__
        "mov %rbp, %rdx\n"
        "lea 8(%rsp), %rcx\n"
        "mov %rbx, %r8\n"
        "jmp bingo_enter\n"
#else
        "mov x2, x29\n"
        "mov x3, sp\n"
        "mov x4, x19\n"
        "b bingo_enter\n"
#endif
        ".popsection\n");

void __cyg_profile_func_exit(void *function, void *call_site) {
    (void)call_site;
    bingo_log_at(CALLER_PC, LOG_LEAVE, 0, (uintptr_t)function, 0);
}

/* The sanitizer is told of each variable-length array, to guard its ends. */
void __wrap___asan_alloca_poison(uintptr_t address, size_t size) {
    bingo_log_at(CALLER_PC, LOG_STACK_GROW, 0, address, size);
    __real___asan_alloca_poison(address, size);
    for (size_t i = 0; bingo_is_recorded && bingo_hooks.shared->fills && i < size; i++) {
        ((volatile unsigned char *)address)[i] = UNSET_BYTE;
    }
}

void __wrap___asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
    bingo_log_at(CALLER_PC, LOG_STACK_DROP, 0, top, bottom);
    __real___asan_allocas_unpoison(top, bottom);
}

/* NOLINTEND(bugprone-reserved-identifier, performance-no-int-to-ptr) */
