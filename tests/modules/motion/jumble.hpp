#pragma once

#include "world.hpp"

#include <cmath>

namespace septet::motion {

/// Colliders of all shapes, sizes and layers, moving and still. The seed chooses between one field, clumps that lie
/// far apart, and a thin line with one collider very far off; and whether few or most of them move.
class Jumble : public World {
public:
    Jumble(std::uint32_t seed, int count, const Services& services = {})
        : World(View::top_down, {}, services),
          seed_(seed),
          random_(seed),
          side_(12 * std::sqrt(static_cast<float>(count))) {
        for (int i = 0; i < count; ++i) all_.push_back(&make());
        if (seed % 3 == 2) thing({-3e30F, 1e12F}, {.layer = 1});
    }

    /// Changes a few in every way that the index has to notice, and asks it something in between.
    void stir() {
        for (int i = random_.integer(0, random_.chance(0.3F) ? 60 : 4); i > 0; --i) {
            Entity*& entity = all_[static_cast<std::size_t>(random_.integer(0, static_cast<int>(all_.size()) - 1))];
            auto& collider = entity->get<Collider>();
            switch (random_.integer(0, 6)) {
            case 0: entity->position.x += 30; break;
            case 1: entity->enable<Collider>(!entity->has<Collider>()); break;
            case 2: collider.layer ^= 2U; break;
            case 3: collider.mask ^= 1U; break;
            case 4: collider.shape = collider.shape == Shape::box ? Shape::circle : Shape::box; break;
            case 5: collider.size *= 1.5F; break;
            default: std::exchange(entity, &make())->terminate();
            }
        }
        if (random_.chance(0.5F)) nearest(scene, {}, 100);
    }

    /// Tests each `stride`th collider against all the others, and compares that with its contacts and with a query.
    void require_right_contacts(std::size_t stride) {
        std::vector<Outline> outlines;
        scene.each<const Collider>([&](Entity& entity, const Collider& collider) {
            const Rect box = box_of(entity);
            outlines.push_back({entity.id(), collider, box, box.left(), box.top(), box.right(), box.bottom()});
        });
        const auto& contacts = scene.singleton<Contacts>();
        std::size_t total = 0;
        for (std::size_t i = 0; i < outlines.size(); i += stride) {
            const Outline& self = outlines[i];
            std::vector<Other> expected;
            std::size_t in_box = 0;
            for (const Outline *other = outlines.data(), *end = other + outlines.size(); other != end; ++other) {
                if (other->left > self.right || other->right < self.left || other->top > self.bottom ||
                    other->bottom < self.top)
                    continue;
                if ((self.collider.mask & other->collider.layer) == 0) continue;
                in_box += other->meets(self.box) ? 1 : 0;
                if (other == &self ||
                    !(self.collider.shape == Shape::box ? other->meets(self.box) : other->meets(self.circle())))
                    continue;
                const glm::vec2 apart = other->box.center() - self.box.center();
                expected.emplace_back(glm::dot(apart, apart), other->top, other->left, other->id);
            }
            std::sort(expected.begin(), expected.end());
            const auto same = [](const Contact& contact, const Other& other) {
                return contact.other == std::get<EntityId>(other);
            };
            const std::span<const Contact> all_found = contacts.of(self.id);
            const std::span<const Contact> found = all_found.last(std::min(expected.size(), all_found.size()));
            require_right_passes(self, outlines, all_found.first(all_found.size() - found.size()));
            std::size_t asked = 0;
            each_overlapping(scene, self.box, {self.collider.mask}, [&](Entity&) { ++asked; });
            if (!std::equal(found.begin(), found.end(), expected.begin(), expected.end(), same) || asked != in_box) {
                FAIL("seed " << seed_ << ", frame " << scene.frame() << ", slot " << self.id.slot() << ": "
                             << found.size() << " contacts for " << expected.size() << ", " << asked
                             << " in its box for " << in_box);
            }
            total += all_found.size();
        }
        if (stride == 1) REQUIRE(contacts.all().size() == total);
        const auto higher = [&](const Contact& a, const Contact& b) {
            return a.entity != b.entity && box_of(*scene.find(a.entity)).top() < box_of(*scene.find(b.entity)).top();
        };
        REQUIRE(std::is_sorted(contacts.all().begin(), contacts.all().end(), higher));
    }

private:
    /// In the order of contacts: by distance, and then by place.
    using Other = std::tuple<float, float, float, EntityId>;
    struct Outline {
        EntityId id;
        Collider collider;
        Rect box;
        float left, top, right, bottom;

