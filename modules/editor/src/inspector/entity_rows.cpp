#include "inspector/entity_rows.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/scene/inspection.hpp>

#include "gui/widgets.hpp"

#include <algorithm>

namespace septet::editor {
namespace {

class SearchWord {
public:
    SearchWord(const Scene& scene, std::string_view word) : word_(to_lower(word)) {
        if (word.starts_with('#')) slot_ = parse_number<std::uint32_t>(word.substr(1));
        for (const auto& info : septet::detail::list_pools(scene)) {
            if (contains_word(septet::detail::pool_label(scene, *info.pool), word_)) pools_.push_back(info.pool);
        }
    }

    bool matches(const Entity& entity) {
        const std::uint32_t slot = entity.id().slot();
        if (slot_) return slot == *slot_;
        // The entities of a block have one prefab.
        if (const std::uint32_t block = septet::detail::block_of(slot); std::exchange(block_, block) != block) {
            matching_ = contains_word(entity.prefab(), word_) ? ~septet::detail::Word{0} : 0;
            for (const septet::detail::Pool* pool : pools_) matching_ |= pool->owned(block);
        }
        return (matching_ & septet::detail::bit_of(slot)) != 0 || contains_word(entity.name(), word_);
    }

private:
    std::string word_;
    std::optional<std::uint32_t> slot_;
    std::vector<const septet::detail::Pool*> pools_;
    std::uint32_t block_ = UINT32_MAX;
    septet::detail::Word matching_ = 0;
};

} // namespace

void EntityRows::build(Scene& scene, std::string_view search) {
    rows_.clear();
    search.find_first_not_of(' ') == std::string_view::npos ? build_tree(scene) : build_matches(scene, search);
}

void EntityRows::build_matches(Scene& scene, std::string_view search) {
    std::vector<SearchWord> words;
    for (std::size_t at = 0; (at = search.find_first_not_of(' ', at)) != std::string_view::npos;) {
        const std::size_t end = search.find(' ', at);
        words.emplace_back(scene, search.substr(at, end - at));
        at = end;
    }
    septet::detail::walk_entities(scene, [&](Entity& entity) {
        const auto matches = [&](SearchWord& word) { return word.matches(entity); };
        if (std::all_of(words.begin(), words.end(), matches)) rows_.push_back({entity.id()});
    });
}

void EntityRows::build_tree(Scene& scene) {
    for (Group& group : groups_) group.members.clear();
    Group* group = nullptr;
    std::uint32_t block = UINT32_MAX;
    septet::detail::walk_entities(scene, [&](Entity& entity) {
        if (entity.parent() != nullptr) return;
        if (const std::uint32_t now = septet::detail::block_of(entity.id().slot()); std::exchange(block, now) != now) {
            const std::string_view prefab = entity.prefab();
            const auto place = std::partition_point(groups_.begin(), groups_.end(),
                                                    [&](const Group& other) { return other.prefab < prefab; });
            const bool known = place != groups_.end() && place->prefab == prefab;
            group = &*(known ? place : groups_.insert(place, {std::string(prefab)}));
        }
        group->members.push_back(&entity);
    });

    const bool crowded = septet::detail::count_entities(scene) >= least_to_fold;
    for (std::uint32_t index = 0; index < groups_.size(); ++index) {
        const bool folds = crowded && groups_[index].members.size() >= least_in_group;
        if (folds && !is_open(rows_.emplace_back(Row{.group = index}))) continue;
        for (Entity* member : groups_[index].members) add_family(*member, folds ? 1 : 0);
    }
}

/// With no recursion, since a chain of parents may be any length.
void EntityRows::add_family(Entity& root, std::uint32_t depth) {
    for (Entity* at = &root;;) {
        if (!at->terminated()) rows_.push_back({.entity = at->id(), .depth = depth});
        if (at->first_child() != nullptr && open_entities_.contains(at->id())) {
            at = at->first_child();
            ++depth;
            continue;
        }
        for (; at != &root && at->next_sibling() == nullptr; --depth) at = at->parent();
        if (at == &root) return;
        at = at->next_sibling();
    }
}

bool EntityRows::is_open(const Row& row) const {
    return row.entity ? open_entities_.contains(row.entity) : open_groups_.contains(groups_[row.group].prefab);
}

void EntityRows::toggle(const Row& row) {
    if (row.entity) {
        if (open_entities_.erase(row.entity) == 0) open_entities_.insert(row.entity);
    } else if (const std::string& prefab = groups_[row.group].prefab; open_groups_.erase(prefab) == 0) {
        open_groups_.insert(prefab);
    }
}

void EntityRows::reveal(const Entity& entity) {
    const Entity* root = &entity;
    for (; root->parent() != nullptr; root = root->parent()) open_entities_.insert(root->parent()->id());
    open_groups_.emplace(root->prefab());
}

} // namespace septet::editor
