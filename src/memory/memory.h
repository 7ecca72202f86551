/**
 * @file
 * What a recorded C program did to its memory: plain tables, and nothing that depends on a step.
 *
 * builder.h fills the tables while a program runs. view.h, value.h and history.h answer questions
 * about any step. The steps themselves are the events of a Recording, which owns the Memory.
 *
 * Rows refer to each other by index, counted from 0, or by ::NO_ID. Steps count from 1, and "at
 * step n" means after that step. All strings are the Memory's own, and harmless to show, except
 * for what the program printed. Trace databases store these enums: add to their ends only.
 */
#ifndef BINGO_MEMORY_H
#define BINGO_MEMORY_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** Numbers that stand for nothing, and limits. */
enum {
    NO_ID = -1,                /**< No row. */
    NOT_ENDED = INT_MAX,       /**< In place of the end of what lasts as long as the run. */
    WORD_SIZE = 8,             /**< The bytes of a word. No MemoryWrite crosses two words. */
    MAX_SOURCE_FILES = 255,    /**< The files of one program. */
    MAX_OBJECT_SIZE = 1 << 30, /**< The bytes of one object or type. */
    MAX_TYPE_DEPTH = 32        /**< How deep arrays and structs may lie within each other. */
};

/** One line of source, without its line ending. */
typedef struct {
    const char *text; /**< Not terminated. */
    int length;       /**< In bytes. */
} SourceLine;

/** A source file or a header of the program. */
typedef struct {
    char *name;        /**< As the user would name it, such as "day4.c" or "lib/board.h". */
    char *text;        /**< With LF for every line ending. */
    SourceLine *lines; /**< The text, split. Line `n` is `lines[n - 1]`. */
    int line_count;    /**< How many lines it has. */
} SourceFile;

/** The kinds of type. Typedefs and qualifiers leave only their name. */
typedef enum {
    TYPE_OPAQUE,  /**< Nothing to look into: `void`, a function, `FILE`, an incomplete struct. */
    TYPE_BOOL,    /**< `bool`. */
    TYPE_CHAR,    /**< Plain `char`, whose arrays are strings. `uint8_t` is a ::TYPE_INTEGER. */
    TYPE_INTEGER, /**< Of 1 to 8 bytes. */
    TYPE_FLOAT,   /**< Of 4 or 8 bytes, or an x86 `long double` of 16. */
    TYPE_ENUM,    /**< An integer whose members name its values. */
    TYPE_POINTER, /**< Of 8 bytes. */
    TYPE_ARRAY,   /**< A variable-length array gets a type for each length that it has. */
    TYPE_STRUCT,  /**< Its members are in the order of their offsets. */
    TYPE_UNION,   /**< Its members overlap. */
    TYPE_KINDS    /**< One more than the last kind. */
} TypeKind;

/** A type. */
typedef struct {
    TypeKind kind;    /**< Its kind. */
    const char *name; /**< As C spells it: "int", "struct card *", "int[5][5]". */
    int size;         /**< In bytes. 0 for an array of unknown length, or a flexible member. */
    bool is_signed;   /**< For a char, an integer or an enum. */
    int target;       /**< A pointer's target (::NO_ID for `void`), or an array's element. */
    int first_member; /**< For a struct, a union or an enum: where its members start. */
    int member_count; /**< How many members it has. */
} MemoryType;

/** A member of a struct or a union, or a constant of an enum. */
typedef struct {
    const char *name; /**< Empty for an anonymous struct or union. */
    int type;         /**< Not for a constant. */
    int offset;       /**< In bytes. For a bit-field, of the byte that holds its lowest bit. */
    int bit_offset;   /**< For a bit-field, where it starts in that byte: 0 to 7. */
    int bit_size;     /**< For a bit-field, its width; otherwise 0. */
    long long value;  /**< For a constant. */
} MemoryMember;

/** One of the program's own functions. */
typedef struct {
    const char *name; /**< Its name. */
    int file;         /**< The file that defines it. */
    int line;         /**< The line that does. */
    uint64_t address; /**< What a pointer to it holds, or 0 if that is not known. */
} MemoryFunction;

