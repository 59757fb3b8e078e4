#pragma once

#include <septet/engine/scene/entity.hpp>

#include <iterator>
#include <tuple>

namespace septet {

/// In a query's list: leaves out entities that have an enabled `T`, and passes no argument.
template <class T> struct Without {};

namespace detail {

/// Which entities have all of some components and none of others, as things stand at each call.
template <class With, class Excluded> struct Matcher {
    const Store* store;
    With with;         ///< Pools.
    Excluded excluded; ///< Types, not pools, since a loop may add the first component of one.

    Word match(std::uint32_t block) const {
        Word slots = store->block(block).visible;
        for (const Pool* pool : with) slots &= pool->enabled(block);
        for (const TypeInfo* type : excluded) slots &= ~store->find_pool(*type).enabled(block);
        return slots;
    }

    /// Which of the 64 blocks round `block` have something enabled in every pool, and so may have a match.
    Word candidates(std::uint32_t block) const {
        const std::uint32_t left = store->block_count() - (block - block % block_slots);
        Word blocks = left < block_slots ? bit_of(left) - 1 : ~Word{0};
        for (const Pool* pool : with) blocks &= pool->summary(block);
        return blocks;
    }
    /// As `match`, for a block that is a candidate.
    Word match_candidate(std::uint32_t block) const {
        for (const Pool* pool : with) pool->assume_page(block);
        return match(block);
    }

    /// Moves `block` on to the first from there that has a match, and gives its matches: none at the end.
    Word seek(std::uint32_t& block) const {
        while (block < store->block_count()) {
            const Word blocks = candidates(block);
            if ((blocks & bit_of(block)) != 0) [[likely]] {
                if (const Word slots = match_candidate(block); slots != 0) return slots;
                ++block;
            } else {
                // With no candidate left, this moves to the next summary word.
                block += lowest(blocks & above(block % block_slots)) - block % block_slots;
            }
        }
        return 0;
    }

    /// Calls `fn(block, matches)` for each block that may have some. It is `seek` in a loop, but reads each summary
    /// once.
    template <class Fn> [[gnu::always_inline]] void each_candidate(Fn fn) const {
        const Store::LoopGuard guard(store);
        for (std::uint32_t first = 0; first < store->block_count(); first += block_slots) {
            for (Word blocks = candidates(first); blocks != 0;) {
                const std::uint32_t i = lowest(blocks);
                const Revision seen = store->revision();
                fn(first + i, match_candidate(first + i));
                blocks = store->revision() == seen ? blocks & (blocks - 1) : candidates(first) & above(i);
            }
        }
    }

    /// Calls `fn(block, first, count)` for each run of neighbouring matches.
    template <class Fn> void each_run(Fn fn) const {
        each_candidate([&](std::uint32_t block, Word slots) {
            while (slots != 0) {
                const std::uint32_t first = lowest(slots);
                const std::uint32_t count = lowest(~(slots >> first));
                const Revision seen = store->revision();
                fn(block, first, count);
                slots = (store->revision() == seen ? slots : match(block)) & above(first + count - 1);
            }
        });
    }
};

template <class... Ts> struct TypeList {};

/// The loops over entities that have `Ts` and lack `Xs`. `E` is `Entity` or `const Entity`.
template <class E, class With, class Excluded> class Loops;

template <class E, class... Ts, class... Xs> class Loops<E, TypeList<Ts...>, TypeList<Xs...>> {
public:
    using Pages = std::array<std::byte*, sizeof...(Ts)>;
    using Tuple = std::tuple<E&, Ts&...>;

    Loops() = default;
    explicit Loops(const Store& store)
        : matcher{&store, {&store.find_pool(type_info<std::remove_const_t<Ts>>)...}, {&type_info<Xs>...}} {}

    Pages pages(std::uint32_t block) const {
        return with_indices(
            [&]<std::size_t... I>(std::index_sequence<I...>) { return Pages{matcher.with[I]->page(block)...}; });
    }

    template <class Fn, class First>
    [[gnu::always_inline]] static decltype(auto) call(Fn& fn, First&& first, const Pages& pages, std::uint32_t index) {
        return call(fn, std::forward<First>(first), pages, index, std::index_sequence_for<Ts...>{});
    }

    /// With one short message for a callback that does not fit.
    template <class Fn> void checked_each(Fn& fn) const {
        if constexpr (std::is_invocable_v<Fn&, E&, Ts&...>) {
            each(fn);
        } else if constexpr (std::is_invocable_v<Fn&, Ts&...>) {
            static_assert(sizeof(Fn*) == 0,
                          "the callback of each<A, B> takes the entity first: (Entity& entity, A& a, B& b)");
        } else if constexpr (std::is_invocable_v<Fn&, Entity&, std::remove_const_t<Ts>&...>) {
            static_assert(sizeof(Fn*) == 0, "the scene or a component is const here, so take it as const: "
                                            "(const Entity& entity, const A& a)");
        } else {
            static_assert(sizeof(Fn*) == 0,
                          "the callback of each<A, B> takes (Entity& entity, A& a, B& b), in that order "
                          "and with nothing for a Without");
        }
    }

    template <class Fn> void each(Fn& fn) const {
        const Store& store = *matcher.store;
        matcher.each_candidate([&](std::uint32_t block, Word slots) {
            E* const entities = store.block(block).entities;
            const Pages data = pages(block);
            Revision seen = store.revision();
            if (slots == ~Word{0}) {
                slots = 0;
#pragma GCC unroll 2
                for (std::uint32_t i = 0; i < block_slots; ++i) {
                    call(fn, entities[i], data, i);
                    if (store.revision() != seen) [[unlikely]] {
                        seen = store.revision();
                        slots = matcher.match(block) & above(i);
                        break;
                    }
                }
            }
            while (slots != 0) {
                const std::uint32_t i = lowest(slots);
                slots &= slots - 1;
                call(fn, entities[i], data, i);
                if (store.revision() != seen) [[unlikely]] {
                    seen = store.revision();
                    slots = matcher.match(block) & above(i);
                }
            }
        });
    }

    template <class Fn> void each_block(Fn& fn) const {
        static_assert(((sizeof(Ts) <= max_inline_bytes) && ...), "components above 256 bytes do not lie in arrays");
        matcher.each_run([&](std::uint32_t block, std::uint32_t first, std::uint32_t count) {
            const auto with_spans = [&](E& entity, Ts&... parts) {
                fn(std::span<E>(&entity, count), std::span<Ts>(&parts, count)...);
            };
            call(with_spans, matcher.store->block(block).entities[first], pages(block), first);
        });
    }

    std::size_t count() const {
        std::size_t total = 0;
        for (std::uint32_t block = 0;; ++block) {
            const Word slots = matcher.seek(block);
            if (slots == 0) return total;
            total += static_cast<std::size_t>(std::popcount(slots));
        }
    }

    E* first() const {
        std::uint32_t block = 0;
        const Word slots = matcher.seek(block);
        return slots == 0 ? nullptr : &matcher.store->block(block).entities[lowest(slots)];
    }

    Matcher<std::array<const Pool*, sizeof...(Ts)>, std::array<const TypeInfo*, sizeof...(Xs)>> matcher{};

private:
    template <class Fn> static auto with_indices(Fn fn) { return fn(std::index_sequence_for<Ts...>{}); }

    template <class Fn, class First, std::size_t... I>
    [[gnu::always_inline]] static decltype(auto) call(Fn& fn, First&& first, [[maybe_unused]] const Pages& pages,
                                                      [[maybe_unused]] std::uint32_t index,
                                                      std::index_sequence<I...> /*all*/) {
        return fn(std::forward<First>(first), Pool::item<Ts>(pages[I], index)...);
    }
};

/// Sorts a query's list into the two of `Loops`. A const entity makes every component const.
template <class E, class With, class Excluded, class... Rest> struct Sort {
    using Type = Loops<E, With, Excluded>;
};
template <class E, class... Ts, class Excluded, class T, class... Rest>
struct Sort<E, TypeList<Ts...>, Excluded, T, Rest...>
    : Sort<E, TypeList<Ts..., std::conditional_t<std::is_const_v<E>, const T, T>>, Excluded, Rest...> {};
template <class E, class... Ts, class... Xs, class X, class... Rest>
struct Sort<E, TypeList<Ts...>, TypeList<Xs...>, Without<X>, Rest...>
    : Sort<E, TypeList<Ts...>, TypeList<Xs..., std::remove_const_t<X>>, Rest...> {};

template <class E, class... Terms> using LoopsFor = typename Sort<E, TypeList<>, TypeList<>, Terms...>::Type;

/// One match: binds as `auto [entity, a, b]`, and converts to `Entity&`.
template <class Tuple> struct Row : Tuple {
    using Tuple::Tuple;
    operator std::tuple_element_t<0, Tuple>() const { return std::get<0>(*this); }
};

} // namespace detail

/// What `Scene::query` gives: a range over the matches, with the same rules as `Scene::each`.
template <class E, class... Terms> class Query {
    using Loops = detail::LoopsFor<E, Terms...>;

public:
    class Iterator {
    public:
        using value_type = detail::Row<typename Loops::Tuple>;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const detail::Store& store) : loops_(store), guard_(&store) { enter_block(); }

        value_type operator*() const {
            const auto row = [](auto&... parts) { return value_type(parts...); };
            const std::uint32_t index = detail::lowest(slots_);
            return Loops::call(row, entities_[index], pages_, index);
        }
        [[gnu::always_inline]] Iterator& operator++() {
            if (loops_.matcher.store->revision() == seen_) [[likely]] {
                slots_ &= slots_ - 1;
            } else {
                seen_ = loops_.matcher.store->revision();
                slots_ = loops_.matcher.match(block_) & detail::above(detail::lowest(slots_));
            }
            if (slots_ == 0) [[unlikely]] {
                ++block_;
                enter_block();
            }
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return slots_ == 0; }

    private:
        [[gnu::always_inline]] void enter_block() {
            slots_ = loops_.matcher.seek(block_);
            if (slots_ == 0) return;
            entities_ = loops_.matcher.store->block(block_).entities;
            pages_ = loops_.pages(block_);
            seen_ = loops_.matcher.store->revision();
        }

        Loops loops_;
        detail::Store::LoopGuard guard_;
        std::uint32_t block_ = 0;
        detail::Word slots_ = 0;
        detail::Revision seen_{};
        E* entities_ = nullptr;
        typename Loops::Pages pages_{};
    };

    explicit Query(const detail::Store& store) : store_(&store) {}

    Iterator begin() const { return Iterator(*store_); }
    std::default_sentinel_t end() const { return {}; }

private:
    const detail::Store* store_;
};

} // namespace septet

// NOLINTBEGIN(bugprone-std-namespace-modification): `Row` is our own type, so the standard allows these.
template <class Tuple> struct std::tuple_size<septet::detail::Row<Tuple>> : std::tuple_size<Tuple> {};
template <std::size_t I, class Tuple>
struct std::tuple_element<I, septet::detail::Row<Tuple>> : std::tuple_element<I, Tuple> {};
// NOLINTEND(bugprone-std-namespace-modification)
