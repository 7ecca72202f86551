/* A number gets its label where it is read from the file (readers.h). From there the label goes
 * wherever the number goes: with a copy of memory, and with a store of a value that the same
 * statement has loaded (operands.h). Where a cell's label meets a draw's, the program is playing
 * (looks.h), and the next write to an array or a struct is the mark.
 *
 *     scanf("%d", &n);                 n is cell 7 of board 2, as the file has 23 there
 *     card.cell[k] = n;                so is card.cell[7]
 *     cards[count++] = card;           and cards[1].cell[7]
 *     if (cards[b].cell[k] == ball)    board 2 is visited on the turn that drew `ball`
 *         cards[b].seen[k] = true;     the mark
 */
#include "recognise/follow.h"

#include "base/allocate.h"
#include "recognise/by_value.h"
#include "recognise/places.h"
#include "recognise/sums.h"

/* A write more steps than this after a match is not its mark. */
enum { MARK_REACH = 40 };

typedef struct {
    const Recording *recording;
    const Game *game;
    bool as_text; /* The labels go on strings. */
    MemoryView view;
    Sightings seen;
    Readers *readers;
    Operands operands;
    LabelMap labels;
    Turns turns;
    Looks looks;
    BoardHomes homes;
    Activity latest_copy;     /* The latest copy from another object into a local. */
    const Activity *activity; /* The one being followed. */
} Follower;

static NumberFate *fate_of(const Follower *follower, Label label) {
    if (label.kind == LABEL_DRAW) {
        return &follower->seen.draws[label.index];
    }
    if (label.kind == LABEL_CELL) {
        return &follower->seen.cells[label.index];
    }
    return NULL;
}

/* The label of a value that an activity produces, which may be a number read from the file. */
static Label label_value(Follower *follower, uint64_t value, Label inherited) {
    const Activity *activity = follower->activity;
    bool is_read = false;
    Label label = readers_label(follower->readers, activity, value, inherited, &is_read);
    if (!is_read) {
        return label;
    }
    NumberFate *fate = fate_of(follower, label);
    fate->read_step = activity->step;
    looks_note_use(&follower->looks, label, activity->step);
    if (label.kind == LABEL_DRAW) {
        follower->turns.fetch_steps[label.index] = activity->step;
    } else if (follower->turns.boards[(int)label.index / game_area(follower->game)].pass == 0) {
        fate->store_count = 0;
    }
    return label;
}

/* Notes that a labelled value has been put at an address: a LabelListener. */
static void note_arrival(void *context, Label label, uint64_t address) {
    Follower *follower = context;
    const Memory *memory = follower->recording->memory;
    int area = game_area(follower->game);
    Access access = {follower->activity->step, follower->activity->object, address, 1};
    if (label.kind == LABEL_NONE || access.object == NO_ID ||
        memory->objects[access.object].size <= WORD_SIZE || is_parameter(memory, access.object)) {
        return;
    }
    if (label.kind == LABEL_MARK && follower->activity->kind == ACTIVITY_COPY) {
        follower->seen.matches[label.index].was_copied = true;
    }
    int cell = label_cell(&follower->seen, label);
    if (cell >= 0 && cell % area == 0) {
        homes_add(&follower->homes, access);
    }
    if (label.kind == LABEL_CELL && follower->turns.boards[cell / area].pass == 0) {
        follower->seen.cells[cell].store_count++;
        follower->seen.cells[cell].stored = access;
    }
}

/* Whether an operand's label stands for this value. */
static bool stands_for(const Follower *follower, const Operand *operand, const Activity *store) {
    if (operand->label.kind == LABEL_DRAW_ENTRY || operand->label.kind == LABEL_CELL_ENTRY) {
        return false;
    }
    int cell = label_cell(&follower->seen, operand->label);
    if (operand->label.kind == LABEL_NONE || (operand->label.kind == LABEL_MARK && cell < 0)) {
        return false;
    }
    return operand_has_value(operand, store->value, store->size) ||
           (cell >= 0 && (uint64_t)follower->game->cells[cell] == store->value);
}

/* The label of the operand that a store copies. Parameters take equal arguments in their order. */
static Label inherited_label(Follower *follower, const Activity *store) {
    Operands *operands = &follower->operands;
    Label label = {0};
    for (int k = operands->first; k < operands->end; k++) {
        Operand *operand = &operands->items[k];
        if (!stands_for(follower, operand, store) ||
            (operand->is_taken && label.kind != LABEL_NONE)) {
            continue;
        }
        label = operand->label;
        if (operands->is_entering && !operand->is_taken) {
            operand->is_taken = true;
            break;
        }
    }
    int cell = label_cell(&follower->seen, label);
    if (label.kind == LABEL_MARK && (uint64_t)follower->game->cells[cell] == store->value) {
        return label_of(LABEL_CELL, cell);
    }
    return label;
}

