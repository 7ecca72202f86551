/* Every write to the chosen value. */
#include "memory/history.h"
#include "ui/terminal/panels.h"

enum { HISTORY_VALUE_WIDTH = 24 };

void paint_history(Area area, const Screen *screen) {
    const Player *player = &screen->player;
    const PlayedRun *run = player_lead(player);
    const MemoryView *view = &run->state.memory;
    int count = (int)screen->history.count;
    Text name = {0};
    place_name(view, player->chosen_place, &name);
    text_add(&name, ": written %d time%s", count, plural(count));
    put_heading_in(&area, INK_ACCENT, name.chars);
    int step_width = max_int(4, number_width(run->state.recording->count));
    put(cut_top(&area, 1), 0, 0, INK_FAINT, " %*s  %-*s %5s", step_width, "step",
        HISTORY_VALUE_WIDTH, "value", "line");
    int first = window_start(screen->history_row, area.height, count);
    for (int k = first; k < count && area.height > 0; k++) {
        const MemoryWrite *write = &view->memory->writes[screen->history.items[k]];
        Area row = cut_top(&area, 1);
        Ink ink = INK_PLAIN;
        if (k == screen->history_row) {
            ink = INK_CHOSEN;
            put_chosen_bar(row);
        } else if (write->step > view->step) {
            ink = INK_FAINT;
        }
        Text value = {0};
        history_text(view, player->chosen_place, screen->history.items[k], HISTORY_VALUE_WIDTH,
                     &value);
        int x = put(row, 1, 0, ink, "%*d  %-*s %5d  ", step_width, write->step, HISTORY_VALUE_WIDTH,
                    value.chars, write->line);
        SourceFile file = view_source(player, run, write->file);
        if (write->line >= 1 && write->line <= file.line_count) {
            SourceLine code = without_indent(file.lines[write->line - 1]);
            put(row, x, 0, ink, "%.*s", code.length, code.text);
        }
    }
}
