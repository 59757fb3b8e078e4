#include <septet/motion/crowd.hpp>

#include "placed.hpp"
#include "probes.hpp"
#include "scratch.hpp"

#include <septet/engine/scene/chunked_query.hpp>
#include <septet/motion/body.hpp>

namespace septet::motion {
namespace {

/// The share of an overlap that each side gives up in a step. Much more, and a packed crowd overshoots and shakes.
constexpr float give = 0.2F;
/// Pushes are summed as whole numbers of this part of a pixel, so that their order cannot change the sum.
constexpr float grain = 4096;
/// A deeper overlap, in pixels, counts as this much, so that the sums stay in range.
constexpr float deepest = 128;
/// Bounds on the work in a pile: how many others a member looks at for each cell that it covers, and in all.
constexpr std::uint32_t most_in_a_cell = 16;
constexpr std::uint32_t most_in_all = 4000;

/// For two on the very same point: opposite ways, and another pair of ways for each pair.
glm::vec2 parting_way(std::uint32_t slot, std::uint32_t other) {
    const std::uint32_t mixed = (std::min(slot, other) * 7919U + std::max(slot, other)) * 2654435761U;
    const glm::vec2 way = glm::vec2(mixed >> 24U, (mixed >> 16U) & 255U) - 127.5F;
    return direction_of(slot < other ? way : -way);
}

lanes::Floats area_of(const Circle& circle) {
    return lanes::join(circle.center - circle.radius, circle.center + circle.radius);
}

/// At most so many of a run. Members of a pile look at different parts of it, or all would be pushed the same way.
GridRun part_of(GridRun run, std::uint32_t most, std::uint32_t self) {
    if (run.end - run.first <= most) return run;
    const std::uint32_t last = run.end - most;
    const std::uint32_t first = self >= run.first && self < run.end
                                    ? std::clamp(self, run.first + most / 2, last + most / 2) - most / 2
                                    : run.first + self * 2654435761U % (last - run.first + 1);
    return {first, first + most};
}

/// Scene component: the members of all crowds, sorted by place in memory that each step reuses.
class CrowdGrid {
public:
    void gather(Scene& scene);
    void separate(Scene& scene);
    void give_way(Scene& scene) const;

private:
    /// So many at a time keep their sums in the nearest cache.
    static constexpr std::uint32_t batch = 128;

    struct Member {
        Circle circle;
        std::uint32_t slot = 0;
    };
    struct Outcome {
        glm::vec2 push{};    ///< Pixels a second.
        float hemmed_in = 0; ///< From 0 to 1.
    };
    /// What the neighbours of one member do to it, in grains, to be summed across the lanes.
    struct Squeeze {
        lanes::Words x{};
        lanes::Words y{};
        lanes::Words overlap{};
    };

    void find_squeezes(std::uint32_t first, std::span<Squeeze> squeezes) const;
    void feel(std::span<const Probe> probes, std::uint32_t first, Squeeze* squeezes) const;

    ChunkedQuery<const Crowd, const Collider, Body> matches_;
    Grid grid_;

    // By number, which goes by chunk and then by the order of the query.
    std::vector<Member> members_;
    std::vector<Outcome> outcomes_;