/* If a write is the mark of the latest match, notes that and gives the mark's label. */
static Label take_as_mark(Follower *follower, const Activity *write) {
    int index = follower->turns.open_match;
    if (index < 0 || !is_in_a_structure(follower->recording->memory, access_of(write))) {
        return (Label){0};
    }
    Match *match = &follower->seen.matches[index];
    follower->turns.open_match = -1;
    if (write->step > match->look.step + MARK_REACH) {
        return (Label){0};
    }
    match->mark = access_of(write);
    const Activity *copy = &follower->latest_copy;
    if (copy->object == write->object && write->address - copy->address < copy->size) {
        match->copy_step = copy->step;
        match->original = copy->value + (write->address - copy->address);
    }
    follower->seen.stores_marks = true;
    return label_of(LABEL_MARK, index);
}

static Label label_of_store(Follower *follower, const Activity *store) {
    int open_match = follower->turns.open_match;
    Label mark = take_as_mark(follower, store);
    if (label_cell(&follower->seen, mark) >= 0) {
        return mark;
    }
    Label sum = sums_follow_store(&follower->turns, &follower->operands, store);
    if (sum.kind == LABEL_SUM && mark.kind == LABEL_MARK &&
        follower->seen.terms[sum.index].amount < 0) {
        follower->turns.open_match = open_match; /* A total went down. A flag may yet follow. */
        return sum;
    }
    if (mark.kind == LABEL_MARK) {
        Label stored = inherited_label(follower, store);
        if (stored.kind == LABEL_DRAW) {
            follower->turns.open_match = open_match; /* The board keeps the draw. Likewise. */
        }
        return mark;
    }
    if (sum.kind == LABEL_SUM) {
        return sum;
    }
    Label label = inherited_label(follower, store);
    if (!follower->as_text) {
        label = label_value(follower, store->value, label);
    }
    if (label.kind == LABEL_NONE) {
        label = looks_table_entry(&follower->looks, &follower->operands, store);
    }
    return label;
}

/* Labels the string that an activity has written, or stored a pointer to. */
static void label_text(Follower *follower, const Activity *activity) {
    uint64_t address = 0;
    long long number =
        written_text_number(follower->recording, &follower->view, activity, &address);
    if (number >= 0) {
        Label label =
            label_value(follower, (uint64_t)number, labels_get(&follower->labels, address));
        labels_set(&follower->labels, address, label);
    }
}

static void follow_store(Follower *follower, const Activity *store) {
    Label label = label_of_store(follower, store);
    labels_set(&follower->labels, store->address, label);
    note_arrival(follower, label, store->address);
    if (follower->as_text) {
        label_text(follower, store);
    }
}

/* The address that a write copies from, or 0. */
static uint64_t source_of(Follower *follower, const Activity *write) {
    const Memory *memory = follower->recording->memory;
    if (write->kind != ACTIVITY_FILL && follower->operands.is_entering &&
        is_parameter(memory, write->object) && (int)write->size >= game_area(follower->game) &&
        (int)write->size == memory->objects[write->object].size) {
        return homes_find_original(&follower->homes, memory, access_of(write));
    }
    if (write->kind == ACTIVITY_COPY) {
        return write->value;
    }
    return 0;
}

static void note_copy(Follower *follower, const Activity *write, uint64_t source) {
    if (write->object == NO_ID) {
        return;
    }
    const MemoryObject *object = &follower->recording->memory->objects[write->object];
    if (object->kind == OBJECT_LOCAL && source - object->address >= (uint64_t)object->size) {
        follower->latest_copy = *write;
        follower->latest_copy.value = source;
    }
}

/* An entry of a table may be a struct, which is copied into place. */
static void label_copied_entry(Follower *follower, const Activity *copy) {
    Label label = labels_get(&follower->labels, copy->address);
    if (label.kind == LABEL_NONE) {
        label = looks_table_entry(&follower->looks, &follower->operands, copy);
        labels_set(&follower->labels, copy->address, label);
    }
}

