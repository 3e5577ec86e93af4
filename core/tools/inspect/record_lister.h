// A RecordLister turns the members of a record's struct into fields, under the names that the struct gives them.
// Lists and nested structs are listed only when they are opened, since a record can hold tens of thousands.
#pragma once

#include "core/engine/dat/records.h"
#include "core/tools/inspect/field.h"

#include <fmt/ranges.h>

#include <memory>

namespace sweepscope::inspect {

class RecordLister;

/// A struct takes part by declaring this function for itself.
template <class T>
concept Listed = requires(RecordLister& out, const T& value) { list_members(out, value); };

class RecordLister {
public:
    /// `record` keeps alive whatever is given to add().
    RecordLister(std::shared_ptr<const void> record, LandblockId landblock)
        : record_(std::move(record)), landblock_(landblock) {}

    /// The members of `value`, which is within the record.
    template <class T>
    Fields members_of(const T& value) const {
        RecordLister inner(record_, landblock_);
        list_members(inner, value);
        return std::move(inner.fields_);
    }

    template <class T>
    void add(std::string name, const T& value) {
        fields_.push_back(field_of(std::move(name), value));
    }
    void add_text(std::string name, std::string text) { fields_.push_back({std::move(name), std::move(text)}); }
    void add_hex(std::string name, std::uint32_t value) { add_text(std::move(name), to_hex(value)); }
    /// 16-bit numbers of cells of the record's own landblock.
    void add_cell(std::string name, std::uint16_t number);
    void add_cells(std::string name, const std::vector<std::uint16_t>& numbers);
    /// A list whose items `make(name, item)` turns into fields.
    template <class Range, class Make>
    void add_each(std::string name, const Range& items, const Make& make) {
        fields_.push_back(list_field(std::move(name), items, make));
    }

    template <class T>
    Field field_of(std::string name, const T& value) const {
        if constexpr (Listed<T>) {
            return {.name = std::move(name), .more = [record = record_, landblock = landblock_, &value] {
                        return RecordLister(record, landblock).members_of(value);
                    }};
        } else if constexpr (std::is_arithmetic_v<T>) {
            return {std::move(name), fmt::format("{}", value)};
        } else if constexpr (GameId<T>) {
            return id_field(std::move(name), value);
        } else if constexpr (requires { text_of(value); }) {
            return {std::move(name), text_of(value)};
        } else {
            return range_field(std::move(name), value);
        }
    }

private:
    static constexpr std::size_t longest_inline_list = 12;

    static std::string text_of(const Vec3& v) { return fmt::format("{}, {}, {}", v.x, v.y, v.z); }
    static std::string text_of(const glm::vec2& v) { return fmt::format("{}, {}", v.x, v.y); }
    static std::string text_of(const Plane& plane) { return fmt::format("{}; d {}", text_of(plane.normal), plane.d); }
    static std::string text_of(const Sphere& sphere) {
        return fmt::format("{}; r {}", text_of(sphere.center), sphere.radius);
    }
    static std::string text_of(const CylSphere& cylinder);
    static std::string text_of(const Frame& frame);
    /// From Windows-1252.
    static std::string text_of(const std::string& text);
    template <class Enum>
    static std::string text_of(Flags<Enum> flags) {
        return to_string(flags);
    }

    template <class Range>
    Field range_field(std::string name, const Range& items) const {
        if constexpr (std::is_arithmetic_v<typename Range::value_type>) {
            if (!items.empty() && items.size() <= longest_inline_list) {
                return {std::move(name), fmt::format("{}", fmt::join(items, ", "))};
            }
        }
        return list_field(std::move(name), items,
                          [record = record_, landblock = landblock_](std::string index, const auto& item) {
                              return RecordLister(record, landblock).field_of(std::move(index), item);
                          });
    }

