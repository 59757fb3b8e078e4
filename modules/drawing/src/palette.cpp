#include <septet/drawing/palette.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace septet::drawing {
namespace {

using Tone = glm::vec<3, double>;

std::uint32_t rgb_of(Color color) {
    return std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
}

/// Channels stretched by how well the eye tells them apart.
constexpr Tone eye{3, 4, 2};

Tone tone_of(Color color) {
    return Tone(color.r, color.g, color.b) * eye;
}

struct Swatch {
    Tone tone{};
    double weight = 0;
};

/// Colours that will become one.
struct Bucket {
    explicit Bucket(std::span<Swatch> all) : swatches(all) {
        double weight = 0;
        for (const Swatch& swatch : all) {
            mean += swatch.tone * swatch.weight;
            weight += swatch.weight;
        }
        mean /= weight;
        if (all.size() == 1) return;
        for (const Swatch& swatch : all) spread += (swatch.tone - mean) * (swatch.tone - mean) * swatch.weight;
    }

    double error() const { return spread.x + spread.y + spread.z; }

    std::span<Swatch> swatches;
    Tone mean{};
    Tone spread{};
};

template <class Choose> void recolor(Image& image, Choose choose) {
    std::unordered_map<std::uint32_t, std::uint32_t> chosen;
    for (Color& pixel : image.pixels()) {
        if (pixel.a == 0) continue;
        const auto [known, added] = chosen.try_emplace(rgb_of(pixel));
        if (added) known->second = rgb_of(choose(pixel));
        pixel = Color::rgb(known->second, pixel.a);
    }
}

} // namespace

Image swap_colors(Image image, const std::vector<std::pair<Color, Color>>& swaps) {
    recolor(image, [&](Color pixel) {
        const auto swap = std::ranges::find(swaps, rgb_of(pixel), [](const auto& pair) { return rgb_of(pair.first); });
        return swap == swaps.end() ? pixel : swap->second;
    });
    return image;
}

std::vector<Color> palette_of(const Image& image, int most) {
    if (most < 1 || most > max_palette_colors) {
        throw Error(fmt::format("a palette has from 1 to {} colours, not {}", max_palette_colors, most));
    }
    std::vector<std::uint32_t> seen;
    for (const Color pixel : image.pixels()) {
        if (pixel.a != 0) seen.push_back(rgb_of(pixel));
    }
    if (seen.empty()) return {};
    std::ranges::sort(seen);
    std::vector<Swatch> swatches;
    for (auto run = seen.begin(); run != seen.end();) {
        const auto end = std::upper_bound(run, seen.end(), *run);
        // By the root of its area, or the few pixels of an eye or a gem would never get a colour.
        swatches.push_back({tone_of(Color::rgb(*run)), std::sqrt(static_cast<double>(end - run))});
        run = end;
    }

    // Cuts the bucket that is furthest from its mean, at the mean of its widest channel.
    std::vector<Bucket> buckets{Bucket(swatches)};
    while (std::cmp_less(buckets.size(), most)) {
        Bucket& worst = *std::ranges::max_element(buckets, {}, &Bucket::error);
        if (worst.swatches.size() == 1) break;
        int axis = worst.spread.x > worst.spread.y ? 0 : 1;
        if (worst.spread.z > worst.spread[axis]) axis = 2;
        const auto above = std::partition(worst.swatches.begin(), worst.swatches.end(),
                                          [&](const Swatch& swatch) { return swatch.tone[axis] < worst.mean[axis]; });
        const Bucket upper({above, worst.swatches.end()});
        worst = Bucket({worst.swatches.begin(), above});
        buckets.push_back(upper);
    }
    std::vector<Color> palette(buckets.size());
    std::ranges::transform(buckets, palette.begin(),
                           [](const Bucket& bucket) { return Color::from_floats({bucket.mean / eye / 255.0, 1}); });
    std::ranges::sort(palette, {}, [](Color c) { return std::pair(c.r * 3 + c.g * 6 + c.b, rgb_of(c)); });
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
    return palette;
}

Image reduce_colors(Image image, const std::vector<Color>& palette) {
    if (palette.empty()) throw Error("reduce_colors: the palette is empty");
    recolor(image, [&](Color pixel) {
        return std::ranges::min(palette, {},
                                [&](Color other) { return glm::distance(tone_of(pixel), tone_of(other)); });
    });
    return image;
}

} // namespace septet::drawing
