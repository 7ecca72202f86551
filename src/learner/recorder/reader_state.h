/**
 * @file
 * The state of a LogReader, which the `follow_` files share. Each of them follows one side of the
 * run. Once `halt` is set, no more records are read.
 */
#ifndef BINGO_READER_STATE_H
#define BINGO_READER_STATE_H

#include "learner/recorder/log_settings.h"
#include "learner/recorder/repeats.h"
#include "learner/recorder/source_text.h"
#include "memory/builder.h"

/** A word of ::UNSET_BYTE. */
#define UNSET_WORD (UINT64_MAX / 0xFF * UNSET_BYTE)

/** How much of the recent past is remembered. */
enum {
    MAX_LINE_LOADS = 32,    /**< Loads of the current line. */
    MAX_UNSET_LOADS = 16,   /**< Loads of unset bytes whose purpose is not yet known. */
    MAX_UNSET_COPIES = 256, /**< Copies of unset values. */
    MAX_FIELDS = 32         /**< Conversions of one `printf`. */
};

/** A call that has not returned. */
typedef struct {
    int function;         /**< What was called. */
    int row;              /**< The row that it has reached, or ::NO_ID after a `longjmp`. */
    int step_row;         /**< The row that began its latest step, which has that step's line. */
    bool repeats;         /**< It has jumped back into the code of that step. */
    int number;           /**< Its index among the MemoryCall rows. */
    uint64_t stack_bytes; /**< The least stack that it and its callers would take, unrecorded. */
    bool has_result;   /**< It has written outside every object, as a `return` with a value does. */
    bool lacks_result; /**< It has come to its closing brace with no such write. */
} OpenCall;

/** Some bytes of an object, and what they held. */
typedef struct {
    int object;       /**< The object, or ::NO_ID. */
    int size;         /**< How many bytes there are, at most 8. */
    uint64_t address; /**< Where they are. */
    uint64_t value;   /**< What they held. */
} LoadedValue;

/** A load of bytes that were never set. To copy them is no fault, and to use them is. */
typedef struct {
    LoadedValue load;       /**< What was loaded. */
    bool is_set[WORD_SIZE]; /**< Which of its bytes were set. */
    bool is_suspect;        /**< None was, and no copy of it has been seen. */
    int step;               /**< The step of the load. */
    int row;                /**< Its row, or ::NO_ID. */
    int call;               /**< The OpenCall::number of the call that made the load. */
    int depth;              /**< The depth of the call that holds the value. */
} UnsetLoad;

/** An unset value that was copied. */
typedef struct {
    LoadedValue to;   /**< Where to. */
    UnsetLoad origin; /**< The load of the place that was never set. */
} UnsetCopy;

/** The kinds of ::Accident that the reader finds by itself. The others are a ::LogKind. */
enum {
    ACCIDENT_UNSET = 100, /**< A value that was never set is used. */
    ACCIDENT_UNSET_TEXT,  /**< A library function reads a byte that was never set. */
    ACCIDENT_UNSET_BITS,  /**< The bit-field that the text names is used, and was never set. */
    ACCIDENT_NO_RESULT,   /**< The result of the function `b` is used, and it returned none. */
    ACCIDENT_LARGE_LOCAL, /**< A local does not fit in the usual stack, of `b` bytes. */
    ACCIDENT_RETURNED,    /**< A local is used after its call has returned. */
    ACCIDENT_SCOPE,       /**< A local is used after the end of its block. */
    ACCIDENT_DEPTH        /**< The calls are too deep. */
};

/** The facts of a fault, for fault_story.h to put into words. */
typedef struct {
    int kind;          /**< A ::LogKind, or one of the above; 0 for none. */
    LogRecord record;  /**< The record that told of it, with the address in `a`. */
    Text text;         /**< That record's data. */
    int step;          /**< The step that made it. */
    int row;           /**< The row that did, or ::NO_ID. */
    int object;        /**< The latest object at the address, or ::NO_ID. */
    UnsetLoad origin;  /**< Where an unset value was copied from. Its step is 0 if nowhere. */
    LogRecord compare; /**< The latest comparison before it. */
    uint64_t stack;    /**< An address near the top of the stack, or 0. */
    int load_count;    /**< How many `loads` there are. */
    LoadedValue loads[MAX_LINE_LOADS]; /**< What its line had read, the oldest first. */
} Accident;

