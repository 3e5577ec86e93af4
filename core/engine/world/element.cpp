#include "core/engine/world/element.h"

#include <algorithm>
#include <array>

namespace sweepscope {
namespace {

struct MemberName {
    ElementKind kind;
    std::string_view in_path;
    std::string_view in_sentence;
};

constexpr std::array member_names{
    MemberName{ElementKind::PhysicsPolygon, "polygon", "polygon"},
    MemberName{ElementKind::DrawnPolygon, "drawn", "drawn polygon"},
    MemberName{ElementKind::PhysicsNode, "node", "physics node"},
    MemberName{ElementKind::DrawingNode, "drawing-node", "drawing node"},
    MemberName{ElementKind::CellNode, "cell-node", "cell node"},
    MemberName{ElementKind::Triangle, "triangle", "terrain triangle"},
    MemberName{ElementKind::Portal, "portal", "portal"},
    MemberName{ElementKind::Sphere, "sphere", "sphere"},
    MemberName{ElementKind::CylSphere, "cylsphere", "cylsphere"},
};

// By ObjectSource.
constexpr std::array<std::string_view, 6> source_words{"object", "static", "static", "scenery", "building", "model"};

template <class Value, class Field>
const MemberName* find_member(const Value& value, Field field) {
    const auto found = std::ranges::find(member_names, value, field) - member_names.begin();
    return found == std::ssize(member_names) ? nullptr : &member_names[found];
}

bool is_listed(ObjectSource source) {
    return source != ObjectSource::Spawn && source != ObjectSource::Model;
}

std::optional<std::uint32_t> parse_index(std::string_view word) {
    const auto value = parse_integer(word);
    return value && *value >= 0 && *value <= UINT32_MAX ? std::optional(static_cast<std::uint32_t>(*value))
                                                        : std::nullopt;
}

// Takes the landblock, cell, record or object from the front of `words`.
std::optional<Element> take_owner(std::span<const std::string_view>& words) {
    const std::string_view kind = words[0];
    const auto id = parse_hex(words[1]);
    words = words.subspan(2);
    if (!id) {
        return std::nullopt;
    }
    if (kind == "landblock") {
        return Element::of(CellId{*id}.landblock());
    }
    if (kind == "cell" || kind == "record") {
        return kind == "cell" ? Element::of(CellId{*id}) : Element::of(DatId{*id});
    }
    const auto listed = std::ranges::find(source_words, kind) - source_words.begin();
    if (listed == std::ssize(source_words)) {
        return std::nullopt;
    }
    ObjectRef ref{
        kind == "static" && CellId{*id}.is_env_cell() ? ObjectSource::Cell : static_cast<ObjectSource>(listed), *id};
    if (is_listed(ref.source)) {
        const auto index = words.empty() ? std::nullopt : parse_index(words[0]);
        if (!index) {
            return std::nullopt;
        }
        ref.index = *index;
        words = words.subspan(1);
    }
    return Element::of(ref);
}

std::optional<Element> member_of(const Element& owner, std::string_view kind, std::string_view number) {
    const auto index = parse_index(number);
    if (index && kind == "part" && owner.kind == ElementKind::Object) {
        return Element::of_part(*owner.object, *index);
    }
    const MemberName* name = find_member(kind, &MemberName::in_path);
    const bool has_members =
        owner.kind == ElementKind::Cell || owner.kind == ElementKind::Object || owner.kind == ElementKind::Part;
    return index && name && has_members ? std::optional(owner.member(name->kind, *index)) : std::nullopt;
}

} // namespace

Element Element::parent() const {
    if (kind == ElementKind::Cell) {
        return of(cell.landblock());
    }
    if (kind == ElementKind::Part) {
        return of(*object);
    }
    if (!find_member(kind, &MemberName::kind)) {
        return {};
    }
    if (!object) {
        return of(cell);
    }
    return part ? of_part(*object, *part) : of(*object);
}

bool Element::contains(const Element& other) const {
    return other && (other == *this || contains(other.parent()));
}

std::string to_string(const Element& element) {
    switch (element.kind) {
    case ElementKind::None:
        return {};
    case ElementKind::Landblock:
        return fmt::format("landblock/{}", element.cell);
    case ElementKind::Cell:
        return fmt::format("cell/{}", element.cell);
    case ElementKind::Record:
        return "record/" + to_hex(element.index);
    case ElementKind::Object: {
        const ObjectRef& ref = *element.object;
        return fmt::format("{}/{}{}", source_words.at(static_cast<std::size_t>(ref.source)), to_hex(ref.owner),
                           is_listed(ref.source) ? fmt::format("/{}", ref.index) : "");
    }
    case ElementKind::Part:
        return fmt::format("{}/part/{}", to_string(element.parent()), *element.part);
    default:
        return fmt::format("{}/{}/{}", to_string(element.parent()),
                           find_member(element.kind, &MemberName::kind)->in_path, element.index);
    }
}

std::optional<Element> parse_element(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    const std::vector<std::string_view> pieces = split(lower, '/');
    std::span<const std::string_view> words = pieces;
    auto element = words.size() < 2 ? std::nullopt : take_owner(words);
    for (; element && words.size() >= 2; words = words.subspan(2)) {
        element = member_of(*element, words[0], words[1]);
    }
    return words.empty() ? element : std::nullopt;
}

std::string describe(const ObjectRef& object) {
    const std::string_view word = source_words.at(static_cast<std::size_t>(object.source));
    return is_listed(object.source) ? fmt::format("{} {} of {}", word, object.index, to_hex(object.owner))
                                    : fmt::format("{} {}", word, to_hex(object.owner));
}

std::string describe(const Element& element, std::string_view object_label) {
    switch (element.kind) {
    case ElementKind::None:
        return "nothing";
    case ElementKind::Landblock:
        return fmt::format("landblock {}", element.cell);
    case ElementKind::Cell:
        return fmt::format("cell {}", element.cell);
    case ElementKind::Record:
        return "record " + to_hex(element.index);
    case ElementKind::Object:
        return object_label.empty() ? describe(*element.object) : std::string(object_label);
    case ElementKind::Part:
        return fmt::format("part {} of {}", *element.part, describe(element.parent(), object_label));
    default:
        return fmt::format("{} {} of {}", find_member(element.kind, &MemberName::kind)->in_sentence, element.index,
                           describe(element.parent(), object_label));
    }
}

} // namespace sweepscope
