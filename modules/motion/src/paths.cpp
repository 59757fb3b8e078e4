#include <septet/motion/paths.hpp>

#include "walls.hpp"

#include <fmt/format.h>

namespace septet::motion {
namespace {

/// The straight ones first. Each is two places from its opposite.
constexpr std::array<std::array<int, 2>, 8> headings{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::uint8_t at_goal = 8;

glm::ivec2 heading(unsigned index) {
    return {headings[index][0], headings[index][1]};
}

/// What is known of a node.
namespace known {
constexpr std::uint8_t examined = 1;
constexpr std::uint8_t fits = 2;  ///< The walker can stand there.
constexpr std::uint8_t clear = 4; ///< There is nothing at all in its cells.
constexpr std::uint8_t reached = 8;
constexpr std::uint8_t closed = 16;
} // namespace known

/// Of the four nodes round a point, given in cells, the nearest that `usable` agrees to.
template <class Fn> std::optional<glm::ivec2> nearest_node(const IntRect& window, glm::vec2 at, Fn usable) {
    const Rect limits = Rect{window.position, window.size}.grown({1, 1});
    if (!limits.contains(at)) return std::nullopt;
    // Nearly always the nearest will do. Half way between two, it is the first.
    const glm::ivec2 whole = at;
    const glm::vec2 rest = at - glm::vec2(whole);
    const glm::ivec2 nearest =
        whole + glm::ivec2(rest.x > 0.5F, rest.y > 0.5F) - glm::ivec2(rest.x <= -0.5F, rest.y <= -0.5F);
    if (window.contains(nearest) && usable(nearest)) return nearest;

    std::optional<glm::ivec2> best;
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 1)}) {
        const glm::ivec2 cell = glm::ivec2(glm::floor(at)) + corner;
        const glm::vec2 apart = glm::abs(glm::vec2(cell) - at);
        if (apart.x >= 1 || apart.y >= 1 || !window.contains(cell) || !usable(cell)) continue;
        if (!best || glm::length(apart) < glm::distance(glm::vec2(*best), at)) best = cell;
    }
    return best;
}

} // namespace

/// Fills a `FlowField` outwards from its goals: all of it, or by A* only as far as one start.
/// A node is the block of cells that the walker needs, and is named for its top left cell.
class PathSearch {
public:
    PathSearch(Scene& scene, FlowField& field, std::span<const glm::vec2> goals, const PathOptions& options)
        : scene_(scene), walls_(scene), field_(field), options_(options) {
        const bool finite = std::all_of(goals.begin(), goals.end(), is_finite) && is_finite(options.size);
        if (!finite || !(options.size.x > 0 && options.size.y > 0 && options.range >= 0)) {
            throw Error("path finding: the points must be finite, PathOptions.size above zero and its range 0 or more");
        }
        const TileGrid& grid = walls_.grid();
        block_ = glm::ceil(options.size / grid.cell_size()) * grid.cell_size();
        field.cell_size_ = grid.cell_size();
        field.origin_ = grid.rect_of({0, 0}).position + block_ / 2.0F + glm::vec2(0, options.size.y / 2);
        field.goals_.assign(goals.begin(), goals.end());
        field.window_ = {};
        if (!goals.empty()) {
            Rect around{goals.front(), {}};
            for (const glm::vec2 goal : goals) around = around.joined({goal, {}});
            const float reach = std::min(options.range, glm::length(grid.bounds().size));
            field.window_ = cells_under(grid, around.grown(block_ + reach));
        }
        field.nodes_.clear();
        field.nodes_.resize(static_cast<std::size_t>(field.window_.size.x) *
                            static_cast<std::size_t>(field.window_.size.y));
        field.open_.clear();
    }

    std::optional<glm::ivec2> node_near(glm::vec2 point) {
        return nearest_node(field_.window_, (point - field_.origin_) / field_.cell_size_,
                            [&](glm::ivec2 cell) { return is(cell, known::fits); });
    }

