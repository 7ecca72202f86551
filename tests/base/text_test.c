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

static void every_character_survives_utf8(void **state) {
    (void)state;
    char bytes[5];
    assert_string_equal(char_spell(0xE9, bytes), "\xC3\xA9");
    assert_string_equal(char_spell(0x20AC, bytes), "\xE2\x82\xAC");
    assert_string_equal(char_spell(0x1F600, bytes), "\xF0\x9F\x98\x80");
    for (int c = 1; c <= 0x10FFFF; c = c == 0xD7FF ? 0xE000 : c + 1) {
        size_t length = strlen(char_spell(c, bytes));
        int decoded;
        assert_int_equal(utf8_decode(bytes, length, &decoded), length);
        assert_int_equal(decoded, c);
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

static void json_is_safe_inside_html(void **state) {
    (void)state;
    const int chars[] = {'a', '"', '\\', '\n', '\t', '<', 0x2028, 0xE9};
    Text json = {0};
    for (int i = 0; i < COUNT(chars); i++) {
        char spelling[8];
        text_add(&json, "%s", json_encode(chars[i], spelling));
    }
    assert_string_equal(json.chars, "a\\\"\\\\\\n\\u0009\\u003c\\u2028\xC3\xA9");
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
    char reverse[5];
    char isolate[5];
    Text text;
    text_set(&text, "\033[2J\t\n\x7F|\xC2\x9B|%s|%s|\xFF|\xC3\xA9\xE2\x82\xAC",
             char_spell(0x202E, reverse), char_spell(0x2066, isolate));
    string_make_harmless(text.chars, "\n");
    assert_string_equal(text.chars, "?[2J?\n?|??|???|???|?|\xC3\xA9\xE2\x82\xAC");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_built_in_pieces),
        cmocka_unit_test(a_long_message_is_cut_off),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(a_bad_byte_is_one_broken_character),
        cmocka_unit_test(json_is_safe_inside_html),
        cmocka_unit_test(letters_of_any_script_are_letters_and_digits_are_not),
        cmocka_unit_test(a_terminal_obeys_nothing_in_a_harmless_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
