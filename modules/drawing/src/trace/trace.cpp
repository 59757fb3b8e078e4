#include <septet/drawing/trace.hpp>

#include "trace/light.hpp"
#include "trace/subject.hpp"

#include <septet/drawing/bitmap.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::drawing {
namespace {

constexpr float no_depth = std::numeric_limits<float>::max();

/// What one ray saw.
struct RaySample {
    glm::vec4 light{}; ///< Linear, and premultiplied by alpha.
    float depth = no_depth;
};

class Tracer {
public:
    Tracer(const Subject& subject, const View& view, const Look& look)
        : subject_(subject),
          view_(view),
          look_(look),
          axes_(view.turn, view.tilt),
          sun_(direction_of(axes_.right * look.sun.x + glm::vec3(0, look.sun.y, 0) + axes_.level_back * look.sun.z)),
          sunlight_(to_light(look.sunlight)),
          ambient_(to_light(look.ambient)),
          start_(axes_.back *
                 (glm::dot(subject.bounds().center(), axes_.back) + glm::length(subject.bounds().size()))) {}

    /// Its colour, and its depth if it is not transparent.
    std::pair<Color, float> pixel(glm::ivec2 at) {
        const int side = look_.samples;
        hits_.clear();
        glm::vec4 sum{};
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const RaySample sample = follow(glm::vec2(at) + (glm::vec2(x, y) + 0.5F) / static_cast<float>(side));
                if (sample.light.a <= 0) continue;
                hits_.push_back(sample);
                sum += sample.light;
            }
        }
        // Less than half will do, or a blade thinner than a pixel would vanish.
        const float covered = static_cast<float>(hits_.size()) / static_cast<float>(side * side);
        if (hits_.empty() || (!look_.soft_edges && covered < 0.375F)) return {colors::transparent, no_depth};

        const glm::vec4 mean = sum / static_cast<float>(hits_.size());
        const RaySample typical =
            std::ranges::min(hits_, {}, [&](const RaySample& hit) { return glm::distance(hit.light, mean); });
        // An average would put new colours between the bands.
        const glm::vec4 light = look_.bands > 0 && !look_.soft_edges ? typical.light : mean;
        return {from_light({glm::vec3(light) / light.a, light.a * (look_.soft_edges ? covered : 1)}), typical.depth};
    }

private:
    RaySample follow(glm::vec2 point) const {
        const glm::vec2 metres = (point - view_.origin) / view_.pixels_per_metre;
        const glm::vec3 origin = start_ + axes_.right * metres.x - axes_.up * metres.y;
        RaySample sample;
        float after = 0;
        for (int layer = 0; layer < 16 && sample.light.a < 1; ++layer) {
            const std::optional<Subject::Surface> surface = subject_.seen(origin, -axes_.back, after);
            if (!surface) break;
            const glm::vec3 lit = shade(*surface, origin - axes_.back * surface->distance);
            sample.light += glm::vec4(glm::clamp(lit, 0.0F, 1.0F), 1) * surface->color.a * (1 - sample.light.a);
            sample.depth = std::min(sample.depth, surface->distance);
            after = surface->distance + subject_.hair();
        }
        return sample;
    }

    glm::vec3 shade(const Subject::Surface& surface, glm::vec3 point) const {
        if (surface.unlit) return surface.color;
        float sun = std::max(glm::dot(surface.normal, sun_), 0.0F);
        if (look_.shadows && sun > 0) {
            // From a little above, or the facets of a smooth surface would shade each other.
            const float lift = std::clamp(0.5F / view_.pixels_per_metre, subject_.hair() * 200, subject_.hair() * 1000);
            sun *= subject_.clearness(point + surface.face_normal * lift, sun_);
        }
        float sky = 0.85F + 0.15F * surface.normal.y;
        if (look_.bands > 0) {
            const auto levels = static_cast<float>(look_.bands - 1);
            sun = std::min(std::floor(sun * levels + 0.7F), levels) / levels;
            sky = 0.9F;
        }
        return glm::vec3(surface.color) * (ambient_ * sky + sunlight_ * sun) + surface.glow;
    }

    const Subject& subject_;
    const View& view_;
    const Look& look_;
    ViewAxes axes_;
    glm::vec3 sun_;
    glm::vec3 sunlight_;
    glm::vec3 ambient_;
    glm::vec3 start_; // of the ray through the model's origin
    std::vector<RaySample> hits_;
};