    void run(std::optional<glm::ivec2> start) {
        start_ = start;
        for (const glm::vec2 goal : field_.goals_) {
            if (const auto cell = node_near(goal)) offer(*cell, 0, at_goal);
        }
        const auto width = static_cast<std::uint32_t>(field_.window_.size.x);
        while (!field_.open_.empty()) {
            std::pop_heap(field_.open_.begin(), field_.open_.end(), later);
            const std::uint32_t index = field_.open_.back().node;
            field_.open_.pop_back();
            FlowField::Node& node = field_.nodes_[index];
            if ((node.state & known::closed) != 0) continue;
            node.state |= known::closed;
            const glm::ivec2 cell = field_.window_.position + glm::ivec2(index % width, index / width);
            if (cell == start) return;
            for (unsigned i = 0; i < (options_.diagonal ? 8U : 4U); ++i) {
                const glm::ivec2 next = cell + heading(i);
                if (!is(next, known::fits) || is(next, known::closed) || !can_step(cell, next)) continue;
                offer(next, node.cost + glm::length(glm::vec2(heading(i)) * field_.cell_size_), i ^ 2U);
            }
        }
    }

    /// The turning points from a node that `run` has reached.
    std::optional<std::vector<glm::vec2>> trace(glm::vec2 from, glm::ivec2 cell, glm::vec2 to) {
        if (!is(cell, known::reached)) return std::nullopt;
        std::vector<glm::vec2> points;
        for (std::optional<std::uint8_t> last; last != at_goal;) {
            const std::uint8_t next = field_.nodes_[field_.index_of(cell)].next;
            if (next != last) points.push_back(field_.point_of(cell));
            if (next != at_goal) cell += heading(next);
            last = next;
        }
        // The middles of the first and last cells are a detour unless something is in the way.
        points.push_back(to);
        if (!blocked(box_at(from).joined(box_at(points[1])))) points.erase(points.begin());
        if (points.size() > 1) {
            const glm::vec2 before = points.size() > 2 ? points[points.size() - 3] : from;
            if (points[points.size() - 2] == to || !blocked(box_at(before).joined(box_at(to)))) {
                points.erase(points.end() - 2);
            }
        }
        return points;
    }

    bool in_terrain(glm::vec2 feet) const {
        const glm::vec2 middle = box_at(feet).center();
        bool found = false;
        walls_.each({middle, {}}, options_.blocked_by,
                    [&](const Wall& wall) { found = found || (!wall.one_way && wall.rect.contains(middle)); });
        return found;
    }

private:
    static bool later(const FlowField::Open& a, const FlowField::Open& b) {
        return a.estimate != b.estimate ? a.estimate > b.estimate : a.node > b.node;
    }

    Rect box_at(glm::vec2 feet) const { return Collider{.size = options_.size}.bounds(feet); }

    bool blocked(const Rect& whole) const {
        const Rect area = whole.grown(-glm::min(glm::vec2(0.01F), whole.size / 4.0F));
        bool found = false;
        walls_.each(area, options_.blocked_by,
                    [&](const Wall& wall) { found = found || (!wall.one_way && overlaps(wall.rect, area)); });
        if (found || !any_solids_) return found;
        SceneColliders::each_live(scene_, area, options_.blocked_by, [&](const Placed& placed) {
            const Solid* solid = placed.entity->find<Solid>();
            found = found || (solid != nullptr && !solid->one_way && !placed.entity->has<Body>() && placed.meets(area));
        });
        return found;
    }

    bool is(glm::ivec2 cell, std::uint8_t what) {
        if (!field_.window_.contains(cell)) return false;
        std::uint8_t& state = field_.nodes_[field_.index_of(cell)].state;
        if (state == 0) {
            state = known::examined;
            if (!blocked({walls_.grid().rect_of(cell).position, block_})) {
                state |= known::fits | known::clear;
            } else if (!blocked(box_at(field_.point_of(cell)))) {
                state |= known::fits;
            }
        }
        return (state & what) != 0;
    }

