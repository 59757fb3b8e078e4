#include <engine/parts.hpp>

#include <bit>
#include <cmath>

namespace septet::test {
namespace {

TEST_CASE("JSON is read with a byte-order mark, CRLF, comments and trailing commas, and in UTF-16") {
    const Value clean = json(R"({"a": [1, 2.5, "é//,]"], "b": null})");
    CHECK(json("\xEF\xBB\xBF{ // note\r\n\"a\": [1, /* , */ 2.5, \"é//,]\", ],\r\n\"b\": null, /* end */ }\r\n") ==
          clean);
    const std::u16string wide = u"\uFEFF[\"é😀\"]";
    CHECK(json({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}) == json(R"(["é😀"])"));
}

TEST_CASE("JSON with bytes after a zero byte is refused, wherever that stands") {
    const std::string before = GENERATE("{}", "{} // note", "{} /* note", "[1, // note", "[\"a", "12");
    const std::string after = GENERATE("x", "\n", "\n2]", "*/");
    CHECK(error_of([&] { json(before + '\0' + after); }) == "test.json:1: not valid JSON: there is a zero byte in it");
}

TEST_CASE("UTF-16 with no byte-order mark is refused with the remedy") {
    const std::string text = GENERATE(std::string("[\0]\0", 4), std::string("\0[\0]", 4));
    CHECK(error_of([&] { json(text); }) ==
          "test.json:1: this is not UTF-8 text, but may be UTF-16 with no byte-order mark; save it as UTF-8");
}

TEST_CASE("JSON text splits into tokens, without its comments") {
    const std::string_view text = "{\"a\\\"]\": /*/ , */ -1.5e3// ]\r,\"b\":[true]} /* open";
    std::string tokens;
    for (std::size_t at = 0; at < text.size();) tokens += std::string(next_json_token(text, at)) + '|';
    CHECK(tokens == R"({|"a\"]"|:|-1.5e3|,|"b"|:|[|true|]|}||)");
}

TEST_CASE("every value knows its line") {
    const Value root = json("{\n\"a\": 1\n,\"b\":\n[\ntrue]}");
    CHECK(root.at("a").line() == 2);
    CHECK(root.at("b").as_list()[0].line() == 5);
}

TEST_CASE("bad JSON is refused with its line, on one line") {
    const std::string text =
        GENERATE(as<std::string>(), "\n[1,", "\n{\"a\" 1}", "\n[,]", "\n[1e999]", "\n[\"\xFF\"]", "\n1 2",
                 "{\"a\": 1,\n\"a\": 2}", "\n" + std::string(100000, '['), std::string("\n11\0 2", 6), "\n[1 /* open");
    const std::string message = error_of([&] { json(text); });
    CHECK(message.starts_with("test.json:2: "));
    CHECK(message.find('\n') == std::string::npos);
    CHECK_THAT(error_of([] { json(""); }), mentions("test.json:1: not valid JSON"));
}

TEST_CASE("every finite float and 64-bit integer survives a round trip") {
    const auto survives = []<class T>(T number) {
        const auto back = from_value<T>(json(to_json(to_value(number))));
        return std::bit_cast<std::array<char, sizeof(T)>>(back) == std::bit_cast<std::array<char, sizeof(T)>>(number);
    };
    CHECK((survives(-0.0F) && survives(7.038531e-26F) && survives(1e-45F) && survives(3.4028235e38F) &&
           survives(-HUGE_VALF)));
    CHECK((survives(INT64_MIN) && survives(UINT64_MAX)));
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const std::uint64_t bits = random.bits();
        const auto narrow = std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        const auto wide = std::bit_cast<double>(bits);
        CAPTURE(bits);
        REQUIRE((survives(bits) && survives(static_cast<std::int64_t>(bits)) &&
                 (std::isnan(narrow) || survives(narrow)) && (std::isnan(wide) || survives(wide))));
    }
    CHECK(to_json(Value::List{0.1F, 8.0, 3}) == "[0.1, 8.0, 3]\n");
}

TEST_CASE("text stays text, and invalid UTF-8 becomes a replacement that can be read back") {
    const std::string text("\"\\\n\t\0é", 7);
    CHECK(json(to_json(text)) == Value(text));
    CHECK(json(to_json("a\xC3")) == Value("a\uFFFD"));
}

TEST_CASE("a value of the wrong kind says what it is") {
    CHECK(error_of([] { Value("x").as_real(); }) == "expected a number, but found the text \"x\"");
    CHECK(error_of([] { Value(1.5).as_integer(); }) == "expected a whole number, but found the number 1.5");
    CHECK(error_of([] { json("{}").at("a"); }) == "\"a\" is missing");
    CHECK(Value(2.0).as_integer() == 2);
}

} // namespace
} // namespace septet::test