    template <class Range, class Make>
    Field list_field(std::string name, const Range& items, const Make& make) const {
        if (items.empty()) {
            return {std::move(name), "none"};
        }
        return {.name = std::move(name),
                .value = counted(items.size(), "item"),
                .more = [record = record_, &items, make = std::decay_t<Make>(make)] {
                    Fields fields;
                    for (const auto& item : items) {
                        fields.push_back(make(std::to_string(fields.size()), item));
                    }
                    return fields;
                }};
    }

    std::shared_ptr<const void> record_;
    LandblockId landblock_;
    Fields fields_;
};

/// For add_each.
Field hex_field(std::string name, std::uint32_t value);

// The cell dat.
void list_members(RecordLister& out, const dat::LandBlock& value);
void list_members(RecordLister& out, const dat::Stab& value);
void list_members(RecordLister& out, const dat::CBldPortal& value);
void list_members(RecordLister& out, const dat::BuildInfo& value);
void list_members(RecordLister& out, const dat::Restriction& value);
void list_members(RecordLister& out, const dat::LandBlockInfo& value);
void list_members(RecordLister& out, const dat::CCellPortal& value);
void list_members(RecordLister& out, const dat::EnvCell& value);

// Models and their motion.
void list_members(RecordLister& out, const dat::Vertex& value);
void list_members(RecordLister& out, const dat::Polygon& value);
void list_members(RecordLister& out, const dat::CPortalPoly& value);
void list_members(RecordLister& out, const dat::BspNode& value);
void list_members(RecordLister& out, const dat::GfxObj& value);
void list_members(RecordLister& out, const dat::GfxObjInfo& value);
void list_members(RecordLister& out, const dat::GfxObjDegradeInfo& value);
void list_members(RecordLister& out, const dat::CellStruct& value);
void list_members(RecordLister& out, const dat::Environment& value);
void list_members(RecordLister& out, const dat::Hook& value);
void list_members(RecordLister& out, const dat::AnimFrame& value);
void list_members(RecordLister& out, const dat::Location& value);
void list_members(RecordLister& out, const dat::Placement& value);
void list_members(RecordLister& out, const dat::Light& value);
void list_members(RecordLister& out, const dat::Setup& value);
void list_members(RecordLister& out, const dat::Animation& value);
void list_members(RecordLister& out, const dat::AnimData& value);
void list_members(RecordLister& out, const dat::MotionData& value);
void list_members(RecordLister& out, const dat::StyleDefault& value);
void list_members(RecordLister& out, const dat::Link& value);
void list_members(RecordLister& out, const dat::MotionTable& value);

// Surfaces, scenery and the Region.
void list_members(RecordLister& out, const dat::Surface& value);
void list_members(RecordLister& out, const dat::SurfaceTexture& value);
void list_members(RecordLister& out, const dat::RenderSurface& value);
void list_members(RecordLister& out, const dat::Palette& value);
void list_members(RecordLister& out, const dat::ObjectDesc& value);
void list_members(RecordLister& out, const dat::ScenerySet& value);
void list_members(RecordLister& out, const dat::TimeOfDay& value);
void list_members(RecordLister& out, const dat::Season& value);
void list_members(RecordLister& out, const dat::SkyObject& value);
void list_members(RecordLister& out, const dat::SkyObjectReplace& value);
void list_members(RecordLister& out, const dat::SkyTimeOfDay& value);
void list_members(RecordLister& out, const dat::DayGroup& value);
void list_members(RecordLister& out, const dat::SkyDesc& value);
void list_members(RecordLister& out, const dat::AmbientSoundDesc& value);
void list_members(RecordLister& out, const dat::AmbientSTBDesc& value);
void list_members(RecordLister& out, const dat::SceneType& value);
void list_members(RecordLister& out, const dat::TerrainType& value);
void list_members(RecordLister& out, const dat::AlphaMap& value);
void list_members(RecordLister& out, const dat::TMTerrainDesc& value);
void list_members(RecordLister& out, const dat::TexMerge& value);
void list_members(RecordLister& out, const dat::Region& value);

} // namespace sweepscope::inspect
