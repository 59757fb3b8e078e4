// Lists, maps and texts.

#include "library/natives.hpp"
#include "machine/conversion.hpp"
#include "world/paths.hpp"

#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <cstdio>

namespace septet::lisp {
namespace {

template <Tag... Tags> Datum is_one_of(Call& call) {
    return Datum::of(((call.args[0].tag == Tags) || ...));
}

List& filled_list(const Call& call) {
    List& list = call.list(0);
    if (list.size == 0) throw Error(std::string(call.name) + " takes a list with something in it");
    return list;
}

bool starts_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// The byte at which a character starts, or the end.
std::size_t byte_of(std::string_view text, std::size_t character) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (starts_character(text[at]) && character-- == 0) return at;
    }
    return text.size();
}

std::size_t length_of(const Call& call) {
    const Datum& subject = call.args[0];
    if (subject.tag == Tag::list) return subject.as<List>().size;
    if (subject.tag == Tag::map) return subject.as<Map>().size();
    if (subject.tag != Tag::text) call.refuse(0, "a list, a map or a text");
    call.machine.spend(call.text(0).size() / 2);
    return static_cast<std::size_t>(std::ranges::count_if(call.text(0), starts_character));
}

Datum slice(Call& call) {
    if (call.args[0].tag != Tag::list && call.args[0].tag != Tag::text) call.refuse(0, "a list or a text");
    const auto size = static_cast<std::int64_t>(length_of(call));
    const std::int64_t start = call.integer(1, 0, size);
    const auto from = static_cast<std::size_t>(start);
    const auto to = static_cast<std::size_t>(call.args.size() > 2 ? call.integer(2, start, size) : size);
    Heap& heap = call.machine.heap;
    if (call.args[0].tag == Tag::list)
        return Datum::of(List::make(heap, call.list(0).items().subspan(from, to - from)));
    const std::string_view text = call.text(0);
    return heap.text(text.substr(0, byte_of(text, to)).substr(byte_of(text, from)));
}

/// `std::string::find`, but it pays for each place that it tries.
std::size_t find_text(Machine& machine, std::string_view text, std::string_view part, std::size_t from = 0) {
    for (std::size_t at = from; at + part.size() <= text.size(); ++at) {
        machine.spend(1 + part.size() / 32);
        if (text.substr(at, part.size()) == part) return at;
    }
    return std::string_view::npos;
}

Datum index_of(Call& call) {
    if (call.args[0].tag == Tag::text) {
        const std::string_view text = call.text(0);
        const std::size_t at = find_text(call.machine, text, call.text(1));
        if (at == std::string_view::npos) return {};
        return Datum::of(static_cast<double>(std::ranges::count_if(text.substr(0, at), starts_character)));
    }
    const List& list = call.list(0);
    for (std::size_t i = 0; i < list.size; ++i) {
        call.machine.spend(1);
        if (equal(call.machine, list.first[i], call.args[1])) return Datum::count(i);
    }
    return {};
}

Datum append_lists(Call& call) {
    std::size_t size = 0;
    for (std::size_t i = 0; i < call.args.size(); ++i) size += call.list(i).size;
    List* all = List::make(call.machine.heap, {}, size);
    for (const Datum& list : call.args) {
        for (const Datum& item : list.as<List>().items()) all->push(call.machine.heap, item);
    }
    return Datum::of(all);
}

Datum reverse_list(Call& call) {
    List* reversed = List::make(call.machine.heap, call.list(0).items());
    std::ranges::reverse(reversed->change(call.machine.heap));
    return Datum::of(reversed);
}

template <bool Keys> Datum map_column(Call& call) {
    List* column = List::make(call.machine.heap, {}, call.map(0).size());
    call.map(0).each(
        [&](const Datum& key, const Datum& value) { column->push(call.machine.heap, Keys ? key : value); });
    return Datum::of(column);
}

Datum get_or_default(Call& call) {
    if (call.args.size() > 2 && call.args[0].tag == Tag::list) {
        const double index = call.number(1);
        if (index < 0 || index >= static_cast<double>(call.list(0).size)) return call.args[2];
    }
    const Datum item = get_item(call.machine, call.args[0], call.args[1]);
    return item.tag == Tag::nil && call.args.size() > 2 ? call.args[2] : item;
}

Datum put(Call& call) {
    put_item(call.machine, call.args[0], call.args[1], call.args[2]);
    return {};
}

Datum push(Call& call) {
    call.list(0).push(call.machine.heap, call.args[1]);
    return {};
}

Datum has_key(Call& call) {
    if (call.args[0].tag == Tag::map) return Datum::of(call.map(0).find(call.args[1]) != nullptr);
    if (call.args[0].tag != Tag::entity) call.refuse(0, "a map or an entity");
    const ComponentType& type = call.machine.scene.components().at(call.text(1));
    const Entity* entity = call.machine.scene.find(call.args[0].entity());
    return Datum::of(entity != nullptr && type.has(*entity));
}

