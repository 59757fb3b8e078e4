#include <support/test.hpp>

#include "files/json_text.hpp"

using namespace septet;
using namespace septet::test;

namespace {

std::string rewritten(std::string_view text, std::string_view wanted) {
    return editor::rewrite_json(text, "a.json", parse_json(wanted, "wanted"));
}

Value random_json(Random& random, int depth) {
    const std::array<Value, 8> leaves{Value(), true, -3, 0.25, "", "a \"//b\\", "/* ] } ,", "é"};
    const std::uint64_t kind = random.bits() % (depth > 0 ? 4 : 1);
    if (kind == 0) return leaves[random.bits() % leaves.size()];
    Value made = kind == 1 ? Value(Value::List{}) : Value(Value::Object{});
    for (std::uint64_t count = random.bits() % 4; count > 0; --count) {
        if (kind == 1) made.as_list().push_back(random_json(random, depth - 1));
        if (kind != 1) made.set(std::string(1, "abc\":"[random.bits() % 5]), random_json(random, depth - 1));
    }
    return made;
}

/// With spaces, comments and trailing commas wherever they may stand.
std::string untidy_json(Random& random, const Value& value) {
    const auto blank = [&] {
        return std::array{"", "", " ", "\n", "\r\n\t", " // a, \"b\n", "/* } */"}[random.bits() % 7];
    };
    if (!value.is_list() && !value.is_object()) return to_json(value, JsonStyle::one_line);
    const std::size_t size = value.is_list() ? value.as_list().size() : value.as_object().size();
    std::string text = value.is_list() ? "[" : "{";
    for (std::size_t i = 0; i < size; ++i) {
        text += blank();
        if (value.is_object())
            text.append(to_json(value.as_object()[i].first, JsonStyle::one_line)).append(blank()) += ":";
        text += blank();
        text += untidy_json(random, value.is_list() ? value.as_list()[i] : value.as_object()[i].second);
        text += blank();
        if (i + 1 < size || random.bits() % 3 == 0) text += ",";
    }
    return text + blank() + (value.is_list() ? "]" : "}");
}

} // namespace

TEST_CASE("rewriting a value leaves every other byte, the spelling of numbers too") {
    CHECK(rewritten("/* top */ {\"a\" : 1.50, // one\n \"b\":[1e3, 2,]} // end", R"({"b": [1000, 7], "a": 1.5})") ==
          "/* top */ {\"a\" : 1.50, // one\n \"b\":[1e3, 7,]} // end");
}

TEST_CASE("a new member follows the file's layout") {
    CHECK(rewritten(R"({"a": 1})", R"({"a": 1, "b": {"c": 2.0}})") == R"({"a": 1, "b": {"c": 2}})");
    CHECK(rewritten("{\r\n\t\"a\": 1 // one\r\n}", R"({"a": 1, "b": {"c": [1, 2]}})") ==
          "{\r\n\t\"a\": 1, // one\r\n\t\"b\": {\r\n\t\t\"c\": [1, 2]\r\n\t}\r\n}");
    CHECK(rewritten("{\n    \"a\": 1,\n}", R"({"a": 1, "b": 2})") == "{\n    \"a\": 1,\n    \"b\": 2,\n}");
    CHECK(rewritten("{ // none yet\n}", R"({"a": 1})") == "{ // none yet\n  \"a\": 1\n}");
}

TEST_CASE("a removed item takes its line and its comma, and leaves the comments") {
    const std::string text = "{\n  \"a\": 1,\n  // about b\n  \"b\": 2, // two\n  \"c\": 3\n}";
    CHECK(rewritten(text, R"({"b": 2})") == "{\n  // about b\n  \"b\": 2 // two\n}");
    CHECK(rewritten(text, R"({"a": 1, "c": 3})") == "{\n  \"a\": 1,\n  // about b\n  // two\n  \"c\": 3\n}");
    CHECK(rewritten("[1.0, 2.0, 3.0, 4.0]", "[1, 3, 4]") == "[1.0, 3.0, 4.0]");
    CHECK(rewritten("[1.0, 2.0]", "[1]") == "[1.0]");
}

TEST_CASE("a rewritten file keeps its encoding") {
    const auto utf16 = [](std::u16string_view text, bool big_endian) {
        std::string bytes;
        for (const char16_t unit : text) {
            for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8}) bytes += static_cast<char>(unit >> shift);
        }
        return bytes;
    };
    CHECK(rewritten("\xEF\xBB\xBF[1]", "[2]") == "\xEF\xBB\xBF[2]");
    const bool big_endian = GENERATE(false, true);
    const std::u16string mark = u"\uFEFF";
    CHECK(rewritten(utf16(mark + u"[1] // \U0001F409", big_endian), "[\"é\"]") ==
          utf16(mark + u"[\"é\"] // \U0001F409", big_endian));
}

TEST_CASE("an infinity can be written, and a broken file cannot") {
    CHECK(editor::rewrite_json("[1]", "a.json", Value::List{HUGE_VAL}) == "[\"inf\"]");
    CHECK_THAT(error_of([] { rewritten("{\n\"a\" 1}", "{}"); }), mentions("a.json:2: not valid JSON"));
}

TEST_CASE("any untidy file can be rewritten to any value, and to its own with no change") {
    Random random(8);
    for (int round = 0; round < 3000; ++round) {
        const Value old = random_json(random, 3);
        const Value wanted = random_json(random, 3);
        const std::string text = untidy_json(random, old);
        CAPTURE(text, wanted);
        REQUIRE(editor::rewrite_json(text, "a.json", old) == text);
        REQUIRE(editor::same_data(parse_json(editor::rewrite_json(text, "a.json", wanted), "a.json"), wanted));
    }
}
