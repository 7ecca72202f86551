#include "ui/web/engine/status.h"

#include "base/minmax.h"
#include "player/view.h"
#include "ui/web/engine/reply.h"

void reply_step(const char *key, const Recording *recording, int step) {
    reply_number(key, step + recording->excerpt.offset);
}

void reply_status(const Player *player) {
    const PlayedRun *lead = player_lead(player);
    const Recording *recording = lead->state.recording;
    reply_step("step", recording, lead->state.step);
    reply_step("first", recording, recording->excerpt.lead_in);
    reply_step("last", recording, recording->count);
    reply_number("total", max_int(recording->excerpt.total, recording->count));
    reply_number("turn", lead->state.turn);
    reply_number("lead", player->lead);

    reply_bool("plays", player->plays);
    reply_number("speed", player->speed);
    reply_number("topSpeed", player_top_speed(player));
    reply_number("rate", player_rate(player));
    reply_number("follow", player->followed);
    reply_bool("predict", player->predicts);
    reply_bool("macros", player->shows_macros);
    reply_number("chosenFile", player->chosen_file);
    reply_number("chosenLine", player->chosen_line);

    reply_bool("isProgram", recording_is_program(recording));
    reply_bool("showsFuture", view_shows_future(player));
    reply_bool("hasFault", player_has_fault(player));
    reply_bool("isAtFault", view_fault(player, lead) != NULL);
    reply_number("faultCount", lead->findings.count);
    reply_string("notice", player->notice.chars);
}