/// Tints each pixel that lies a step behind its neighbour. A steep slope goes on falling, and so is no step.
void draw_inner_lines(Image& image, const std::vector<float>& depths, float step, Color color) {
    const IntRect whole{{0, 0}, image.size()};
    const auto depth = [&](glm::ivec2 at) {
        const int index = at.y * whole.size.x + at.x;
        return whole.contains(at) ? depths[static_cast<std::size_t>(index)] : no_depth;
    };
    for (int y = 0; y < whole.size.y; ++y) {
        for (int x = 0; x < whole.size.x; ++x) {
            const glm::ivec2 at(x, y);
            if (depth(at) == no_depth) continue;
            const auto is_behind = [&](glm::ivec2 way) {
                const float gap = depth(at) - depth(at + way);
                const float near_slope = std::max(depth(at + way) - depth(at + way * 2), 0.0F);
                return gap > step + near_slope;
            };
            if (!is_behind({1, 0}) && !is_behind({-1, 0}) && !is_behind({0, 1}) && !is_behind({0, -1})) continue;
            Color& pixel = image.at(at);
            pixel = mix(pixel, {color.r, color.g, color.b, pixel.a}, 0.5F * color.to_floats().a);
        }
    }
}

} // namespace

void check_range(std::string_view what, double value, double low, double high) {
    if (value >= low && value <= high) return;
    throw Error(fmt::format("{} must be from {:g} to {:g}, not {:g}", what, low, high, value));
}

ViewAxes::ViewAxes(float turn, float tilt)
    : right(std::cos(turn), 0, std::sin(turn)),
      level_back(-right.z, 0, right.x),
      back(level_back * std::cos(tilt) + glm::vec3(0, std::sin(tilt), 0)),
      up(glm::cross(back, right)) {
    if (!std::isfinite(turn + tilt)) throw Error("the turn and the tilt must be finite");
}

Image trace_subject(const Subject& subject, const View& view, const Look& look) {
    check_range("pixels per metre", view.pixels_per_metre, 1e-9, 1e9);
    check_range("samples", look.samples, 1, 16);
    if (look.bands != 0) check_range("bands", look.bands, 2, 16);
    if (!std::isfinite(glm::length(view.origin) + glm::length(look.sun))) {
        throw Error("the origin and the way to the sun must be finite");
    }
    Image image(view.size);
    std::vector<float> depths;
    depths.reserve(image.pixels().size());
    Tracer tracer(subject, view, look);
    for (int y = 0; y < view.size.y; ++y) {
        for (int x = 0; x < view.size.x; ++x) std::tie(image.at({x, y}), depths.emplace_back()) = tracer.pixel({x, y});
    }
    if (!look.outline) return image;
    draw_inner_lines(image, depths, 4 / view.pixels_per_metre, *look.outline);
    if (!look.soft_edges) return outline(image, *look.outline);
    Image lined = outline(image, *look.outline);
    for (std::size_t i = 0; i < depths.size(); ++i) { // the line shows through a soft edge, so that no gap is left
        if (depths[i] != no_depth) lined.pixels()[i] = *look.outline;
    }
    blit(lined, image, {0, 0});
    return lined;
}

Image trace(const polygon::Model& model, const polygon::Pose& pose, const View& view, const Look& look) {
    return trace_subject(Subject(model, pose), view, look);
}

} // namespace septet::drawing