        Circle circle() const { return {box.center(), box.size.x / 2}; }
        template <class T> bool meets(const T& other) const {
            return collider.shape == Shape::box ? overlaps(box, other) : overlaps(circle(), other);
        }
    };

    /// Compares the contacts of those that no longer overlap with a look at the pair at each ninth of the step.
    void require_right_passes(const Outline& self, std::span<const Outline> outlines, std::span<const Contact> passes) {
        const auto at = [&](Outline outline, float fraction, float margin) {
            const Entity& entity = *scene.find(outline.id);
            const glm::vec2 back = entity.previous_position() - entity.position;
            outline.box = outline.box.moved(back * (1 - fraction)).grown(glm::vec2(margin));
            return outline;
        };
        const auto meet = [&](const Outline& other, float fraction, float margin) {
            const Outline own = at(self, fraction, margin);
            const Outline its = at(other, fraction, 0);
            return own.collider.shape == Shape::box ? its.meets(own.box) : its.meets(own.circle());
        };
        const auto ever_meet = [&](const Outline& other, float margin) {
            for (int ninth = 0; ninth <= 9; ++ninth) {
                if (meet(other, static_cast<float>(ninth) / 9, margin)) return true;
            }
            return false;
        };
        std::size_t listed = 0;
        for (const Outline *other = outlines.data(), *end = other + outlines.size(); other != end; ++other) {
            constexpr float apart = 18; // more than two bodies close in a step
            if (other->left > self.right + apart || other->right < self.left - apart ||
                other->top > self.bottom + apart || other->bottom < self.top - apart)
                continue;
            if (other == &self || (self.collider.mask & other->collider.layer) == 0) continue;
            if (std::ranges::find(passes, other->id, &Contact::other) != passes.end()) {
                ++listed;
                if (meet(*other, 1, 0) || !ever_meet(*other, 2)) FAIL("seed " << seed_ << ": a pass that was none");
            } else if (std::min(self.box.size.x, self.box.size.y) > 9 && !meet(*other, 1, 0) && !meet(*other, 0, 0) &&
                       ever_meet(*other, -4.25F)) {
                FAIL("seed " << seed_ << ": a pass was missed");
            }
        }
        if (listed != passes.size()) FAIL("seed " << seed_ << ": a pass from afar, or one listed twice");
    }

    Entity& make() {
        Collider collider{.size = {random_.real(1, 22), random_.real(1, 22)},
                          .shape = random_.chance(0.3F) ? Shape::circle : Shape::box,
                          .layer = static_cast<Layers>(random_.integer(1, seed_ % 2 == 0 ? 1 : 3)),
                          .mask = static_cast<Layers>(random_.integer(0, 3))};
        if (random_.chance(3000 / (side_ * side_)))
            collider.size *= glm::vec2(random_.real(1, 60), random_.real(1, 60));
        const std::array<glm::vec2, 4> clumps{{{0, 0}, {-70000, 300}, {4096, 4096}, {2e6F, -2e6F}}};
        glm::vec2 at = random_.point_in(Rect::centered({}, glm::vec2(side_)));
        if (seed_ % 3 == 1) at = at / 2.0F + random_.pick(clumps);
        if (seed_ % 3 == 2) at *= glm::vec2(10, 0.1F);
        if (random_.chance(0.2F)) at = glm::round(at / 8.0F) * 8.0F; // so that some are level, or on one point
        if (random_.chance(seed_ % 4 < 2 ? 0.3F : 0.9F)) return thing(at, collider);
        return body(at, {.velocity = random_.direction() * (random_.chance(0.5F) ? 500.0F : 0.0F)}, collider);
    }

    std::uint32_t seed_;
    Random random_;
    float side_;
    std::vector<Entity*> all_;
};

} // namespace septet::motion
