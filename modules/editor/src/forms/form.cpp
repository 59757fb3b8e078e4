#include "forms/form.hpp"

#include <septet/engine/data/convert.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::editor {
namespace {

using Kind = FormNode::Kind;

class FormBuilder final : public IVisitor {
public:
    /// With `blank_of`, it also describes a default element of the container there, in `blank`.
    explicit FormBuilder(FormNode& root, const FormPath* blank_of = nullptr) : node_(&root), blank_of_(blank_of) {
        root.min = FieldOptions().min;
        root.max = FieldOptions().max;
    }

    std::optional<FormNode> blank;

    bool reading() const override { return false; }
    int version(int current) override {
        if (current != 1) node_->value = current;
        return current;
    }

private:
    void go_into(FormNode& node, std::size_t index, FunctionRef<void()> visit) {
        FormNode* const outer = std::exchange(node_, &node);
        path_.push_back(index);
        visit();
        path_.pop_back();
        node_ = outer;
    }
    /// A field's range is also that of its elements.
    void add_element(std::string_view key, FunctionRef<void()> visit) {
        if (node_->children.size() >= FormNode::max_elements && !blank) return;
        auto& element =
            node_->children.emplace_back(FormNode{.name = std::string(key), .min = node_->min, .max = node_->max});
        go_into(element, node_->children.size() - 1, visit);
    }
    void offer_blank(const FunctionRef<void()>* visit) {
        if (visit == nullptr || blank_of_ == nullptr || *blank_of_ != path_) return;
        blank_of_ = nullptr;
        go_into(blank.emplace(), 0, *visit);
    }
    void set(Kind kind, Value value) {
        node_->kind = kind;
        node_->value = std::move(value);
    }

    void on_field(std::string_view name, const FieldOptions& options, FunctionRef<void()> visit) override {
        auto& field = node_->children.emplace_back(FormNode{.name = std::string(name),
                                                            .tooltip = std::string(options.tooltip),
                                                            .min = options.min,
                                                            .max = options.max});
        go_into(field, node_->children.size() - 1, visit);
    }
    void on_struct(FunctionRef<void()> visit) override { visit(); }
    void on_list(const Elements& list) override {
        node_->kind = Kind::list;
        node_->size = list.size;
        node_->grows = list.visit_blank != nullptr;
        const std::size_t shown = blank ? list.size : std::min(list.size, FormNode::max_elements);
        for (std::size_t i = 0; i < shown; ++i) add_element({}, [&] { list.visit(i); });
        offer_blank(list.visit_blank);
    }
    void on_optional(const Elements& optional) override {
        node_->optional = true;
        node_->absent = optional.size == 0;
        node_->absent ? offer_blank(optional.visit_blank) : optional.visit(0);
    }
    void on_map(const Entries& map) override {
        node_->kind = Kind::map;
        node_->grows = map.visit_blank != nullptr;
        map.each([&](const std::string& key, FunctionRef<void()> visit) {
            ++node_->size;
            add_element(key, visit);
        });
        offer_blank(map.visit_blank);
    }

    void on_bool(bool& item) override { set(Kind::flag, item); }
    void on_integer(const Integer& item) override {
        set(Kind::integer, item.get());
        node_->min = std::max(node_->min, static_cast<double>(item.min));
        node_->max = std::min(node_->max, static_cast<double>(item.max));
    }
    void on_enum(const Integer& item, std::span<const std::string_view> names) override {
        set(Kind::choice, item.get());
        node_->choices = names;
        const double number = node_->value.as_real();
        if (number < 0 || number >= static_cast<double>(names.size())) return;
        if (const std::string_view name = names[static_cast<std::size_t>(number)]; !name.empty()) node_->value = name;
    }
    void on_float(float& item) override { set(Kind::real, item); }
    void on_double(double& item) override { set(Kind::real, item); }
    void on_string(std::string& item) override { set(Kind::text, item); }
    void on_floats(std::span<float> item) override {
        on_list({item.size(), [](std::size_t) { return false; }, [&](std::size_t i) { on_float(item[i]); }});
    }
    void on_color(Color& item) override { set(Kind::color, item.to_string()); }
    void on_entity(EntityId& item) override { set(Kind::entity, item ? Value(item.bits()) : Value()); }
    void on_value(Value& item) override { set(Kind::any, item); }
    void on_asset(std::string_view path, FunctionRef<void(Assets&, std::string_view)> /*load*/) override {
        set(Kind::asset, path.empty() ? Value() : Value(path));
    }

