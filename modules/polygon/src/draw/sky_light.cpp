#include "draw/sky_light.hpp"

#include "draw/linear_light.hpp"

#include <algorithm>
#include <numbers>

namespace septet::polygon {
namespace {

/// A sky of colours is the same all round, and needs columns only to be summed over.
constexpr glm::ivec2 sky_of_colors_size{16, 32};
constexpr glm::ivec2 largest_sky_band{512, 256};
/// The width at which each band is worked out. A wide blur needs few pixels.
constexpr std::array<int, SkyLight::bands> sky_band_widths{largest_sky_band.x, 128, 64, 64, 32, 32};

std::size_t pixel_index(glm::ivec2 size, int x, int y) {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
}

void clear_to_size(FloatImage& image, glm::ivec2 size) {
    image.size = size;
    image.pixels.assign(pixel_index(size, 0, size.y), glm::vec4(0));
}

/// From straight up, in radians.
float polar_angle(int row, int rows) {
    return (static_cast<float>(row) + 0.5F) / static_cast<float>(rows) * std::numbers::pi_v<float>;
}

/// As the sky's shader has it, without the sun.
glm::vec4 sky_gradient(const Sky& sky, float up) {
    return in_linear_light(mix(up > 0 ? sky.top : sky.bottom, sky.horizon, std::pow(1 - std::abs(up), 4.0F)));
}

/// Each pixel is the average of those that it covers, or is the one that covers it.
template <class PixelAt> void resample_sky(FloatImage& to, glm::ivec2 size, glm::ivec2 from, PixelAt pixel_at) {
    clear_to_size(to, size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::ivec2 first = glm::ivec2(x, y) * from / size;
            const glm::ivec2 end = glm::max(glm::ivec2(x + 1, y + 1) * from / size, first + 1);
            glm::vec4 sum(0);
            for (int row = first.y; row < end.y; ++row) {
                for (int column = first.x; column < end.x; ++column) sum += pixel_at(pixel_index(from, column, row));
            }
            to.pixels[pixel_index(size, x, y)] = sum / static_cast<float>((end.x - first.x) * (end.y - first.y));
        }
    }
}

/// Convolves with a GGX lobe that is seen head on. A weight depends only on the two rows and on how many columns lie
/// between, so each is used for a whole row.
void blur_sky(const FloatImage& from, float roughness, FloatImage& to, std::vector<float>& cosines) {
    constexpr float faintest_share = 0.0005F;
    const glm::ivec2 size = from.size;
    const float width_squared = std::pow(roughness, 4.0F);
    const auto columns = static_cast<std::size_t>(size.x);
    clear_to_size(to, size);
    cosines.resize(columns);
    for (std::size_t apart = 0; apart < columns; ++apart)
        cosines[apart] =
            std::cos(2 * std::numbers::pi_v<float> * static_cast<float>(apart) / static_cast<float>(columns));
    for (int y = 0; y < size.y; ++y) {
        const auto out = std::span(to.pixels).subspan(pixel_index(size, 0, y), columns);
        float total = 0;
        for (int row = 0; row < size.y; ++row) {
            const auto in = std::span(from.pixels).subspan(pixel_index(size, 0, row), columns);
            const float girth = std::sin(polar_angle(row, size.y));
            const float upright = std::cos(polar_angle(y, size.y)) * std::cos(polar_angle(row, size.y));
            const float level = std::sin(polar_angle(y, size.y)) * girth;
            for (std::size_t apart = 0; apart < columns; ++apart) {
                const float cosine = upright + level * cosines[apart];
                const float lobe = width_squared / (1 + (width_squared - 1) * (1 + cosine) / 2);
                if (lobe * lobe * cosine < faintest_share) continue;
                const float weight = lobe * lobe * cosine * girth;
                total += weight;
                for (std::size_t x = 0; x + apart < columns; ++x) out[x] += in[x + apart] * weight;
                for (std::size_t x = 0; x < apart; ++x) out[columns - apart + x] += in[x] * weight;
            }
        }
        for (glm::vec4& pixel : out) pixel /= total;
    }
}

/// Filtered, and joined at the left and the right. `place` is from 0 to 1.
glm::vec4 sky_pixel_at(const FloatImage& image, glm::vec2 place) {
    const glm::vec2 at = place * glm::vec2(image.size) - 0.5F;
    const glm::ivec2 first(glm::floor(at));
    const glm::vec2 share = at - glm::vec2(first);
    const auto along = [&](int y) {
        const auto pixel = [&](int x) {
            return image
                .pixels[pixel_index(image.size, (x + image.size.x) % image.size.x, std::clamp(y, 0, image.size.y - 1))];
        };
        return glm::mix(pixel(first.x), pixel(first.x + 1), share.x);
    };
    return glm::mix(along(first.y), along(first.y + 1), share.y);
}

} // namespace

const ITexture& SkyLight::of(const Sky& sky, IRenderer& renderer) {
    if (texture_ && is_for(sky)) return *texture_;
    make_bands(sky);
    if (!texture_) texture_ = renderer.create_texture(Image({1, 1}), {TextureFilter::linear, TextureWrap::repeat});
    texture_->assign(bands_);
    sky_ = sky;
    panorama_ = sky.panorama.get();
    return *texture_;
}

bool SkyLight::is_for(const Sky& sky) const {
    if (sky.panorama.get() != panorama_) return false;
    return panorama_ != nullptr || (sky.top == sky_.top && sky.horizon == sky_.horizon && sky.bottom == sky_.bottom);
}

void SkyLight::make_bands(const Sky& sky) {
    const Texture* panorama = sky.panorama.get();
    if (panorama != nullptr && !panorama->image().pixels().empty()) {
        const glm::ivec2 size = panorama->size();
        const FloatImage* light = panorama->hdr();
        const std::span<const Color> colors = panorama->image().pixels();
        const glm::ivec2 kept = size.x > largest_sky_band.x / 4 ? largest_sky_band : largest_sky_band / 4;
        resample_sky(sharp_, kept, size,
                     [&](std::size_t at) { return light ? light->pixels[at] : in_linear_light(colors[at]); });
    } else {
        resample_sky(sharp_, sky_of_colors_size, {1, sky_of_colors_size.y}, [&](std::size_t row) {
            return sky_gradient(sky, std::cos(polar_angle(static_cast<int>(row), sky_of_colors_size.y)));
        });
    }

    const glm::ivec2 size = sharp_.size;
    bands_.size = {size.x, size.y * bands};
    bands_.pixels.assign(sharp_.pixels.begin(), sharp_.pixels.end());
    for (int band = 1; band < bands; ++band) {
        const int width = sky_band_widths[static_cast<std::size_t>(band)];
        resample_sky(small_, glm::min(size, {width, width / 2}), size,
                     [this](std::size_t at) { return sharp_.pixels[at]; });
        blur_sky(small_, static_cast<float>(band) / (bands - 1), blurred_, cosines_);
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x)
                bands_.pixels.push_back(sky_pixel_at(blurred_, (glm::vec2(x, y) + 0.5F) / glm::vec2(size)));
        }
    }
    for (glm::vec4& pixel : bands_.pixels) pixel = glm::min(pixel, brightest_half_float);
}

} // namespace septet::polygon
