/* The small tools that every layer uses: messages, arrays and Unicode. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/unicode.h"
#include "support/testing.h"

static void a_message_is_built_in_pieces(void **state) {
    (void)state;
    Text text = {0};
    text_add(&text, "%d board%s", 1, plural(1));
    text_add(&text, "%s", "");
    text_add(&text, ", %d draw%s", 0, plural(0));
    assert_string_equal(text.chars, "1 board, 0 draws");
    assert_false(FAIL(&text, "no %s", "luck"));
    assert_string_equal(text.chars, "no luck");
    assert_int_equal(text.length, 7);
}

static void a_long_message_is_cut_off(void **state) {
    (void)state;
    Text text;
    text_set(&text, "%5000d", 1);
    text_add(&text, "more");
    assert_int_equal(text.length, sizeof text.chars - 1);
    assert_int_equal(strspn(text.chars, " "), text.length);
    assert_int_equal(text.chars[text.length], '\0');
}

static void utf8_is_read_whatever_the_locale(void **state) {
    (void)state;
    const char *texts[] = {"a", "\xC3\xA9", "\xE2\x82\xAC", "\xF0\x9F\x98\x80"};
    const int chars[] = {'a', 0xE9, 0x20AC, 0x1F600};
    for (int i = 0; i < COUNT(texts); i++) {
        int c;
        assert_int_equal(utf8_decode(texts[i], strlen(texts[i]), &c), i + 1);
        assert_int_equal(c, chars[i]);
    }
}

static void a_bad_byte_is_one_broken_character(void **state) {
    (void)state;
    const char *bad[] = {
        "\x80",             /* A continuation alone. */
        "\xE2\x82",         /* Cut short. */
        "\xE2(\xAC",        /* Interrupted. */
        "\xC0\xB1",         /* The digit 1, spelled too long. */
        "\xED\xA0\x80",     /* Half of a UTF-16 pair. */
        "\xF4\x90\x80\x80", /* Past the last character. */
        "\xF8\x88\x80\x80", /* No character starts so. */
    };
    for (int i = 0; i < COUNT(bad); i++) {
        int c;
        assert_int_equal(utf8_decode(bad[i], strlen(bad[i]), &c), 1);
        assert_int_equal(c, BROKEN_CHAR);
    }
}

static void a_valid_copy_replaces_each_bad_byte(void **state) {
    (void)state;
    char *copy = string_valid_copy("\xFF\xC3\xA9|\xE2\x82");
    assert_string_equal(copy, BROKEN_CHAR_TEXT "\xC3\xA9|" BROKEN_CHAR_TEXT BROKEN_CHAR_TEXT);
    free(copy);
}

static void letters_of_any_script_are_letters_and_digits_are_not(void **state) {
    (void)state;
    const int letters[] = {'a', 'z', 'A', 'Z', 0xC9, 0x416, 0x5D0, 0x627, 0x915, 0x972, 0x76E4};
    const int others[] = {'0', '@', '[', '{', 0xA0, 0xD7, 0x661, 0x967, 0x2212, 0xFF11, 0x1F600};
    for (int i = 0; i < COUNT(letters); i++) {
        assert_true(char_is_letter(letters[i]));
    }
    for (int i = 0; i < COUNT(others); i++) {
        assert_false(char_is_letter(others[i]));
    }
}

static void a_terminal_obeys_nothing_in_a_harmless_string(void **state) {
    (void)state;
    const char reverse[] = {'\xE2', '\x80', '\xAE', '\0'};
    const char isolate[] = {'\xE2', '\x81', '\xA6', '\0'};
    Text text;
    text_set(&text, "\033[2J\t\n\x7F|\xC2\x9B|%s|%s|\xFF|\xC3\xA9\xE2\x82\xAC", reverse, isolate);
    string_make_harmless(text.chars, "\n");
    assert_string_equal(text.chars, "?[2J?\n?|??|???|???|?|\xC3\xA9\xE2\x82\xAC");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_built_in_pieces),
        cmocka_unit_test(a_long_message_is_cut_off),
        cmocka_unit_test(utf8_is_read_whatever_the_locale),
        cmocka_unit_test(a_bad_byte_is_one_broken_character),
        cmocka_unit_test(a_valid_copy_replaces_each_bad_byte),
        cmocka_unit_test(letters_of_any_script_are_letters_and_digits_are_not),
        cmocka_unit_test(a_terminal_obeys_nothing_in_a_harmless_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
