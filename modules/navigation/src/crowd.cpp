#include "crowd.hpp"

#include <septet/bullet/character.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace septet::navigation {
namespace {

constexpr int first_capacity = 32;
constexpr std::size_t longest_corridor = 255; ///< Polygons, by a constant inside dtCrowd.
constexpr int plans_a_step = 16;
constexpr double least_replan_seconds = 0.4;
constexpr double seconds_to_forget = 1.5;
constexpr float goal_drift = 1;        ///< A goal that has moved so many metres is worth a new path.
constexpr float arrival_reach = 0.25F; ///< Metres.
constexpr float slowest_speed = 0.01F;
constexpr float neighbour_radii = 8;
constexpr float shortcut_radii = 30;
constexpr float separation_weight = 0.5F;
/// The share of its pace with which an agent is drawn back for each metre that it is off the mesh.
constexpr float edge_pull = 2;
constexpr unsigned char alone_flags = DT_CROWD_OPTIMIZE_VIS;
constexpr unsigned char crowded_flags = alone_flags | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;

glm::vec2 level(glm::vec3 v) {
    return {v.x, v.z};
}

void assign(float* to, glm::vec3 v) {
    std::copy_n(&v.x, 3, to);
}

/// With no path.
void place(dtCrowdAgent& detour, const MeshPoint& point) {
    detour.state = DT_CROWDAGENT_STATE_WALKING;
    detour.corridor.reset(point.polygon, &point.position.x);
    detour.boundary.reset();
    detour.targetState = DT_CROWDAGENT_TARGET_NONE;
    detour.ncorners = 0;
}

/// An entity with a controller of the game's own is taken to be as fast as a character.
float full_speed_of(const Entity& entity) {
    const auto* character = entity.find<bullet::Character>();
    return character != nullptr ? character->speed : bullet::Character{}.speed;
}

} // namespace

void Crowd::update(const Scene& scene) {
    last_goal_.reset();
    plans_left_ = plans_a_step;
    // Long enough for every agent to get its turn.
    replan_seconds_ = std::max(least_replan_seconds, static_cast<double>(scene.dt()) * count_ / plans_a_step);
    if (count_ == 0 || !(scene.dt() > 0)) return;

    for (int index = 0; Agent & agent : agents_) {
        if (agent.entity) {
            const Entity* entity = scene.find(agent.entity);
            if (entity == nullptr || scene.time() - agent.asked_at > seconds_to_forget ||
                !follow_entity(*entity, agent, *crowd_->getEditableAgent(index)))
                dismiss(index);
        }
        ++index;
    }
    crowd_->update(scene.dt(), nullptr);
    for (int index = 0; Agent & agent : agents_) {
        const dtCrowdAgent& detour = *crowd_->getAgent(index++);
        if (agent.goal) agent.move += level(glm::make_vec3(detour.nvel)) / detour.params.maxSpeed;
    }
}

bool Crowd::follow_entity(const Entity& entity, Agent& agent, dtCrowdAgent& detour) {
    const glm::vec3 feet = entity.position;
    const bool valid = detour.state == DT_CROWDAGENT_STATE_WALKING &&
                       query_.detour().isValidPolyRef(detour.corridor.getFirstPoly(), &query_.filter()) &&
                       detour.corridor.movePosition(&feet.x, &query_.detour(), &query_.filter());
    const glm::vec3 gap = glm::make_vec3(detour.corridor.getPos()) - feet;
    if (!valid || !(glm::length(level(gap)) <= query_.side_reach() && std::abs(gap.y) <= settings_.agent_height / 2)) {
        const std::optional<MeshPoint> under = query_.under(feet);
        if (!under) return false;
        place(detour, *under);
        agent.planned_version = 0;
    }
    const glm::vec3 on_mesh = glm::make_vec3(detour.corridor.getPos());
    const glm::vec2 way = level(feet - std::exchange(agent.position, feet));
    const glm::vec2 velocity = clamp_length(way / entity.scene().dt(), detour.params.maxSpeed);
    assign(detour.npos, on_mesh);
    assign(detour.vel, {velocity.x, 0, velocity.y});
    const bool walks = detour.targetState != DT_CROWDAGENT_TARGET_NONE;
    if (!walks) assign(detour.dvel, {});
    detour.params.updateFlags = walks && detour.nneis > 0 ? crowded_flags : alone_flags;
    agent.move = walks ? level(on_mesh - feet) * edge_pull : glm::vec2(0);
    return true;
}

