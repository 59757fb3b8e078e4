#include <support/test.hpp>

namespace septet::test {

TEST_CASE("each wipe only ever covers more, from nothing to all, and no pixel twice") {
    const Wipe wipe =
        GENERATE(Wipe::left, Wipe::right, Wipe::up, Wipe::down, Wipe::circle, Wipe::blinds, Wipe::squares);
    constexpr glm::ivec2 size{41, 23};
    const auto covers_at = [&](float cover) {
        std::vector<int> covers(std::size_t{size.x} * size.y);
        draw_wipe(wipe, cover, colors::black, size, [&](const Rect& part, Color) {
            const IntRect pixels = IntRect{part.position, part.size}.clipped({{}, size});
            for (int i = 0; i < pixels.size.x * pixels.size.y; ++i)
                ++covers[(pixels.position.y + i / pixels.size.x) * size.x + pixels.position.x + i % pixels.size.x];
        });
        return covers;
    };
    std::vector<int> before = covers_at(0);
    CHECK(std::ranges::max(before) == 0);
    for (int tenths = 1; tenths <= 10; ++tenths) {
        const std::vector<int> now = covers_at(static_cast<float>(tenths) / 10);
        CHECK((std::ranges::equal(before, now, std::less_equal()) && std::ranges::max(now) <= 1));
        if (tenths == 5) CHECK((std::ranges::min(now) == 0 && std::ranges::max(now) == 1));
        before = now;
    }
    CHECK(std::ranges::min(before) == 1);
}

} // namespace septet::test
