#include "bot.hpp"

#include <lantern.hpp>
#include <support/process.hpp>

#include <septet/topdown.hpp>

namespace lantern::test {
using namespace septet;
namespace {

constexpr int patience = 60 * 150;  ///< Frames that one deed may take.
constexpr float near_enough = 2.5F; ///< Pixels.
constexpr float sword_range = 24;   ///< Pixels, from feet to feet.

/// Where feet are when their owner is in the middle of a cell.
glm::vec2 feet_in(glm::ivec2 cell) {
    return glm::vec2(cell) * 16.0F + glm::vec2(8, 12);
}

glm::ivec2 way_of(glm::vec2 gap) {
    return std::abs(gap.x) > std::abs(gap.y) ? glm::ivec2(gap.x < 0 ? -1 : 1, 0) : glm::ivec2(0, gap.y < 0 ? -1 : 1);
}

Services services_for(const Recording& start, std::vector<std::string>& warnings) {
    Services services{.saves = std::make_shared<MemoryFilesystem>(), .seed = *start.seed};
    services.files =
        std::make_shared<DiskFilesystem>(std::vector{septet::test::project_file("samples/lantern/assets")});
    services.warn = [&warnings](std::string_view message) { warnings.emplace_back(message); };
    for (const auto& [name, text] : start.saves) services.saves->write(name, text);
    return services;
}

} // namespace

Bot::Bot(std::uint64_t seed, const std::map<std::string, std::string>& saves)
    : start_{.seed = seed, .saves = saves}, states_(services_for(start_, warnings_)) {
    states_.services().input->start_recording();
    states_.push(title_screen);
    hold({}, 30);
    tap("confirm"); // New game, or Continue if there is a save
    wait_for("start", [&] { return playing(); });
}

int Bot::owned(std::string_view item) const {
    return scene().session<props::Inventory>().count(item);
}

std::map<std::string, std::string> Bot::saves() const {
    std::map<std::string, std::string> files;
    for (const std::string& name : states_.services().saves->list(""))
        files[name] = states_.services().saves->read(name);
    return files;
}

Recording Bot::recording() const {
    Recording whole = states_.services().input->recorded();
    whole.seed = start_.seed;
    whole.saves = start_.saves;
    return whole;
}

Entity& Bot::hero() const {
    if (!playing()) throw Error("there is no hero");
    return *scene().first<Player>();
}

void Bot::hold(const std::set<std::string>& actions, int frames) {
    Input& input = *states_.services().input;
    for (const std::string& action : held_) {
        if (!actions.contains(action)) input.release(action);
    }
    for (const std::string& action : actions) {
        if (!held_.contains(action)) input.press(action);
    }
    held_ = actions;
    for (int i = 0; i < frames; ++i) states_.step();
}

void Bot::tap(const std::string& action) {
    hold({action}, 2);
    hold({}, 2);
}

void Bot::persist(std::string_view deed, FunctionRef<bool()> done, FunctionRef<void()> act) {
    const std::uint64_t deadline = states_.frame() + patience;
    const auto give_up = [&](const std::string& why) {
        const std::string place = playing() ? to_json(to_value(feet() / 16.0F), JsonStyle::one_line) : "no cell";
        throw Defeat("cannot " + std::string(deed) + ": " + why + " in frame " + std::to_string(states_.frame()) +
                     " at " + place);
    };
    while (story::busy(scene()) || !done()) {
        if (states_.frame() > deadline) give_up("stuck");
        if (playing() && hero().has<combat::Dying>()) give_up("dead");
        if (flag("won")) return;
        if (story::busy(scene())) {
            hold({}, 170); // long enough for a page to be written out
            if (answer == 1) tap("down");
            if (story::busy(scene())) tap("confirm");
        } else {
            act();
        }
    }
}

void Bot::wait_for(std::string_view deed, FunctionRef<bool()> done) {
    persist(deed, done, [&] { hold({}); });
}

void Bot::lean(glm::ivec2 way) {
    std::set<std::string> actions;
    if (way.x != 0) actions.insert(way.x < 0 ? "left" : "right");
    if (way.y != 0) actions.insert(way.y < 0 ? "up" : "down");
    hold(actions);
}

void Bot::face(glm::ivec2 way) {
    if (hero().get<Facing>().direction != glm::vec2(way)) lean(way);
}

bool Bot::at(glm::vec2 point) const {
    const glm::vec2 gap = glm::abs(point - feet());
    return std::max(gap.x, gap.y) < near_enough && glm::length(hero().get<motion::Body>().velocity) < 12;
}

/// One step towards a point, allowing for how far it would slide.
void Bot::steer(glm::vec2 point) {
    const auto& walker = hero().get<topdown::Walker>();
    const float grip = walker.surface == Surface::ice ? walker.ice_acceleration : walker.acceleration;
    const glm::vec2 velocity = hero().get<motion::Body>().velocity;
    const glm::vec2 gap = point - feet() - velocity * glm::length(velocity) / (2 * grip);
    lean(glm::ivec2(glm::sign(gap) * glm::step(std::max(1.5F, glm::length(gap) * 0.38F), glm::abs(gap))));
}

bool Bot::approach(glm::vec2 point) {
    constexpr auto obstacles = motion::layer::any | motion::layer::water | motion::layer::pits;
    const auto clear = [&](glm::vec2 to) {
        const Rect box = hero().get<motion::Collider>().bounds(feet());
        return !motion::cast(scene(), box, to - feet(),
                             {.mask = obstacles, .ignore = hero().id(), .solids_only = true});
    };
    const auto path =
        motion::find_path(scene(), feet(), point, {.size = {10, 8}, .blocked_by = obstacles, .range = 1200});
    if (!path) return false;
    glm::vec2 next = path->front();
    for (const glm::vec2 turn : *path) {
        if (glm::distance(feet(), next) >= 3 && !clear(turn)) break;
        next = turn;
    }
    for (int i = 0; i < 4 && !story::busy(scene()); ++i) steer(next);
    // Paths do not go round people.
    if (scene().find<topdown::Walker>(hero().get<motion::Body>().bumped) != nullptr) {
        const glm::ivec2 way = way_of(next - feet());
        for (int i = 0; i < 12; ++i) lean({-way.y, way.x});
    }
    return true;
}

Entity* Bot::nearest_foe() const {
    Entity* nearest = nullptr;
    for (auto [foe, team, box] : scene().query<combat::Team, combat::Hurtbox, Without<combat::Dying>>()) {
        const auto* defense = foe.find<combat::Defense>();
        if (team.id != combat::teams::enemies || (defense != nullptr && !defense->immune.empty())) continue;
        if (!in_room(foe)) continue;
        if (nearest == nullptr || distance_to(foe) < distance_to(*nearest)) nearest = &foe;
    }
    return nearest;
}

bool Bot::in_room(const Entity& entity) const {
    const bool close = distance_to(entity) < 80 || !scene().singleton<MapBounds>().room.empty();
    return close && scene().singleton<MapBounds>().current().contains(glm::vec2(entity.position) - glm::vec2(0, 4));
}

bool Bot::strike() {
    const Entity* foe = nearest_foe();
    if (foe == nullptr || distance_to(*foe) > sword_range || !topdown::hands_free(hero())) return false;
    face(way_of(glm::vec2(foe->position) - feet()));
    tap("attack");
    return true;
}

void Bot::walk_to(glm::ivec2 cell) {
    persist(
        "walk to " + to_json(to_value(cell), JsonStyle::one_line), [&] { return at(feet_in(cell)); },
        [&] {
            if (!strike() && !approach(feet_in(cell))) steer(feet_in(cell));
        });
    hold({});
}

void Bot::leave(glm::ivec2 way) {
    const auto map = [&] { return scene().singleton<maps::LoadedMap>().name; };
    const std::string before = map();
    persist("leave " + before, [&] { return map() != before; }, [&] { lean(way); });
    hold({}, 20);
}

/// Stands on a cell, facing one way, with nothing in its hands or upon it.
void Bot::take_stand(glm::ivec2 cell, glm::ivec2 way) {
    const auto ready = [&] {
        const bool placed =
            glm::distance(feet(), feet_in(cell)) < 5 && hero().get<Facing>().direction == glm::vec2(way);
        return placed && topdown::hands_free(hero());
    };
    persist("take a stand", ready, [&] {
        walk_to(cell);
        face(way);
    });
}

void Bot::use(glm::ivec2 from, glm::ivec2 way) {
    take_stand(from, way);
    persist("reach", [&] { return scene().find(hero().get<props::User>().target) != nullptr; }, [&] { lean(way); });
    tap("interact");
    hold({}, 10);
    wait_for("listen", [] { return true; });
}

void Bot::push(std::string_view name, glm::ivec2 way, glm::ivec2 to) {
    const Entity& block = *scene().find_named(name);
    const auto cell = [&] { return glm::ivec2((glm::vec2(block.position) - glm::vec2(0, 8)) / 16.0F); };
    const auto resting = [&] { return block.get<props::Block>().direction == glm::vec2(0); };
    persist(
        "push the " + std::string(name), [&] { return cell() == to; },
        [&] {
            walk_to(cell() - way);
            for (int i = 0; i < 60 && resting(); ++i) lean(way);
            wait_for("see it stop", resting);
        });
}

void Bot::select(std::string_view tool) {
    const auto chosen = [&] { return hero().get<topdown::ToolSlots>().selected == tool; };
    persist("select the " + std::string(tool), chosen, [&] { tap("jump"); });
}

void Bot::hookshot(glm::ivec2 from, glm::ivec2 way) {
    select("hookshot");
    bool pulled = false;
    persist(
        "cross by hookshot", [&] { return pulled; },
        [&] {
            take_stand(from, way);
            tap("tool");
            wait_for("land", [&] { return topdown::hands_free(hero()); });
            hold({}, 2);
            pulled = glm::distance(feet(), feet_in(from)) > 56 && !hero().has<topdown::Falling>();
        });
}

void Bot::freeze_across(glm::ivec2 from, glm::ivec2 to) {
    select("ice_rod");
    const glm::ivec2 way = way_of(to - from);
    const auto wet = [&](float ahead) {
        const glm::vec2 point = motion::center_of(hero()) + glm::vec2(way) * ahead;
        return motion::footing_at(scene(), point).surface == Surface::water;
    };
    const auto across = [&] { return glm::dot(feet_in(to) - feet(), glm::vec2(way)) < 2; };
    const auto on_course = [&] { return !across() && !hero().has<topdown::Falling>(); };
    persist("cross the water", across, [&] {
        wait_for("come up", [&] { return !hero().has<topdown::Falling>(); });
        take_stand(from, way);
        for (int i = 0; i < 200 && on_course() && !hero().has<combat::Knockback>(); ++i) {
            if (wet(18) && topdown::hands_free(hero())) tap("tool");
            lean(way);
        }
    });
}

void Bot::fight_for(std::string_view wanted) {
    persist(
        "fight for " + std::string(wanted), [&] { return flag(wanted); },
        [&] {
            if (strike()) return;
            const Entity* foe = nearest_foe();
            if (dodge()) return;
            if (foe == nullptr || !approach(foe->position)) hold({});
        });
}

/// Steps out of the way of dust, and of the Moth's dive.
bool Bot::dodge() {
    const Entity* moth = scene().find_named("moth");
    if (moth == nullptr || !flag("moth-awake")) return false;
    const glm::vec2 home = scene().singleton<MapBounds>().room.center() + glm::vec2(0, 44);
    const std::string& clip = moth->get<pixel::Animator>().clip;
    if (clip != "attack") sidestep_ = {home.x + (feet().x < home.x ? 40.0F : -40.0F), feet().y};
    if (clip == "attack") {
        steer(sidestep_);
        return true;
    }
    glm::vec2 escape{};
    for (auto [mote, dust] : scene().query<combat::Projectile>()) {
        const glm::vec2 gap = feet() - glm::vec2(mote.position);
        const glm::vec2 across{-dust.direction.y, dust.direction.x};
        const float aside = glm::dot(gap, across);
        if (glm::length(gap) > 60 || glm::dot(gap, dust.direction) < 0 || std::abs(aside) > 14) continue;
        escape = across * (aside < 0 ? -20.0F : 20.0F);
    }
    if (escape == glm::vec2(0) && clip == "rest") return false;
    steer(escape == glm::vec2(0) ? home : feet() + escape);
    return true;
}

void Bot::gather() {
    bool more = true;
    persist(
        "gather", [&] { return !more; },
        [&] {
            std::optional<glm::vec2> prize;
            for (auto [thing, pickup] : scene().query<props::Pickup>()) {
                if (in_room(thing)) prize = glm::vec2(thing.position);
            }
            more = prize && approach(*prize);
        });
}

} // namespace lantern::test