std::optional<Steering> Crowd::steer(const Entity& entity, glm::vec3 goal, float pace) {
    const std::optional<MeshPoint>& on_mesh = locate_goal(goal);
    if (!on_mesh) {
        stop(entity);
        return std::nullopt;
    }
    const std::optional<int> index = enrol(entity);
    if (!index) return std::nullopt;
    Agent& agent = agents_[static_cast<std::size_t>(*index)];
    dtCrowdAgent& detour = *crowd_->getEditableAgent(*index);
    detour.params.maxSpeed = std::max(slowest_speed, full_speed_of(entity) * std::min(pace, 1.0F));
    follow_goal(agent, detour, *on_mesh, entity.scene().time());
    return Steering{clamp_length(agent.move, 1) * pace, has_arrived(agent, detour), agent.reachable};
}

void Crowd::stop(const Entity& entity) {
    const std::optional<int> index = enrol(entity);
    if (!index) return;
    Agent& agent = agents_[static_cast<std::size_t>(*index)];
    agent.goal.reset();
    agent.move = {};
    crowd_->resetMoveTarget(*index);
}

std::optional<glm::vec3> Crowd::walk_from(glm::vec3 point, glm::vec2 offset) const {
    const std::optional<MeshPoint> from = query_.under(point);
    if (!from) return std::nullopt;
    return offset == glm::vec2(0) ? from->position : query_.slide(*from, offset);
}

const std::optional<MeshPoint>& Crowd::locate_goal(glm::vec3 goal) {
    if (std::exchange(last_goal_, goal) != goal) last_goal_on_mesh_ = query_.nearest(goal);
    return last_goal_on_mesh_;
}

void Crowd::follow_goal(Agent& agent, dtCrowdAgent& detour, const MeshPoint& goal, double now) {
    const std::optional<MeshPoint> before = std::exchange(agent.goal, goal);
    if (!before || glm::distance(before->position, goal.position) > goal_drift) agent.planned_version = 0;
    const bool planned = agent.planned_version == mesh_.version();
    const bool whole = agent.reachable && !agent.truncated;
    if (planned && whole && before->position != goal.position) {
        detour.corridor.moveTargetPosition(&goal.position.x, &query_.detour(), &query_.filter());
        detour.targetRef = detour.corridor.getLastPoly();
        assign(detour.targetPos, glm::make_vec3(detour.corridor.getTarget()));
    }
    const float drift = glm::distance(agent.planned_goal, goal.position);
    const bool attached = whole && detour.corridor.getLastPoly() == goal.polygon;
    const bool outdated = !planned || agent.truncated || drift > (attached ? goal_drift : 0);
    if (plans_left_ > 0 && (agent.planned_version == 0 || (outdated && now - agent.planned_at >= replan_seconds_)))
        plan_path(agent, detour, now);
}

void Crowd::plan_path(Agent& agent, dtCrowdAgent& detour, double now) {
    --plans_left_;
    const MeshPoint from{detour.corridor.getFirstPoly(), glm::make_vec3(detour.corridor.getPos())};
    Corridor corridor = query_.corridor(from, *agent.goal);
    agent.reachable = corridor.polygons.back() == agent.goal->polygon;
    agent.truncated = corridor.polygons.size() > longest_corridor;
    agent.planned_goal = agent.goal->position;
    agent.planned_version = mesh_.version();
    agent.planned_at = now;
    if (agent.truncated) {
        corridor.polygons = corridor.polygons.first(longest_corridor);
        query_.detour().closestPointOnPoly(corridor.polygons.back(), &agent.planned_goal.x, &corridor.end.x, nullptr);
    }
    detour.corridor.setCorridor(&corridor.end.x, corridor.polygons.data(), static_cast<int>(corridor.polygons.size()));
    detour.targetState = DT_CROWDAGENT_TARGET_VALID;
    detour.targetRef = corridor.polygons.back();
    assign(detour.targetPos, corridor.end);
}