    bool can_step(glm::ivec2 from, glm::ivec2 to) {
        const std::array<glm::ivec2, 4> corners{{from, to, {from.x, to.y}, {to.x, from.y}}};
        const auto all = [&](std::uint8_t what) {
            return std::all_of(corners.begin(), corners.end(), [&](glm::ivec2 cell) { return is(cell, what); });
        };
        if (all(known::clear)) return true;
        return all(known::fits) && !blocked(box_at(field_.point_of(from)).joined(box_at(field_.point_of(to))));
    }

    /// The length of the way to the start if nothing were in it.
    float least_to_start(glm::ivec2 cell) const {
        if (!start_) return 0;
        const glm::vec2 apart = glm::abs(*start_ - cell);
        const float diagonals = options_.diagonal ? std::min(apart.x, apart.y) : 0;
        return diagonals * glm::length(field_.cell_size_) + glm::dot(apart - diagonals, field_.cell_size_);
    }

    void offer(glm::ivec2 cell, float cost, unsigned next) {
        const std::size_t index = field_.index_of(cell);
        FlowField::Node& node = field_.nodes_[index];
        const float estimate = cost + least_to_start(cell);
        if (estimate > options_.range || ((node.state & known::reached) != 0 && node.cost <= cost)) return;
        node.cost = cost;
        node.next = static_cast<std::uint8_t>(next);
        node.state |= known::reached;
        field_.open_.push_back({estimate, static_cast<std::uint32_t>(index)});
        std::push_heap(field_.open_.begin(), field_.open_.end(), later);
    }

    Scene& scene_;
    Walls walls_;
    FlowField& field_;
    const PathOptions& options_;
    bool any_solids_ = scene_.first<Solid, Without<Body>>() != nullptr;
    glm::vec2 block_{};
    std::optional<glm::ivec2> start_;
};

std::optional<std::vector<glm::vec2>> find_path(Scene& scene, glm::vec2 from, glm::vec2 to,
                                                const PathOptions& options) {
    if (!is_finite(from))
        throw Error(fmt::format("motion::find_path: the start ({}, {}) is not finite", from.x, from.y));
    struct Workspace {
        FlowField field;
    };
    PathSearch search(scene, scene.singleton<Workspace>().field, {&to, 1}, options);
    const std::optional<glm::ivec2> start = search.node_near(from);
    if (!start || search.in_terrain(to)) return std::nullopt;
    search.run(start);
    return search.trace(from, *start, to);
}

void FlowField::build(Scene& scene, std::span<const glm::vec2> goals, const PathOptions& options) {
    PathSearch(scene, *this, goals, options).run(std::nullopt);
}

std::size_t FlowField::index_of(glm::ivec2 cell) const {
    const glm::ivec2 local = cell - window_.position;
    return static_cast<std::size_t>(local.y) * static_cast<std::size_t>(window_.size.x) +
           static_cast<std::size_t>(local.x);
}

std::optional<glm::ivec2> FlowField::reached_near(glm::vec2 from) const {
    return nearest_node(window_, (from - origin_) / cell_size_,
                        [&](glm::ivec2 cell) { return (nodes_[index_of(cell)].state & known::reached) != 0; });
}

glm::vec2 FlowField::direction(glm::vec2 from) const {
    const std::optional<glm::ivec2> cell = reached_near(from);
    if (!cell) return {};
    const std::uint8_t next = nodes_[index_of(*cell)].next;
    if (next != at_goal) return direction_of(point_of(*cell + heading(next)) - from);
    const auto nearer = [&](glm::vec2 a, glm::vec2 b) { return glm::distance(a, from) < glm::distance(b, from); };
    return direction_of(*std::min_element(goals_.begin(), goals_.end(), nearer) - from);
}

std::optional<float> FlowField::distance(glm::vec2 from) const {
    const std::optional<glm::ivec2> cell = reached_near(from);
    if (!cell) return std::nullopt;
    return nodes_[index_of(*cell)].cost;
}

} // namespace septet::motion
