// The rows of ACE's world database that bear on physics, as stated. An instance places a weenie, which is a template.
#pragma once

#include "core/engine/world/position.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope::formats {

/// A weenie's class id.
using Wcid = std::uint32_t;

struct Instance {
    ObjectId guid;
    Wcid wcid = 0;
    /// Cell number 0 means outdoors.
    CellId cell;
    Vec3 origin = zero_vector;
    /// Rounded, so not quite of unit length.
    Quat rotation = no_rotation;
    /// It spawns only through a link from a parent.
    bool is_link_child = false;

    bool operator==(const Instance&) const = default;
};

struct InstanceLink {
    ObjectId parent;
    ObjectId child;

    auto operator<=>(const InstanceLink&) const = default;
};

/// Instances in the order stated, and the links in which they are the parent or the child.
struct InstanceRows {
    std::vector<Instance> instances;
    std::vector<InstanceLink> links;
};

struct Weenie {
    Wcid wcid = 0;
    std::string class_name;
    std::uint32_t type = 0;
    // Each by property number.
    std::map<std::uint32_t, std::int32_t> ints;
    std::map<std::uint32_t, bool> bools;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, DatId> data_ids;
    std::optional<std::string> name;
    /// GfxObjs that replace parts of the Setup, by part.
    std::map<std::uint32_t, DatId> anim_parts;
    bool is_generator = false;

    /// Its name, or else its class name.
    const std::string& label() const { return name ? *name : class_name; }
};

/// The landblock to which ACE's numbering gives a guid, or none for a guid outside that numbering.
constexpr std::optional<LandblockId> landblock_of_guid(ObjectId guid) {
    return guid.value >> 28 == 7 ? std::optional(LandblockId{static_cast<std::uint16_t>(guid.value >> 12)})
                                 : std::nullopt;
}

} // namespace sweepscope::formats
