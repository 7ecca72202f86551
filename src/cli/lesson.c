#include "cli/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "base/allocate.h"
#include "memory/memory.h"
#include "ui/text/exercise_list.h"

Attempt lesson_attempt(const Lesson *lesson, const Exercise *exercise) {
    return (Attempt){exercise, work_file(lesson->folder.chars, exercise)};
}

Text lesson_command(const Lesson *lesson, const char *operand, const char *flag) {
    Text command = {0};
    add_shell_word(&command, lesson->args->program);
    add_shell_word(&command, "learn");
    add_shell_word(&command, operand);
    if (flag) {
        add_shell_word(&command, flag);
    }
    const char *const folders[] = {"--work", "--course"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        if (option(lesson->args, folders[i])) {
            add_shell_word(&command, folders[i]);
            add_shell_word(&command, option(lesson->args, folders[i]));
        }
    }
    return command;
}

Status lesson_fill_folder(const Lesson *lesson) {
    const char *folder = lesson->folder.chars;
    int copied = 0;
    for (int i = 0; i < lesson->course.count; i++) {
        const Exercise *exercise = &lesson->course.exercises[i];
        Text error;
        ExerciseStart start = work_folder_start(folder, &lesson->course, exercise, &error);
        if (start == START_FAILED) {
            return complain("%s", error.chars);
        }
        if (start == START_COPIED) {
            copied++;
        } else if (start == START_CARRIED) {
            remark("Your program goes on in %s, below its next task.",
                   work_file(folder, exercise).chars);
        }
    }
    if (copied > 0) {
        remark("Copied %d exercise%s to %s.", copied, plural(copied),
               strcmp(folder, ".") == 0 ? "this folder" : folder);
    }
    return STATUS_OK;
}

Status lesson_catch_up(const Lesson *lesson, const Exercise *stage) {
    Path kept;
    Text error;
    if (!work_folder_catch_up(lesson->folder.chars, &lesson->course, stage, &kept, &error)) {
        return complain("%s", error.chars);
    }
    Path path = work_file(lesson->folder.chars, stage);
    if (lesson->json) {
        json_t *old_file = json_null();
        if (kept.chars[0]) {
            old_file = json_text(kept.chars);
        }
        print_json_value(json_pack("{s:o, s:o, s:o}", "exercise", json_text(stage->name), "file",
                                   json_text(path.chars), "old_file", old_file));
        return STATUS_OK;
    }
    remark("%s now holds its task, and the solution of %s.", path.chars, stage->follows);
    if (kept.chars[0]) {
        remark("What you had there is in %s.", kept.chars);
    }
    return STATUS_OK;
}

Status lesson_list(const Lesson *lesson) {
    const Course *course = &lesson->course;
    ExerciseProgress *progress = allocate((size_t)course->count, sizeof *progress);
    for (int i = 0; i < course->count; i++) {
        Text error;
        if (!progress_read(lesson->folder.chars, &course->exercises[i], &progress[i], &error)) {
            free(progress);
            return complain("%s", error.chars);
        }
    }
    if (lesson->json) {
        print_json_value(exercise_list_json(course, progress));
    } else {
        print_exercise_list(course, progress);
    }
    free(progress);
    return STATUS_OK;
}

Status lesson_hint(const Lesson *lesson, const Exercise *exercise) {
    ExerciseProgress progress;
    Text error;
    if (!progress_take_hint(lesson->folder.chars, exercise, &progress, &error)) {
        return complain("%s", error.chars);
    }
    if (lesson->json) {
        print_json_value(hints_json(exercise, progress.hints));
    } else {
        print_hints(exercise, progress.hints);
    }
    return STATUS_OK;
}

Status lesson_solution(const Lesson *lesson, const Exercise *exercise) {
    if (exercise->solution == NULL) {
        return complain("this course comes without the solution of %s", exercise->name);
    }
    if (lesson->json) {
        print_json_value(json_pack("{s:o, s:o}", "exercise", json_text(exercise->name), "solution",
                                   json_text(exercise->solution)));
        return STATUS_OK;
    }
    SourceFile file = source_file_copy(exercise->name, exercise->solution);
    fputs(file.text, stdout);
    source_file_free(&file);
    return STATUS_OK;
}
