#include <septet/bullet/contacts.hpp>

#include "checks.hpp"
#include "world.hpp"

#include <algorithm>

namespace septet::bullet {
namespace {

using Pair = std::pair<EntityId, EntityId>;

Pair pair_of(const Contact& contact) {
    return {contact.entity, contact.other};
}

/// Scene component: what has begun and not yet ended, each in order. It is kept here, since either side may go.
struct OpenContacts {
    std::vector<Pair> contacts;
    std::vector<Pair> entries;
    std::vector<Pair> scratch;
    std::vector<Contact> before;
};

void find_overlaps(Scene& scene, World& world) {
    scene.each<const Trigger, const Collider>([&](Entity& entity, const Trigger&, const Collider&) {
        const Mirror* own = world.find(entity.id());
        if (own == nullptr || entity.terminated()) return;
        const Pose pose = own->pose_of(entity);
        check(entity, pose);
        const auto noticed = [&](const Mirror& other) { return trigger_notices(scene, *own, other); };
        world.search(scene, noticed).overlaps(*own->form->shape, pose.frame(own->center), [&](const Touch& touch) {
            world.found.push_back({{own->id, touch.mirror->id, touch.point, touch.normal}});
        });
    });
}

/// One record for each pair, with the sum of its impulses and the place of the hardest.
void merge_found(std::vector<Found>& found, std::span<const Contact> before, std::vector<Contact>& records) {
    std::ranges::sort(found, {}, [](const Found& one) {
        const Contact& met = one.contact; // Its place settles ties, which each library's sort leaves in another order.
        return std::tuple(pair_of(met), -met.impulse, met.point.x, met.point.y, met.point.z, met.normal.x, met.normal.y,
                          met.normal.z);
    });
    for (std::size_t i = 0; i < found.size();) {
        Found sum = found[i];
        for (++i; i < found.size() && pair_of(found[i].contact) == pair_of(sum.contact); ++i) {
            sum.contact.impulse += found[i].contact.impulse;
            sum.firm |= found[i].firm;
        }
        if (sum.firm || is_listed(before, pair_of(sum.contact))) records.push_back(sum.contact);
    }
}

/// Emits an `Event` for each open pair that has no contact any more, or whose entity no longer wants it.
template <class Event>
void close_pairs(Scene& scene, std::vector<Pair>& open, std::span<const Contact> now,
                 FunctionRef<bool(EntityId)> wants) {
    std::erase_if(open, [&](const Pair& pair) {
        if (is_listed(now, pair) && wants(pair.first)) return false;
        scene.emit(Event{pair.first, pair.second});
        return true;
    });
}

void add_sorted(std::vector<Pair>& open, std::vector<Pair>& more) {
    if (more.empty()) return;
    open.insert(open.end(), more.begin(), more.end());
    std::ranges::sort(open);
    more.clear();
}

/// Of the contacts of one trigger, the nearest that is not yet open. What is fast counts from where it set out.
const Contact* nearest_new(Scene& scene, std::span<const Contact> contacts, std::span<const Pair> open) {
    const auto place_of = [&](EntityId id) { return center_of(*scene.find(id)) - World::of(scene)->find(id)->dash; };
    const Contact* nearest = nullptr;
    float least = 0;
    for (const Contact& contact : contacts) {
        if (std::ranges::binary_search(open, pair_of(contact))) continue;
        const float way = glm::distance(place_of(contact.entity), place_of(contact.other));
        if (nearest != nullptr && way >= least) continue;
        nearest = &contact;
        least = way;
    }
    return nearest;
}

} // namespace

bool trigger_notices(const Scene& scene, const Mirror& own, const Mirror& other) {
    const auto moves = [](const Mirror& mirror) { return mirror.role != Role::ghost && mirror.role != Role::solid; };
    if (&other == &own || (other.collider.layer & own.collider.mask) == 0) return false;
    return moves(own) || moves(other) || (other.role == Role::ghost && scene.find<Trigger>(other.id) == nullptr);
}

bool is_listed(std::span<const Contact> contacts, const std::pair<EntityId, EntityId>& pair) {
    return std::ranges::binary_search(contacts, pair, {}, pair_of);
}

std::span<const Contact> Contacts::of(EntityId entity) const {
    const auto run = std::ranges::equal_range(records_, entity, {}, &Contact::entity);
    return {run.begin(), run.end()};
}

void Contact3DSystem::interact(Scene& scene) {
    World& world = World::make_for(scene);
    auto& open = scene.singleton<OpenContacts>();
    auto& contacts = scene.singleton<Contacts>();
    world.expect_moves(scene);
    world.find_passes(scene, contacts.all());
    find_overlaps(scene, world);
    world.expect_moves(scene);
    std::erase_if(world.found, [&](const Found& one) {
        return world.find(one.contact.entity) == nullptr || world.find(one.contact.other) == nullptr;
    });
    open.before.swap(contacts.records_);
    contacts.records_.clear();
    merge_found(world.found, open.before, contacts.records_);
    world.found.clear();

    const auto reports = [&](EntityId id) { return world.find(id)->collider.reports; };
    const auto triggers = [&](EntityId id) { return scene.find<Trigger>(id) != nullptr; };
    close_pairs<ContactEnded>(scene, open.contacts, contacts.all(), reports);
    close_pairs<TriggerExited>(scene, open.entries, contacts.all(), triggers);

    for (const Contact& contact : contacts.all()) {
        if (!reports(contact.entity) || std::ranges::binary_search(open.contacts, pair_of(contact))) continue;
        scene.emit(ContactBegan{contact});
        open.scratch.push_back(pair_of(contact));
    }
    add_sorted(open.contacts, open.scratch);

    for (const Contact& contact : contacts.all()) {
        const auto* trigger = scene.find<Trigger>(contact.entity);
        if (trigger == nullptr || std::ranges::binary_search(open.entries, pair_of(contact))) continue;
        const EntityId other =
            trigger->once ? nearest_new(scene, contacts.of(contact.entity), open.entries)->other : contact.other;
        if (trigger->once) scene.find(contact.entity)->disable<Trigger>();
        scene.emit(TriggerEntered{contact.entity, other, world.find(other)->arrival == world.contact_round});
        open.scratch.emplace_back(contact.entity, other);
    }
    add_sorted(open.entries, open.scratch);
    ++world.contact_round;
}

void Contact3DSystem::lifespan(Scene& scene) {
    World::make_for(scene).expect_moves(scene);
}

} // namespace septet::bullet
