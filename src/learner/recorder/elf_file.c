#include "learner/recorder/elf_file.h"

#include <fcntl.h>
#include <gelf.h>
#include <string.h>
#include <unistd.h>

#include "base/allocate.h"
#include "memory/tables.h"

bool elf_file_open(ElfFile *file, const char *path, Text *error) {
    elf_version(EV_CURRENT);
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC);
    file->elf = elf_begin(file->descriptor, ELF_C_READ_MMAP, NULL);
    if (elf_kind(file->elf) != ELF_K_ELF) {
        elf_file_close(file);
        return FAIL(error, "clang made no ELF file at %s; do CFLAGS ask for something else?", path);
    }
    return true;
}

void elf_file_close(ElfFile *file) {
    elf_end(file->elf);
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
}

void elf_file_list_definitions(const ElfFile *file, WordList *names) {
    for (Elf_Scn *section = elf_nextscn(file->elf, NULL); section;
         section = elf_nextscn(file->elf, section)) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB) {
            continue;
        }
        Elf_Data *data = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(data, i, &symbol); i++) {
            const char *name = elf_strptr(file->elf, header.sh_link, symbol.st_name);
            if (name && symbol.st_shndx != SHN_UNDEF && GELF_ST_BIND(symbol.st_info) != STB_LOCAL) {
                word_list_add(names, name);
            }
        }
    }
}

/* The table of `-fsanitize-coverage=pc-table` has an address and flags for each basic block. */
static void read_blocks(const Elf_Data *data, DebugInfo *info) {
    uint64_t entry[2];
    for (size_t at = 0; at + sizeof entry <= data->d_size; at += sizeof entry) {
        memcpy(entry, (const char *)data->d_buf + at, sizeof entry);
        APPEND_ROW(info, blocks, block_count, (uint32_t)entry[0]);
    }
}

void elf_file_read_sections(const ElfFile *file, DebugInfo *info) {
    size_t names = 0;
    elf_getshdrstrndx(file->elf, &names);
    for (Elf_Scn *section = elf_nextscn(file->elf, NULL); section;
         section = elf_nextscn(file->elf, section)) {
        GElf_Shdr header;
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_PROGBITS ||
            !(header.sh_flags & SHF_ALLOC) || (header.sh_flags & SHF_EXECINSTR)) {
            continue;
        }
        const char *name = elf_strptr(file->elf, names, header.sh_name);
        const Elf_Data *data = elf_getdata(section, NULL);
        if (!name || !data || data->d_size == 0) {
            continue;
        }
        if (strcmp(name, "__sancov_pcs") == 0) {
            read_blocks(data, info);
        } else if (strstr(name, "data")) {
            DataSection copy = {header.sh_addr, data->d_size, allocate(data->d_size, 1),
                                !(header.sh_flags & SHF_WRITE)};
            memcpy(copy.bytes, data->d_buf, copy.size);
            APPEND_ROW(info, sections, section_count, copy);
        }
    }
}