/** A declaration. A local's makes a new object in each call. */
typedef struct {
    const char *name;  /**< Its name. */
    int function;      /**< The function that declares it, or ::NO_ID at file scope. */
    int file;          /**< The file that declares it. */
    int line;          /**< The line that does. A local is in scope from there, */
    int last_line;     /**< up to this line; or 0 for the rest of the function. */
    bool is_parameter; /**< A parameter is in scope in all of the function. */
} MemoryVariable;

/** A call of one of the program's own functions. Calls are in the order in which they start. */
typedef struct {
    int function;     /**< What was called. */
    int caller;       /**< The call that made this one, or ::NO_ID. */
    int depth;        /**< 1 for `main`. */
    int caller_line;  /**< The line that the caller waits on, or 0. */
    int step;         /**< Its first step. */
    int last_step;    /**< Its last: `step - 1` if it has none, ::NOT_ENDED if it did not return. */
    int first_write;  /**< How many writes came before it started, */
    int end_write;    /**< and before it returned; or ::NOT_ENDED. */
    int first_object; /**< Its newest local, or ::NO_ID. Set by memory_index(). */
} MemoryCall;

/** Where an object lives. */
typedef enum {
    OBJECT_LOCAL,  /**< A local variable or a parameter. */
    OBJECT_STATIC, /**< A global, or a `static` local. */
    OBJECT_HEAP,   /**< A block from `malloc` and its like. */
    OBJECT_OTHER,  /**< With no name: a string literal, `argv`'s words, a compound literal. */
    OBJECT_KINDS   /**< One more than the last kind. */
} ObjectKind;

/** A stretch of memory with one lifetime. It exists at the steps from `born` to before `died`. */
typedef struct {
    uint64_t address; /**< Where it was in the process. */
    int size;         /**< In bytes. */
    int type;         /**< For a block, what the first typed pointer to it made of it. */
    int variable;     /**< Its declaration, or ::NO_ID. */
    int call;         /**< The call whose end is its end too, or ::NO_ID. */
    int born;         /**< The step that made it, or 0. */
    int died;       /**< The step that freed it, the step after its call's last, or ::NOT_ENDED. */
    int storage;    /**< Itself; after `realloc`, the first block of those whose bytes it has. */
    int number;     /**< For a heap block, its number for people: 1, 2, 3 as allocated. */
    int next;       /**< The next older local of its call, or static. Set by memory_index(). */
    uint8_t kind;   /**< The ::ObjectKind. */
    bool is_zeroed; /**< It starts as zeros. Otherwise it starts as never set. */
} MemoryObject;

/** What made a write. */
typedef enum {
    WRITE_STORE,   /**< An assignment to a scalar. */
    WRITE_BULK,    /**< A copy, a fill or a library function, which may cover many scalars. */
    WRITE_INITIAL, /**< Not the program: the bytes that were there when it started. */
    WRITE_FORGET,  /**< Not the program: bytes that count as never set from here on. */
    WRITE_KINDS    /**< One more than the last kind. */
} WriteKind;

/** A write to one word of an object. A longer write is several. They are in the order of time. */
typedef struct {
    uint64_t word;      /**< The whole word afterwards, with its first byte lowest. */
    int step;           /**< The step that made it. */
    int object;         /**< The object written to. */
    int offset;         /**< The first byte written, from the start of the object. */
    int target;         /**< The object that the word points into, if it is whole; or ::NO_ID. */
    int line;           /**< The line that made it. In a solver that may not be the step's. */
    uint8_t file;       /**< The file of that line. */
    uint8_t size;       /**< How many bytes were written. */
    uint8_t set;        /**< A bit for each byte of the word that is set afterwards. */
    unsigned kind : 2;  /**< The ::WriteKind. */
    bool continues : 1; /**< It carries on the write before it, in the next word. */
} MemoryWrite;

/** The bits of a write's word that are never set although their bytes are: other bit-fields. */
typedef struct {
    int write;     /**< The write. The rows are in the order of these. */
    uint64_t bits; /**< Those bits, as they stand afterwards. */
} UnsetBits;

/** A piece of what the program printed. */
typedef struct {
    int step;      /**< The step that printed it. */
    int start;     /**< Where it starts in Memory::printed. */
    int length;    /**< In bytes. */
    bool is_error; /**< It went to standard error. */
    int object;    /**< If it is the value of one place: that place's object; or ::NO_ID. */
    int offset;    /**< That place's offset. */
    int size;      /**< That place's size. */
} MemoryOutput;