    // In the order of the grid.
    std::vector<float> xs_;
    std::vector<float> ys_;
    std::vector<float> radii_;
};

void CrowdGrid::gather(Scene& scene) {
    IExecutor& executor = executor_of(scene);
    matches_.clear();
    matches_.add(scene);
    make_room(members_, matches_.chunks() * chunk_size);
    make_room(outcomes_, matches_.chunks() * chunk_size);
    grid_.begin(matches_.chunks());
    each_chunk(executor, matches_.chunks(), [&](std::size_t chunk) {
        auto number = static_cast<std::uint32_t>(chunk * chunk_size);
        grid_.fill(chunk, [&](auto add) {
            matches_.each(chunk, [&](Entity& entity, const Crowd&, const Collider& collider, Body&) {
                const Rect bounds = checked_bounds(entity, collider);
                const Circle circle{bounds.center(), bounds.size.x * 0.5F};
                members_[number] = {circle, entity.id().slot()};
                add(area_of(circle), layer::any, number++);
            });
        });
    });
    grid_.build(executor);

    const std::size_t count = grid_.order().size();

    for (std::vector<float>* list : {&xs_, &ys_, &radii_}) make_room(*list, count + lanes::width);
    grid_.arrange<Member>(executor, members_, [&](std::uint32_t at, Member member) {
        xs_[at] = member.circle.center.x;
        ys_[at] = member.circle.center.y;
        radii_[at] = member.circle.radius;
    });
}

void CrowdGrid::feel(std::span<const Probe> probes, std::uint32_t first, Squeeze* squeezes) const {
    using lanes::Floats, lanes::Ints, lanes::Words;
    const float* const xs = xs_.data();
    const float* const ys = ys_.data();
    const float* const radii = radii_.data();
    for (const Probe probe : probes) {
        const std::uint32_t self = first + probe.asker();
        Floats x = xs[self] - lanes::load(xs + probe.at);
        Floats y = ys[self] - lanes::load(ys + probe.at);
        const Floats reach = radii[self] + lanes::load(radii + probe.at);
        const Floats squared = x * x + y * y;
        const Ints in_run = lanes::counting_from(0) < static_cast<std::int32_t>(probe.left());
        const Ints near = (squared < reach * reach) & in_run & (lanes::counting_from(probe.at - self) != 0);
        const Floats distance = lanes::square_root(squared);
        x /= distance;
        y /= distance;
        if (const unsigned on_top = lanes::bits(near & (squared == 0.0F)); on_top != 0) [[unlikely]] {
            lanes::each_bit(on_top, [&](std::uint32_t lane) {
                const glm::vec2 way =
                    parting_way(members_[grid_.order()[self]].slot, members_[grid_.order()[probe.at + lane]].slot);
                const Ints here = lanes::counting_from(0) == static_cast<std::int32_t>(lane);
                x = here ? lanes::all(way.x) : x;
                y = here ? lanes::all(way.y) : y;
            });
        }
        const Floats depth = lanes::at_most(reach - distance, lanes::all(deepest)) * grain;
        const auto whole = [&](Floats value) {
            return reinterpret_cast<Words>(lanes::truncate(near ? value : Floats{}));
        };
        Squeeze& squeeze = squeezes[probe.asker()];
        squeeze.x += whole(x * depth);
        squeeze.y += whole(y * depth);
        squeeze.overlap += whole(depth);
    }
}

void CrowdGrid::find_squeezes(std::uint32_t first, std::span<Squeeze> squeezes) const {
    Askers askers;
    askers.resize(static_cast<std::uint32_t>(squeezes.size()));
    std::array<std::uint32_t, batch> allowances;
    for (std::uint32_t i = 0; i < squeezes.size(); ++i) {
        askers.set(i, area_of({{xs_[first + i], ys_[first + i]}, radii_[first + i]}), layer::any);
        allowances[i] = most_in_all;
    }
    const auto clip = [&](std::uint32_t asker, GridRun run, std::uint32_t cells) {
        run = part_of(run, std::min(std::min(cells, most_in_all) * most_in_a_cell, allowances[asker]), first + asker);
        allowances[asker] -= run.end - run.first;
        return run;
    };
    probe(grid_, askers, clip, [&](std::span<const Probe> probes) {
        feel(probes, first, squeezes.data());
        return true;
    });
}

void CrowdGrid::separate(Scene& scene) {
    const float rate = give / grain / scene.dt();
    each_range(executor_of(scene), grid_.order().size(), [&](std::uint32_t at, std::uint32_t end) {
        while (at < end) {
            std::array<Squeeze, batch> room{};
            const std::span<Squeeze> squeezes = std::span(room).first(std::min(end - at, batch));
            find_squeezes(at, squeezes);
            for (const Squeeze& squeeze : squeezes) {
                const float widths = static_cast<float>(lanes::total(squeeze.overlap)) / (2 * grain * radii_[at]);
                outcomes_[grid_.order()[at++]] = {glm::vec2(lanes::total(squeeze.x), lanes::total(squeeze.y)) * rate,
                                                  std::min(std::max(1.0F, widths), 2.0F) - 1};
            }
        }
    });
}

void CrowdGrid::give_way(Scene& scene) const {
    const MotionSettings& settings = scene.singleton<MotionSettings>();
    each_chunk(executor_of(scene), matches_.chunks(), [&](std::size_t chunk) {
        const Outcome* outcome = &outcomes_[chunk * chunk_size];
        matches_.each(chunk, [&](Entity&, const Crowd& crowd, const Collider&, Body& body) {
            // In side view a fall is not a way of pressing on.
            const glm::vec2 walking{1, body.in_side_view(settings) ? 0 : 1};
            // One that is hemmed in stops pressing on. Otherwise the weight of a horde would crush its middle.
            body.drift += clamp_length(outcome->push - body.velocity * walking * outcome->hemmed_in, crowd.speed);
            ++outcome;
        });
    });
}

} // namespace

void CrowdSystem::physics(Scene& scene) {
    auto& crowd_grid = scene.singleton<CrowdGrid>();
    crowd_grid.gather(scene);
    crowd_grid.separate(scene);
    crowd_grid.give_way(scene);
}

} // namespace septet::motion
