#include "arena.hpp"

#include <support/test.hpp>

#include <cstring>

namespace septet::test {
namespace {

using rollback::Arena;

struct FilledBlock {
    std::byte* memory;
    std::size_t bytes;
    std::byte filling;

    bool intact() const {
        return std::all_of(memory, memory + bytes, [this](std::byte each) { return each == filling; });
    }
};

/// Takes and frees blocks of all sizes and alignments, a few of them larger than a region.
void churn(Arena& arena, std::vector<FilledBlock>& blocks, Random& random) {
    for (int turn = 0; turn < 300; ++turn) {
        if (!blocks.empty() && random.chance(0.48F)) {
            std::swap(random.pick(blocks), blocks.back());
            arena.free(blocks.back().memory);
            blocks.pop_back();
            continue;
        }
        const int most = random.chance(0.001F) ? 5'000'000 : 1 << random.integer(0, 13);
        const auto bytes = static_cast<std::size_t>(random.integer(0, most));
        const std::size_t alignment = std::size_t{1} << (random.chance(0.9F) ? 0 : random.integer(4, 16));
        auto* const memory = static_cast<std::byte*>(arena.allocate(bytes, alignment));
        REQUIRE(reinterpret_cast<std::uintptr_t>(memory) % std::max<std::size_t>(alignment, 16) == 0);
        blocks.push_back({memory, bytes, static_cast<std::byte>(random.bits())});
        std::memset(memory, static_cast<int>(blocks.back().filling), bytes);
    }
}

} // namespace

TEST_CASE("any image of an arena restores every block and the allocator, in any order") {
    Random random(GENERATE(1U, 2U, 3U));
    const std::shared_ptr<Arena> arena = Arena::create();
    struct Moment {
        std::shared_ptr<const detail::ArenaImage> image;
        std::vector<FilledBlock> blocks;
        std::size_t live_bytes;
    };
    std::vector<Moment> moments;
    std::vector<FilledBlock> blocks;
    for (int round = 0; round < 25; ++round) {
        churn(*arena, blocks, random);
        moments.push_back({arena->save(), blocks, arena->live_bytes()});
        churn(*arena, blocks, random);
        const Moment& earlier = random.pick(moments);
        arena->restore(earlier.image);
        blocks = earlier.blocks;
        REQUIRE(arena->live_bytes() == earlier.live_bytes);
        REQUIRE(std::ranges::all_of(blocks, &FilledBlock::intact));
    }
    for (const FilledBlock& block : blocks) arena->free(block.memory);
    CHECK(arena->live_bytes() == 0);
}

TEST_CASE("images take memory only for the pages that are in use and have changed") {
    const std::shared_ptr<Arena> arena = Arena::create();
    void* const freed = arena->allocate(3'000'000, 1);
    auto* const kept = static_cast<char*>(arena->allocate(1'000'000, 1));
    std::memset(kept, 1, 1'000'000);
    arena->free(freed);
    const auto first = arena->save();
    const std::size_t one = arena->image_bytes();
    CHECK(one < 1'050'000);
    kept[500'000] = 2;
    const auto second = arena->save();
    CHECK(arena->image_bytes() - one < 3 * rollback::page_bytes);
    arena->free(kept);
}

TEST_CASE("an object outside lives for as long as the state or an image has a share in it") {
    const std::shared_ptr<Arena> arena = Arena::create();
    std::weak_ptr<int> object;
    detail::OutsidePtr<int>* pointer = nullptr;
    {
        const ArenaScope inside(arena.get());
        pointer = new detail::OutsidePtr<int>(detail::OutsidePtr<int>::from([&] {
            auto made = std::make_shared<int>(7);
            object = made;
            return made;
        }));
    }
    auto with_it = arena->save();
    for (int time = 0; time < 2; ++time) {
        arena->restore(with_it);
        CHECK(**pointer == 7);
        delete pointer;
    }
    arena->save();
    CHECK_FALSE(object.expired());
    with_it.reset();
    CHECK(object.expired());
}

} // namespace septet::test
