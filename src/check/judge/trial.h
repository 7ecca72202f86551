/**
 * @file
 * A *trial* is one run of somebody's program on one game.
 */
#ifndef BINGO_TRIAL_H
#define BINGO_TRIAL_H

#include "check/games/test_game.h"
#include "check/output/output_numbers.h"
#include "workdir/workdir.h"

/** How a run went for one part. The wrong ones are in the order of how much they tell. */
typedef enum {
    SYMPTOM_NONE,      /**< It printed the right answer. */
    SYMPTOM_WRONG,     /**< It printed another number. */
    SYMPTOM_BLANK,     /**< It printed 0, -1 or no answer. */
    SYMPTOM_CRASHED,   /**< It crashed without an answer. */
    SYMPTOM_FLOODED,   /**< It was stopped for printing too much. */
    SYMPTOM_NO_MEMORY, /**< It used up the memory that it may have. */
    SYMPTOM_HUNG       /**< It was stopped at the deadline. */
} Symptom;

/** Hears how far a check has come. */
typedef struct {
    /** Or NULL. `task` is one and the same string for as long as the task lasts. */
    void (*report)(void *context, const char *task, int done, int total);
    void *context; /**< Passed to it. */
} CheckListener;

/** A program under test. */
typedef struct {
    Workdir workdir;        /**< Where it runs. */
    double seconds;         /**< How long it may take for one game. */
    size_t max_memory;      /**< How many bytes of data it may have, or 0 for any number. */
    CheckListener listener; /**< Hears of progress. */
    Spelling spelling;      /**< How its games are written. */
    double slowest;         /**< The longest that it has taken for a game that it finished, or 0. */
    bool on_terminal;       /**< It has died once, so now it prints to a terminal, line by line. */
} CheckedProgram;

/** A run. All zeros is no run, and may be freed. */
typedef struct {
    Game game;             /**< The game. */
    char *text;            /**< The file that the program was given. */
    RightAnswers right;    /**< The game's answers. */
    Process process;       /**< How the program ended, and its output until that is dropped. */
    bool crashed;          /**< A signal ended it, or it left with a report of an error. */
    bool used_up_memory;   /**< It failed with most of its memory in use. */
    bool never_started;    /**< Its sanitizer could not start, so the run says nothing of it. */
    uint64_t signature;    /**< The crash_signature() of a crash. */
    OutputNumbers numbers; /**< The numbers that it printed. */
} Trial;

/** Where one part's answer stands in a program's output. */
typedef struct {
    OutputPlace place; /**< Nowhere, if the program seems not to print this part. */
    bool is_guess;     /**< It has no label and was never right; it only looks like an answer. */
    bool ends_run;     /**< This part comes last, so a run that never ends is held against it. */
} AnswerPlace;

/** How a trial differs from the usual one. All zeros is the usual one. */
typedef struct {
    const char *text;  /**< The file to offer, or NULL for the game in the program's spelling. */
    const char *typed; /**< What to put on standard input, or NULL for that file. */
    bool is_hurried;   /**< No pass depends on it and it may well hang, so it gets less time. */
    const char *const *sanitized; /**< The command of a sanitized build to run instead, or NULL. */
} TrialOptions;

/** Runs the program on a copy of a game. If the workdir is or gets broken, it prints nothing. */
Trial trial_run(CheckedProgram *program, const Game *game, TrialOptions options);

/** A hurried run on a game in the given spelling. */
Trial trial_run_spelt(CheckedProgram *program, const Game *game, Spelling spelling);

/** A copy of a trial with memory of its own. */
Trial trial_copy(const Trial *trial);

/** Frees the output, which may be large, and keeps its numbers. */
void trial_drop_output(Trial *trial);

/** Frees all that a trial holds, and leaves all zeros. */
void trial_free(Trial *trial);

/** Whether the program came to a limit of time, output or memory. Such a run is slow. */
bool trial_was_stopped(const Trial *trial);

/** What such a run counts against a budget: 1, or more if it also weighed on the machine. Or 0. */
int trial_slowness(const Trial *trial);

/** The number at a place, or ::NO_ANSWER. */
long long trial_answer(const Trial *trial, OutputPlace place);

/** Whether the right answer to a part stands anywhere in the output. */
bool trial_shows_right_answer(const Trial *trial, Part part);

/** For how many parts that is so. */
int trial_right_answer_count(const Trial *trial);

/** How the run went for a part. `places` is by part. */
Symptom trial_symptom(const Trial *trial, Part part, const AnswerPlace *places);

/** Tells the listener, if there is one, of progress. */
void report_progress(const CheckedProgram *program, const char *task, int done, int total);

#endif