bool Crowd::has_arrived(const Agent& agent, const dtCrowdAgent& detour) const {
    if (agent.planned_version != mesh_.version() || agent.truncated) return false;
    const glm::vec3 end = glm::make_vec3(detour.corridor.getTarget());
    if (agent.reachable && glm::distance(end, agent.goal->position) > goal_drift) return false;
    const auto is_within = [&](const dtCrowdAgent& one, float reach) {
        const glm::vec3 gap = end - glm::make_vec3(one.npos);
        return glm::length(level(gap)) <= reach && std::abs(gap.y) <= settings_.agent_height / 2;
    };
    if (is_within(detour, arrival_reach)) return true;
    // Another agent may be standing on the very spot.
    const float width = 2 * settings_.agent_radius;
    return is_within(detour, 2 * width + arrival_reach) && detour.ncorners <= 1 &&
           std::any_of(detour.neis, detour.neis + detour.nneis,
                       [&](const dtCrowdNeighbour& other) { return is_within(*crowd_->getAgent(other.idx), width); });
}

std::optional<int> Crowd::enrol(const Entity& entity) {
    const std::uint32_t slot = entity.id().slot();
    if (slot >= indices_.size()) indices_.resize(slot + std::size_t{1});
    int& index = indices_[slot];
    if (agents_.empty() || agents_[static_cast<std::size_t>(index)].entity != entity.id()) {
        const std::optional<MeshPoint> under = count_ < max_agents ? query_.under(entity.position) : std::nullopt;
        if (!under) return std::nullopt;
        if (std::cmp_equal(count_, agents_.size())) grow();
        dtCrowdAgentParams params{};
        params.radius = settings_.agent_radius;
        params.height = settings_.agent_height;
        params.maxSpeed = slowest_speed;
        params.collisionQueryRange = settings_.agent_radius * neighbour_radii;
        params.pathOptimizationRange = settings_.agent_radius * shortcut_radii;
        params.separationWeight = separation_weight;
        index = crowd_->addAgent(&under->position.x, &params);
        place(*crowd_->getEditableAgent(index), *under);
        agents_[static_cast<std::size_t>(index)] = {.entity = entity.id(), .position = entity.position};
        ++count_;
    }
    agents_[static_cast<std::size_t>(index)].asked_at = entity.scene().time();
    return index;
}

// Detour's crowd cannot grow, so it starts again, and each agent comes back when it is next steered.
void Crowd::grow() {
    const int capacity = std::max(first_capacity, 2 * count_);
    crowd_ = own(dtAllocCrowd(), dtFreeCrowd);
    require_memory(crowd_->init(capacity, settings_.agent_radius, &mesh_.detour()));
    dtObstacleAvoidanceParams avoidance = *crowd_->getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.horizTime = 1;
    avoidance.adaptiveDepth = 3;
    crowd_->setObstacleAvoidanceParams(0, &avoidance);
    agents_.assign(static_cast<std::size_t>(capacity), {});
    count_ = 0;
}

void Crowd::dismiss(int index) {
    crowd_->removeAgent(index);
    agents_[static_cast<std::size_t>(index)] = {};
    --count_;
}

void Crowd::each_stretch(FunctionRef<void(glm::vec3, glm::vec3)> fn) const {
    for (int index = 0; const Agent& agent : agents_) {
        const dtCrowdAgent& detour = *crowd_->getAgent(index++);
        glm::vec3 from = agent.position;
        for (int corner = 0; agent.goal && corner < detour.ncorners; ++corner) {
            const glm::vec3 to = glm::make_vec3(&detour.cornerVerts[std::ptrdiff_t{3} * corner]);
            fn(std::exchange(from, to), to);
        }
    }
}

} // namespace septet::navigation
