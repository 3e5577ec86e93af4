// A RecordLister follows a record's layout, and makes a field of each member that the layout names.
// Lists and nested structs are listed only when they are opened, since a record can hold tens of thousands.
#pragma once

#include "core/base/encoding.h"
#include "core/engine/dat/layouts.h"
#include "core/tools/inspect/field.h"

#include <fmt/ranges.h>

#include <memory>

namespace sweepscope::inspect {

class RecordLister {
public:
    /// `record` keeps alive whatever is listed.
    RecordLister(std::shared_ptr<const void> record, LandblockId landblock)
        : record_(std::move(record)), landblock_(landblock) {}

    /// The members of `value`, which is within the record.
    template <class T>
    Fields members_of(const T& value) const {
        RecordLister inner(record_, landblock_);
        layout(inner, const_cast<T&>(value)); // a layout changes nothing unless it is reading
        return std::move(inner.fields_);
    }

    // What a layout calls.
    static constexpr bool reading = false;
    static constexpr bool listing = true;
    void raw(const void* /*data*/, std::size_t /*size*/) {}
    void align() {}
    void skip_rest() {}
    [[noreturn]] static void refuse(std::string_view cause) { fail("{}", cause); }
    template <class T>
    void add(dat::Member<T> member) {
        fields_.push_back(field_of(member.name(), std::as_const(member.value), member.form));
    }

private:
    static constexpr std::size_t longest_inline_list = 12;

    template <class T>
    Field field_of(std::string name, const T& value, dat::Form form) const {
        if constexpr (std::is_arithmetic_v<T>) {
            return form == dat::Form::Natural ? Field{std::move(name), fmt::format("{}", value)}
                                              : formed_field(std::move(name), static_cast<std::uint32_t>(value), form);
        } else if constexpr (GameId<T>) {
            return form == dat::Form::Hex ? Field{std::move(name), to_string(value)} : id_field(std::move(name), value);
        } else if constexpr (std::same_as<T, std::string>) {
            return {std::move(name), form == dat::Form::ByteCount ? counted(value.size(), "byte") : from_latin1(value)};
        } else if constexpr (requires { text_of(value); }) {
            return {std::move(name), text_of(value)};
        } else if constexpr (std::ranges::range<T>) {
            return list_field(std::move(name), value, form);
        } else {
            return {.name = std::move(name),
                    .more = [lister = RecordLister(record_, landblock_), &value] { return lister.members_of(value); }};
        }
    }

    template <class Range>
    Field list_field(std::string name, const Range& items, dat::Form form) const {
        if (items.empty()) {
            return {std::move(name), "none"};
        }
        if constexpr (std::is_arithmetic_v<typename Range::value_type>) {
            if (form == dat::Form::Natural && items.size() <= longest_inline_list) {
                return {std::move(name), fmt::format("{}", fmt::join(items, ", "))};
            }
        }
        return {.name = std::move(name),
                .value = counted(items.size(), "item"),
                .more = [lister = RecordLister(record_, landblock_), &items, form] {
                    Fields fields;
                    for (const auto& item : items) {
                        fields.push_back(lister.field_of(std::to_string(fields.size()), item, form));
                    }
                    return fields;
                }};
    }

    Field formed_field(std::string name, std::uint32_t value, dat::Form form) const;

    static std::string text_of(const Vec3& v) { return fmt::format("{}, {}, {}", v.x, v.y, v.z); }
    static std::string text_of(const glm::vec2& v) { return fmt::format("{}, {}", v.x, v.y); }
    static std::string text_of(const Plane& plane) { return fmt::format("{}; d {}", text_of(plane.normal), plane.d); }
    static std::string text_of(const Sphere& sphere) {
        return fmt::format("{}; r {}", text_of(sphere.center), sphere.radius);
    }
    static std::string text_of(const CylSphere& cylinder);
    static std::string text_of(const Frame& frame);
    static std::string text_of(dat::Sides sides) { return std::to_string(static_cast<std::uint32_t>(sides)); }
    static std::string text_of(dat::BspTag tag) { return to_string(tag); }
    static std::string text_of(dat::PixelFormat format) {
        return fmt::format("{} (0x{:X})", name_of(format), static_cast<std::uint32_t>(format));
    }
    static std::string text_of(Flags<dat::RegionPart> parts) { return to_hex(parts.bits()); }
    template <class Enum>
    static std::string text_of(Flags<Enum> flags) {
        return to_string(flags);
    }

    std::shared_ptr<const void> record_;
    LandblockId landblock_;
    Fields fields_;
};

} // namespace sweepscope::inspect