/** A variable-length array whose lengths the code is about to store. */
typedef struct {
    int array;                   /**< Its index in the DebugInfo, or ::NO_ID if none is waiting. */
    uint64_t address;            /**< Where it is. */
    int size;                    /**< Its bytes. */
    int lengths[MAX_DIMENSIONS]; /**< As in VariableArray, with those seen so far filled in. */
} GrowingArray;

/** See log_reader.h. */
struct LogReader {
    LogSettings settings;   /**< As given. */
    const DebugInfo *info;  /**< From the settings. */
    Memory *memory;         /**< The recording's. */
    MemoryBuilder *builder; /**< Fills it. */
    bool has_started;       /**< ::LOG_START has come. */
    bool has_exited;        /**< ::LOG_EXIT has. */
    Halt halt;              /**< Why the run has been ended, if it has. */
    Text note;              /**< More about that. */
    Accident accident;      /**< The fault, if there is one. */

    uint64_t received;   /**< How many bytes of the log have come. */
    LogRecord partial;   /**< The start of a record that has not come whole. */
    unsigned char *data; /**< What ::LOG_DATA has carried since the last other record. */
    size_t data_size;    /**< How much that is. */
    bool *is_set;        /**< Room for a flag for each byte of `data`. */
    uint32_t site;       /**< The `pc` of the current record. */
    bool is_in_call;     /**< That is in the code of the innermost call. */
    bool has_caller;     /**< A ::LOG_CALLER has been in the learner's code. */

    int step;            /**< The current step, or 0. */
    uint64_t step_start; /**< What `received` was as it began. */
    int closing_lines;   /**< How many lines a solver has run since its last report of all. */
    Repeats repeats;     /**< The latest steps. */
    /** @cond */
    MEMORY_TABLE(OpenCall, calls, depth); /* The outermost first. */
    /** @endcond */

    uint32_t *entry_hooks; /**< Beside each function: the `pc` of its entry hook, once seen. */

    int char_type;         /**< The type of the elements of strings, or ::NO_ID. */
    int moved_block;       /**< What ::LOG_REALLOCATE has named, or ::NO_ID. */
    GrowingArray growing;  /**< The array that is being declared. */
    uint32_t *array_sites; /**< Beside each VariableArray: the code that makes it, once seen. */
    Numbers stack_objects; /**< What ::LOG_STACK_GROW has made and is not yet gone. */
    Numbers dropped;       /**< Those that are gone when the next step begins. */

    LoadedValue loads[MAX_LINE_LOADS];  /**< The latest loads of this step, as a ring. */
    int load_count;                     /**< How many loads this step has made. */
    UnsetLoad unset[MAX_UNSET_LOADS];   /**< The oldest first. */
    int unset_count;                    /**< How many of those there are. */
    UnsetCopy copies[MAX_UNSET_COPIES]; /**< The latest copies, as a ring. */
    unsigned copy_count;                /**< How many there have been. */
    int written_unseen;  /**< The latest object whose text no hook saw written, or ::NO_ID. */
    bool has_bit_fields; /**< Some struct of the program has one. */
    LogRecord fields[MAX_FIELDS]; /**< The ::LOG_FIELD records for the next output. */
    int field_count;              /**< How many of those there are. */
};

/** Ends the run, unless it has ended already. */
void reader_halt(LogReader *reader, Halt halt, const char *format, ...) PRINTF_LIKE(3, 4);

/** Ends the run with a fault at the current place, unless it has ended. Says whether it did. */
bool reader_fault(LogReader *reader, int kind, const LogRecord *record);

/** How many reports a solver made in its first run. Its last step may be a halt, which is none. */
int reader_report_count(const LogReader *reader);

/** The row that the innermost call has reached, or ::NO_ID. */
int reader_row(const LogReader *reader);

/** The source at a row, which may be ::NO_ID. */
SourceSpot reader_spot(const LogReader *reader, int row);

/** The object that lives at an address, or ::NO_ID. */
int reader_living_object(LogReader *reader, uint64_t address);

/** Whether the recording has room for a write of so many bytes. If not, the run is ended. */
bool reader_has_room(LogReader *reader, uint64_t bytes);

/** Adds to the activity log, if there is one. */
void reader_tell(LogReader *reader, ActivityKind kind, int object, uint64_t address, uint64_t size,
                 uint64_t value);

#endif
