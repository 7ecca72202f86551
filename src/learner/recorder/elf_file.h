/**
 * @file
 * What the recorder needs of an object file or an executable, apart from its DWARF.
 */
#ifndef BINGO_ELF_FILE_H
#define BINGO_ELF_FILE_H

#include <libelf.h>

#include "learner/recorder/debug_info.h"

/** An open file. */
typedef struct {
    int descriptor; /**< Its file descriptor. */
    Elf *elf;       /**< libelf's handle. */
} ElfFile;

/** Opens a file. On failure there is nothing to close. */
bool elf_file_open(ElfFile *file, const char *path, Text *error);

/** Closes a file. */
void elf_file_close(ElfFile *file);

/** Appends the names that an object file defines for other files. */
void elf_file_list_definitions(const ElfFile *file, WordList *names);

/** Adds an executable's `sections` and `blocks` to a DebugInfo. */
void elf_file_read_sections(const ElfFile *file, DebugInfo *info);

#endif
