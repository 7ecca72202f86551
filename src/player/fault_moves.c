#include "player/fault_moves.h"

#include "base/minmax.h"

/* Gives the lead to a run with a fault. If there is none, says so and returns false. */
static bool lead_with_fault(Player *player) {
    if (!player_has_fault(player)) {
        text_set(&player->notice, "The referee finds no fault to go to.");
        return false;
    }
    if (player_lead(player)->findings.count == 0) {
        change_lead(player);
        go_to(player, 0);
    }
    return true;
}

/* The index of the leading run's fault that belongs to this step, or NO_FAULT. */
static int current_fault(const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Fault *fault = findings_at(&lead->findings, lead->state.step);
    if (player->fault_index != NO_FAULT || !fault) {
        return player->fault_index;
    }
    return (int)(fault - lead->findings.faults);
}

/* Goes from where a fault is seen to the step that it names, or the other way. */
static void go_to_cause(Player *player) {
    int index = max_int(0, current_fault(player));
    const Fault *fault = &player_lead(player)->findings.faults[index];
    if (lead_state(player)->step == fault->step) {
        show_fault_at(player, index, fault->shown_step);
    } else {
        show_fault_at(player, index, fault->step);
    }
}

static void go_to_next_fault(Player *player) {
    const PlayedRun *lead = player_lead(player);
    int index = current_fault(player);
    if (index == NO_FAULT) {
        player_seek_fault(player, 0);
        return;
    }
    /* A viewer who has walked onto a fault is first taken to the step that shows it best. */
    bool is_in_view =
        !player->predicts && lead->state.step == lead->findings.faults[index].shown_step;
    if (player->fault_index == NO_FAULT && !is_in_view) {
        player_seek_fault(player, index);
    } else if (lead->findings.count == 1) {
        go_to_cause(player);
    } else {
        player_seek_fault(player, (index + 1) % lead->findings.count);
    }
}

static void go_to_fault_question(Player *player) {
    int board = player_lead(player)->findings.faults[0].board;
    if (player->followed != 0 && board != 0 && board != player->followed) {
        player_follow(player, 0);
    }
    player->predicts = true;
    for (int k = 0; k < player->questions.count; k++) {
        if (player->questions.items[k].is_at_fault) {
            pause_at(player, player->questions.items[k].step);
        }
    }
}

void act_on_fault(Player *player, Action action) {
    if (!lead_with_fault(player)) {
        return;
    }
    if (action == ACTION_FAULT) {
        go_to_next_fault(player);
    } else if (action == ACTION_DECIDING_FAULT) {
        player_seek_fault(player, player_lead(player)->findings.produced_by);
    } else if (action == ACTION_CAUSE) {
        go_to_cause(player);
    } else {
        go_to_fault_question(player);
    }
}
