#include "path_search.hpp"

#include "obstacle.hpp"

namespace septet::motion {
namespace {

/// The cells that a search may need. Blocks of `block` pixels must fit at the far ends of its range.
IntRect search_window(const TileGrid& grid, std::span<const glm::vec2> goals, glm::vec2 block, float range) {
    if (goals.empty()) return {};
    Rect around{goals.front(), {}};
    for (const glm::vec2 goal : goals) around = around.joined({goal, {}});
    if (!grid.cells().empty())
        return cells_under(grid, around.grown(block + std::min(range, glm::length(grid.bounds().size))));

    constexpr float longest_without_grid = 8192;
    constexpr std::int64_t most_cells = std::int64_t{1} << 24U;
    around = around.grown(block + std::min(range, longest_without_grid));
    const glm::ivec2 first = grid.cell_at(around.position);
    const glm::ivec2 size = grid.cell_at(around.end()) - first + 1;
    if (std::int64_t{size.x} * size.y > most_cells)
        throw Error("path finding: the goals are too far apart for a scene with no TileGrid");
    return {first, size};
}

} // namespace

PathSearch::PathSearch(Scene& scene, FlowField& field, std::span<const glm::vec2> goals, const PathOptions& options)
    : scene_(scene),
      walls_(scene),
      field_(field),
      options_(options),
      any_solids_(scene.first<Solid, Without<Body>>() != nullptr) {
    const bool finite = std::all_of(goals.begin(), goals.end(), is_finite) && is_finite(options.size);
    if (!finite || !(options.size.x > 0 && options.size.y > 0 && options.range >= 0)) {
        throw Error("path finding: the points must be finite, PathOptions.size above zero and its range 0 or more");
    }
    const TileGrid& grid = walls_.grid();
    block_ = glm::ceil(options.size / grid.cell_size()) * grid.cell_size();
    for (unsigned i = 0; i < step_lengths_.size(); ++i)
        step_lengths_[i] = glm::length(glm::vec2(heading::step(i)) * grid.cell_size());

    field.window_ = search_window(grid, goals, block_, options.range);
    field.cell_size_ = grid.cell_size();
    field.origin_ = grid.rect_of({0, 0}).position + block_ / 2.0F + glm::vec2(0, options.size.y / 2);
    // Less than a body's own, so that a body passes wherever a path does.
    field.tolerance_ = static_cast<float>(
        std::max(skin_at(field.point_of(field.window_.position)), skin_at(field.point_of(field.window_.end()))) / 2);
    field.diagonal_ = options.diagonal;
    field.lattice_size_ = static_cast<std::uint32_t>(field.window_.size.x * field.window_.size.y);
    field.goals_.assign(goals.begin(), goals.end());
    field.nodes_.clear();
    field.nodes_.resize(field.lattice_size_);
    field.open_.clear();
    field.waypoints_.clear();
    field.patches_.clear();
    field.patch_of_.clear();
    field.obstacles_.clear();
}

// What is in the way

template <class OnWall, class OnSolid>
void PathSearch::each_in(const Rect& whole, OnWall on_wall, OnSolid on_solid) const {
    const Rect area = whole.grown(-glm::min(glm::vec2(field_.tolerance_), whole.size / 4.0F));
    walls_.each(area, options_.blocked_by, [&](const Wall& wall) {
        if (!wall.one_way && overlaps(wall.rect, area)) on_wall(wall);
    });
    if (!any_solids_) return;
    SceneColliders::each_live(scene_, area, options_.blocked_by, [&](const Placed& placed) {
        const Solid* solid = placed.entity->find<Solid>();
        if (solid != nullptr && !solid->one_way && !placed.entity->has<Body>() && placed.meets(area)) on_solid(placed);
    });
}

bool PathSearch::blocked(glm::vec2 a, glm::vec2 b) const {
    bool found = false;
    const auto note = [&](const auto& /*obstacle*/) { found = true; };
    each_in(box_at(a).joined(box_at(b)), note, note);
    return found;
}

bool PathSearch::in_terrain(glm::vec2 feet) const {
    const glm::vec2 middle = box_at(feet).center();
    bool found = false;
    walls_.each({middle, {}}, options_.blocked_by,
                [&](const Wall& wall) { found = found || (!wall.one_way && wall.rect.contains(middle)); });
    return found;
}

std::uint8_t PathSearch::examine(glm::ivec2 cell) const {
    bool walled = false;
    bool rough = false;
    const auto note_wall = [&](const Wall& wall) {
        (wall.whole || walls_.grid().at(wall.cell).boxes.empty() ? walled : rough) = true;
    };
    each_in({walls_.grid().rect_of(cell).position, block_}, note_wall, [&](const Placed&) { rough = true; });
    std::uint8_t state = known::examined;
    if (rough) state |= known::rough;
    if (!walled && !rough) state |= known::fits | known::clear;
    if (!walled && rough && !blocked(field_.point_of(cell), field_.point_of(cell))) state |= known::fits;
    return state;
}

bool PathSearch::can_step(glm::ivec2 from, glm::ivec2 to) {
    const int all = state_of({from.x, to.y}) & state_of({to.x, from.y}) & state_of(from) & state_of(to);
    if ((all & known::clear) != 0) return true;
    return (all & known::fits) != 0 && !blocked(field_.point_of(from), field_.point_of(to));
}

// Patches

void PathSearch::add_obstacles(const Rect& square) {
    const glm::vec2 size = options_.size;
    const auto add = [&](const Rect& rect) {
        const Rect grown{rect.position - glm::vec2(size.x / 2, 0), rect.size + size};
        if (overlaps(grown, square)) field_.obstacles_.push_back(grown);
    };
    const auto add_solid = [&](const Placed& solid) {
        if (solid.shape == Shape::box) return add(solid.bounds);
        // A staircase round the circle, with steps of about a pixel.
        const Circle circle = solid.circle();
        const int stairs = static_cast<int>(std::clamp(std::ceil(circle.radius), 1.0F, 64.0F));
        for (int stair = 0; stair < stairs; ++stair) {
            const glm::vec2 height = glm::vec2(stair, stair + 1) / static_cast<float>(stairs);
            const glm::vec2 half{std::sqrt(1 - height.x * height.x), height.y};
            add(Rect::centered(circle.center, half * (2 * circle.radius)));
        }
    };
    each_in(box_at(square.position).joined(box_at(square.end())), [&](const Wall& wall) { add(wall.rect); }, add_solid);
}

std::uint32_t PathSearch::add_waypoint(glm::ivec2 square, glm::vec2 point) {
    const auto node = static_cast<std::uint32_t>(field_.nodes_.size());
    FlowField::Patch& patch = field_.patches_[field_.patch_of_[field_.square_index(square)]];
    field_.waypoints_.push_back({point, square, std::exchange(patch.first_waypoint, node)});
    field_.nodes_.push_back({.state = known::examined | known::fits});
    return node;
}

std::optional<FlowField::Patch> PathSearch::patch_of(glm::ivec2 square) {
    const std::array corners = corners_of(square);
    if (std::ranges::none_of(corners, [&](glm::ivec2 cell) { return (state_of(cell) & known::rough) != 0; }))
        return std::nullopt;
    if (field_.patch_of_.empty()) field_.patch_of_.resize(field_.square_index(field_.window_.end()), FlowField::none);
    std::uint32_t& number = field_.patch_of_[field_.square_index(square)];
    if (number != FlowField::none) return field_.patches_[number];

    glm::vec2 low = field_.point_of(corners.front());
    glm::vec2 high = field_.point_of(corners.back());
    number = static_cast<std::uint32_t>(field_.patches_.size());
    FlowField::Patch& patch = field_.patches_.emplace_back();
    patch.first_obstacle = static_cast<std::uint32_t>(field_.obstacles_.size());
    add_obstacles(Rect::between(low, high));
    patch.obstacle_count = static_cast<std::uint32_t>(field_.obstacles_.size()) - patch.first_obstacle;

    if (const TileGrid& grid = walls_.grid(); !grid.cells().empty()) {
        low = glm::max(low, grid.bounds().position + glm::vec2(options_.size.x / 2, options_.size.y));
        high = glm::min(high, grid.bounds().end() - glm::vec2(options_.size.x / 2, 0));
        if (low.x > high.x || low.y > high.y) return patch;
    }
    const auto is_node = [&](glm::vec2 point) {
        for (std::uint32_t node = patch.first_waypoint; node != FlowField::none; node = field_.waypoint(node).sibling) {
            if (field_.waypoint(node).point == point) return true;
        }
        return std::ranges::any_of(
            corners, [&](glm::ivec2 cell) { return field_.window_.contains(cell) && field_.point_of(cell) == point; });
    };
    const auto add_corners = [&](glm::vec2 min, glm::vec2 max) {
        for (const glm::vec2 corner : {min, glm::vec2(max.x, min.y), glm::vec2(min.x, max.y), max}) {
            const glm::vec2 point = glm::clamp(corner, low, high);
            if (field_.is_clear(patch, point, point) && !is_node(point)) add_waypoint(square, point);
        }
    };
    add_corners(low, high);
    for (const Rect& obstacle : std::span(field_.obstacles_).subspan(patch.first_obstacle))
        add_corners(obstacle.position, obstacle.end());
    return patch;
}

// Starts and goals

std::optional<std::uint32_t> PathSearch::add_terminal(glm::vec2 point) {
    // A second time if the walker does not fit there, since the nearest place where it does may be in another square.
    for (int attempt = 0; attempt < 2; ++attempt) {
        const std::optional<glm::ivec2> square = field_.square_at(point);
        const std::optional<FlowField::Patch> patch = square ? patch_of(*square) : std::nullopt;
        if (!square || !patch) break;
        if (field_.is_clear(*patch, point, point)) return add_waypoint(*square, point);
        point = field_.put_out(*patch, point);
    }
    return std::nullopt;
}

std::optional<std::uint32_t> PathSearch::lattice_node_near(glm::vec2 point, std::optional<std::uint32_t> terminal) {
    const auto cell = nearest_node(field_.window_, (point - field_.origin_) / field_.cell_size_,
                                   [&](glm::ivec2 one) { return (state_of(one) & known::fits) != 0; });
    if (!cell || (terminal && blocked(field_.point_of(*terminal), field_.point_of(*cell)))) return std::nullopt;
    return field_.index_of(*cell);
}

std::optional<std::uint32_t> PathSearch::node_at(glm::vec2 point) {
    const std::optional<std::uint32_t> terminal = add_terminal(point);
    const std::optional<std::uint32_t> on_cell = lattice_node_near(point, terminal);
    return on_cell ? on_cell : terminal;
}

// The search

glm::vec2 PathSearch::on_lattice(std::uint32_t node) const {
    if (node < field_.lattice_size_) return field_.cell_of(node);
    return (field_.point_of(node) - field_.origin_) / field_.cell_size_;
}

void PathSearch::offer(std::uint32_t index, glm::vec2 cell, const Node& way) {
    Node& node = field_.nodes_[index];
    if ((node.state & known::reached) != 0 && node.cost <= way.cost) return;
    const float estimate = way.cost + (start_ ? field_.span(*start_ - cell) : 0);
    if (estimate - field_.toll(way) > options_.range) return;
    node = {way.cost, way.link, way.detours, way.next, static_cast<std::uint8_t>(node.state | known::reached)};
    field_.open_.push_back({estimate, index});
    std::push_heap(field_.open_.begin(), field_.open_.end(), later);
}

void PathSearch::link_within(glm::ivec2 square, std::uint32_t from) {
    const std::optional<FlowField::Patch> patch = patch_of(square);
    if (!patch) return;
    const bool leaves_lattice = from < field_.lattice_size_;
    const glm::vec2 point = field_.point_of(from);
    // Of equally long ways, the one with the fewest legs wins.
    constexpr float cost_of_a_leg = 0.01F;
    const Node way{field_.nodes_[from].cost + cost_of_a_leg + (leaves_lattice ? field_.cell_size_.x : 0), from,
                   static_cast<std::uint16_t>(field_.nodes_[from].detours + (leaves_lattice ? 1 : 0)), heading::linked};
    const auto link = [&](std::uint32_t to) {
        const glm::vec2 end = field_.point_of(to);
        if ((field_.nodes_[to].state & known::closed) != 0 || !field_.is_clear(*patch, point, end)) return;
        Node longer = way;
        longer.cost += field_.span((end - point) / field_.cell_size_);
        offer(to, on_lattice(to), longer);
    };
    for (std::uint32_t to = patch->first_waypoint; to != FlowField::none; to = field_.waypoint(to).sibling) link(to);
    if (leaves_lattice) return;
    for (const glm::ivec2 cell : corners_of(square)) {
        if ((state_of(cell) & known::fits) != 0) link(field_.index_of(cell));
    }
}

void PathSearch::expand_cell(std::uint32_t index) {
    const Node node = field_.nodes_[index];
    const glm::ivec2 cell = field_.cell_of(index);
    unsigned around = node.state;
    for (unsigned i = 0; i < heading::steps.size(); ++i) {
        const glm::ivec2 next = cell + heading::step(i);
        const std::uint8_t state = state_of(next);
        around |= state;
        const bool straight = i < 4;
        if ((state & (known::fits | known::closed)) != known::fits || !(straight || options_.diagonal)) continue;
        if (!(straight && (state & node.state & known::clear) != 0) && !can_step(cell, next)) continue;
        offer(
            field_.index_of(next), next,
            {.cost = node.cost + step_lengths_[i], .detours = node.detours, .next = static_cast<std::uint8_t>(i ^ 2U)});
    }
    if ((around & known::rough) == 0) return;
    for (const glm::ivec2 square : corners_of(cell - 1)) link_within(square, index);
}

void PathSearch::expand_waypoint(std::uint32_t index) {
    const FlowField::Waypoint own = field_.waypoint(index);
    // On a side of its square it is in the neighbouring square too.
    const glm::ivec2 first = own.square - glm::ivec2(glm::lessThanEqual(own.point, field_.point_of(own.square)));
    const glm::ivec2 last = own.square + glm::ivec2(glm::greaterThanEqual(own.point, field_.point_of(own.square + 1)));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) link_within({x, y}, index);
    }
}