    FormNode* node_;
    FormPath path_;
    const FormPath* blank_of_;
};

Value value_of_node(const FormNode& node) {
    if (node.absent) return {};
    if (node.kind == Kind::list) {
        Value::List items;
        for (const FormNode& child : node.children) items.push_back(value_of_node(child));
        return items;
    }
    if (node.kind != Kind::fields && node.kind != Kind::map) return node.value;
    Value::Object members;
    if (!node.value.is_null()) members.emplace_back(version_member, node.value);
    for (const FormNode& child : node.children) members.emplace_back(child.name, value_of_node(child));
    return members;
}

Value blank_element(Visit visit, const FormPath& container) {
    FormNode root;
    FormBuilder builder(root, &container);
    visit(builder);
    if (!builder.blank) throw Error("nothing can be added there");
    return value_of_node(*builder.blank);
}

bool has_entity_link(const FormNode& node) {
    return node.kind == Kind::entity || std::any_of(node.children.begin(), node.children.end(), has_entity_link);
}

Value& part_of_value(Value& whole, const FormNode& node, std::size_t index) {
    if (node.kind == Kind::list) return whole.as_list().at(index);
    return const_cast<Value&>(whole.at(node.children.at(index).name));
}

/// Does the request to the value of the node that is `depth` steps down its path.
void carry_out(Visit visit, const FormRequest& request, const FormNode& node, std::size_t depth, Value& value) {
    using Action = FormRequest::Action;
    if (depth < request.path.size()) {
        const std::size_t index = request.path[depth];
        if (request.action != Action::remove || depth + 1 < request.path.size()) {
            return carry_out(visit, request, node.children.at(index), depth + 1, part_of_value(value, node, index));
        }
        if (node.kind == Kind::map) return value.erase(node.children.at(index).name);
        value.as_list().erase(value.as_list().begin() + static_cast<std::ptrdiff_t>(index));
    } else if (request.action == Action::set) {
        value = request.value;
    } else if (request.action == Action::fill) {
        value = blank_element(visit, request.path);
    } else if (node.kind == Kind::list) {
        value.as_list().push_back(blank_element(visit, request.path));
    } else {
        const std::string& key = request.value.as_string();
        if (value.find(key) != nullptr) throw Error(fmt::format("there is already an entry \"{}\"", key));
        value.set(key, blank_element(visit, request.path));
    }
}

} // namespace

FormNode describe(Visit visit) {
    FormNode root;
    FormBuilder builder(root);
    visit(builder);
    return root;
}

std::string Change::label(std::string_view root) const {
    std::string text(root);
    for (const std::string& field : fields) text += (text.empty() ? "" : ".") + field;
    return text;
}

Change resolve(Visit visit, const FormNode& root, const FormRequest& request) {
    Change change;
    Value whole = write_visited(visit);
    const FormNode* node = &root;
    Value* value = &whole;
    Value* before = &change.before;
    Value* after = &change.after;
    for (std::size_t depth = 0; depth < request.path.size() && node->kind == Kind::fields; ++depth) {
        const FormNode& field = node->children.at(request.path[depth]);
        for (Value** patch : {&before, &after}) {
            if (!node->value.is_null()) (*patch)->set(version_member, node->value);
            *patch = &(*patch)->set(field.name, {});
        }
        change.fields.push_back(field.name);
        value = &part_of_value(*value, *node, request.path[depth]);
        node = &field;
    }
    *after = *before = *value;
    carry_out(visit, request, *node, change.fields.size(), *after);
    change.links_entities = has_entity_link(*node);
    return change;
}

} // namespace septet::editor
