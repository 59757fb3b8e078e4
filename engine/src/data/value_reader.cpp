#include <septet/engine/data/convert.hpp>

#include <septet/engine/base/text.hpp>

#include "data/untyped_numbers.hpp"
#include "data/version_key.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet {
namespace {

/// The number that a text spells, or else the value as it is.
Value spelt_number(const Value& value) {
    if (!value.is_string()) return value;
    constexpr std::string_view blank = " \t\r\n";
    std::string_view text = value.as_string();
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    text = text.substr(0, text.find_last_not_of(blank) + 1);
    if (const auto whole = parse_number<std::int64_t>(text)) return *whole;
    if (const auto real = parse_number<double>(text)) return *real;
    return value;
}

bool spelt_truth(const Value& value) {
    const Value number = spelt_number(value);
    const std::string word = value.is_string() ? folded_name(value.as_string()) : "";
    if (number == Value(1) || word == "true" || word == "yes") return true;
    if (number == Value(0) || word == "false" || word == "no") return false;
    return value.as_bool();
}

/// Errors are thrown with the cause alone. The reader is left pointing at the place, which `read_visited` then adds.
class ValueReader final : public IVisitor {
public:
    ValueReader(const Value& source, const ReadOptions& options)
        : in_(&source), options_(options), path_(options.name) {}

    bool reading() const override { return true; }
    int version(int current) override {
        known_.emplace_back(detail::version_key);
        const Value* stored = in_->find(detail::version_key);
        const std::int64_t found = stored == nullptr ? 1 : stored->as_integer();
        if (found > current || found < 1) {
            throw Error(fmt::format("it has version {}, but this game reads 1 to {}", found, current));
        }
        return static_cast<int>(found);
    }

    std::string place() const {
        std::string text(options_.file);
        if (!text.empty()) text += in_->line() == 0 ? ": " : fmt::format(":{}: ", in_->line());
        return path_.empty() ? text : text + path_ + ": ";
    }

private:
    /// The source, for whatever reads all of it rather than one field.
    const Value& take() {
        taken_whole_ = true;
        return *in_;
    }

    const Value& take_number() {
        if (!options_.typed_by_hand || !in_->is_string()) return take();
        return number_ = spelt_number(take());
    }

    const Value* member_named(std::string_view name) const {
        return options_.typed_by_hand ? in_->find_property(name) : in_->find(name);
    }
    bool means(std::string_view given, std::string_view name) const {
        return options_.typed_by_hand ? same_name(given, name) : given == name;
    }

    void read_from(const Value& part, std::string_view step, FunctionRef<void()> visit) {
        const Value* const outer = std::exchange(in_, &part);
        const bool outer_taken = taken_whole_;
        const std::size_t outer_length = path_.size();
        if (!path_.empty() && !step.starts_with('[')) path_ += '.';
        path_ += step;
        visit();
        path_.resize(outer_length);
        taken_whole_ = outer_taken;
        in_ = outer;
    }

    void on_field(std::string_view name, const FieldOptions& options, FunctionRef<void()> visit) override {
        in_->as_object();
        known_.emplace_back(name);
        const Value* member = member_named(name);
        if (!options.renamed_from.empty()) {
            known_.emplace_back(options.renamed_from);
            if (member == nullptr) member = member_named(options.renamed_from);
        }
        if (member == nullptr) return;
        const FieldOptions outer = std::exchange(field_, options);
        read_from(*member, name, visit);
        field_ = outer;
    }

    void on_struct(FunctionRef<void()> visit) override {
        const std::size_t first_name = known_.size();
        taken_whole_ = false;
        visit();
        if (!taken_whole_) refuse_unknown_fields(std::span(known_).subspan(first_name));
        known_.resize(first_name);
        taken_whole_ = true;
    }

    void refuse_unknown_fields(std::span<const std::string> known) {
        for (const auto& member : in_->as_object()) {
            const std::string& name = member.first;
            if (std::ranges::any_of(known, [&](const std::string& each) { return means(name, each); })) continue;
            in_ = &member.second;
            throw Error(fmt::format("no field \"{}\"{}", name, hint(name, known)));
        }
    }

    static std::string hint(std::string_view name, std::span<const std::string> known) {
        constexpr std::size_t most_listed = 12;
        std::string text = did_you_mean(name, known);
        if (!text.empty() || known.size() > most_listed) return text;
        for (const std::string& each : known) text += (text.empty() ? "; there are: " : ", ") + each;
        return text;
    }

    void on_list(const Elements& list) override {
        const Value::List& items = take().as_list();
        if (!list.reset(items.size())) {
            throw Error(fmt::format("expected a list of {}, but found one of {}", list.size, items.size()));
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            read_from(items[i], fmt::format("[{}]", i), [&] { list.visit(i); });
        }
    }
    void on_optional(const Elements& optional) override {
        const std::size_t size = take().is_null() ? 0 : 1;
        if (size != optional.size) optional.reset(size);
        if (size == 1) optional.visit(0);
    }
    void on_map(const Entries& map) override {
        const Value::Object& members = take().as_object();
        map.clear();
        for (const auto& member : members) read_from(member.second, member.first, [&] { map.add(member.first); });
    }