void PathSearch::run(std::optional<std::uint32_t> start) {
    if (start) start_ = on_lattice(*start);
    for (const glm::vec2 goal : field_.goals_) {
        const std::optional<std::uint32_t> terminal = add_terminal(goal);
        const std::optional<std::uint32_t> on_cell = lattice_node_near(goal, terminal);
        if (const auto node = on_cell ? on_cell : terminal) offer(*node, on_lattice(*node), {.next = heading::at_goal});
        if (!on_cell || !terminal) continue;
        // The search sets out from the lattice, but a walker with a clear way to the goal itself should take that.
        field_.nodes_[*terminal] = {.cost = -field_.span({2, 2}),
                                    .next = heading::at_goal,
                                    .state = known::examined | known::reached | known::closed};
    }
    while (!field_.open_.empty()) {
        std::pop_heap(field_.open_.begin(), field_.open_.end(), later);
        const std::uint32_t index = field_.open_.back().node;
        field_.open_.pop_back();
        std::uint8_t& state = field_.nodes_[index].state;
        if ((state & known::closed) != 0) continue;
        state |= known::closed;
        if (index == start) return;
        index < field_.lattice_size_ ? expand_cell(index) : expand_waypoint(index);
    }
}

// The result

/// A waypoint touches its obstacle, where a walker that steers loosely would catch. This moves it into the open.
glm::vec2 PathSearch::with_clearance(glm::vec2 before, glm::vec2 point, glm::vec2 after) const {
    for (const glm::vec2 axis : {glm::vec2(1, 0), glm::vec2(0, 1)}) {
        const auto room = [&](glm::vec2 way) {
            for (const float pixels : {4.0F, 2.0F, 1.0F}) {
                const glm::vec2 moved = point + way * pixels;
                if (!blocked(point, moved) && !blocked(before, moved) && !blocked(moved, after)) return pixels;
            }
            return 0.0F;
        };
        point += axis * ((room(axis) - room(-axis)) / 2);
    }
    return point;
}