/** The kinds of remark. */
typedef enum {
    REMARK_OTHER,   /**< Anything else. */
    REMARK_LEAK,    /**< Memory was never freed. */
    REMARK_WARNING, /**< The compiler warned. */
    REMARK_KINDS    /**< One more than the last kind. */
} RemarkKind;

/** Something worth saying that is no fault. */
typedef struct {
    RemarkKind kind;  /**< Its kind. */
    const char *text; /**< What to say. It may have several lines. */
    int step;         /**< The step that it concerns, or 0. */
    int file;         /**< The file of `line`. */
    int line;         /**< The line that it concerns, or 0. */
} Remark;

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names that it declares. */
/** Declares a table of Memory: its rows, how many there are, and how many there is room for. */
#define MEMORY_TABLE(Row, rows, count) \
    Row *rows;                         \
    int count;                         \
    size_t rows##_capacity
/* NOLINTEND(bugprone-macro-parentheses) */

/** The tables. Get one from memory_new(). */
typedef struct {     /* NOLINT(clang-analyzer-optin.performance.Padding): there is one for a run. */
    bool is_program; /**< Its steps are lines. Otherwise they are a solver's reports. */
    bool has_game;   /**< It was given a game. */
    int exit_status; /**< What it exited with, if it did. */

    /** @cond */
    MEMORY_TABLE(SourceFile, files, file_count); /* File 0 is the one with `main` or `solve`. */
    MEMORY_TABLE(MemoryType, types, type_count);
    MEMORY_TABLE(MemoryMember, members, member_count);
    MEMORY_TABLE(MemoryFunction, functions, function_count);
    MEMORY_TABLE(MemoryVariable, variables, variable_count);
    MEMORY_TABLE(MemoryCall, calls, call_count);
    MEMORY_TABLE(MemoryObject, objects, object_count);
    MEMORY_TABLE(MemoryWrite, writes, write_count);
    MEMORY_TABLE(UnsetBits, unset_bits, unset_bits_count);
    MEMORY_TABLE(MemoryOutput, outputs, output_count);
    MEMORY_TABLE(char, printed, printed_length); /* As printed: any bytes, not terminated. */
    MEMORY_TABLE(Remark, remarks, remark_count);
    MEMORY_TABLE(char *, strings, string_count); /* Owns the strings of all the other rows. */
    /** @endcond */

    int *by_place;    /**< The writes' indexes, by storage, word and time. Set by memory_index(). */
    int first_static; /**< The newest ::OBJECT_STATIC, or ::NO_ID. Set by memory_index(). */
} Memory;

/** Empty tables, for memory_free(). */
Memory *memory_new(void);

/** Frees a Memory, which may be NULL. */
void memory_free(Memory *memory);

/** Adds a copy of a source file. Returns its index, or ::NO_ID if there are too many. */
int memory_add_file(Memory *memory, const char *name, const char *text);

/** Adds a type and returns its index. To tie a cycle, set `types[index].target` later. */
int memory_add_type(Memory *memory, MemoryType type);

/** Gives a struct, a union or an enum all its members, once. */
void memory_set_members(Memory *memory, int type, const MemoryMember *members, int count);

/** Adds a function and returns its index. */
int memory_add_function(Memory *memory, MemoryFunction function);

/** Adds a declaration and returns its index. */
int memory_add_variable(Memory *memory, MemoryVariable variable);

/** Adds a remark. Like the functions above it copies the strings, and takes NULL for "". */
void memory_add_remark(Memory *memory, Remark remark);

/** A harmless copy that lives as long as the Memory. The control characters in `keep` stay. */
const char *memory_keep_string(Memory *memory, const char *string, const char *keep);

/** Makes a harmless copy of a source file, split into lines, for source_file_free(). */
SourceFile source_file_copy(const char *name, const char *text);

/** Frees what a SourceFile holds. */
void source_file_free(SourceFile *file);

/**
 * What is impossible in the tables of a run of `steps` steps, or NULL if nothing is. Readers trust
 * the tables, so every way in must ask this before memory_index().
 */
const char *memory_flaw(const Memory *memory, int steps);

/** The part of memory_flaw() that concerns types. An object may still be without one. */
const char *memory_types_flaw(const Memory *memory);

/** Prepares complete tables for reading. builder_finish() and memory_unpack() do this. */
void memory_index(Memory *memory);

#endif