Datum remove_key(Call& call) {
    if (call.args[0].tag == Tag::map) {
        call.map(0).erase(call.args[1]);
    } else if (call.args[0].tag == Tag::list) {
        List& list = filled_list(call);
        const auto index = static_cast<std::size_t>(call.integer(1, 0, static_cast<std::int64_t>(list.size) - 1));
        call.machine.spend((list.size - index) / 8);
        list.erase(call.machine.heap, index);
    } else if (call.args[0].tag == Tag::entity) {
        call.machine.spend(200); // the scene keeps what is removed until the frame ends
        call.machine.scene.components().at(call.text(1)).remove(call.entity(0));
    } else {
        call.refuse(0, "a list, a map or an entity");
    }
    return {};
}

std::string shown_together(const Call& call, std::span<const Datum> items, std::string_view gap) {
    std::string all;
    for (const Datum& item : items) {
        if (&item != items.data()) all += gap;
        all += show(call.machine, item);
        call.machine.heap.check_room(all.size());
    }
    call.machine.spend(items.size() + all.size() / 8);
    return all;
}

Datum split_text(Call& call) {
    const std::string_view text = call.text(0);
    const std::string_view separator = call.text(1);
    if (separator.empty()) call.refuse(1, "a text with something in it");
    Heap& heap = call.machine.heap;
    List* parts = List::make(heap, {});
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t end = std::min(find_text(call.machine, text, separator, from), text.size());
        parts->push(heap, heap.text(text.substr(from, end - from)));
        from = end + separator.size();
    }
    return Datum::of(parts);
}

Datum text_to_number(Call& call) {
    call.machine.spend(call.text(0).size());
    const auto number = parse_number<double>(call.text(0));
    return number ? Datum::of(*number) : Datum{};
}

Datum print_line(Call& call) {
    const std::string line = shown_together(call, call.args, " ");
    call.machine.spend(1000 + line.size() * 4);
    if (call.machine.settings.print) {
        call.machine.settings.print(line);
    } else {
        std::fwrite(line.data(), 1, line.size(), stdout);
        std::fputc('\n', stdout);
        std::fflush(stdout); // so that it keeps its place among errors
    }
    return {};
}

} // namespace

std::span<const Native> data_natives() {
    constexpr std::size_t many = Native::many;
    static constexpr auto table = std::to_array<Native>({
        {"nil?", 1, 1, is_one_of<Tag::nil>},
        {"boolean?", 1, 1, is_one_of<Tag::no, Tag::yes>},
        {"number?", 1, 1, is_one_of<Tag::number>},
        {"string?", 1, 1, is_one_of<Tag::text>},
        {"list?", 1, 1, is_one_of<Tag::list>},
        {"map?", 1, 1, is_one_of<Tag::map>},
        {"vec?", 1, 1, is_one_of<Tag::vec2, Tag::vec3>},
        {"entity?", 1, 1, is_one_of<Tag::entity>},
        {"procedure?", 1, 1, is_one_of<Tag::closure, Tag::native, Tag::command>},
        {"null?", 1, 1, [](Call& call) { return Datum::of(call.args[0].tag == Tag::list && call.list(0).size == 0); }},

        {"list", 0, many, [](Call& call) { return Datum::of(List::make(call.machine.heap, call.args)); }},
        {"cons", 2, 2, [](Call& call) { return Datum::of(call.list(1).with_first(call.machine.heap, call.args[0])); }},
        {"car", 1, 1, [](Call& call) { return *filled_list(call).first; }},
        {"cdr", 1, 1, [](Call& call) { return Datum::of(filled_list(call).without_first(call.machine.heap)); }},
        {"push!", 2, 2, push, Op::push},
        {"pop!", 1, 1, [](Call& call) { return filled_list(call).erase(call.machine.heap, call.list(0).size - 1); }},
        {"append", 0, many, append_lists},
        {"reverse", 1, 1, reverse_list},
        {"slice", 2, 3, slice},
        {"index-of", 2, 2, index_of},
        {"length", 1, 1, [](Call& call) { return Datum::count(length_of(call)); }},

        {"get", 2, 3, get_or_default, Op::get_item},
        {"put!", 3, 3, put, Op::put_item},
        {"has?", 2, 2, has_key},
        {"remove!", 2, 2, remove_key},
        {"keys", 1, 1, map_column<true>},
        {"values", 1, 1, map_column<false>},

        {"text", 0, many, [](Call& call) { return call.machine.heap.text(shown_together(call, call.args, "")); }},
        {"join", 2, 2,
         [](Call& call) { return call.machine.heap.text(shown_together(call, call.list(0).items(), call.text(1))); }},
        {"split", 2, 2, split_text},
        {"string->number", 1, 1, text_to_number},
        {"print", 0, many, print_line},
        {"error", 1, many, [](Call& call) -> Datum { throw Error(shown_together(call, call.args, " ")); }},
    });
    return table;
}

} // namespace septet::lisp
