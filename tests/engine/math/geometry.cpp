#include <engine/parts.hpp>

namespace septet::test {
namespace {

TEST_CASE("shapes that only touch do not overlap") {
    const Rect box{{0, 0}, {10, 10}};
    CHECK_FALSE(overlaps(box, box.moved({10, 0})));
    CHECK(overlaps(box, box.moved({9.9F, 0})));
    CHECK_FALSE(overlaps(Circle{{13, 14}, 5}, box));
    CHECK(overlaps(box, Circle{{13, 14}, 5.1F}));
    CHECK_FALSE(overlaps(Circle{{0, 0}, 2}, Circle{{5, 0}, 3}));
    CHECK_FALSE(sweep(box.moved({-20, -10}), {100, 0}, box));
}

TEST_CASE("a ray gives where and on which side it enters") {
    const Rect box{{10, -5}, {10, 10}};
    const Hit hit = *raycast({{0, 0}, {40, 0}}, box);
    CHECK((hit.fraction == 0.25F && hit.point == glm::vec2(10, 0) && hit.normal == glm::vec2(-1, 0)));
    CHECK(raycast({{0, 20}, {0, 0}}, Circle{{0, 0}, 5})->normal == glm::vec2(0, 1));
    CHECK(raycast({{15, 0}, {15, 0}}, box)->normal == glm::vec2(0));
    CHECK_FALSE(raycast({{0, 0}, {9, 0}}, box));
    CHECK_FALSE(raycast({{10, 0}, {0, 0}}, box));
    CHECK_FALSE(raycast({{0, 0}, {0, 0}}, Circle{{9, 0}, 1}));
}

Rect shifted(const Rect& rect, glm::vec2 by, float margin) {
    return rect.moved(by).grown(glm::vec2(margin));
}
Circle shifted(const Circle& circle, glm::vec2 by, float margin) {
    return {circle.center + by, circle.radius + margin};
}

TEST_CASE("a sweep stops at the first touch, for every pair of shapes") {
    Random random(3);
    const Rect field{{-20, -20}, {40, 40}};
    int hits = 0;
    const auto check = [&](const auto& moving, const auto& still) {
        const glm::vec2 motion = random.point_in(field) * 2.0F;
        const std::optional<Hit> hit = sweep(moving, motion, still);
        if (overlaps(moving, still)) return hit && hit->fraction == 0;
        const float end = hit ? hit->fraction : 1;
        for (int i = 0; i <= 50; ++i) {
            if (overlaps(shifted(moving, motion * (end * static_cast<float>(i) / 50), -0.01F), still)) return false;
        }
        hits += hit ? 1 : 0;
        return !hit || (overlaps(shifted(moving, motion * end, 0.01F), still) && glm::dot(hit->normal, motion) < 0.01F);
    };
    for (int i = 0; i < 1000; ++i) {
        const std::array boxes{Rect{random.point_in(field), {7, 4}}, Rect{random.point_in(field), {3, 12}}};
        const std::array discs{Circle{random.point_in(field), 3}, Circle{random.point_in(field), 6}};
        CAPTURE(i);
        REQUIRE((check(boxes[0], boxes[1]) && check(boxes[0], discs[1]) && check(discs[0], boxes[1]) &&
                 check(discs[0], discs[1])));
    }
    CHECK(hits > 200);
}

TEST_CASE("every easing runs without a jump from exactly 0 to exactly 1") {
    for (int index = 0; index <= static_cast<int>(Ease::in_out_bounce); ++index) {
        const auto curve = static_cast<Ease>(index);
        CAPTURE(enum_name(curve));
        CHECK((ease(curve, 0) == 0 && ease(curve, 1) == 1 && ease(curve, 2) == 1));
        float largest_jump = 0;
        for (int i = 0; i < 1000; ++i) {
            const float t = static_cast<float>(i) / 1000;
            largest_jump = std::max(largest_jump, std::abs(ease(curve, t + 0.001F) - ease(curve, t)));
        }
        CHECK(largest_jump < 0.02F);
    }
    CHECK(ease(Ease::out_quad, 0.5F) == 0.75F);
    CHECK(ease(Ease::in_back, 0.42F) == Approx(-0.1).margin(0.001));
}

TEST_CASE("random numbers are SplitMix64's, and stay in range") {
    CHECK(Random(0).bits() == 0xE220A8397B1DCDAFU);
    Random random(1);
    std::array<int, 3> counts{};
    for (int i = 0; i < 3000; ++i) {
        ++counts.at(static_cast<std::size_t>(random.integer(-1, 1)) + 1);
        REQUIRE(random.real(1e7F, 1e7F + 1) < 1e7F + 1);
    }
    for (const int count : counts) CHECK(std::abs(count - 1000) < 100);
    CHECK_THAT(error_of([&] { random.integer(1, 0); }), mentions("no integer"));

    const std::vector sorted{1, 2, 3, 4, 5, 6, 7, 8};
    std::vector<int> shuffled = sorted;
    random.shuffle(shuffled);
    CHECK((shuffled != sorted && std::is_permutation(shuffled.begin(), shuffled.end(), sorted.begin())));
}

} // namespace
} // namespace septet::test