static void follow_bulk_write(Follower *follower, const Activity *write) {
    Label mark = {0};
    int open_match = follower->turns.open_match;
    if (open_match >= 0 && follower->seen.matches[open_match].look.address == write->address) {
        mark = take_as_mark(follower, write);
    }
    uint64_t source = source_of(follower, write);
    if (source != 0) {
        labels_copy(&follower->labels, write->address, source, write->size, note_arrival, follower);
        note_copy(follower, write, source);
    } else {
        labels_clear(&follower->labels, write->address, write->size);
    }
    if (mark.kind == LABEL_MARK) {
        labels_set(&follower->labels, write->address, mark);
    } else if (follower->as_text) {
        label_text(follower, write);
    } else if (write->kind == ACTIVITY_COPY) {
        label_copied_entry(follower, write);
    }
}

static void note_use(Follower *follower, const Activity *use, Label label) {
    if (label.kind == LABEL_SUM) {
        sums_note_read(&follower->turns, (int)label.index, use->step);
    } else if (label.kind == LABEL_MARK) {
        const Match *match = &follower->seen.matches[label.index];
        turns_read_mark(&follower->turns, match->cell, match->pass, match->mark.step,
                        access_of(use));
    } else if (label.kind == LABEL_DRAW &&
               is_in_a_structure(follower->recording->memory, access_of(use))) {
        follower->turns.fetch_steps[label.index] = use->step;
    }
}

static void follow_load(Follower *follower, const Activity *load) {
    Label label = labels_get(&follower->labels, load->address);
    note_use(follower, load, label);
    looks_note_use(&follower->looks, label, load->step);
    looks_follow_load(&follower->looks, &follower->operands, load, label);
    operands_add(&follower->operands, load, label);
}

static void follow_conversion(Follower *follower, const Activity *conversion) {
    Label label = labels_get(&follower->labels, conversion->address);
    if (!follower->as_text) {
        label = label_value(follower, conversion->value, (Label){0});
    }
    operands_add(&follower->operands, conversion, label);
}

static bool follow(void *context, const Activity *activity) {
    Follower *follower = context;
    follower->activity = activity;
    if (activity->step != follower->operands.step) {
        turns_end_step(&follower->turns, follower->operands.step);
    }
    operands_advance(&follower->operands, activity);
    switch (activity->kind) {
    case ACTIVITY_LOAD:
        follow_load(follower, activity);
        break;
    case ACTIVITY_STORE:
        follow_store(follower, activity);
        break;
    case ACTIVITY_COMPARE:
        looks_follow_compare(&follower->looks, &follower->operands, activity);
        break;
    case ACTIVITY_COPY:
    case ACTIVITY_FILL:
    case ACTIVITY_BYTES:
        follow_bulk_write(follower, activity);
        break;
    case ACTIVITY_BIRTH:
        labels_clear(&follower->labels, activity->address, activity->size);
        break;
    case ACTIVITY_NUMBER:
        follow_conversion(follower, activity);
        break;
    case ACTIVITY_STRCMP:
        looks_follow_strings(&follower->looks, activity,
                             labels_get(&follower->labels, activity->address),
                             labels_get(&follower->labels, activity->value));
        break;
    default:
        break;
    }
    return true;
}

Sightings follow_log(const RecordedRun *run, Readers *readers, Meeting meeting, IdMap *searches) {
    const Game *game = readers->game;
    Follower follower = {.recording = &run->recording,
                         .game = game,
                         .readers = readers,
                         .as_text = meeting == MEET_AS_STRINGS};
    follower.seen.draws = allocate((size_t)game->draw_count, sizeof(NumberFate));
    follower.seen.cells = allocate((size_t)game->board_count * game_area(game), sizeof(NumberFate));
    follower.looks = (Looks){.turns = &follower.turns,
                             .memory = run->recording.memory,
                             .meeting = meeting,
                             .ignored = searches};
    memory_view_init(&follower.view, run->recording.memory);
    turns_init(&follower.turns, game, &follower.seen);
    readers_rewind(readers);
    if (!activity_log_read(run->activity, 0, follow, &follower)) {
        follower.seen.style = STYLE_UNKNOWN;
    }
    if (meeting == MEET_IN_COMPARISONS && searches->count == 0) {
        looks_find_searches(&follower.looks, searches);
    }
    memory_view_free(&follower.view);
    operands_free(&follower.operands);
    labels_free(&follower.labels);
    turns_free(&follower.turns);
    looks_free(&follower.looks);
    homes_free(&follower.homes);
    return follower.seen;
}