std::optional<std::vector<glm::vec2>> PathSearch::trace(glm::vec2 from, std::uint32_t node, glm::vec2 to) {
    if ((field_.nodes_[node].state & known::reached) == 0) return std::nullopt;
    std::vector<glm::vec2> points;
    for (std::optional<std::uint8_t> last; last != heading::at_goal;) {
        const std::uint8_t next = field_.nodes_[node].next;
        glm::vec2 point = field_.point_of(node);
        if (node >= field_.lattice_size_ && last && next == heading::linked)
            point = with_clearance(points.back(), point, field_.point_of(field_.after(node)));
        if (last == heading::linked && !options_.diagonal && point.x != points.back().x && point.y != points.back().y)
            points.emplace_back(point.x, points.back().y);
        if (next != last || next == heading::linked) points.push_back(point);
        if (next != heading::at_goal) node = field_.after(node);
        last = next;
    }
    // The middles of the first and last cells are a detour unless something is in the way.
    points.push_back(to);
    if (!blocked(from, points[1])) points.erase(points.begin());
    if (points.size() > 1) {
        const glm::vec2 before = points.size() > 2 ? points[points.size() - 3] : from;
        if (points[points.size() - 2] == to || !blocked(before, to)) points.erase(points.end() - 2);
    }
    return points;
}

} // namespace septet::motion
