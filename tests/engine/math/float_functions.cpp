#include <support/test.hpp>

#include <bit>
#include <cmath>

namespace septet::test {

#ifdef SEPTET_OWN_FLOAT_FUNCTIONS
TEST_CASE("the float functions give the same bits on every target") {
    std::uint64_t sum = 0;
    const auto add = [&sum](double result) { sum = std::rotl(sum * 31, 7) ^ std::bit_cast<std::uint64_t>(result); };
    const auto add_all = [&](auto x, auto y, auto share) {
        for (const auto result :
             {std::sin(x),    std::cos(x),       std::tan(x),       std::asin(share),     std::acos(share),
              std::atan(x),   std::atan2(x, y),  std::sinh(x),      std::cosh(x),         std::tanh(x),
              std::asinh(x),  std::acosh(y + 1), std::atanh(share), std::exp(x),          std::exp2(x),
              std::expm1(x),  std::log(y),       std::log2(y),      std::log10(y),        std::log1p(y),
              std::pow(y, x), std::cbrt(x),      std::hypot(x, y),  std::erf(x),          std::erfc(x),
              std::tgamma(y), std::sqrt(y),      std::fmod(x, y),   std::remainder(x, y), std::round(x)})
            add(result);
    };
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const float x = random.real(-20, 20);
        const float y = random.real(0.01F, 20);
        add_all(x, y, x / 21);
        add_all(x / 1.1, y / 1.1, x / 21.0);
    }
    CHECK(sum == 0x6643269700e43dc5U);
}
#endif

} // namespace septet::test