    void on_bool(bool& item) override { item = options_.typed_by_hand ? spelt_truth(take()) : take().as_bool(); }
    void on_integer(const Integer& item) override {
        const Value& number = take_number();
        check_range(number.as_real());
        item.set(number);
    }
    void on_enum(const Integer& item, std::span<const std::string_view> names) override {
        if (const Value& number = take_number(); number.is_number()) {
            const double index = number.as_real();
            const bool has_name = index >= 0 && index < static_cast<double>(names.size()) &&
                                  !names[static_cast<std::size_t>(index)].empty();
            if (!has_name || !options_.enums_by_name) return item.set(number);
            throw Error(fmt::format("expected a name, such as \"{}\", but found {}", names.front(), number.describe()));
        }
        const std::string& name = in_->as_string();
        auto found = std::ranges::find(names, name);
        if (found == names.end()) found = std::ranges::find_if(names, [&](auto each) { return means(name, each); });
        if (found != names.end() && !found->empty()) return item.set(found - names.begin());
        std::vector<std::string> known(names.begin(), names.end());
        std::erase(known, "");
        throw Error(fmt::format("no choice \"{}\"{}", name, hint(name, known)));
    }
    void on_double(double& item) override {
        const Value& source = take_number();
        if (source.is_string() && (source == "inf" || source == "-inf" || source == "nan")) {
            item = source == "nan" ? std::nan("") : source == "inf" ? HUGE_VAL : -HUGE_VAL;
        } else {
            item = source.as_real();
        }
        check_range(item);
    }
    void on_float(float& item) override {
        double wide = 0;
        on_double(wide);
        item = static_cast<float>(wide);
        if (std::isfinite(wide) && !std::isfinite(item)) throw Error(in_->describe() + " is too large");
    }
    void on_string(std::string& item) override { item = take().as_string(); }

    void on_floats(std::span<float> item) override {
        if (in_->is_object() && item.size() <= 4) {
            const FieldOptions options{.min = field_.min, .max = field_.max};
            return on_struct([&] {
                for (std::size_t i = 0; i < item.size(); ++i)
                    field(std::string_view("xyzw").substr(i, 1), item[i], options);
            });
        }
        // A 2D game may leave out z.
        const auto fits = [&](std::size_t size) { return size == item.size() || (size == 2 && item.size() == 3); };
        on_list({item.size(), fits, [&](std::size_t i) { on_float(item[i]); }});
    }
    void on_color(Color& item) override {
        const std::optional<Color> color = take().is_string() ? Color::parse(in_->as_string()) : std::nullopt;
        if (!color) throw Error("expected a colour such as \"#ff8800\", but found " + in_->describe());
        item = *color;
    }
    void on_entity(EntityId& item) override {
        const Value& source = take();
        item = source.is_null()  ? EntityId()
               : options_.entity ? options_.entity(source)
                                 : EntityId::from_bits(source.as_unsigned());
    }
    void on_value(Value& item) override { item = detail::with_numbers_restored(take()); }
    void on_asset(std::string_view /*path*/, FunctionRef<void(Assets&, std::string_view)> load) override {
        if (options_.assets == nullptr) throw Error("an asset can only be read with ReadOptions::assets");
        load(*options_.assets, take().is_null() ? std::string_view() : in_->as_string());
    }

    void check_range(double number) const {
        const bool has_min = std::isfinite(field_.min);
        const bool has_max = std::isfinite(field_.max);
        // A float just at a limit such as 0.1F lies a little outside it as a decimal.
        const auto narrow = [](double wide) { return std::abs(wide) < 0x1p23 ? static_cast<float>(wide) : wide; };
        if ((!has_min && !has_max) || (narrow(number) >= narrow(field_.min) && narrow(number) <= narrow(field_.max)))
            return;
        const std::string wanted = has_min && has_max ? fmt::format("from {:g} to {:g}", field_.min, field_.max)
                                   : has_min          ? fmt::format("of at least {:g}", field_.min)
                                                      : fmt::format("of at most {:g}", field_.max);
        throw Error(fmt::format("expected a number {}, but found {}", wanted, in_->describe()));
    }

    const Value* in_;
    const ReadOptions& options_;
    std::string path_;
    FieldOptions field_;
    std::vector<std::string> known_; ///< The field names of every struct that is being read, outermost first.
    Value number_;                   ///< What the last text that was read as a number spells.
    bool taken_whole_ = false;
};

} // namespace

std::vector<std::string> misspelt_properties(const Value& properties, std::span<const std::string> known) {
    std::vector<std::string> warnings;
    if (!properties.is_object()) return warnings;
    for (const auto& member : properties.as_object()) {
        const std::string* meant = misspelling_of(member.first, known);
        if (meant == nullptr || properties.find_property(*meant) != nullptr) continue;
        warnings.push_back(fmt::format(R"(no property "{}"; did you mean "{}"?)", member.first, *meant));
    }
    return warnings;
}

void read_visited(const Value& source, FunctionRef<void(IVisitor&)> visit, const ReadOptions& options) {
    ValueReader reader(source, options);
    try {
        visit(reader);
    } catch (const Error& error) {
        throw Error(reader.place() + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(reader.place() + "there is not enough memory to read it");
    }
}

} // namespace septet
